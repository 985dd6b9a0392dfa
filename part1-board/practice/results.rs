//! Practice: handle an error, and carry on.
//!
//! Write the three functions, and run `cargo course check results`.

/// The number of tickets in an order such as `Jaws: 3`. The tests show the two errors.
///
/// Look up the methods `split_once` and `trim` of `str`. `"text".to_string()` makes a `String`.
fn tickets_in(order: &str) -> Result<u32, String> {
    todo!("return the number in {order:?}, or an error")
}

/// What the ticket machine says to an order. A ticket costs 8.
fn reply(order: &str) -> String {
    todo!("return the price of {order:?}, or what is wrong with it")
}

/// The tickets sold, and the number of bad orders. Each line is one order.
fn totals(orders: &str) -> (u32, u32) {
    todo!("go through every line of {orders:?}")
}

#[test]
fn a_good_order_gives_its_number() {
    assert_eq!(tickets_in("Jaws:3"), Ok(3));
    assert_eq!(tickets_in("Up:  12 "), Ok(12));
}

#[test]
fn an_error_says_what_is_wrong() {
    assert_eq!(tickets_in("Jaws").unwrap_err(), "the colon is missing");
    assert_eq!(tickets_in("Up: two").unwrap_err(), "two is not a number");
}

#[test]
fn every_order_gets_a_reply() {
    assert_eq!(reply("Jaws: 3"), "That costs 24.");
    assert_eq!(reply("Jaws: -1"), "Sorry, -1 is not a number.");
}

#[test]
fn the_orders_after_a_bad_one_still_count() {
    assert_eq!(totals("Jaws: 3\nUp\nUp: 2\nUp: x\nJaws: 4"), (9, 2));
}
