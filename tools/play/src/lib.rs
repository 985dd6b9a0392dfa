//! All of `play-sudoku` but its plain path: the flags, files of many puzzles, the guard for
//! unfinished parts, and the search viewer.

mod check;
mod cli;
mod export;
mod message;
mod patience;
mod plain;
mod puzzle;
mod show;
mod solve;
mod sum;
mod unfinished;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::Result;
use part1_board::SudokuBoard;
use sudoku_formats::{Format, Status};

use cli::Options;
use puzzle::Puzzle;
use solve::Solver;

pub use message::{print_board, print_line};
pub use plain::highlight_filled_in;
pub use puzzle::Source;

sudoku_grid::board_conversions!();

/// Makes a board from a puzzle.
pub type Load = fn(Source) -> Result<SudokuBoard>;
/// What a run without flags does with a board: it prints, and returns the solution.
pub type Play = fn(&SudokuBoard) -> Result<SudokuBoard>;

/// Something to do with each puzzle of a run.
trait Mode {
    fn handle(&mut self, puzzle: &Puzzle) -> Result<Status>;

    fn has_had_enough(&self) -> bool {
        false
    }

    fn finish(&mut self) -> Result<()> {
        Ok(())
    }
}

/// Does what the command line asks, and reports any error.
pub fn run(load: Load, play: Play) -> ExitCode {
    // `--animate` and `--trace` start a second copy of this program to run the search.
    show::worker::take_over_if_asked();
    let options = Options::from_command_line();
    let mut highest = 0;
    match unfinished::guard(|| handle_all(&options, load, play, &mut highest)) {
        Ok(()) => ExitCode::from(highest),
        Err(error) if is_closed_pipe(&error) => ExitCode::from(highest),
        Err(error) => {
            message::say(format_args!("{error:#}"));
            ExitCode::from(exit_code_for(&error))
        }
    }
}

fn handle_all(options: &Options, load: Load, play: Play, highest_exit_code: &mut u8) -> Result<()> {
    if let Some(shell) = options.completions {
        return cli::print_completions(shell);
    }
    let mut mode = mode_for(options, play)?;
    for input in options.inputs() {
        for puzzle in puzzle::read(&input, load) {
            let status = mode.handle(&puzzle)?;
            *highest_exit_code = status.exit_code().max(*highest_exit_code);
            if mode.has_had_enough() {
                return mode.finish();
            }
        }
    }
    mode.finish()
}

fn mode_for(options: &Options, play: Play) -> Result<Box<dyn Mode>> {
    let solver = Solver {
        show_stats: options.stats,
    };
    Ok(if options.check {
        Box::new(check::Check::default())
    } else if options.animate || options.trace.is_some() {
        Box::new(show::Show::new(options)?)
    } else if options.sum {
        Box::new(sum::Sum::new(solver))
    } else if options.format == Format::Pretty {
        Box::new(plain::Plain::new(solver, play))
    } else {
        Box::new(export::Export::new(solver, options.format))
    })
}

fn exit_code_for(error: &anyhow::Error) -> u8 {
    if error.is::<unfinished::PartFailed>() {
        3
    } else if error.is::<show::Interrupted>() {
        130
    } else {
        2
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}
