//! Between the parts' types and the tools'. Of a board, it uses only `empty`, `set` and `get`.

use part1_board::{Digit, SudokuBoard};
use part3_solver::Step;
use sudoku_grid::{Grid, all_cells};
use sudoku_moves::Move;

/// The student's board, with the digits of a grid.
pub fn board_from(grid: &Grid) -> SudokuBoard {
    let mut board = SudokuBoard::empty();
    for (row, col) in all_cells() {
        board.set(row, col, Digit::new(grid.get(row, col)));
    }
    board
}

pub fn grid_from(board: &SudokuBoard) -> Grid {
    Grid::from_fn(|row, col| board.get(row, col).map_or(0, Digit::get))
}

pub fn move_from(step: Step) -> Move {
    match step {
        Step::Place { row, col, digit } => Move::Place((row, col), digit.get()),
        Step::Undo { row, col } => Move::Undo((row, col)),
    }
}
