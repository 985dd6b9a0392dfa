//! Follows a search's moves, and finds the first wrong one.
//!
//! The graded tests, `--animate` and `--trace` all use [`Replay`]. So can a student's own test, as
//! `docs/trace.md` shows.

mod clue;
mod fault;
mod moves;
mod replay;

pub use fault::{Fault, FaultKind};
pub use moves::{Move, Tally};
pub use replay::Replay;
