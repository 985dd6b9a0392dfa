//! Practice: lend a list, or hand it over.
//!
//! None of these functions compiles. Run `cargo course check lists`, and mend one error at a time.
//! You need no `clone`. Leave the tests as they are.

/// Whether a film starts at this hour.
fn starts_at(hours: &[u32], hour: u32) -> bool {
    hours.contains(hour)
}

/// The average of some prices. There is at least one.
fn average(prices: Vec<u32>) -> u32 {
    let mut total = 0;
    for price in prices {
        total += price;
    }
    // `as` turns one kind of number into another.
    total / prices.len() as u32
}

/// The booked seats, followed by the seat to the right of each.
///
/// The function owns `seats`, and the `mut` lets it change the list, as in `let mut`.
fn with_neighbours(mut seats: Vec<u32>) -> Vec<u32> {
    for &seat in &seats {
        seats.push(seat + 1);
    }
    seats
}

#[test]
fn a_film_starts_at_the_listed_hours_only() {
    let hours = vec![14, 17, 20];
    assert!(starts_at(&hours, 17));
    assert!(!starts_at(&hours, 18));
}

#[test]
fn the_average_is_the_total_over_the_count() {
    assert_eq!(average(vec![6, 8, 13]), 9);
}

#[test]
fn each_guest_books_one_more_seat() {
    assert_eq!(with_neighbours(vec![2, 7]), [2, 7, 3, 8]);
}
