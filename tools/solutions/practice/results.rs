//! An answer to `part1-board/practice/results.rs`.

/// The number of tickets in an order such as `Jaws: 3`. The tests show the two errors.
///
/// Look up the methods `split_once` and `trim` of `str`.
fn tickets_in(order: &str) -> Result<u32, String> {
    let number = match order.split_once(':') {
        Some((_film, number)) => number.trim(),
        None => return Err(String::from("the colon is missing")),
    };
    match number.parse() {
        Ok(tickets) => Ok(tickets),
        Err(_) => Err(format!("{number} is not a number")),
    }
}

/// What the ticket machine says to an order. A ticket costs 8.
fn reply(order: &str) -> String {
    match tickets_in(order) {
        Ok(tickets) => format!("That costs {}.", tickets * 8),
        Err(error) => format!("Sorry, {error}."),
    }
}

/// The tickets sold, and the number of bad orders. Each line is one order.
fn totals(orders: &str) -> (u32, u32) {
    let mut sold = 0;
    let mut bad = 0;
    for order in orders.lines() {
        match tickets_in(order) {
            Ok(tickets) => sold += tickets,
            Err(_) => bad += 1,
        }
    }
    (sold, bad)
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
