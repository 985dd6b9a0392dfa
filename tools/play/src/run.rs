//! A run with flags, or with anything but one `.sdk` file.

use anyhow::Result;
use sudoku_formats::Format;

use crate::check::Check;
use crate::cli::{self, Options};
use crate::export::Export;
use crate::mode::{Headings, Mode};
use crate::plain::Plain;
use crate::show::Show;
use crate::solve::Solver;
use crate::sum::Sum;
use crate::{failure, puzzle};

/// Does what the options ask, reports any error, and returns the exit code.
pub fn every_puzzle(options: &Options) -> u8 {
    let mut highest = 0;
    match handle_all(options, &mut highest) {
        Ok(()) => highest,
        Err(error) => failure::report(&error, highest),
    }
}

fn handle_all(options: &Options, highest_exit_code: &mut u8) -> Result<()> {
    if let Some(shell) = options.completions {
        return cli::print_completions(shell);
    }
    let mut mode = mode_for(options)?;
    for input in options.inputs() {
        for puzzle in puzzle::read(&input) {
            let status = mode.handle(&puzzle)?;
            *highest_exit_code = status.exit_code().max(*highest_exit_code);
            if mode.has_had_enough() {
                return mode.finish();
            }
        }
    }
    mode.finish()
}

fn mode_for(options: &Options) -> Result<Box<dyn Mode>> {
    let solver = Solver {
        show_stats: options.stats,
    };
    Ok(if options.check {
        Box::new(Check::default())
    } else if options.animate || options.trace.is_some() {
        Box::new(Show::new(options)?)
    } else if options.sum {
        Box::new(Sum::new(solver))
    } else if options.format == Format::Pretty {
        let headings = Headings::default();
        Box::new(Plain { solver, headings })
    } else {
        Box::new(Export::new(solver, options.format))
    })
}
