//! The graded tests of part 1, with a module for each step of `docs/part1.md`.

use std::fs;
use std::path::PathBuf;

use part1_board::{Digit, SudokuBoard};
use sudoku_testkit::{
    Grid, Kind, Numbered, Picture, all_cells, ask, cases, differences, fail, scratch_file,
    scratch_path, sdk_lines, supervised,
};

sudoku_testkit::board_conversions!();

mod cells {
    use super::*;

    #[test]
    fn an_empty_board_has_no_digits() {
        supervised(|| {
            ask("empty() or get()", "");
            expect_cells("empty()", &SudokuBoard::empty(), &Grid::EMPTY);
        });
    }

    #[test]
    fn set_changes_one_cell_and_no_other() {
        supervised(|| {
            for ((row, col), digit) in all_cells().zip(Digit::ALL.into_iter().cycle()) {
                let call = format!("set({row}, {col}, Some({digit})) on an empty board");
                ask(&call, "");
                let (mut board, mut expected) = (SudokuBoard::empty(), Grid::EMPTY);
                board.set(row, col, Some(digit));
                expected.set(row, col, digit.get());
                expect_cells(&call, &board, &expected);
            }
        });
    }

    #[test]
    fn set_replaces_a_digit_and_none_removes_it() {
        supervised(|| {
            let mut expected = boards(&[Kind::Solved])[0];
            ask("set()", Picture::new(&expected));
            let mut board = board_from(&expected);
            for (row, col) in all_cells() {
                for value in [expected.get(row, col) % 9 + 1, 0] {
                    let digit = Digit::new(value);
                    let call = format!("set({row}, {col}, {digit:?}) on a filled cell");
                    board.set(row, col, digit);
                    expected.set(row, col, value);
                    expect_cells(&call, &board, &expected);
                }
            }
        });
    }

    #[test]
    fn a_cell_outside_the_board_is_a_panic() {
        supervised(|| {
            let board = board_from(&Grid::EMPTY);
            board.get(8, 8);
            for (row, col) in [(0, 9), (9, 0), (9, 9)] {
                expect_panic(&format!("get({row}, {col})"), || {
                    board.get(row, col);
                });
                expect_panic(&format!("set({row}, {col}, None)"), || {
                    Clone::clone(&board).set(row, col, None);
                });
            }
        });
    }

    fn expect_panic(call: &str, outside_the_board: impl FnOnce()) {
        ask(call, "");
        if std::panic::catch_unwind(std::panic::AssertUnwindSafe(outside_the_board)).is_ok() {
            fail(
                format!("{call} returned, but that cell is not on the board."),
                "",
                "Rows and columns run from 0 to 8. Index a 9x9 array, and Rust panics for you.",
            );
        }
    }
}

mod print {
    use super::*;
    use sudoku_testkit::look::Places;

    #[test]
    fn every_cell_is_printed_in_its_place() {
        supervised(|| check_prints(&[Kind::Solved]));
    }

    #[test]
    fn empty_cells_keep_their_place() {
        supervised(|| check_prints(&[Kind::Unfinished, Kind::ManyConflicts]));
    }

    fn check_prints(kinds: &[Kind]) {
        let places = Places::find(&boards(&[Kind::Solved])[0], &printed);
        for grid in boards(kinds) {
            places.check(&grid, &printed);
        }
    }
}

mod parse {
    use super::*;

    #[test]
    fn nine_rows_become_a_board() {
        supervised(|| {
            for grid in boards(&[Kind::Unfinished, Kind::Solved]) {
                expect_board(PARSE, &text_of(&sdk_lines(&grid)), &grid, "");
            }
        });
    }

    #[test]
    fn a_board_that_breaks_the_rules_still_loads() {
        supervised(|| {
            for grid in boards(&[Kind::ManyConflicts, Kind::FullButInvalid]) {
                let advice = "Loading does not check the rules: that is part 2's business.";
                expect_board(PARSE, &text_of(&sdk_lines(&grid)), &grid, advice);
            }
        });
    }

