//! An answer to `part3-solver/practice/error_type.rs`.

use std::error::Error;
use std::fmt;

#[derive(Debug, PartialEq)]
enum BookingError {
    NoSuchSeat(usize),
    Taken(char),
}

impl fmt::Display for BookingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            BookingError::NoSuchSeat(seat) => write!(f, "there is no seat {seat}"),
            BookingError::Taken(guest) => write!(f, "{guest} sits there"),
        }
    }
}

impl Error for BookingError {}

/// Gives a seat to a guest. After an error, the row is as it was.
fn book(row: &mut [Option<char>], seat: usize, guest: char) -> Result<(), BookingError> {
    if seat >= row.len() {
        return Err(BookingError::NoSuchSeat(seat));
    }
    if let Some(other) = row[seat] {
        return Err(BookingError::Taken(other));
    }
    row[seat] = Some(guest);
    Ok(())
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
