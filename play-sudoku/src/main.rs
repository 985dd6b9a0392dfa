//! The three parts, put together: load a board, print it, solve it, print the solution.
//!
//! Try `cargo run -p play-sudoku data1.sdk`. The manual is `docs/play-sudoku.md`.

use std::process::ExitCode;

use part1_board::SudokuBoard;
use part3_solver::solve;
use sudoku_play::{check_for_a_second_solution, get_path, print_board, print_solution};
use sudoku_play::{report_unreadable, report_unsolved};

fn main() -> ExitCode {
    // If you give a flag, or anything but one .sdk file, this call does the whole job and exits.
    let path = get_path();

    let board = match SudokuBoard::from_file(&path) {
        Ok(board) => board,
        Err(error) => return report_unreadable(&path, error),
    };
    print_board(&board);

    let solution = match solve(&board) {
        Ok(solution) => solution,
        Err(error) => return report_unsolved(&path, &board, error),
    };
    print_solution(&board, &solution);

    check_for_a_second_solution(&path, &board, &solution)
}
