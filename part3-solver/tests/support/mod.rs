//! The helpers of `steps.rs`. You do not need to read them.

mod run;
mod sweeps;

use part1_board::SudokuBoard;
use part3_solver::{Replay, Step, search};
use sudoku_checks::{Work, grid_in, rules_work};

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

/// Runs a test within limits. If it fails, the cause is looked for in [`WORK`].
pub fn supervised(test: fn()) {
    sudoku_checks::supervised(test, &WORK);
}

static WORK: Work = Work {
    search: Some(|grid, limit, on_move| {
        let board = board_from(grid);
        let mut replay = Replay::new(&board);
        let solutions = search(&board, limit, &mut |step| {
            replay.step(step);
            let (cell, digit) = match step {
                Step::Place { row, col, digit } => ((row, col), digit.get()),
                Step::Undo { row, col } => ((row, col), 0),
            };
            on_move(cell, digit, replay.fault().is_none());
        });
        solutions.iter().map(grid_from).collect()
    }),
    ..rules_work!()
};
