//! Hands your code to the sweeps in `tools/checks`. You do not need to read this.

use part1_board::{Digit, SudokuBoard};
use sudoku_checks::{BoardCode, Loaded, program_built_at};
use sudoku_grid::{Grid, all_cells};

pub const YOUR_CODE: BoardCode = BoardCode {
    after_setting: |changes| {
        let mut board = SudokuBoard::empty();
        for &((row, col), digit) in changes {
            board.set(row, col, Digit::new(digit));
        }
        grid_from(&board)
    },
    get: |(row, col)| _ = SudokuBoard::empty().get(row, col),
    print: |grid| format!("{}", board_from(grid)),
    from_str: |text| text.parse().map(loaded),
    from_file: |path| SudokuBoard::from_file(path).map(loaded),
    program,
};

/// Where cargo has put the program that it built from `main.rs`.
pub fn program() -> std::path::PathBuf {
    program_built_at(env!("CARGO_BIN_EXE_part1-board"))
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

fn loaded(board: SudokuBoard) -> Loaded {
    let grid = grid_from(&board);
    let is_as_set = board == board_from(&grid);
    Loaded { grid, is_as_set }
}
