//! `cargo course why`: finds a faulty line by trying small edits of the student's code.
//!
//! The stages, in order: `task` finds the failing steps, `workshop` compiles the edits in a scratch
//! copy, `search` runs the tests on each, and `report` names the lines.

mod heats;
mod progress;
mod report;
mod search;
mod task;
mod trial;
mod workshop;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use lexopt::{Arg, Parser, ValueExt};
use sudoku_course::course::Course;
use sudoku_course::style::wrapped;

use task::Task;

const USAGE: &str = "Usage: cargo course why [STEP] [--show]";

#[derive(Default)]
struct Options {
    step: Option<String>,
    show: bool,
}

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        let cause = error.downcast_ref::<io::Error>();
        if cause.is_none_or(|cause| cause.kind() != ErrorKind::BrokenPipe) {
            eprintln!("error: {error:#}");
        }
        ExitCode::from(2)
    })
}

fn run() -> Result<ExitCode> {
    let options = options().map_err(|error| anyhow!("{error}\n\n{USAGE}"))?;
    let course = Course::find()?;
    let task = Task::find(&course, options.step.as_deref())?;
    let (text, has_found) = if task.goals().next().is_none() {
        (report::nothing_to_try(&task), false)
    } else {
        let code = task.code();
        let result = search::search(&task, &code)?;
        (
            report::of_search(&task, &result, options.show),
            matches!(result, search::Found::Edits(..)),
        )
    };
    writeln!(anstream::stdout(), "\n{}", wrapped(&text))?;
    Ok(ExitCode::from(u8::from(!has_found)))
}

fn options() -> Result<Options, lexopt::Error> {
    let (mut parser, mut options) = (Parser::from_env(), Options::default());
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("show") => options.show = true,
            Arg::Value(step) if options.step.is_none() => options.step = Some(step.string()?),
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(options)
}
