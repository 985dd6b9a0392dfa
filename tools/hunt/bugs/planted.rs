//! What the three stand-ins share. `cargo course hunt` compiles this folder; cargo does not.

use std::sync::LazyLock;

/// The id of the bug that is planted in this run. It is empty when there is none.
pub fn bug() -> &'static str {
    static ID: LazyLock<String> =
        LazyLock::new(|| std::env::var("SUDOKU_PLANTED_BUG").unwrap_or_default());
    &ID
}

/// Every `(row, col)`.
pub fn cells() -> impl Iterator<Item = (usize, usize)> {
    (0..81).map(|cell| (cell / 9, cell % 9))
}
