//! Part 3: solving a board by recursive backtracking.
//!
//! A *candidate* of an empty cell is a digit that none of its peers holds. The search makes a
//! *placement* (one candidate in one cell), searches on from there, and *undoes* the placement if it
//! led nowhere. The board as it stands at some moment of the search is a *position*.
//!
//! ```
//! use part1_board::SudokuBoard;
//! use part2_rules::Rules;
//!
//! let solution = part3_solver::solve(&SudokuBoard::empty())?;
//! assert!(Rules::is_solved(&solution));
//! # Ok::<(), part3_solver::SolveError>(())
//! ```

mod solver;
mod step;

use std::fmt;

use part1_board::SudokuBoard;
use part2_rules::Rules;

pub use solver::search;
pub use step::Step;

/// A solution of the board. If there are several, it is the first that [`search`] finds.
///
/// # Errors
///
/// If the board breaks the rules, or has no solution.
pub fn solve(board: &SudokuBoard) -> Result<SudokuBoard, SolveError> {
    if !Rules::is_valid(board) {
        return Err(SolveError::Invalid);
    }
    let mut solutions = search(board, 1, &mut |_| {});
    solutions.pop().ok_or(SolveError::NoSolution)
}

/// Why a board cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SolveError {
    /// A row, column or box already holds a digit twice.
    Invalid,
    /// The board is valid, but every way of filling it breaks a rule.
    NoSolution,
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SolveError::Invalid => write!(f, "the puzzle breaks the rules"),
            SolveError::NoSolution => write!(f, "the puzzle has no solution"),
        }
    }
}

impl std::error::Error for SolveError {}
