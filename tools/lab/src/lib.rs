//! Solves, counts, generates, rates and explains Sudoku puzzles in bulk.
//!
//! ```
//! use sudoku_lab::{Grid, solve_all};
//!
//! let puzzle: Grid =
//!     "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
//! let answers: Vec<_> = solve_all([puzzle, Grid::EMPTY]).collect();
//! assert_eq!(answers[0].count(), 1);
//! assert!(answers[0].first().unwrap().to_string().starts_with("483921657"));
//! assert_eq!(answers[1].count(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The `sudoku-formats` crate reads and writes puzzle files.

#![warn(missing_docs)]

mod backtracker;
mod cells;
mod engine;
mod generate;
mod logic;
mod verdict;

pub use backtracker::backtracker_placements;
pub use engine::{InstructionSet, Solutions, Solver, solve_all};
pub use generate::{Generated, Generator, Symmetry};
pub use logic::{Explanation, Level, Rating, Step, Technique, rate};
pub use sudoku_formats::{Grid, Status};
