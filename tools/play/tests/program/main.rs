//! play-sudoku's options, with the model answer behind them: `cargo test -p play-sudoku`.

mod cli;
mod show;
