//! Practice: a second source file.
//!
//! Make the file `till.rs` next to this one. In it, write a struct `Till` with these functions:
//!
//! ```text
//! new()            makes a till with no sales
//! sell(tickets)    records a sale, at 8 for each ticket
//! cancel()         takes back the latest sale, and returns whether there was one
//! takings()        returns the money of all the sales
//! ```
//!
//! Keep its field private. Run `cargo course check modules`.

mod till;

// Add a `use` line for `Till` here.

#[test]
fn a_new_till_is_empty() {
    let mut till = Till::new();
    assert_eq!(till.takings(), 0);
    assert!(!till.cancel());
}

#[test]
fn sales_add_up() {
    let mut till = Till::new();
    till.sell(2);
    till.sell(1);
    assert_eq!(till.takings(), 24);
}

#[test]
fn the_latest_sale_is_cancelled_first() {
    let mut till = Till::new();
    till.sell(2);
    till.sell(5);
    assert!(till.cancel());
    assert_eq!(till.takings(), 16);
}
