//! The command line.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::thread;

use anyhow::ensure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use clap_complete::Shell;
use sudoku_formats::{Format, Input};
use sudoku_lab::{InstructionSet, Level, Symmetry};

/// Solves, counts, converts, generates, rates and explains Sudoku puzzles
#[derive(Parser)]
#[command(
    name = "sudoku-lab",
    version,
    arg_required_else_help = true,
    args_conflicts_with_subcommands = true,
    after_help = "\
Examples:
  sudoku-lab solve puzzles.txt > solutions.txt
  sudoku-lab generate -n 12 --level medium --sheet week1.html
  sudoku-lab rate puzzles.txt
  sudoku-lab explain data1.sdk --next
  sudoku-lab --completions fish > ~/.config/fish/completions/sudoku-lab.fish

Exit code: 0 if all went well, 1 if a puzzle is invalid or has no solution,
2 if a puzzle cannot be read or a result cannot be written."
)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Print a completion script for a shell
    #[arg(long, value_name = "SHELL")]
    pub completions: Option<Shell>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve each puzzle, and check that it has no second solution
    #[command(after_help = "\
Examples:
  sudoku-lab solve puzzles.txt > solutions.txt
  sudoku-lab solve data1.sdk --format pretty")]
    Solve(Solve),

    /// Print how many solutions each puzzle has
    #[command(after_help = "\
Example:
  sudoku-lab count puzzles.txt --limit 2")]
    Count(Count),

    /// Print the puzzles, unsolved, in another format
    #[command(after_help = "\
Example:
  sudoku-lab convert puzzles.csv --format euler")]
    Convert(Convert),

    /// Make new puzzles, each with exactly one solution
    #[command(after_help = "\
Examples:
  sudoku-lab generate --level easy --format sdk > week3.sdk
  sudoku-lab generate -n 50 --seed 2026 --format euler > fifty.txt
  sudoku-lab generate -n 12 --level medium --symmetry mirror --sheet week1.html")]
    Generate(Generate),

    /// Say how hard each puzzle is, for a person and for a plain backtracker
    #[command(after_help = "\
Levels:
  easy    naked and hidden singles alone
  medium  also locked candidates, or naked or hidden pairs
  hard    also triples, quads, X-Wing, Swordfish or XY-Wing
  expert  none of those finishes it, so it takes guess and test

Example:
  sudoku-lab rate puzzles.txt")]
    Rate(Rate),

    /// Solve a puzzle step by step, and say why each digit goes where it does
    #[command(after_help = "\
Examples:
  sudoku-lab explain data1.sdk
  sudoku-lab explain data1.sdk --next")]
    Explain(Explain),
}

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    pub files: Files,
    /// How to print the solutions
    #[arg(long, default_value = "line", value_parser = formats())]
    pub format: Format,
    #[command(flatten)]
    pub machine: Machine,
}

#[derive(clap::Args)]
pub struct Count {
    #[command(flatten)]
    pub files: Files,
    /// Stop counting a puzzle's solutions at this many
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1000,
        allow_negative_numbers = true
    )]
    #[arg(value_parser = whole_number(0..=u64::MAX))]
    pub limit: u64,
    #[command(flatten)]
    pub machine: Machine,
}

#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    pub files: Files,
    /// How to print the puzzles
    #[arg(long, default_value = "line", value_parser = formats())]
    pub format: Format,
}

