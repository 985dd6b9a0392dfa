//! Practice: from a number to a place, and back.
//!
//! A cinema numbers its seats in reading order, five to a row:
//!
//! ```text
//!          seat 0   1   2   3   4
//!     row 0     0   1   2   3   4
//!     row 1     5   6   7   8   9
//!     row 2    10  11  12  13  14
//! ```
//!
//! Replace each `todo!` with one line, and run `cargo course check division`.

/// The `(row, seat)` that has this number.
fn place_of(number: usize) -> (usize, usize) {
    todo!("return the row and the seat of number {number}")
}

/// The number of the seat at this place.
fn number_at(row: usize, seat: usize) -> usize {
    todo!("return the number at row {row}, seat {seat}")
}

/// The first number in the row that holds this number.
fn start_of_row(number: usize) -> usize {
    todo!("return the first number in the row of number {number}")
}

#[test]
fn a_number_gives_its_row_and_seat() {
    assert_eq!(place_of(4), (0, 4));
    assert_eq!(place_of(5), (1, 0));
    assert_eq!(place_of(13), (2, 3));
}

#[test]
fn a_row_and_a_seat_give_their_number() {
    assert_eq!(number_at(0, 4), 4);
    assert_eq!(number_at(1, 0), 5);
    assert_eq!(number_at(2, 3), 13);
}

#[test]
fn every_row_starts_at_a_multiple_of_five() {
    assert_eq!(start_of_row(4), 0);
    assert_eq!(start_of_row(5), 5);
    assert_eq!(start_of_row(13), 10);
}