    #[test]
    fn text_from_any_editor_loads() {
        supervised(|| check_editors(PARSE));
    }
}

mod errors {
    use super::*;

    #[test]
    fn other_than_nine_rows_is_an_error() {
        supervised(|| check_row_counts(PARSE));
    }

    #[test]
    fn a_short_or_long_row_is_an_error_with_its_line() {
        supervised(|| check_row_lengths(PARSE));
    }

    #[test]
    fn a_bad_character_is_quoted_with_its_line() {
        supervised(|| check_bad_characters(PARSE));
    }

    #[test]
    fn line_numbers_count_comments_and_blank_lines() {
        supervised(|| {
            let mut lines = some_rows();
            lines[3].replace_range(..1, "%");
            lines.splice(..0, ["# a comment".to_owned(), String::new()]);
            let facts = Facts {
                line: Some(6),
                character: Some('%'),
            };
            expect_error(PARSE, &text_of(&lines), "a bad character", facts);
        });
    }
}

mod file {
    use super::*;

    #[test]
    fn a_file_becomes_a_board() {
        supervised(|| {
            for grid in boards(&[Kind::Unfinished, Kind::Solved, Kind::ManyConflicts]) {
                expect_board(FROM_FILE, &text_of(&sdk_lines(&grid)), &grid, "");
            }
            check_editors(FROM_FILE);
        });
    }

    #[test]
    fn a_file_that_cannot_be_read_is_an_error_with_its_path() {
        supervised(|| {
            let folder = scratch_path("a-folder.sdk");
            fs::create_dir_all(&folder).unwrap();
            let not_text = scratch_file("not-text.sdk", [0xff, 0xfe, 0x00, 0x80]);
            expect_error_with_path(scratch_path("missing.sdk"), "a file that does not exist");
            expect_error_with_path(folder, "a folder");
            expect_error_with_path(not_text, "a file that is not text");
        });
    }

    #[test]
    fn a_bad_file_is_an_error_with_its_path_and_line() {
        supervised(|| {
            let eight_rows = scratch_file("eight-rows.sdk", text_of(&some_rows()[..8]));
            expect_error_with_path(eight_rows, "a file of eight rows");
            let bad_row = scratch_file(
                "bad-row.sdk",
                text_of(&some_rows()).replacen('\n', "%\n", 1),
            );
            expect_error_with_path(bad_row, "a file with a bad row");
            check_row_counts(FROM_FILE);
            check_row_lengths(FROM_FILE);
            check_bad_characters(FROM_FILE);
        });
    }

    fn expect_error_with_path(path: PathBuf, what: &str) {
        let name = path.file_name().unwrap().to_string_lossy();
        let call = format!("from_file({name:?}), which is {what},");
        ask(&call, "");
        match SudokuBoard::from_file(&path) {
            Ok(board) => fail(
                format!("{call} returned this board instead of an error."),
                Picture::new(&grid_from(&board)),
                "Printing a message is not enough: the caller must get Err. The ? operator passes \
                 an error on.",
            ),
            Err(error) if !format!("{error:#}").contains(&*name) => fail(
                format!("{call} returned an error that does not name the file."),
                format!("{error:#}"),
                "Add the path with .with_context(...), to the error from reading and to the error \
                 from parsing.",
            ),
            Err(_) => {}
        }
    }
}

mod main {
    use super::*;
    use sudoku_testkit::look::plain;
    use sudoku_testkit::run_program;

    const PROGRAM: &str = env!("CARGO_BIN_EXE_part1-board");

