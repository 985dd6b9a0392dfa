//! The graded tests of part 2, with a module for each step of `docs/part2.md`.
//!
//! Each step opens with an example. The tests after it try the same on many boards, with the
//! helpers in `support/`. `supervised` stops a test that runs for too long, and explains a failure.
//!
//! The tests call `Rules::is_valid(&board)`, because `board.is_valid()` would pick a method of that
//! name on `SudokuBoard` itself, if there were one.

mod support;

use part1_board::Digit;
use part2_rules::{Conflict, Rules, Unit};
use sudoku_checks::Kind::*;
use sudoku_checks::UnitKind;
use support::*;

mod rows {
    use super::*;

    #[test]
    fn two_eights_in_a_row_are_invalid() {
        supervised(|| {
            let board = board("8 . . | . . . | . . 8");
            assert!(!Rules::is_valid(&board), "row 1 holds the digit 8 twice");
        });
    }

    #[test]
    fn a_board_without_a_repeat_is_valid() {
        supervised(|| check_valid_boards(UnitKind::Row));
    }

    #[test]
    fn a_repeat_in_a_row_is_invalid() {
        supervised(|| check_repeats(UnitKind::Row, RowConflict));
    }
}

mod columns {
    use super::*;

    #[test]
    fn two_threes_in_a_column_are_invalid() {
        supervised(|| {
            let board = board(
                "3 . . | . . . | . . .
                 . . . | . . . | . . .
                 . . . | . . . | . . .
                 3 . . | . . . | . . .",
            );
            assert!(!Rules::is_valid(&board), "column 1 holds the digit 3 twice");
        });
    }

    #[test]
    fn a_repeat_in_a_column_is_invalid() {
        supervised(|| check_repeats(UnitKind::Column, ColumnConflict));
    }

    #[test]
    fn valid_boards_are_still_valid() {
        supervised(|| check_valid_boards(UnitKind::Column));
    }
}

mod boxes {
    use super::*;

    #[test]
    fn two_fours_in_a_box_are_invalid() {
        supervised(|| {
            let board = board(
                "4 . . | . . . | . . .
                 . 4 . | . . . | . . .
                 . . . | . . . | . . .",
            );
            assert!(!Rules::is_valid(&board), "box 1 holds the digit 4 twice");
        });
    }

    #[test]
    fn a_repeat_in_a_box_is_invalid() {
        supervised(|| check_repeats(UnitKind::Box, BoxConflict));
    }

    #[test]
    fn any_number_of_repeats_is_invalid() {
        supervised(|| check_invalid_boards(&[ManyConflicts, FullButInvalid]));
    }

    #[test]
    fn valid_boards_are_still_valid() {
        supervised(|| check_valid_boards(UnitKind::Box));
    }
}

mod solved {
    use super::*;

    #[test]
    fn a_valid_board_may_be_far_from_solved() {
        supervised(|| {
            let board = board("1 8 7 | 5 3 2 | 9 6 4");
            assert!(!Rules::is_solved(&board), "eight rows are still empty");
        });
    }

    #[test]
    fn a_full_valid_board_is_solved() {
        supervised(|| check_solved(&boards(&[Solved])));
    }

    #[test]
    fn a_board_with_an_empty_cell_is_not_solved() {
        supervised(|| check_solved(&boards_with_empty_cells()));
    }

    #[test]
    fn a_full_board_that_breaks_a_rule_is_not_solved() {
        supervised(|| check_solved(&boards(&[FullButInvalid])));
    }
}

mod can_place {
    use super::*;

    #[test]
    fn an_eight_forbids_another_in_its_row() {
        supervised(|| {
            let board = board("8 . . | . . . | . . .");
            let eight = Digit::new(8).unwrap();
            assert!(!Rules::can_place(&board, 0, 8, eight), "row 1 has an 8");
            assert!(Rules::can_place(&board, 1, 8, eight), "no peer holds an 8");
        });
    }

    #[test]
    fn a_peer_with_the_same_digit_forbids_it() {
        supervised(check_every_peer);
    }

    #[test]
    fn every_digit_in_every_empty_cell() {
        supervised(check_empty_cells);
    }

    #[test]
    fn the_cell_itself_does_not_count() {
        supervised(check_filled_cells);
    }
}

mod conflicts {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn two_eights_in_a_row_are_one_conflict() {
        supervised(|| {
            let board = board("8 . . | . . . | . . 8");
            let expected = Conflict {
                unit: Unit::Row(0),
                digit: Digit::new(8).unwrap(),
                cells: vec![(0, 0), (0, 8)],
            };
            assert_eq!(Rules::conflicts(&board), [expected]);
        });
    }

    #[test]
    fn a_valid_board_has_none() {
        supervised(|| check_conflicts(&[Unfinished, Solved]));
    }

    #[test]
    fn a_repeat_gives_its_unit_digit_and_cells() {
        supervised(check_single_conflicts);
    }

    #[test]
    fn each_repeated_digit_of_each_unit_is_listed_once() {
        supervised(|| check_conflicts(&[ManyConflicts, FullButInvalid]));
    }
}
