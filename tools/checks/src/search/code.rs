//! A student's part 3, in the tools' own types.

use sudoku_grid::{Cell, Grid};
use sudoku_moves::Move;

/// Is told of each move that a search reports.
type OnMove<'a> = &'a mut dyn FnMut(Move);

/// A student's `search`, and the two functions of part 2 that it is likely to call.
#[derive(Clone, Copy)]
pub struct SearchCode {
    pub search: fn(&Grid, usize, OnMove<'_>) -> Vec<Grid>,
    pub is_valid: fn(&Grid) -> bool,
    pub can_place: fn(&Grid, Cell, u8) -> bool,
}
