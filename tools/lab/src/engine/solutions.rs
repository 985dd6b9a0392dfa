//! The solver's answer.

use sudoku_formats::Grid;

/// What the solver found for one puzzle. A puzzle that breaks the rules has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solutions {
    pub(super) count: u64,
    /// Empty while `count` is 0.
    pub(super) first: Grid,
}

impl Solutions {
    pub(super) const NONE: Solutions = Solutions {
        count: 0,
        first: Grid::EMPTY,
    };

    /// How many solutions there are, up to the solver's limit.
    #[inline]
    pub fn count(&self) -> u64 {
        self.count
    }

    /// A solution. Of several, it is the same one on every machine.
    #[inline]
    pub fn first(&self) -> Option<&Grid> {
        (self.count > 0).then_some(&self.first)
    }

    pub(super) fn add(&mut self, solution: &Grid) {
        if self.count == 0 {
            self.first = *solution;
        }
        self.count += 1;
    }
}
