//! The places of a board, as a person reads them.

/// The three kinds of unit, in the order of the grid's `UnitKind`.
pub const UNIT_WORDS: [&str; 3] = ["row", "column", "box"];

/// `r1c9`, for a row and a column that count from 0. A search may report any two numbers.
pub fn cell_name((row, col): (usize, usize)) -> String {
    format!("r{}c{}", row.saturating_add(1), col.saturating_add(1))
}
