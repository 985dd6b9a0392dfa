//! The helpers of `steps.rs`. You do not need to read them.

mod cells;
mod files;
mod loading;
mod printing;

use part1_board::SudokuBoard;
use sudoku_testkit::grid_in;

pub use cells::*;
pub use files::*;
pub use loading::*;
pub use printing::*;
pub use sudoku_testkit::{scratch_file, supervised};

sudoku_testkit::board_conversions!();

/// The board that a picture shows. The rows that are not drawn are empty.
pub fn board(picture: &str) -> SudokuBoard {
    board_from(&grid_in(picture))
}
