//! What the parts' tests share, and the runner that holds each test to its limits.
//!
//! A test wraps its body in [`supervised`], which runs it in a process of its own. An endless loop,
//! a stack overflow or `process::exit` then costs that one test, and gets a message that explains
//! it. `cargo test`, `cargo course` and the grader all go through the same [`runner`].
//!
//! This crate depends on no part, so it builds while a student's code does not.

mod cases;
pub mod course;
mod lesson;
pub mod look;
mod program;
pub mod runner;
mod supervised;
mod units;

pub use cases::{Case, Kind, StoredConflict, VISIBLE as VISIBLE_CASES, cases};
pub use lesson::{Numbered, ask, fail};
pub use program::{ProgramRun, run_program};
pub use sudoku_formats::{Grid, Picture, Shuffle};
pub use supervised::supervised;
pub use units::{Pair, UnitKind, pairs};

/// Defines `board_from(&Grid)` and `grid_from(&SudokuBoard)`, using only `empty`, `set` and `get`.
#[macro_export]
macro_rules! board_conversions {
    () => {
        fn board_from(grid: &$crate::Grid) -> part1_board::SudokuBoard {
            let mut board = part1_board::SudokuBoard::empty();
            for (row, col) in $crate::all_cells() {
                board.set(row, col, part1_board::Digit::new(grid.get(row, col)));
            }
            board
        }

        #[allow(dead_code)]
        fn grid_from(board: &part1_board::SudokuBoard) -> $crate::Grid {
            let mut grid = $crate::Grid::EMPTY;
            for (row, col) in $crate::all_cells() {
                grid.set(row, col, board.get(row, col).map_or(0, |digit| digit.get()));
            }
            grid
        }
    };
}

/// Every `(row, col)`, in reading order.
pub fn all_cells() -> impl Iterator<Item = (usize, usize)> {
    (0..81).map(|cell| (cell / 9, cell % 9))
}

/// The cells in which two grids differ.
pub fn differences(a: &Grid, b: &Grid) -> Vec<(usize, usize)> {
    all_cells()
        .filter(|&(row, col)| a.get(row, col) != b.get(row, col))
        .collect()
}

/// A grid as the nine rows of a `.sdk` file.
pub fn sdk_lines(grid: &Grid) -> Vec<String> {
    let cells = grid.to_string();
    (0..9).map(|row| cells[row * 9..][..9].to_owned()).collect()
}

/// A path in the test's own temporary folder, which the runner removes afterwards.
pub fn scratch_path(name: &str) -> std::path::PathBuf {
    let folder = std::env::temp_dir().join("sudoku-test-files");
    if let Err(error) = std::fs::create_dir_all(&folder) {
        supervised::give_up(format!("cannot make {folder:?}: {error}"));
    }
    folder.join(name)
}

/// Writes a file in the test's own temporary folder.
pub fn scratch_file(name: &str, contents: impl AsRef<[u8]>) -> std::path::PathBuf {
    let path = scratch_path(name);
    if let Err(error) = std::fs::write(&path, contents) {
        supervised::give_up(format!("cannot write {path:?}: {error}"));
    }
    path
}
