//! Runs the graded tests with one edit turned on.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result};
use sudoku_course::course::Step;
use sudoku_runner::{TEST_LIMITS, Tests, Verdict};
use sudoku_why::{Edit, Notes, Switch};
use tempfile::NamedTempFile;

use crate::workshop::Built;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Passed,
    /// It reached a `todo!`.
    NotStarted,
    Failed,
    /// It might pass with more.
    OutOfFuel,
}

/// The full names of a step's tests.
pub fn tests_of(step: &Step) -> Vec<String> {
    step.tests
        .iter()
        .map(|test| format!("{}::{test}", step.name))
        .collect()
}

pub fn run(built: &Built, edit: Option<&Edit>, test: &str, fuel: usize) -> Result<(Ending, Notes)> {
    let file = NamedTempFile::new_in(&built.package).context("cannot make a scratch file")?;
    let switch = Switch {
        edit,
        fuel: Some(fuel),
        notes: Some(file.path()),
    };
    let launcher = &|_: &_| {
        let mut command = Command::new(&built.tests);
        switch.set(command.current_dir(&built.package));
        command
    };
    let outcome = Tests {
        launcher,
        input: &[],
        limits: TEST_LIMITS,
    }
    .run(test)?;
    let notes = Notes::read(&fs::read_to_string(&file).context("cannot read a scratch file")?);
    let ending = match outcome.verdict {
        // A test of a program may take its running out of fuel for the failure that it wants.
        _ if notes.ran_out_of_fuel => Ending::OutOfFuel,
        Verdict::Passed => Ending::Passed,
        Verdict::NotStarted => Ending::NotStarted,
        _ => Ending::Failed,
    };
    Ok((ending, notes))
}

/// How the first test that does not pass ends, and how many passed before it.
pub fn run_all(
    built: &Built,
    edit: &Edit,
    tests: &[String],
    fuel: usize,
) -> Result<(Ending, usize)> {
    for (passed, test) in tests.iter().enumerate() {
        let (ending, _) = run(built, Some(edit), test, fuel)?;
        if ending != Ending::Passed {
            return Ok((ending, passed));
        }
    }
    Ok((Ending::Passed, tests.len()))
}
