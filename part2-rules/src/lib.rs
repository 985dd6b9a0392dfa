//! Part 2: the rules of Sudoku.
//!
//! A *unit* is a row, a column, or one of the nine 3x3 *boxes*. A cell's *peers* are the other
//! cells of its three units. A board is *valid* if no unit holds a digit twice, and *solved* if it
//! is valid and full.
//!
//! ```
//! use part1_board::{Digit, SudokuBoard};
//! use part2_rules::Rules;
//!
//! let mut board = SudokuBoard::empty();
//! board.set(0, 0, Digit::new(7));
//! board.set(0, 8, Digit::new(7));
//! assert_eq!(
//!     Rules::conflicts(&board)[0].to_string(),
//!     "row 1 holds the digit 7 twice, at r1c1 and r1c9"
//! );
//! ```

mod conflict;
mod rules;

pub use conflict::{Conflict, Unit};
use part1_board::Digit;

/// What the rules of Sudoku say about a board. `rules.rs` implements it for `SudokuBoard`.
pub trait Rules {
    /// Whether no row, column or box holds a digit twice. Empty cells break no rule.
    fn is_valid(&self) -> bool;

    /// Whether the board is valid and has no empty cell.
    fn is_solved(&self) -> bool;

    /// One [`Conflict`] for each digit that is repeated in a unit, in any order.
    fn conflicts(&self) -> Vec<Conflict>;

    /// Whether no *other* cell of this cell's row, column or box holds `digit`.
    ///
    /// What the cell itself holds makes no difference.
    fn can_place(&self, row: usize, col: usize, digit: Digit) -> bool;
}
