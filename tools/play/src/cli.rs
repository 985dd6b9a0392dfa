//! The command line.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process;

use anyhow::{Context, Result};
use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, value_parser};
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

/// What the command line asks for. [`command`] describes each field.
pub struct Options {
    files: Vec<PathBuf>,
    pub format: Format,
    pub sum: bool,
    pub check: bool,
    pub stats: bool,
    pub animate: bool,
    pub speed: u32,
    pub trace: Option<PathBuf>,
    pub max_steps: u64,
    pub completions: Option<Shell>,
}

/// Written out, because clap's derive macro would add seconds to a student's first build.
fn command() -> Command {
    let option = |name, value| Arg::new(name).long(name).value_name(value);
    let flag = |name| Arg::new(name).long(name).action(ArgAction::SetTrue);
    let show = ArgGroup::new("show")
        .args(["animate", "trace"])
        .multiple(true);
    Command::new("play-sudoku")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Loads, prints, checks and solves Sudoku puzzles")
        .after_help(AFTER_HELP)
        .group(show.conflicts_with_all(["format", "sum", "check", "stats"]))
        .args([
            Arg::new("files")
                .value_name("FILE")
                .num_args(1..)
                .action(ArgAction::Append)
                .value_parser(value_parser!(PathBuf))
                .help(
                    "Puzzle files of any common layout; none, or -, is standard input. A bare \
                     name is also looked for in the course's data folder",
                ),
            option("format", "FORMAT")
                .default_value("pretty")
                .value_parser(format_parser())
                .help("How to print the results"),
            flag("sum")
                .conflicts_with("format")
                .help("Add up the first three digits of each solution's top row"),
            flag("check")
                .conflicts_with_all(["format", "sum", "stats"])
                .help("Check the rules without solving: valid, solved, or each conflict"),
            flag("stats").help(
                "Report the placements, undos, depth and time up to the first solution, on \
                 standard error",
            ),
            flag("animate").help(
                "Play the search in the terminal; anywhere else, print its steps as indented text",
            ),
            option("speed", "N")
                .default_value("20")
                .value_parser(value_parser!(u32).range(1..))
                .requires("animate")
                .help("Steps a second for --animate"),
            option("trace", "OUT.html")
                .value_parser(page_parser())
                .help("Write a page on which to step through the search of the first puzzle"),
            option("max-steps", "N")
                .default_value("100000000")
                .value_parser(value_parser!(u64))
                .requires("show")
                .help("Stop an --animate or --trace search that takes more steps than this"),
            option("completions", "SHELL")
                .value_parser(value_parser!(Shell))
                .exclusive(true)
                .help("Print a completion script for a shell"),
        ])
}

impl Options {
    /// Exits with a usage error, or with the help if it could only sit waiting for the keyboard.
    pub fn from_command_line() -> Options {
        let options = Options::from(command().get_matches());
        if options.files.is_empty() && options.completions.is_none() && io::stdin().is_terminal() {
            let _ = command().print_help();
            process::exit(2);
        }
        options
    }

    fn from(mut matches: ArgMatches) -> Options {
        const DEFAULT: &str = "it has a default";
        Options {
            files: matches.remove_many("files").into_iter().flatten().collect(),
            format: matches.remove_one("format").expect(DEFAULT),
            sum: matches.get_flag("sum"),
            check: matches.get_flag("check"),
            stats: matches.get_flag("stats"),
            animate: matches.get_flag("animate"),
            speed: matches.remove_one("speed").expect(DEFAULT),
            trace: matches.remove_one("trace"),
            max_steps: matches.remove_one("max-steps").expect(DEFAULT),
            completions: matches.remove_one("completions"),
        }
    }

    /// Whether no flag changes what is done with a puzzle.
    pub fn is_plain(&self) -> bool {
        let has_a_switch = self.sum || self.check || self.stats || self.animate;
        !has_a_switch && self.trace.is_none() && self.format == Format::Pretty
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
    clap_complete::generate(shell, &mut command(), "play-sudoku", &mut script);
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
