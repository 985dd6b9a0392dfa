//! The one test runner: a process for each test, held to limits, with a verdict that explains.
//!
//! An exit code or a printed "ok" proves nothing, since a student's code can produce both. A test
//! passes only when it answers with a random token that it was given before that code ran.

mod advice;
mod capture;
pub(crate) mod group;
mod outcome;
pub(crate) mod protocol;
mod supervise;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

pub use outcome::{Outcome, Verdict, safe_text};
pub use supervise::{Ending, Finished, Limit, Limits, supervise};

use crate::Case;
use crate::course::Step;
use protocol::{Job, SUPERVISED};

/// What one test may use. Every right answer needs less than a tenth of the time.
pub const TEST_LIMITS: Limits = Limits {
    time: Duration::from_secs(5),
    memory_bytes: 256 << 20,
    output_bytes: 64 << 20,
    disk_bytes: 16 << 20,
    threads: 256,
};

const MAX_QUESTION_BYTES: u64 = 8 << 10;

/// Makes the command that starts a part's test executable, given the only folder it needs to write.
pub type Launcher<'a> = &'a (dyn Fn(&Path) -> Command + Sync);

/// Runs a step's tests in order, up to the first that fails.
///
/// An error is a fault of the machine or of the course, and says nothing about the student.
pub fn run_step(launcher: Launcher<'_>, step: &Step, added_cases: &[Case]) -> Result<Outcome> {
    for test in &step.tests {
        let outcome = run_test(launcher, &format!("{}::{test}", step.name), added_cases)?;
        if outcome.verdict != Verdict::Passed {
            return Ok(outcome);
        }
    }
    Ok(Outcome::new(Verdict::Passed, ""))
}

pub(crate) fn run_test(
    launcher: Launcher<'_>,
    test: &str,
    added_cases: &[Case],
) -> Result<Outcome> {
    let scratch = tempfile::Builder::new().prefix("sudoku-test-").tempdir();
    let scratch = scratch.context("cannot make a temporary folder")?;
    let job = Job {
        token: format!("{:032x}", fastrand::u128(..)),
        question_file: scratch.path().join("question"),
        added_cases: added_cases.to_vec(),
    };
    // Opened now, so that the test cannot swap it for a link to some other file.
    let questions = File::create_new(&job.question_file).context("cannot make a temporary file")?;

    let mut command = launcher(scratch.path());
    command.args([test, "--exact", "--include-ignored", "--nocapture"]);
    command
        .env(SUPERVISED, "1")
        .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch.path())));
    let input = serde_json::to_string(&job)? + "\n";
    let finished = supervise(command, input.as_bytes(), scratch.path(), &TEST_LIMITS)?;

    let mut note = Vec::new();
    questions.take(MAX_QUESTION_BYTES).read_to_end(&mut note)?;
    let question = String::from_utf8_lossy(note.split(|&byte| byte == 0).next().unwrap_or(&[]));
    let mut outcome = outcome::judge(&finished, &job.token, &question)
        .with_context(|| format!("cannot run the test {test}"))?;
    outcome.test = Some(test.to_owned());
    Ok(outcome)
}
