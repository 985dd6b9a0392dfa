//! The graded tests of part 2, with a module for each step of `docs/part2.md`.
//!
//! Each step opens with two examples, which you can copy for tests of your own. Each test after
//! them is a sweep: it asks the same of your code on many boards. `supervised` stops a test that
//! runs for too long, and explains a failure.
//!
//! To run one step's tests: `cargo test -p part2-rules rows::`
//!
//! The tests call `Rules::is_valid(&board)`, because `board.is_valid()` would pick a method of that
//! name on `SudokuBoard` itself, if there were one.

mod support;

use part1_board::Digit;
use part2_rules::{Conflict, Rules, Unit};
use sudoku_checks::supervised;
use sudoku_grid::UnitKind;
use support::{YOUR_CODE, board};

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
    fn three_fives_in_a_row_are_invalid_too() {
        supervised(|| {
            let board = board(
                ". . . | . . . | . . .
                 5 . . | 5 . . | 5 . .",
            );
            assert!(
                !Rules::is_valid(&board),
                "row 2 holds the digit 5 three times"
            );
        });
    }

    #[test]
    fn a_board_without_a_repeat_is_valid() {
        supervised(|| YOUR_CODE.must_accept_valid_boards(UnitKind::Row));
    }

    #[test]
    fn a_repeat_in_a_row_is_invalid() {
        supervised(|| YOUR_CODE.must_find_every_repeat_in_a(UnitKind::Row));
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
    fn other_digits_may_stand_between_the_two() {
        supervised(|| {
            let board = board(
                ". . . | . . . | . . 6
                 . . . | . . . | . . 1
                 . . . | . . . | . . 2
                 . . . | . . . | . . 6",
            );
            assert!(!Rules::is_valid(&board), "column 9 holds the digit 6 twice");
        });
    }

    #[test]
    fn valid_boards_are_still_valid() {
        supervised(|| YOUR_CODE.must_accept_valid_boards(UnitKind::Column));
    }

    #[test]
    fn a_repeat_in_a_column_is_invalid() {
        supervised(|| YOUR_CODE.must_find_every_repeat_in_a(UnitKind::Column));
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
    fn two_nines_in_the_third_box_are_invalid() {
        supervised(|| {
            let board = board(
                ". . . | . . . | . . 9
                 . . . | . . . | . . .
                 . . . | . . . | 9 . .",
            );
            assert!(!Rules::is_valid(&board), "box 3 holds the digit 9 twice");
        });
    }

    #[test]
    fn valid_boards_are_still_valid() {
        supervised(|| YOUR_CODE.must_accept_valid_boards(UnitKind::Box));
    }

    #[test]
    fn a_repeat_in_a_box_is_invalid() {
        supervised(|| YOUR_CODE.must_find_every_repeat_in_a(UnitKind::Box));
    }

    #[test]
    fn any_number_of_repeats_is_invalid() {
        supervised(|| YOUR_CODE.must_refuse_boards_with_many_repeats());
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
    fn one_empty_cell_is_one_too_many() {
        supervised(|| {
            let board = board(
                "1 8 7 | 5 3 2 | 9 6 4
                 5 9 3 | 6 8 4 | 7 1 2
                 6 2 4 | 7 1 9 | 5 3 8
                 2 5 6 | 3 7 8 | 1 4 9
                 7 4 8 | 1 9 5 | 3 2 6
                 3 1 9 | 2 4 6 | 8 5 7
                 4 3 5 | 8 6 7 | 2 9 1
                 9 7 1 | 4 2 3 | 6 8 5
                 8 6 2 | 9 5 1 | 4 7 .",
            );
            assert!(!Rules::is_solved(&board), "r9c9 is empty");
        });
    }

    #[test]
    fn a_full_valid_board_is_solved() {
        supervised(|| YOUR_CODE.must_call_solved_boards_solved());
    }

    #[test]
    fn a_board_with_an_empty_cell_is_not_solved() {
        supervised(|| YOUR_CODE.must_notice_every_empty_cell());
    }

    #[test]
    fn a_full_board_that_breaks_a_rule_is_not_solved() {
        supervised(|| YOUR_CODE.must_notice_repeats_in_full_boards());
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
    fn an_eight_does_not_forbid_itself() {
        supervised(|| {
            let board = board("8 . . | . . . | . . .");
            let eight = Digit::new(8).unwrap();
            assert!(
                Rules::can_place(&board, 0, 0, eight),
                "no other cell has an 8"
            );
        });
    }

    #[test]
    fn a_peer_with_the_same_digit_forbids_it() {
        supervised(|| YOUR_CODE.must_see_every_peer());
    }

    #[test]
    fn every_digit_in_every_empty_cell() {
        supervised(|| YOUR_CODE.must_judge_each_digit_in_each_empty_cell());
    }

    #[test]
    fn the_cell_itself_does_not_count() {
        supervised(|| YOUR_CODE.must_ignore_what_the_cell_itself_holds());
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
    fn two_eights_side_by_side_are_two_conflicts() {
        supervised(|| {
            // One is in row 1, and one is in box 1.
            let board = board("8 8 . | . . . | . . .");
            assert_eq!(Rules::conflicts(&board).len(), 2);
        });
    }

    #[test]
    fn a_valid_board_has_none() {
        supervised(|| YOUR_CODE.must_list_nothing_for_valid_boards());
    }

    #[test]
    fn a_repeat_gives_its_unit_digit_and_cells() {
        supervised(|| YOUR_CODE.must_list_each_single_repeat());
    }

    #[test]
    fn each_repeated_digit_of_each_unit_is_listed_once() {
        supervised(|| YOUR_CODE.must_list_many_repeats_once_each());
    }
}
