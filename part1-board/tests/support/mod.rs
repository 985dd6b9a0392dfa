//! The helpers of `steps.rs`. You do not need to read them.

mod cells;
mod files;
mod loading;
mod printing;

use part1_board::SudokuBoard;
use sudoku_checks::*;

pub use cells::*;
pub use files::*;
pub use loading::*;
pub use printing::*;
pub use sudoku_checks::scratch_file;
pub use sudoku_checks::supervised;

sudoku_checks::board_conversions!();

/// The board that a picture shows. The rows that are not drawn are empty.
pub fn board(picture: &str) -> SudokuBoard {
    board_from(&grid_in(picture))
}