#[derive(clap::Args)]
pub struct Generate {
    /// How many puzzles to make
    #[arg(
        short = 'n',
        long,
        value_name = "N",
        default_value_t = 1,
        allow_negative_numbers = true
    )]
    #[arg(value_parser = whole_number(1..=usize::MAX))]
    pub count: usize,
    /// What it takes to solve them; `rate --help` explains the levels [default: any]
    #[arg(long, value_parser = one_of(vec![Level::Easy, Level::Medium, Level::Hard, Level::Expert]))]
    pub level: Option<Level>,
    /// The pattern of the givens
    #[arg(long, default_value = "none", value_parser = symmetries())]
    pub symmetry: Symmetry,
    /// The same seed gives the same puzzles [default: a new one, which is printed]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole_number(0..=u64::MAX))]
    pub seed: Option<u64>,
    /// How to print the puzzles; json includes their solutions
    #[arg(long, default_value = "line", value_parser = formats())]
    pub format: Format,
    /// Also write a page to print, with the answers on separate pages
    #[arg(long, value_name = "OUT.html")]
    pub sheet: Option<PathBuf>,
    #[command(flatten)]
    pub machine: Machine,
}

#[derive(clap::Args)]
pub struct Rate {
    #[command(flatten)]
    pub files: Files,
    /// How to print the ratings
    #[arg(long, default_value = "line", value_parser = one_of(vec![Format::Line, Format::Json]))]
    pub format: Format,
    /// Stop counting the backtracker's placements at this many
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1_000_000,
        allow_negative_numbers = true
    )]
    #[arg(value_parser = whole_number(0..=u64::MAX))]
    pub cap: u64,
    #[command(flatten)]
    pub machine: Machine,
}

#[derive(clap::Args)]
pub struct Explain {
    /// A puzzle file of any common layout; none, or -, is standard input
    file: Option<PathBuf>,
    /// Show only the next placement, and what it takes
    #[arg(long)]
    pub next: bool,
}

impl Explain {
    pub fn input(&self) -> anyhow::Result<Input> {
        self.file
            .as_deref()
            .map_or_else(piped_input, |file| Ok(Input::from_arg(file)))
    }
}

#[derive(clap::Args)]
pub struct Files {
    /// Puzzle files of any common layout; none, or -, is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Files {
    pub fn inputs(&self) -> anyhow::Result<Vec<Input>> {
        if self.files.is_empty() {
            return Ok(vec![piped_input()?]);
        }
        Ok(self
            .files
            .iter()
            .map(|file| Input::from_arg(file))
            .collect())
    }
}

/// Standard input, unless that would sit and wait for someone who forgot to name a file.
fn piped_input() -> anyhow::Result<Input> {
    ensure!(
        !io::stdin().is_terminal(),
        "name a puzzle file, or - to type a puzzle in; --help has examples"
    );
    Ok(Input::stdin())
}

/// How much of the machine to use. The results do not depend on it.
#[derive(clap::Args, Default)]
pub struct Machine {
    /// How many threads to use at most [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole_number(1..=1024_usize))]
    threads: Option<usize>,
    /// Which vector instructions to use [default: the first, which is the fastest]
    #[arg(long, value_name = "SET", value_parser = one_of(InstructionSet::available()))]
    simd: Option<InstructionSet>,
}

impl Machine {
    pub fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        self.threads.unwrap_or_else(cores)
    }

    pub fn instructions(&self) -> InstructionSet {
        self.simd.unwrap_or_default()
    }
}

fn whole_number<T>(range: RangeInclusive<T>) -> impl TypedValueParser<Value = T>
where
    T: FromStr + Display + PartialOrd + Copy + Send + Sync + 'static,
{
    move |text: &str| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            format!(
                "give a whole number from {} to {}",
                range.start(),
                range.end()
            )
        })
    }
}

fn formats() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL.to_vec())
}

fn symmetries() -> impl TypedValueParser<Value = Symmetry> {
    one_of(vec![
        Symmetry::None,
        Symmetry::Rotational,
        Symmetry::Mirror,
        Symmetry::Diagonal,
    ])
}

/// Accepts the values by the names they display as, and lists those in help and completions.
fn one_of<T>(values: Vec<T>) -> impl TypedValueParser<Value = T>
where
    T: ToString + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(values.iter().map(T::to_string)).map(move |name| {
        *values
            .iter()
            .find(|value| value.to_string() == name)
            .expect("clap has checked the name")
    })
}
