//! The helpers of `steps.rs`. You do not need to read them.

mod cells;
mod files;
mod loading;
mod printing;

use part1_board::{Digit, SudokuBoard};
use sudoku_checks::*;

pub use cells::*;
pub use files::*;
pub use loading::*;
pub use printing::*;
pub use sudoku_checks::scratch_file;

sudoku_checks::board_conversions!();

/// The board that a picture shows. The rows that are not drawn are empty.
pub fn board(picture: &str) -> SudokuBoard {
    board_from(&grid_in(picture))
}

/// Runs a test within limits. If it fails, the cause is looked for in [`WORK`].
pub fn supervised(test: fn()) {
    sudoku_checks::supervised(test, &WORK);
}

static WORK: Work = Work {
    text: Some(TextWork {
        print: |grid| format!("{}", board_from(grid)),
        parse: |text| grid_or_message(text.parse()),
        load: |path| grid_or_message(SudokuBoard::from_file(path)),
        inside: |changes| {
            let mut board = SudokuBoard::empty();
            for &((row, col), digit) in changes {
                board.set(row, col, Digit::new(digit));
            }
            Inside(&board).text()
        },
        inside_parsed: |text| {
            let board = text.parse::<SudokuBoard>();
            board.map_or(String::new(), |board| Inside(&board).text())
        },
        program: PROGRAM,
    }),
    ..board_work!()
};

fn grid_or_message(loaded: anyhow::Result<SudokuBoard>) -> Result<Grid, String> {
    loaded
        .map(|board| grid_from(&board))
        .map_err(|error| format!("{error:#}"))
}
