//! The three parts, put together: load a board, print it, solve it, print the solution.
//!
//! Try `cargo run -p play-sudoku data1.sdk`. The manual is `docs/play-sudoku.md`.

use std::process::ExitCode;

use anyhow::Result;
use part1_board::SudokuBoard;
use part3_solver::solve;
use sudoku_play::{Source, board_from, highlight_filled_in, print_board, print_line};

fn main() -> ExitCode {
    // `run` reads the command line, and calls these two functions for each puzzle. It explains any
    // error that they return, and warns if a puzzle has a second solution.
    sudoku_play::run(load, play)
}

fn load(source: Source) -> Result<SudokuBoard> {
    match source {
        // Nine rows of nine characters, which your part 1 reads.
        Source::SdkFile(path) => SudokuBoard::from_file(path),
        // Any other layout has been read already, and only needs putting on a board.
        Source::Cells(cells) => Ok(board_from(&cells)),
    }
}

/// Prints a board and its solution, and returns the solution.
fn play(board: &SudokuBoard) -> Result<SudokuBoard> {
    // These work like `println!`, but return an error where it would panic, as on a full disk.
    print_board(board)?;
    let solution = solve(board)?;
    print_line("\nSolution:")?;
    print_board(highlight_filled_in(board, &solution))?;
    Ok(solution)
}
