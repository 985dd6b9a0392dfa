//! Converts between the student's `SudokuBoard` and the `Grid` that files are read into.

use part1_board::{Digit, SudokuBoard};
use sudoku_formats::Grid;

pub fn board_from(grid: &Grid) -> SudokuBoard {
    let mut board = SudokuBoard::empty();
    for row in 0..9 {
        for col in 0..9 {
            board.set(row, col, Digit::new(grid.get(row, col)));
        }
    }
    board
}

pub fn grid_from(board: &SudokuBoard) -> Grid {
    let mut grid = Grid::EMPTY;
    for row in 0..9 {
        for col in 0..9 {
            grid.set(row, col, board.get(row, col).map_or(0, Digit::get));
        }
    }
    grid
}