    #[test]
    fn the_program_prints_the_board_in_the_file() {
        supervised(|| {
            for grid in boards(&[Kind::Unfinished]) {
                let path = scratch_file("board.sdk", text_of(&sdk_lines(&grid)));
                ask("The program", Picture::new(&grid));
                let run = run_program(PROGRAM, &path);
                let expected = plain(&printed(&grid));
                let has_board =
                    !expected.trim().is_empty() && plain(&run.stdout).contains(expected.trim());
                if !run.succeeded || !has_board {
                    fail(
                        "`cargo run -p part1-board board.sdk` should print the board and succeed.",
                        format!(
                            "The file:\n\n{}\nThe program said:\n\n{}{}",
                            Picture::new(&grid),
                            run.stdout,
                            run.stderr
                        ),
                        "Load the file that the first argument names, and print the board with {}. \
                         A ? after from_file(...) takes the board out of its Result.",
                    );
                }
            }
        });
    }

    #[test]
    fn the_program_fails_on_a_missing_file() {
        supervised(|| {
            ask("The program, given a file that does not exist,", "");
            let run = run_program(PROGRAM, &scratch_path("missing.sdk"));
            let said = run.stdout + &run.stderr;
            if run.succeeded || !said.contains("missing.sdk") {
                fail(
                    "`cargo run -p part1-board missing.sdk` should fail and name the file. It said:",
                    if said.is_empty() { "(nothing)" } else { &said },
                    "Pass the error from from_file out of main with the ? operator.",
                );
            }
        });
    }
}

/// The two ways from a text to a board, which must pass the same checks.
#[derive(Clone, Copy)]
struct Loader {
    name: &'static str,
    load: fn(&str) -> anyhow::Result<SudokuBoard>,
}

const PARSE: Loader = Loader {
    name: "from_str()",
    load: |text| text.parse(),
};

const FROM_FILE: Loader = Loader {
    name: "from_file()",
    load: |text| SudokuBoard::from_file(scratch_file("board.sdk", text)),
};

/// What an error must mention.
#[derive(Default)]
struct Facts {
    line: Option<usize>,
    character: Option<char>,
}

fn check_editors(loader: Loader) {
    for grid in boards(&[Kind::Unfinished, Kind::Solved]) {
        let rows = sdk_lines(&grid);
        for (how, text) in [
            ("has no newline after its last row", rows.join("\n")),
            ("has Windows line ends", rows.join("\r\n") + "\r\n"),
            (
                "starts with a byte-order mark",
                format!("\u{feff}{}", text_of(&rows)),
            ),
            (
                "has comments",
                format!("# 123456789\n{}# the end\n", text_of(&rows)),
            ),
            ("has blank lines", format!("\n{}\n\n", rows.join("\n\n"))),
            (
                "has spaces around its rows",
                format!(" {} \n", rows.join(" \n ")),
            ),
        ] {
            let advice = format!("This text {how}. sdk_rows(text) takes care of that.");
            expect_board(loader, &text, &grid, &advice);
        }
    }
}

fn check_row_counts(loader: Loader) {
    let grid = boards(&[Kind::Unfinished])[0];
    let rows = sdk_lines(&grid);
    expect_board(loader, &text_of(&rows), &grid, "Nine rows are right.");
    for count in [8, 10, 0, 1, 18] {
        let lines: Vec<String> = rows.iter().cycle().take(count).cloned().collect();
        expect_error(
            loader,
            &text_of(&lines),
            &format!("{count} rows"),
            Facts::default(),
        );
    }
}

fn check_row_lengths(loader: Loader) {
    for row in 0..9 {
        for length in [8, 10, 1, 20] {
            let mut lines = some_rows();
            lines[row] = lines[row].chars().cycle().take(length).collect();
            let facts = Facts {
                line: Some(row + 1),
                character: None,
            };
            expect_error(
                loader,
                &text_of(&lines),
                &format!("a row of {length} cells"),
                facts,
            );
        }
    }
    let mut lines = some_rows();
    let moved = lines[2].split_off(8);
    lines[3].insert_str(0, &moved);
    expect_error(
        loader,
        &text_of(&lines),
        "81 cells, but not nine in each row",
        Facts::default(),
    );
}

