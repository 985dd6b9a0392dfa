//! An answer to `part3-solver/practice/closures.rs`.

/// Adds 1 to every price. Look up `iter_mut`.
fn raise(prices: &mut [u32]) {
    for price in prices.iter_mut() {
        *price += 1;
    }
}

/// Keeps only the prices that `money` can pay. Look up `Vec::retain`.
fn keep_affordable(prices: &mut Vec<u32>, money: u32) {
    prices.retain(|price| *price <= money);
}

/// Calls `on_free` with the number of each `-` in the row, counted from 0.
fn each_free_seat(row: &str, on_free: &mut dyn FnMut(usize)) {
    for (seat, mark) in row.chars().enumerate() {
        if mark == '-' {
            on_free(seat);
        }
    }
}

/// Adds the row's free seats to `seats`, and 8 for each of them to `unsold`. Use `each_free_seat`.
fn take_stock(row: &str, seats: &mut Vec<usize>, unsold: &mut u32) {
    each_free_seat(row, &mut |seat| {
        seats.push(seat);
        *unsold += 8;
    });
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
