//! Runs any program within limits, and ends it even if `cargo course` is interrupted.
//!
//! A supervised program is in a process group of its own, which Ctrl-C does not reach. The graded
//! tests watch for the runner's end themselves. Other programs get a keeper that does so: a second
//! copy of the running program.

use std::env;
use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result};
use sudoku_runner::{Finished, Limits, supervise};

const KEEPER: &str = "--as-keeper-of";

pub fn run(program: &Path, arguments: &[&str], folder: &Path, limits: &Limits) -> Result<Finished> {
    run_with(&[], program, arguments, folder, limits)
}

/// Like [`run`], with more environment variables.
pub fn run_with(
    variables: &[(&str, &OsStr)],
    program: &Path,
    arguments: &[&str],
    folder: &Path,
    limits: &Limits,
) -> Result<Finished> {
    let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
    let mut keeper = Command::new(env::current_exe().context("cannot find this program")?);
    keeper.arg(KEEPER).arg(program).args(arguments);
    keeper.current_dir(folder).env("RUST_BACKTRACE", "0");
    keeper.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch.path())));
    keeper.envs(variables.iter().copied());
    supervise(keeper, b"", scratch.path(), limits)
}

/// The whole `main` of a program that uses this module. An error is printed, and exits with 2.
pub fn main(run: impl FnOnce() -> Result<ExitCode>) -> ExitCode {
    let ended = act_as_keeper().transpose().unwrap_or_else(run);
    ended.unwrap_or_else(|error| {
        let cause = error.downcast_ref::<io::Error>();
        if cause.is_none_or(|cause| cause.kind() != ErrorKind::BrokenPipe) {
            eprintln!("error: {error:#}");
        }
        ExitCode::from(2)
    })
}

/// `None` unless this process was started as a keeper.
fn act_as_keeper() -> Result<Option<ExitCode>> {
    let mut arguments = env::args_os().skip(1);
    let Some(program) = arguments
        .next()
        .filter(|it| it == KEEPER)
        .and(arguments.next())
    else {
        return Ok(None);
    };
    sudoku_runner::end_with_parent();
    let status = Command::new(&program)
        .args(arguments)
        .stdin(Stdio::null())
        .status();
    let status = status.with_context(|| format!("cannot run {program:?}"))?;
    Ok(Some(ExitCode::from(u8::from(!status.success()))))
}
