//! The one test runner: a process for each test, held to limits, with a verdict that explains.
//!
//! An exit code or a printed "ok" proves nothing, since a student's code can produce both. A test
//! passes only when it answers with a random token that it was given before that code ran.

mod advice;
mod capture;
mod judge;
mod outcome;
pub(crate) mod protocol;
mod supervise;

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

pub use crate::text::safe_text;
pub use outcome::{Outcome, Verdict};
pub use supervise::{Ending, Finished, Limit, Limits, supervise};

use crate::question::Question;
use crate::{Call, Case};
use protocol::{Job, SUPERVISED};

/// What one test may use. Every right answer needs less than a tenth of the time.
pub const TEST_LIMITS: Limits = Limits {
    time: Duration::from_secs(5),
    memory_bytes: 256 << 20,
    output_bytes: 64 << 20,
    disk_bytes: 16 << 20,
    threads: 256,
};

/// Makes the command that starts a part's test executable, given the only folder it needs to write.
pub type Launcher<'a> = &'a (dyn Fn(&Path) -> Command + Sync);

/// Runs a step's tests in order, up to the first that fails.
///
/// An error is a fault of the machine or of the course, and says nothing about the student.
pub fn run_step(
    launcher: Launcher<'_>,
    step: &str,
    tests: &[String],
    added_cases: &[Case],
) -> Result<Outcome> {
    let (mut passed, mut failed_example) = (Outcome::new(Verdict::Passed, ""), None);
    for test in tests {
        let (outcome, call) = run_test(launcher, &format!("{step}::{test}"), added_cases)?;
        match outcome.verdict {
            Verdict::Passed => passed.printed = outcome.printed,
            // The tests after an example know what they asked, so they explain a failure better.
            Verdict::Wrong | Verdict::StackOverflow if call == Call::Example => {
                failed_example.get_or_insert(outcome);
            }
            _ => return Ok(outcome),
        }
    }
    Ok(failed_example.unwrap_or(passed))
}

/// The last line of a failure.
pub fn where_to_read(handout: &str, title: &str, step: &str) -> String {
    format!("Read {handout}, \"{title}\", or ask for a nudge: cargo course hint {step}")
}

/// Returns the outcome, and the kind of the test's last call.
fn run_test(launcher: Launcher<'_>, test: &str, added_cases: &[Case]) -> Result<(Outcome, Call)> {
    let scratch = tempfile::Builder::new().prefix("sudoku-test-").tempdir();
    let scratch = scratch.context("cannot make a temporary folder")?;
    let job = Job {
        token: format!("{:032x}", fastrand::u128(..)),
        added_cases: added_cases.to_vec(),
    };
    let question_file = scratch.path().join("question");
    // Opened now, so that the test cannot swap it for a link to some other file.
    let questions = File::create_new(&question_file).context("cannot make a temporary file")?;

    let mut command = launcher(scratch.path());
    command.args([test, "--exact", "--include-ignored", "--nocapture"]);
    command
        .env(SUPERVISED, question_file)
        .env("RUST_BACKTRACE", "0")
        .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch.path())));
    let finished = supervise(
        command,
        job.to_text().as_bytes(),
        scratch.path(),
        &TEST_LIMITS,
    )?;

    let question = Question::read(questions)?;
    let mut outcome = judge::judge(&finished, &job.token, &question)
        .with_context(|| format!("cannot run the test {test}"))?;
    outcome.test = Some(test.to_owned());
    Ok((outcome, question.call))
}
