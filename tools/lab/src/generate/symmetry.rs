//! Patterns for the givens.

use std::fmt;

/// The pattern that a puzzle's givens make. It displays in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// No pattern.
    #[default]
    None,
    /// The same after half a turn.
    Rotational,
    /// The same with left and right swapped.
    Mirror,
    /// The same with rows and columns swapped.
    Diagonal,
}

impl Symmetry {
    /// The cell that must be a given if `cell` is. It may be `cell` itself.
    pub(super) fn partner(self, cell: usize) -> usize {
        let (row, column) = (cell / 9, cell % 9);
        match self {
            Symmetry::None => cell,
            Symmetry::Rotational => 80 - cell,
            Symmetry::Mirror => 9 * row + 8 - column,
            Symmetry::Diagonal => 9 * column + row,
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Symmetry::None => "none",
            Symmetry::Rotational => "rotational",
            Symmetry::Mirror => "mirror",
            Symmetry::Diagonal => "diagonal",
        })
    }
}
