//! The command line.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process;

use anyhow::{Context, Result};
use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, CommandFactory, Parser, value_parser};
use clap_complete::Shell;
use sudoku_formats::{Format, Input};

use crate::message::CANNOT_WRITE;

const AFTER_HELP: &str = "\
Examples:
  play-sudoku data1.sdk                          print a board, then its solution
  play-sudoku --check conflict-in-box.sdk        mark the cells that break the rules
  play-sudoku --format judge < data/judge.txt    answer as an online judge expects
  play-sudoku --sum fifty.txt                    add up each solution's first three digits
  play-sudoku --animate data1.sdk                watch your search in the terminal
  play-sudoku --trace search.html medium.sdk     step through your search in a browser

Exit codes: 0 solved, 1 invalid or no solution, 2 unreadable or a usage error,
3 one of the three parts is unfinished or gave a wrong answer.";

/// Loads, prints, checks and solves Sudoku puzzles
#[derive(Parser)]
#[command(version, after_help = AFTER_HELP)]
#[command(group(
    ArgGroup::new("show").multiple(true).conflicts_with_all(["format", "sum", "check", "stats"])
))]
pub struct Options {
    /// Puzzle files of any common layout; none, or -, is standard input. A bare name is also
    /// looked for in ./data/
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// How to print the results
    #[arg(long, default_value = "pretty", value_parser = format_parser())]
    pub format: Format,

    /// Add up the first three digits of each solution's top row
    #[arg(long, conflicts_with = "format")]
    pub sum: bool,

    /// Check the rules without solving: valid, solved, or each conflict
    #[arg(long, conflicts_with_all = ["format", "sum", "stats"])]
    pub check: bool,

    /// Report the placements, undos, depth and time up to the first solution, on standard error
    #[arg(long)]
    pub stats: bool,

    /// Play the search in the terminal; anywhere else, print its steps as indented text
    #[arg(long, group = "show")]
    pub animate: bool,

    /// Steps a second for --animate
    #[arg(long, value_name = "N", default_value_t = 20, requires = "animate")]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub speed: u32,

    /// Write a page on which to step through the search of the first puzzle
    #[arg(long, value_name = "OUT.html", group = "show", value_parser = page_parser())]
    pub trace: Option<PathBuf>,

    /// Stop an --animate or --trace search that takes more steps than this
    #[arg(
        long,
        value_name = "N",
        default_value_t = 100_000_000,
        requires = "show"
    )]
    pub max_steps: u64,

    /// Print a completion script for a shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    pub completions: Option<Shell>,
}

impl Options {
    /// Exits with a usage error, or with the help if it could only sit waiting for the keyboard.
    pub fn from_command_line() -> Options {
        let options = Options::parse();
        if options.files.is_empty() && options.completions.is_none() && io::stdin().is_terminal() {
            let _ = Options::command().print_help();
            process::exit(2);
        }
        options
    }

    pub fn inputs(&self) -> Vec<Input> {
        if self.files.is_empty() {
            return vec![Input::stdin()];
        }
        self.files
            .iter()
            .map(|file| Input::from_arg(file))
            .collect()
    }
}

pub fn print_completions(shell: Shell) -> Result<()> {
    // The generator panics on a failed write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Options::command(), "play-sudoku", &mut script);
    io::stdout().write_all(&script).context(CANNOT_WRITE)
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| name.parse::<Format>())
}

/// Someone who forgets OUT.html gives a puzzle file in its place, which must not be overwritten.
fn page_parser() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if extension == "html" || extension == "htm" {
            Ok(path)
        } else {
            Err("name the page first, ending in .html, then the puzzle: --trace search.html FILE")
        }
    })
}
