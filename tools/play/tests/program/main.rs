//! play-sudoku's options, with the reference behind them: `cargo test -p play-sudoku`.

mod cli;
mod release;
mod show;
