//! Loads a board and prints it: `cargo run -p part1-board data/data1.sdk`.

use anyhow::Context;
use part1_board::SudokuBoard;

fn main() -> anyhow::Result<()> {
    let path = std::env::args_os().nth(1).context("name a .sdk file")?;
    println!("{}", SudokuBoard::from_file(path)?);
    Ok(())
}
