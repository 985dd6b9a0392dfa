//! Your own tests for part 1. They are not graded. Copy the example to write more.
//!
//! Run them:               cargo test -p part1-board --test yours
//! See what they catch:    cargo course hunt part1

use part1_board::{Digit, SudokuBoard};
use pretty_assertions::assert_eq;

// A test is a function marked #[test]. It passes unless something in it panics.
#[test]
fn a_digit_is_parsed_into_its_cell() {
    let text = "
        2..1.5..3
        .54...71.
        .1.2.3.8.
        6.28.73.4
        .........
        1.53.98.6
        .2.7.1.6.
        .81...24.
        7..4.2..1
    ";

    // unwrap() takes the board out of the Result, and panics if there is an error instead.
    let board: SudokuBoard = text.parse().unwrap();

    // assert_eq! panics if the two values differ, and shows both.
    assert_eq!(board.get(1, 6), Digit::new(7));
}
