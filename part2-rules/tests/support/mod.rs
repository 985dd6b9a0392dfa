//! The helpers of `steps.rs`. You do not need to read them.

mod can_place;
mod conflicts;
mod validity;

use part1_board::SudokuBoard;
use sudoku_checks::grid_in;

pub use can_place::*;
pub use conflicts::*;
pub use sudoku_checks::boards;
pub use sudoku_checks::supervised;
pub use validity::*;

sudoku_checks::board_conversions!();

/// The board that a picture shows. The rows that are not drawn are empty.
pub fn board(picture: &str) -> SudokuBoard {
    board_from(&grid_in(picture))
}