fn check_bad_characters(loader: Loader) {
    let with = |row: usize, col: usize, character: char| {
        let mut lines = some_rows();
        lines[row].replace_range(col..=col, &character.to_string());
        text_of(&lines)
    };
    for ((row, col), character) in all_cells().zip("%@Zq&~+".chars().cycle()) {
        let facts = Facts {
            line: Some(row + 1),
            character: Some(character),
        };
        expect_error(loader, &with(row, col, character), "a bad character", facts);
    }
    for character in ['x', '-', '/', ':', '#', ' ', 'é', '٣'] {
        let facts = Facts {
            line: Some(5),
            character: None,
        };
        expect_error(
            loader,
            &with(4, 4, character),
            &format!("a {character:?} for a cell"),
            facts,
        );
    }
}

fn expect_board(loader: Loader, text: &str, expected: &Grid, advice: &str) {
    let name = loader.name;
    ask(name, Numbered(text));
    let board = (loader.load)(text).unwrap_or_else(|error| {
        fail(
            format!("{name} refused this good text: {error:#}"),
            Numbered(text),
            advice,
        )
    });
    let loaded = grid_from(&board);
    if loaded != *expected {
        let picture = Picture::new(&loaded).marked(differences(&loaded, expected));
        let usual_advice = "The first line is row 0, and its first character is column 0.";
        fail(
            format!("{name} loaded another board than the text shows. The marked cells differ."),
            format!("{}\n{picture}", Numbered(text)),
            if advice.is_empty() {
                usual_advice
            } else {
                advice
            },
        );
    }
    if board != board_from(expected) {
        fail(
            format!("The board from {name} is not == to the same board made with set()."),
            Numbered(text),
            "Store an empty cell in one way only, whether it comes from empty(), set() or text.",
        );
    }
}

fn expect_error(loader: Loader, text: &str, fault: &str, facts: Facts) {
    let name = loader.name;
    ask(
        format!("{name}, given a text with {fault},"),
        Numbered(text),
    );
    let Err(error) = (loader.load)(text) else {
        fail(
            format!("{name} accepted a text with {fault}."),
            Numbered(text),
            "A board is exactly nine rows, each exactly nine of 1-9 and '.'. For anything else, \
             return an error with bail!.",
        );
    };
    let message = format!("{error:#}");
    let lacks = |fact: String, advice: &str| -> ! {
        fail(
            format!("{name} rightly refused a text with {fault}, but its error lacks {fact}."),
            format!("{}\nThe error: {message}", Numbered(text)),
            advice,
        )
    };
    if let Some(line) = facts.line.filter(|&line| !says_line(&message, line)) {
        lacks(
            format!("\"line {line}\""),
            "sdk_rows gives the line number of each row.",
        );
    }
    if let Some(character) = facts.character.filter(|&c| !message.contains(c)) {
        lacks(
            format!("the {character:?}"),
            "Quote the character, so that a person can find it.",
        );
    }
}

fn says_line(message: &str, line: usize) -> bool {
    message.to_lowercase().split("line ").skip(1).any(|after| {
        let number: String = after.chars().take_while(char::is_ascii_digit).collect();
        number.parse() == Ok(line)
    })
}

fn expect_cells(call: &str, board: &SudokuBoard, expected: &Grid) {
    let found = grid_from(board);
    if found != *expected {
        let picture = |grid| Picture::new(grid).marked(differences(&found, expected));
        fail(
            format!("After {call}, get() gives the wrong answer for the marked cells."),
            format!(
                "Expected:\n\n{}\nget() gives:\n\n{}",
                picture(expected),
                picture(&found)
            ),
            "get and set must agree on the order, [row][col], and on how an empty cell is stored.",
        );
    }
}

fn printed(grid: &Grid) -> String {
    ask("Printing this board", Picture::new(grid));
    format!("{}", board_from(grid))
}

fn boards(kinds: &[Kind]) -> Vec<Grid> {
    cases(kinds).into_iter().map(|case| case.board).collect()
}

/// The nine rows of a good board: the last one, so that the grader's is used when there is one.
fn some_rows() -> Vec<String> {
    sdk_lines(&boards(&[Kind::Unfinished]).pop().unwrap())
}

fn text_of(lines: &[String]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}
