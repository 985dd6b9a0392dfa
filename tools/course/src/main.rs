//! `cargo course`: a student's progress, checks, hints and submission.

mod ending;
mod hint;
mod options;
mod page;
mod practice;
mod status;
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
use sudoku_course::style::wrapped;
use sudoku_course::{hunt, limited, templates};
use sudoku_runner::Verdict;

use options::Command;
use page::Page;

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
    if let Some(code) = limited::act_as_keeper()? {
        return Ok(code);
    }
    let out = &mut anstream::stdout();
    match options::parse(env::args_os().skip(1))? {
        Command::Say(text) => writeln!(out, "{text}")?,
        Command::Status => status::show(out, &course()?)?,
        Command::Check(what) => return check(out, &course()?, what.as_deref()),
        Command::Hint { step, level } => {
            print(out, &hint::named(&course()?, step.as_deref(), level)?)?
        }
        Command::Watch(interval) => watch::watch(out, &course()?, interval)?,
        Command::Hunt(part) => hunt::hunt(out, &course()?, part.as_deref())?,
        Command::Submit(zip) => submit::submit(out, &course()?, &zip)?,
        Command::Update { starter, take } => update::update(out, &course()?, &starter, &take)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn course() -> Result<Course> {
    let course = Course::find()?;
    // These files earn nothing, so they must not stand in the way of what does.
    if let Err(error) = templates::create_missing(&course) {
        eprintln!("warning: {error:#}");
    }
    Ok(course)
}

fn check(out: &mut impl Write, course: &Course, name: Option<&str>) -> Result<ExitCode> {
    if let Some(practice) = name.and_then(|name| practice::named(course, name)) {
        let outcome = practice.check(course)?;
        print(out, &practice.page(&outcome))?;
        return Ok(ExitCode::from(u8::from(outcome.verdict != Verdict::Passed)));
    }
    let report = check::named(course, name)?;
    print(out, &view::verdict(course, &report)?)?;
    Ok(ExitCode::from(u8::from(report.next_step().is_some())))
}

fn print(out: &mut impl Write, page: &Page) -> io::Result<()> {
    writeln!(out, "\n{}", wrapped(&page.to_string()))
}
