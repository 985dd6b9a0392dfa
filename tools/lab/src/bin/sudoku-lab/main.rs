//! `sudoku-lab`: solves, counts, converts, generates, rates and explains Sudoku puzzles.

mod args;
mod bulk;
mod convert;
mod count;
mod explain;
mod generate;
mod output;
mod progress;
mod rate;
mod sheet;
mod solve;
mod tally;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use args::{Args, Command};

fn main() -> ExitCode {
    match run(Args::parse().command) {
        Ok(code) => ExitCode::from(code),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::say(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

/// Runs a command, and returns its exit code.
fn run(command: Command) -> anyhow::Result<u8> {
    match command {
        Command::Solve(args) => solve::run(&args),
        Command::Count(args) => count::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Rate(args) => rate::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "sudoku-lab", &mut script);
            output::print(&script)?;
            Ok(0)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
