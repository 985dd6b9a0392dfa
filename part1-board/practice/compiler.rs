//! Practice: read what the compiler tells you.
//!
//! Each function has one mistake. Run `cargo course check compiler`, read the first error, mend
//! it, and run the command again. Leave the tests as they are.

/// The price of some tickets, at 8 each.
fn price(tickets: u32) -> u32 {
    tickets * 8;
}

/// Whether this mark on the seating plan stands for a free seat.
fn is_free(mark: char) -> bool {
    mark == "-"
}

/// The initial of the guest in a seat, or `None` if the seat is free.
fn guest_in(row: [char; 4], seat: i32) -> Option<char> {
    let mark = row[seat];
    if is_free(mark) {
        return None;
    }
    Some(mark)
}

/// How many seats of the row are free.
fn free_seats(row: [char; 4]) -> u32 {
    let count = 0;
    for mark in row {
        if is_free(mark) {
            count += 1;
        }
    }
    count
}

#[test]
fn three_tickets_cost_24() {
    assert_eq!(price(3), 24);
}

#[test]
fn only_a_dash_is_a_free_seat() {
    assert!(is_free('-'));
    assert!(!is_free('A'));
}

#[test]
fn a_seat_has_a_guest_or_none() {
    assert_eq!(guest_in(['A', '-', 'B', '-'], 2), Some('B'));
    assert_eq!(guest_in(['A', '-', 'B', '-'], 3), None);
}

#[test]
fn the_free_seats_are_counted() {
    assert_eq!(free_seats(['A', '-', '-', '-']), 3);
}
