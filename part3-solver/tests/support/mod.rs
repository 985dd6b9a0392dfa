//! Hands your code to the sweeps in `tools/checks`. You do not need to read this.

use part1_board::{Digit, SudokuBoard};
use part2_rules::Rules;
use part3_solver::{Step, search};
use sudoku_checks::SearchCode;
use sudoku_grid::{Grid, all_cells};
use sudoku_moves::Move;

pub const YOUR_CODE: SearchCode = SearchCode {
    search: |grid, limit, on_move| {
        let solutions = search(&board_from(grid), limit, &mut |step| match step {
            Step::Place { row, col, digit } => on_move(Move::Place((row, col), digit.get())),
            Step::Undo { row, col } => on_move(Move::Undo((row, col))),
        });
        solutions.iter().map(grid_from).collect()
    },
    is_valid: |grid| Rules::is_valid(&board_from(grid)),
    can_place: |grid, (row, col), digit| {
        Rules::can_place(&board_from(grid), row, col, Digit::new(digit).unwrap())
    },
};

/// The first row of each board, as nine characters.
pub fn top_rows(boards: &[SudokuBoard]) -> Vec<String> {
    let top_row = |board| grid_from(board).to_string()[..9].to_owned();
    boards.iter().map(top_row).collect()
}

/// The board that a picture shows. The rows that are not drawn are empty.
pub fn board(picture: &str) -> SudokuBoard {
    board_from(&sudoku_checks::grid_in(picture))
}

pub fn board_from(grid: &Grid) -> SudokuBoard {
    let mut board = SudokuBoard::empty();
    all_cells().for_each(|(row, col)| board.set(row, col, Digit::new(grid.get(row, col))));
    board
}

pub fn grid_from(board: &SudokuBoard) -> Grid {
    Grid::from_fn(|row, col| board.get(row, col).map_or(0, Digit::get))
}
