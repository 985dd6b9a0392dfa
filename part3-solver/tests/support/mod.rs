//! The helpers of `steps.rs`. You do not need to read them.

mod run;
mod sweeps;

use part1_board::SudokuBoard;
use sudoku_checks::grid_in;

pub use sudoku_checks::supervised;
pub use sweeps::*;

sudoku_checks::board_conversions!();

/// The board that a picture shows. The rows that are not drawn are empty.
pub fn board(picture: &str) -> SudokuBoard {
    board_from(&grid_in(picture))
}

/// The first row of each board, as nine characters.
pub fn top_rows(boards: &[SudokuBoard]) -> Vec<String> {
    let top_row = |board| grid_from(board).to_string()[..9].to_owned();
    boards.iter().map(top_row).collect()
}
