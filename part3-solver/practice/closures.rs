//! Practice: closures, references and `*`.
//!
//! Write the four functions, and run `cargo course check closures`.

/// Adds 1 to every price. Look up `iter_mut`.
fn raise(prices: &mut [u32]) {
    todo!("change each of {prices:?}")
}

/// Keeps only the prices that `money` can pay. Look up `Vec::retain`.
fn keep_affordable(prices: &mut Vec<u32>, money: u32) {
    todo!("take those over {money} out of {prices:?}")
}

/// Calls `on_free` with the number of each `-` in the row, counted from 0.
fn each_free_seat(row: &str, on_free: &mut dyn FnMut(usize)) {
    let _ = (row, on_free); // Delete this line and the next.
    todo!("tell on_free about each free seat")
}

/// Adds the row's free seats to `seats`, and 8 for each of them to `unsold`. Use `each_free_seat`.
fn take_stock(row: &str, seats: &mut Vec<usize>, unsold: &mut u32) {
    todo!("add the row {row} to {seats:?} and {unsold}")
}

#[test]
fn all_prices_go_up() {
    let mut prices = vec![5, 8];
    raise(&mut prices);
    assert_eq!(prices, [6, 9]);
}

#[test]
fn dear_tickets_are_dropped() {
    let mut prices = vec![5, 12, 8, 9];
    keep_affordable(&mut prices, 8);
    assert_eq!(prices, [5, 8]);
}

#[test]
fn each_free_seat_is_reported() {
    let mut seats = Vec::new();
    each_free_seat("A--B-", &mut |seat| seats.push(seat));
    assert_eq!(seats, [1, 2, 4]);
}

#[test]
fn the_stock_grows_with_each_row() {
    let (mut seats, mut unsold) = (Vec::new(), 0);
    take_stock("A--", &mut seats, &mut unsold);
    take_stock("-BC", &mut seats, &mut unsold);
    assert_eq!(seats, [1, 2, 0]);
    assert_eq!(unsold, 24);
}
