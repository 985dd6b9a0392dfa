//! An answer to `part3-solver/practice/modules.rs`.

mod till;

use till::Till;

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
