//! The tools' own board, with its units, its picture and its shuffles.

#![warn(missing_docs)]

mod grid;
mod picture;
mod shuffle;
mod units;

pub use grid::{Grid, ParseGridError};
pub use picture::Picture;
pub use shuffle::Shuffle;
pub use units::{Cell, Repeat, UnitKind, all_cells, are_peers, fitting_digits, repeats};
