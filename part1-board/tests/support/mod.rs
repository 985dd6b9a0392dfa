//! The helpers of `steps.rs`. You do not need to read them.

mod cells;
mod files;
mod loading;
mod printing;

use part1_board::SudokuBoard;
use sudoku_testkit::{TextWork, Work, board_work, grid_in};

pub use cells::*;
pub use files::*;
pub use loading::*;
pub use printing::*;
pub use sudoku_testkit::scratch_file;

sudoku_testkit::board_conversions!();

/// The board that a picture shows. The rows that are not drawn are empty.
pub fn board(picture: &str) -> SudokuBoard {
    board_from(&grid_in(picture))
}

/// Runs a test within limits. If it fails, the cause is looked for in [`WORK`].
pub fn supervised(test: fn()) {
    sudoku_testkit::supervised(test, &WORK);
}

static WORK: Work = Work {
    text: Some(TextWork {
        print: |grid| format!("{}", board_from(grid)),
        parse: |text| match text.parse() {
            Ok(board) => Ok(grid_from(&board)),
            Err(error) => Err(format!("{error:#}")),
        },
        program: PROGRAM,
    }),
    ..board_work!()
};
