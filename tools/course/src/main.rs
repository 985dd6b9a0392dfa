//! `cargo course`: a student's progress, checks, hints and submission.

mod hint;
mod options;
mod submit;
mod update;
mod view;
mod watch;

use std::env;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use sudoku_course::check;
use sudoku_course::course::Course;

use options::Command;

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_none_or(|cause| cause.kind() != ErrorKind::BrokenPipe)
        {
            eprintln!("error: {error:#}");
        }
        ExitCode::from(2)
    })
}

fn run() -> Result<ExitCode> {
    let (out, course) = (&mut anstream::stdout(), Course::find());
    match options::parse(env::args_os().skip(1))? {
        Command::Say(text) => writeln!(out, "{text}")?,
        Command::Status => {
            let course = course?;
            view::progress(out, &course, &check::everything(&course)?.steps)?
        }
        Command::Check(what) => {
            let course = course?;
            let results = check::named(&course, what.as_deref())?.steps;
            view::first_failure(out, &course, &results)?;
            if check::next_step(&results).is_some() {
                return Ok(ExitCode::FAILURE);
            }
        }
        Command::Hint { step, level } => hint::show(out, &course?, step.as_deref(), level)?,
        Command::Watch(interval) => watch::watch(out, &course?, interval)?,
        Command::Submit(zip) => submit::submit(out, &course?, &zip)?,
        Command::Update { starter, take } => update::update(out, &course?, &starter, &take)?,
    }
    Ok(ExitCode::SUCCESS)
}
