//! Practice: an error type of your own.
//!
//! 1. Write an enum `BookingError`, with the kinds `NoSuchSeat` and `Taken` that the tests use.
//!    Derive `Debug` and `PartialEq`.
//! 2. Implement `fmt::Display` and `Error` for it.
//! 3. Write `book`, and run `cargo course check error_type`.

use std::error::Error;
use std::fmt;

// Write the enum and its two impl blocks here.

/// Gives a seat to a guest. After an error, the row is as it was.
fn book(row: &mut [Option<char>], seat: usize, guest: char) -> Result<(), BookingError> {
    todo!("put {guest} in seat {seat} of {row:?}")
}

#[test]
fn a_free_seat_is_booked() {
    let mut row = [Some('A'), None];
    assert_eq!(book(&mut row, 1, 'B'), Ok(()));
    assert_eq!(row, [Some('A'), Some('B')]);
}

#[test]
fn a_program_can_tell_the_errors_apart() {
    let mut row = [Some('A'), None];
    assert_eq!(book(&mut row, 0, 'B'), Err(BookingError::Taken('A')));
    assert_eq!(book(&mut row, 2, 'B'), Err(BookingError::NoSuchSeat(2)));
    assert_eq!(row, [Some('A'), None]);
}

#[test]
fn a_reader_gets_a_sentence() {
    assert_eq!(message(BookingError::NoSuchSeat(7)), "there is no seat 7");
    assert_eq!(message(BookingError::Taken('A')), "A sits there");
}

/// Takes only a type that implements `Error`.
fn message(error: impl Error) -> String {
    format!("{error}")
}
