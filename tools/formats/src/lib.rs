//! Reads Sudoku puzzle files of any common layout, and writes results.
//!
//! A [`Reader`] goes by content, never by extension, and gives one [`Entry`] for each puzzle,
//! good or bad. A [`Writer`] prints puzzles and [`Record`]s in a [`Format`].
//!
//! ```
//! use sudoku_formats::{Format, Reader, Writer};
//!
//! let file = "Grid 01\n003020600\n900305001\n001806400\n008102900\n700000008\n\
//!             006708200\n002609500\n800203009\n005010300\n";
//! let mut out = Vec::new();
//! let mut writer = Writer::new(&mut out, Format::Line);
//! for entry in Reader::from_bytes("example.txt", file) {
//!     assert_eq!(entry.name.as_deref(), Some("Grid 01"));
//!     writer.write_puzzle(entry.name.as_deref(), &entry.grid?)?;
//! }
//! assert!(out.starts_with(b"..3.2.6..9..3.5..1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod input;
mod read;
mod record;
mod write;

pub use input::Input;
pub use read::{Entry, ReadError, Reader};
pub use record::{Record, Status};
pub use sudoku_grid::{Grid, ParseGridError, Picture};
pub use write::{Format, ParseFormatError, Writer};
