//! Part 1: a Sudoku board that can be loaded and printed.
//!
//! A *board* has nine *rows* and nine *columns* of *cells*. A cell is empty or holds a [`Digit`].
//! The digits that a puzzle starts with are its *givens*. Code counts rows and columns from 0;
//! messages for people count from 1.
//!
//! ```
//! use part1_board::{Digit, SudokuBoard};
//!
//! let mut board = SudokuBoard::empty();
//! board.set(0, 8, Digit::new(3));
//! assert_eq!(board.get(0, 8), Digit::new(3));
//! println!("{board}");
//! ```

mod board;
mod digit;
mod sdk;

pub use board::SudokuBoard;
pub use digit::Digit;
pub use sdk::sdk_rows;
