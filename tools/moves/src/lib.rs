//! Follows a search's moves, and finds the first wrong one.
//!
//! The graded tests, `--animate` and `--trace` all use [`Replay`]. So can a test of your own in
//! `part3-solver/tests/yours.rs`:
//!
//! ```text
//! let cell = |row, col| puzzle.get(row, col).map(Digit::get);
//! let mut replay = sudoku_moves::Replay::of_cells(cell);
//! search(&puzzle, 1, &mut |step| match step {
//!     Step::Place { row, col, digit } => replay.place(row, col, digit.get()),
//!     Step::Undo { row, col } => replay.undo(row, col),
//! });
//! assert_eq!(replay.fault(), None);
//! ```

mod clue;
mod fault;
pub mod give_up;
mod moves;
mod replay;

pub use fault::{Fault, FaultKind};
pub use moves::{Move, Tally};
pub use replay::Replay;
