//! `why` and `hunt` are programs of their own, which are built when they are first asked for.

use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use sudoku_course::cargo::{self, cargo_in};
use sudoku_course::course::Course;
use sudoku_course::style::with_notice;

pub fn command(course: &Course, name: &str) -> Result<Command> {
    let mut build = cargo_in(&course.root);
    build.args(["build", "--package", &format!("sudoku-{name}")]);
    let notice = format!("Building `{name}`. Only the first time takes long...");
    let (messages, stderr) = with_notice(&notice, || cargo::messages_of(build))?;
    let failed = || {
        format!(
            "cannot build `{name}`:\n{}",
            cargo::why_not(&messages, &stderr)
        )
    };
    let program = messages.iter().find_map(|it| it.executable.as_ref());
    Ok(Command::new(program.with_context(failed)?))
}

pub fn run(course: &Course, name: &str, arguments: &[String]) -> Result<ExitCode> {
    let status = command(course, name)?.args(arguments).status();
    let status = status.with_context(|| format!("cannot run `{name}`"))?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(ExitCode::from(code.unwrap_or(2)))
}
