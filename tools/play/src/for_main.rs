//! The calls that `play-sudoku`'s `main` makes round the student's `from_file` and `solve`.

use std::path::{Path, PathBuf};
use std::process::{self, ExitCode};

use anyhow::Result;
use part1_board::SudokuBoard;
use part3_solver::SolveError;
use sudoku_formats::{Input, Status};

use crate::cli::Options;
use crate::message::print_line;
use crate::mode::Headings;
use crate::puzzle::{Puzzle, Unreadable, is_for_part1, only_entry};
use crate::solve::{judge, with_a_second};
use crate::{failure, patience, plain, run, show};

/// The `.sdk` file that the command line names. If it asks for anything else, this does that and
/// ends the program.
///
/// From here on, a `todo!` or a panic in the three parts ends the program with an explanation.
pub fn get_path() -> PathBuf {
    // `--animate` and `--trace` start a second copy of this program to run the search.
    show::worker::take_over_if_asked();
    failure::exit_on_panic();
    let options = Options::from_command_line();
    if let [input] = &options.inputs()[..]
        && let Some(path) = input.path()
        && options.is_plain()
        && is_for_part1(path)
    {
        let name = only_entry(path).and_then(|entry| entry.name);
        exit_on_error(Headings::default().print(name.as_deref()));
        return path.to_owned();
    }
    process::exit(run::every_puzzle(&options).into())
}

/// Prints a board in its own look. If no answer follows within a few seconds, a message says so.
pub fn print_board(board: &SudokuBoard) {
    exit_on_error(plain::print_look(&format!("{board}")));
    patience::start(String::new());
}

/// Prints a solution. On a terminal, the digits that `board` lacks are coloured.
pub fn print_solution(board: &SudokuBoard, solution: &SudokuBoard) {
    patience::stop();
    exit_on_error(plain::print_solution(board, solution));
}

/// Prints the error that `from_file` gave.
pub fn report_unreadable(path: &Path, error: anyhow::Error) -> ExitCode {
    Unreadable::by_part1(path, &error).say();
    end_with(Status::Unreadable)
}

/// Says why a board has no solution. If it breaks the rules, this names each conflict.
pub fn report_unsolved(path: &Path, board: &SudokuBoard, error: SolveError) -> ExitCode {
    patience::stop();
    end_with(exit_on_error(judge(&puzzle(path, board), |_| Err(error.into()))).status)
}

/// Searches again, and warns if `solution` is not the only one.
pub fn check_for_a_second_solution(
    path: &Path,
    board: &SudokuBoard,
    solution: &SudokuBoard,
) -> ExitCode {
    let puzzle = puzzle(path, board);
    let record = judge(&puzzle, |_| with_a_second(&puzzle, board, solution.clone()));
    exit_on_error(record).status.exit_code().into()
}

fn puzzle(path: &Path, board: &SudokuBoard) -> Puzzle {
    Puzzle {
        input: Input::file(path),
        name: None,
        line: None,
        board: Ok(board.clone()),
    }
}

/// Prints a status where the solution would have been.
fn end_with(status: Status) -> ExitCode {
    let code = status.exit_code();
    let printed = print_line(status);
    printed
        .map_or_else(|error| failure::report(&error, code), |()| code)
        .into()
}

fn exit_on_error<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| process::exit(failure::report(&error, 0).into()))
}
