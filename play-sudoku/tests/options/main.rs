//! play-sudoku's options, with the reference behind them: `cargo test -p play-sudoku`.
//! The starter leaves these tests out.

mod cli;
mod release;
mod show;
