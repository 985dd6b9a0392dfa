//! What the parts' tests share, and the runner that holds each test to its limits.
//!
//! A test wraps its body in [`supervised`], which runs it in a process of its own. An endless loop,
//! a stack overflow or `process::exit` then costs that one test, and gets a message that explains
//! it. `cargo test`, `cargo course` and the grader all go through the same runner.
//!
//! This crate depends on no part, so it builds while a student's code does not.

mod cases;
mod lesson;
pub mod look;
mod pairs;
mod scratch;
mod supervised;
mod text;

pub use cases::{Case, Kind, VISIBLE as VISIBLE_CASES, boards, cases};
pub use lesson::{charged_once, fail};
pub use pairs::{Pair, only, pairs, with};
pub use scratch::{scratch_file, scratch_path};
pub use sudoku_grid::*;
pub use sudoku_runner::{About, Call, ask, catch, give_up};
pub use sudoku_words::{numbered, without_colour as plain};
pub use supervised::supervised;
pub use text::{as_editors_save, grid_in, lines_named, sdk_lines, sdk_text, text_of};

/// The cells of a grid that hold no digit.
pub fn empty_cells(grid: &Grid) -> Vec<Cell> {
    all_cells()
        .filter(|&(row, col)| grid.get(row, col) == 0)
        .collect()
}

/// The cells in which two grids differ.
pub fn differences(a: &Grid, b: &Grid) -> Vec<Cell> {
    all_cells()
        .filter(|&(row, col)| a.get(row, col) != b.get(row, col))
        .collect()
}
