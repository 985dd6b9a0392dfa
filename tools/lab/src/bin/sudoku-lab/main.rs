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

use std::process::ExitCode;

use anyhow::Context;
use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use args::{Args, Command};

fn main() -> ExitCode {
    match run() {
        Ok(code) => ExitCode::from(code),
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::say(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}

/// Does what the command line asks, and returns the exit code.
fn run() -> anyhow::Result<u8> {
    let args = match Args::try_parse() {
        Ok(args) => args,
        Err(usage) if usage.use_stderr() => usage.exit(),
        // Left to itself, clap ignores a failure to print the help or the version.
        Err(help) => return help.print().map(|()| 0).context(output::CANNOT_WRITE),
    };
    match args.command {
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Count(args)) => count::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Rate(args)) => rate::run(&args),
        Some(Command::Explain(args)) => explain::run(&args),
        None => print_completions(
            args.completions
                .context("name a command; --help lists them")?,
        ),
    }
}

fn print_completions(shell: Shell) -> anyhow::Result<u8> {
    // The generator panics on a failed write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "sudoku-lab", &mut script);
    output::print(&script)?;
    Ok(0)
}
