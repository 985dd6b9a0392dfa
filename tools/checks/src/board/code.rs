//! A student's part 1, in the tools' own types.

use std::path::{Path, PathBuf};

use sudoku_grid::{Cell, Grid};

/// A student's part 1. The digit 0 stands for an empty cell.
#[derive(Clone, Copy)]
pub struct BoardCode {
    /// What `get` shows of `empty()` after these calls of `set`.
    pub after_setting: fn(&[(Cell, u8)]) -> Grid,
    /// Calls `get` on `empty()`.
    pub get: fn(Cell),
    pub print: fn(&Grid) -> String,
    pub from_str: fn(&str) -> anyhow::Result<Loaded>,
    pub from_file: fn(&Path) -> anyhow::Result<Loaded>,
    /// Where the program of `main.rs` is.
    pub program: fn() -> PathBuf,
}

/// A board that a student's code has loaded.
pub struct Loaded {
    pub grid: Grid,
    /// Whether it is `==` to the same board made with `set`.
    pub is_as_set: bool,
}
