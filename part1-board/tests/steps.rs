//! The graded tests of part 1, with a module for each step of `docs/part1.md`.
//!
//! Each step opens with an example. The tests after it try the same on many boards, with the
//! helpers in `support/`. `supervised` stops a test that runs for too long, and explains a failure.

mod support;

use part1_board::{Digit, SudokuBoard};
use sudoku_checks::Kind::*;
use support::*;

const PUZZLE: &str = "\
8..2..17.
67..49..2
.2.....9.
5.3......
...6....3
.46..3.2.
1..534...
3..7.6..9
7...2.3..
";

mod cells {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn get_returns_what_set_stored() {
        supervised(|| {
            let mut board = board(". . . | . . . | . . .");
            board.set(0, 6, Digit::new(7));
            assert_eq!(board.get(0, 6), Digit::new(7));
            assert_eq!(board.get(6, 0), None);
        });
    }

    #[test]
    fn an_empty_board_has_no_digits() {
        supervised(check_empty_board);
    }

    #[test]
    fn set_changes_one_cell_and_no_other() {
        supervised(check_filling_each_cell);
    }

    #[test]
    fn set_replaces_a_digit_and_none_removes_it() {
        supervised(check_changing_each_cell);
    }

    #[test]
    fn a_cell_outside_the_board_is_a_panic() {
        supervised(|| check_panics_at(&[(0, 9), (9, 0), (9, 9)]));
    }
}

mod print {
    use super::*;

    #[test]
    fn nine_rows_take_at_least_nine_lines() {
        supervised(|| {
            let board = board(
                "8 . . | 2 . . | 1 7 .
                 6 7 . | . 4 9 | . . 2
                 . 2 . | . . . | . 9 .",
            );
            let printed = format!("{board}");
            assert!(printed.lines().count() >= 9, "too few lines in:\n{printed}");
        });
    }

    #[test]
    fn every_cell_is_printed_in_its_place() {
        supervised(|| check_prints(&[Solved]));
    }

    #[test]
    fn empty_cells_keep_their_place() {
        supervised(|| check_prints(&[Unfinished, ManyConflicts]));
    }
}

mod parse {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn each_character_becomes_a_cell() {
        supervised(|| {
            let board: SudokuBoard = PUZZLE.parse().expect("PUZZLE is a good text");
            assert_eq!(board.get(0, 3), Digit::new(2));
            assert_eq!(board.get(0, 1), None);
        });
    }

    #[test]
    fn nine_rows_become_a_board() {
        supervised(|| FROM_STR.check_boards(&[Unfinished, Solved]));
    }

    #[test]
    fn a_board_that_breaks_the_rules_still_loads() {
        supervised(|| FROM_STR.check_boards(&[ManyConflicts, FullButInvalid]));
    }

    #[test]
    fn text_from_any_editor_loads() {
        supervised(|| FROM_STR.check_editors());
    }
}

mod errors {
    use super::*;

    #[test]
    fn a_percent_sign_is_no_cell() {
        supervised(|| {
            let text = PUZZLE.replace("67..49..2", "67..%9..2");
            let error = text.parse::<SudokuBoard>().expect_err("% is no cell");
            let message = format!("{error:#}").to_lowercase();
            assert!(message.contains("line 2"), "no line 2 in: {message}");
            assert!(message.contains('%'), "no % in: {message}");
        });
    }

    #[test]
    fn other_than_nine_rows_is_an_error() {
        supervised(|| FROM_STR.check_row_counts());
    }

    #[test]
    fn a_short_or_long_row_is_an_error_with_its_line() {
        supervised(|| FROM_STR.check_row_lengths());
    }

    #[test]
    fn a_bad_character_is_quoted_with_its_line() {
        supervised(|| FROM_STR.check_bad_characters());
    }

    #[test]
    fn line_numbers_count_comments_and_blank_lines() {
        supervised(|| FROM_STR.check_line_numbers());
    }
}

mod file {
    use super::*;

    #[test]
    fn a_file_loads_and_a_missing_one_does_not() {
        supervised(|| {
            let path = scratch_file("puzzle.sdk", PUZZLE);
            assert!(SudokuBoard::from_file(path).is_ok());
            assert!(SudokuBoard::from_file("missing.sdk").is_err());
        });
    }

    #[test]
    fn a_file_becomes_a_board() {
        supervised(check_good_files);
    }

    #[test]
    fn a_file_that_cannot_be_read_is_an_error_with_its_path() {
        supervised(check_unreadable_files);
    }

    #[test]
    fn a_bad_file_is_an_error_with_its_path_and_line() {
        supervised(check_bad_files);
    }
}

mod main {
    use super::*;
    use assert_cmd::Command;
    use predicates::prelude::*;

    #[test]
    fn the_program_runs_and_prints_something() {
        supervised(|| {
            Command::new(PROGRAM)
                .arg(scratch_file("puzzle.sdk", PUZZLE))
                .assert()
                .success()
                .stdout(predicate::str::is_empty().not());
        });
    }

    #[test]
    fn the_program_prints_the_board_in_the_file() {
        supervised(|| check_program_prints(&[Unfinished]));
    }

    #[test]
    fn the_program_fails_on_a_missing_file() {
        supervised(check_program_fails);
    }
}
