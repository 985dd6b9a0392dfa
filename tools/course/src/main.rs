//! `cargo course`: a student's progress, checks, hints and submission.

mod ending;
mod fetch;
mod hint;
mod options;
mod page;
mod practice;
mod status;
mod submit;
mod tool;
mod update;
mod view;
mod warnings;
mod watch;

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use sudoku_course::check;
use sudoku_course::course::Course;
use sudoku_course::style::{terminal_size, wrapped};
use sudoku_course::{limited, originals};
use sudoku_runner::Verdict;

use options::Command;
use page::Page;

/// With cargo's own two lines and a note of what was cut, a failing check takes at most 45.
const ROWS_OF_A_FAILURE: usize = 41;

fn main() -> ExitCode {
    limited::main(run)
}

fn run() -> Result<ExitCode> {
    let out = &mut anstream::stdout();
    match options::parse(env::args_os().skip(1))? {
        Command::Say(text) => writeln!(out, "{text}")?,
        Command::Status => status::show(out, &course()?)?,
        Command::Check(what) => return check(out, &course()?, what.as_deref()),
        Command::Hint { step, level } => {
            print(out, &hint::named(&course()?, step.as_deref(), level)?)?
        }
        Command::Watch(interval) => watch::watch(out, &course()?, interval)?,
        Command::Tool(name, arguments) => return tool::run(&course()?, name, &arguments),
        Command::Submit(zip) => submit::submit(out, &course()?, &zip)?,
        Command::Update { starter, take } => {
            update::update(out, &Course::find()?, &starter, &take)?
        }
        Command::Restore => update::restore(out, &Course::find()?)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn course() -> Result<Course> {
    let course = Course::find()?;
    ensure!(!update::is_unfinished(&course), update::RUN_IT_AGAIN);
    // These files earn nothing, so they must not stand in the way of what does.
    if let Err(error) = originals::create_missing(&course) {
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
    let page = view::verdict(course, &report)?;
    if report.next_step().is_none() {
        print(out, &page)?;
        return Ok(ExitCode::SUCCESS);
    }
    let columns = terminal_size().map_or(usize::MAX, |(_, columns)| columns);
    let (page, is_cut) = page.with_advice_first().fitted(ROWS_OF_A_FAILURE, columns);
    print(out, &page)?;
    if let Some(failed) = report.next_step().filter(|_| is_cut) {
        let package = &failed.part.package;
        writeln!(out, "(Cut to fit. `cargo test -p {package}` shows it all.)")?;
    }
    Ok(ExitCode::FAILURE)
}

fn print(out: &mut impl Write, page: &Page) -> io::Result<()> {
    writeln!(out, "\n{}", wrapped(&page.to_string()))
}
