//! Your own tests for part 2. They are not graded. Copy the example to write more.
//!
//! Run them:               cargo test -p part2-rules --test yours
//! See what they catch:    cargo course hunt part2

use part1_board::{Digit, SudokuBoard};
use part2_rules::Rules;
use pretty_assertions::assert_eq;

#[test]
fn two_sevens_in_a_row_are_one_conflict() {
    // A nearly empty board breaks one rule and no other, so the test is about that rule alone.
    let mut board = SudokuBoard::empty();
    board.set(0, 0, Digit::new(7));
    board.set(0, 8, Digit::new(7));

    // assert! panics if it is given false, and the ! before Rules means "not".
    assert!(!Rules::is_valid(&board));
    assert_eq!(Rules::conflicts(&board).len(), 1);
}
