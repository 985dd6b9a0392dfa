//! The graded tests of part 1, with a module for each step of `docs/part1.md`.
//!
//! Each step opens with two examples, which you can copy for tests of your own. Each test after
//! them is a sweep: it asks the same of your code on many boards. `supervised` stops a test that
//! runs for too long, and explains a failure.
//!
//! To run one step's tests: `cargo test -p part1-board cells::`

mod support;

use part1_board::{Digit, SudokuBoard};
use sudoku_checks::{scratch_file, supervised};
use support::{YOUR_CODE, board, program};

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
    fn none_empties_a_cell() {
        supervised(|| {
            let mut board = board("8 . . | 2 . . | 1 7 .");
            board.set(0, 3, None);
            assert_eq!(board.get(0, 3), None);
            assert_eq!(board.get(0, 0), Digit::new(8));
        });
    }

    #[test]
    fn an_empty_board_has_no_digits() {
        supervised(|| YOUR_CODE.must_start_with_no_digits());
    }

    #[test]
    fn set_changes_one_cell_and_no_other() {
        supervised(|| YOUR_CODE.must_set_each_cell_alone());
    }

    #[test]
    fn set_replaces_a_digit_and_none_removes_it() {
        supervised(|| YOUR_CODE.must_replace_and_remove_each_digit());
    }

    #[test]
    fn a_cell_outside_the_board_is_a_panic() {
        supervised(|| YOUR_CODE.must_panic_outside_the_board());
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
    fn one_more_digit_changes_the_print() {
        supervised(|| {
            let mut board = board("8 . . | 2 . . | 1 7 .");
            let before = format!("{board}");
            board.set(8, 8, Digit::new(5));
            let after = format!("{board}");
            assert!(before != after, "the 5 at r9c9 is not in:\n{after}");
        });
    }

    #[test]
    fn every_cell_is_printed_in_its_place() {
        supervised(|| YOUR_CODE.must_print_full_boards());
    }

    #[test]
    fn empty_cells_keep_their_place() {
        supervised(|| YOUR_CODE.must_print_unfinished_boards());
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
    fn a_comment_is_not_a_row() {
        supervised(|| {
            let text = format!("# Monday's puzzle\n{PUZZLE}");
            let board: SudokuBoard = text.parse().expect("a comment is allowed");
            assert_eq!(board.get(8, 0), Digit::new(7));
        });
    }

    #[test]
    fn nine_rows_become_a_board() {
        supervised(|| YOUR_CODE.must_parse_valid_boards());
    }

    #[test]
    fn a_board_that_breaks_the_rules_still_loads() {
        supervised(|| YOUR_CODE.must_parse_boards_that_break_the_rules());
    }

    #[test]
    fn text_from_any_editor_loads() {
        supervised(|| YOUR_CODE.must_parse_texts_as_editors_save_them());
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
    fn one_row_is_no_board() {
        supervised(|| {
            let result = "8..2..17.".parse::<SudokuBoard>();
            assert!(result.is_err(), "eight rows are missing");
        });
    }

    #[test]
    fn other_than_nine_rows_is_an_error() {
        supervised(|| YOUR_CODE.must_refuse_too_few_or_too_many_rows());
    }

    #[test]
    fn a_short_or_long_row_is_an_error_with_its_line() {
        supervised(|| YOUR_CODE.must_refuse_short_and_long_rows());
    }

    #[test]
    fn a_bad_character_is_quoted_with_its_line() {
        supervised(|| YOUR_CODE.must_quote_each_bad_character());
    }

    #[test]
    fn line_numbers_count_comments_and_blank_lines() {
        supervised(|| YOUR_CODE.must_count_every_line_of_the_text());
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
    fn the_error_names_the_missing_file() {
        supervised(|| {
            let error = SudokuBoard::from_file("missing.sdk").expect_err("there is no such file");
            let message = format!("{error:#}");
            assert!(message.contains("missing.sdk"), "no path in: {message}");
        });
    }

    #[test]
    fn a_file_becomes_a_board() {
        supervised(|| YOUR_CODE.must_load_good_files());
    }

    #[test]
    fn a_file_that_cannot_be_read_is_an_error_with_its_path() {
        supervised(|| YOUR_CODE.must_name_files_that_cannot_be_read());
    }

    #[test]
    fn a_bad_file_is_an_error_with_its_path_and_line() {
        supervised(|| YOUR_CODE.must_name_the_path_and_line_of_bad_files());
    }
}

mod main {
    use super::*;
    use assert_cmd::Command;
    use predicates::prelude::*;

    #[test]
    fn the_program_runs_and_prints_something() {
        supervised(|| {
            Command::new(program())
                .arg(scratch_file("puzzle.sdk", PUZZLE))
                .assert()
                .success()
                .stdout(predicate::str::is_empty().not());
        });
    }

    #[test]
    fn a_file_of_dots_is_no_error() {
        supervised(|| {
            Command::new(program())
                .arg(scratch_file("empty.sdk", ".........\n".repeat(9)))
                .assert()
                .success();
        });
    }

    #[test]
    fn the_program_prints_the_board_in_the_file() {
        supervised(|| YOUR_CODE.must_print_the_file_that_the_program_is_given());
    }

    #[test]
    fn the_program_fails_on_a_missing_file() {
        supervised(|| YOUR_CODE.must_fail_when_the_program_is_given_a_missing_file());
    }
}
