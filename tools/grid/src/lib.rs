//! The tools' own board, with its picture and its shuffles. `sudoku-formats` offers them to users.

#![warn(missing_docs)]

mod grid;
mod picture;
mod shuffle;
mod units;

pub use grid::{Grid, ParseGridError};
pub use picture::Picture;
pub use shuffle::Shuffle;
pub use units::{Cell, Repeat, UnitKind, all_cells, are_peers, fitting_digits, repeats};

/// Defines `board_from(&Grid)` and `grid_from(&SudokuBoard)`, using only `empty`, `set` and `get`.
///
/// It is a macro because this crate must build while a student's part 1 does not.
#[macro_export]
macro_rules! board_conversions {
    () => {
        pub fn board_from(grid: &$crate::Grid) -> part1_board::SudokuBoard {
            let mut board = part1_board::SudokuBoard::empty();
            for cell in 0..81 {
                let digit = part1_board::Digit::new(grid.cells()[cell]);
                board.set(cell / 9, cell % 9, digit);
            }
            board
        }

        #[allow(dead_code)]
        pub fn grid_from(board: &part1_board::SudokuBoard) -> $crate::Grid {
            let mut grid = $crate::Grid::EMPTY;
            for cell in 0..81 {
                let digit = board.get(cell / 9, cell % 9);
                grid.set(cell / 9, cell % 9, digit.map_or(0, |digit| digit.get()));
            }
            grid
        }
    };
}
