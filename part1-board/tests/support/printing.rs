//! Printing in any look, and the program that prints a file.

use std::path::Path;

use assert_cmd::Command;
use part1_board::SudokuBoard;
use sudoku_checks::look::Places;
use sudoku_checks::*;

use super::{board_from, expect_error_with_path, grid_from};

/// Where cargo has put the program that it built from `main.rs`.
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_part1-board");

pub fn check_prints(kinds: &[Kind]) {
    let places = Places::find(&boards(&[Kind::Solved])[0], &printed);
    for grid in boards(kinds) {
        places.check(&grid, &printed);
    }
}

pub fn check_program_prints(kinds: &[Kind]) {
    for grid in boards(kinds) {
        let path = scratch_file("board.sdk", sdk_text(&grid));
        let is_printed = |stdout: &str, grid: &Grid| {
            let expected = plain(&printed(grid));
            !expected.trim().is_empty() && plain(stdout).contains(expected.trim())
        };
        // A fault of from_file has its price in an earlier step.
        let is_as_loaded = |stdout: &str| {
            SudokuBoard::from_file(&path).is_ok_and(|board| is_printed(stdout, &grid_from(&board)))
        };
        ask(Call::Program, "The program", About::Board(&grid));
        let (succeeded, stdout, stderr) = run(&path);
        if !succeeded || !(is_printed(&stdout, &grid) || is_as_loaded(&stdout)) {
            let picture = Picture::new(&grid);
            fail(
                "`cargo run -p part1-board board.sdk` should print the board and succeed.",
                format!("The file:\n\n{picture}\nThe program said:\n\n{stdout}{stderr}"),
                "Load the file that the first argument names, and print the board with {}.",
            );
        }
    }
}

pub fn check_program_fails() {
    let from_file = || expect_error_with_path(scratch_path("missing.sdk"), "missing");
    charged_once(&expect_program_to_fail, &from_file);
}

fn expect_program_to_fail() {
    let words = "The program, given a file that does not exist,";
    ask(Call::Program, words, About::Nothing);
    let (succeeded, stdout, stderr) = run(&scratch_path("missing.sdk"));
    let said = stdout + &stderr;
    if succeeded || !said.contains("missing.sdk") {
        fail(
            "`cargo run -p part1-board missing.sdk` should fail and name the file. It said:",
            if said.is_empty() { "(nothing)" } else { &said },
            "Pass the error from from_file out of main with the ? operator.",
        );
    }
}

fn printed(grid: &Grid) -> String {
    ask(Call::Function, "Printing this board", About::Board(grid));
    format!("{}", board_from(grid))
}

/// Whether the program succeeded, and what it wrote to each stream.
fn run(file: &Path) -> (bool, String, String) {
    let output = Command::new(PROGRAM).arg(file).output();
    let output = output.unwrap_or_else(|error| give_up(format!("cannot run {PROGRAM}: {error}")));
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    (
        output.status.success(),
        text(&output.stdout),
        text(&output.stderr),
    )
}
