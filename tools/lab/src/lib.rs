//! Solves, counts, generates, rates and explains Sudoku puzzles in bulk.
//!
//! ```
//! use sudoku_lab::{Explanation, Generator, Grid, Level, rate, solve_all};
//!
//! let puzzle: Grid =
//!     "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
//!
//! // Solve. The count stops at 2, which stands for "several".
//! let answers: Vec<_> = solve_all([puzzle, Grid::EMPTY]).collect();
//! assert_eq!((answers[0].count(), answers[1].count()), (1, 2));
//! assert!(answers[0].first().unwrap().to_string().starts_with("483921657"));
//!
//! // Explain.
//! let explanation = Explanation::new(&puzzle);
//! assert!(explanation.steps()[0].to_string().starts_with("r5c6 is 4"));
//!
//! // Generate and rate.
//! for made in Generator::new(2026).level(Level::Medium).generate(3) {
//!     assert_eq!(rate(&made.puzzle).level, Level::Medium);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The solver is written for the optimiser. To keep it quick in your debug builds, add this to
//! your `Cargo.toml`:
//!
//! ```toml
//! [profile.dev.package.sudoku-lab]
//! opt-level = 3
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
