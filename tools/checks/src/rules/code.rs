//! A student's part 2, in the tools' own types.

use sudoku_grid::{Cell, Grid, Repeat};
use sudoku_runner::{About, Call, ask};

/// A student's part 2.
#[derive(Clone, Copy)]
pub struct RulesCode {
    pub is_valid: fn(&Grid) -> bool,
    pub is_solved: fn(&Grid) -> bool,
    pub can_place: fn(&Grid, Cell, u8) -> bool,
    pub conflicts: fn(&Grid) -> Vec<Repeat>,
}

impl RulesCode {
    /// Asks `is_valid`.
    pub(super) fn accepts(self, board: &Grid) -> bool {
        ask(Call::Function, "is_valid()", About::Board(board));
        (self.is_valid)(board)
    }
}
