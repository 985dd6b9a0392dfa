//! Prints the tables of `docs/performance.md`: solving, generating, and the slowest single board.

mod generating;
mod list;
mod runner;
mod solving;
mod tail;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use sudoku_lab::Level;

use list::List;
use runner::Runner;

/// Times sudoku-lab against the `sudoku` crate and qqwing
#[derive(Parser)]
#[command(bin_name = "cargo bench -p sudoku-lab --")]
struct Args {
    /// Puzzle files to solve [default: generated puzzles]
    #[arg(value_name = "LIST")]
    lists: Vec<PathBuf>,
    /// Look for the slowest board among 200 symmetries of each in this file
    #[arg(
        long,
        value_name = "FILE",
        default_value = "tools/lab/benches/awkward.txt"
    )]
    awkward: Vec<PathBuf>,
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    // `cargo test --all-targets` starts benchmarks too, but only `cargo bench` passes this.
    if !std::env::args_os().any(|arg| arg == "--bench") {
        return Ok(());
    }
    let args = Args::parse();
    let (mut lists, awkward) = (List::read_all(&args.lists)?, List::read_all(&args.awkward)?);
    if lists.is_empty() {
        lists = [Level::Easy, Level::Expert].map(List::generated).into();
    }
    let runner = Runner::prepare()?;
    solving::print_table(&runner, &lists)?;
    println!();
    generating::print_table(&runner)?;
    println!();
    tail::print_table(&awkward);
    Ok(())
}
