//! The one test runner: a process for each test, held to limits, with a verdict that explains.
//!
//! An exit code or a printed "ok" proves nothing, since a student's code can produce both. A test
//! passes only when it answers with a random token that it was given before that code ran.

pub(crate) mod advice;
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

pub use crate::source::WORKSPACE;
pub use crate::text::safe_text;
pub use outcome::{Outcome, Verdict};
pub use supervise::{Ending, Finished, Limit, Limits, supervise};

use crate::cause::{self, Finding};
use crate::question::Question;
use crate::{Call, Case};
use judge::Run;
use protocol::{Job, SUPERVISED};

/// What one test may use. Every right answer needs less than a tenth of the time.
pub const TEST_LIMITS: Limits = Limits {
    time: Duration::from_secs(5),
    memory_bytes: 256 << 20,
    output_bytes: 64 << 20,
    disk_bytes: 16 << 20,
    threads: 256,
};

/// It mostly takes less than a third of this. Off Linux the time is by the clock, so it needs slack.
const DIAGNOSIS_LIMITS: Limits = Limits {
    time: Duration::from_millis(if cfg!(target_os = "linux") { 400 } else { 1500 }),
    ..TEST_LIMITS
};

/// A test that prints more than this is started again, with its prints dropped.
const FLOOD_BYTES: u64 = 256 << 10;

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
        let name = format!("{step}::{test}");
        let test = Test {
            launcher,
            name,
            added_cases,
        };
        let (outcome, call) = test
            .judge()
            .with_context(|| format!("cannot run the test {}", test.name))?;
        match outcome.verdict {
            Verdict::Passed => (passed.printed, passed.remark) = (outcome.printed, outcome.remark),
            // The tests after an example know what they asked, so they explain a failure better.
            Verdict::Wrong | Verdict::StackOverflow if call == Call::Example => {
                failed_example.get_or_insert((test, outcome));
            }
            _ => return Ok(test.diagnose(step, outcome)),
        }
    }
    Ok(failed_example.map_or(passed, |(test, outcome)| test.diagnose(step, outcome)))
}

/// The last line of a failure.
pub fn where_to_read(handout: &str, title: &str, step: &str) -> String {
    format!("Read {handout}, \"{title}\", or ask for a nudge: cargo course hint {step}")
}

/// One test of a part's executable.
struct Test<'a> {
    launcher: Launcher<'a>,
    name: String,
    added_cases: &'a [Case],
}

/// What becomes of `print!`, `dbg!` and the like.
#[derive(PartialEq)]
enum Prints {
    /// Written at once, so that a crash or a hang loses none. `dbg!` then takes a system call for
    /// every few characters.
    Passed,
    /// Left in the test harness's buffer, which is many times quicker.
    Dropped,
}

impl Test<'_> {
    /// Returns the outcome, and the kind of the test's last call.
    fn judge(&self) -> Result<(Outcome, Call)> {
        let until_a_flood = Limits {
            output_bytes: FLOOD_BYTES,
            ..TEST_LIMITS
        };
        let mut run = self.run(Prints::Passed, &until_a_flood)?;
        let mut flood = None;
        if run.is_flood() {
            flood = Some(run);
            run = self.run(Prints::Dropped, &TEST_LIMITS)?;
        } else if run.may_have_waited_for_a_scanner() {
            run = self.run(Prints::Passed, &until_a_flood)?;
        }
        let mut outcome = run.judge(flood.as_ref())?;
        outcome.test = Some(self.name.clone());
        Ok((outcome, run.question.call))
    }

    /// Adds the cause to a failure, if one can be found in the time.
    fn diagnose(&self, step: &str, mut outcome: Outcome) -> Outcome {
        if outcome.verdict != Verdict::NotStarted
            && cause::can_examine(step)
            && let Ok(run) = self.start(step, Prints::Dropped, &DIAGNOSIS_LIMITS)
            && let Some(finding) = Finding::read(&run.finished.stdout, &run.token)
        {
            // A finding that is not final says that a call never ends. The time may have run out
            // only because the machine is busy, so that counts only if the test got no answer either.
            // A full stack or memory always counts.
            let never_ends = run.has_run_away()
                || outcome.verdict != Verdict::Wrong
                    && matches!(run.finished.ending, Ending::Stopped(_));
            if finding.is_final || never_ends {
                outcome.add_cause(step, finding);
            }
        }
        outcome
    }

    fn run(&self, prints: Prints, limits: &Limits) -> Result<Run> {
        self.start("", prints, limits)
    }

    fn start(&self, failed_step: &str, prints: Prints, limits: &Limits) -> Result<Run> {
        let scratch = tempfile::Builder::new().prefix("sudoku-test-").tempdir();
        let scratch = scratch.context("cannot make a temporary folder")?;
        let job = Job {
            token: format!("{:032x}", fastrand::u128(..)),
            failed_step: failed_step.to_owned(),
            added_cases: self.added_cases.to_vec(),
        };
        let question_file = scratch.path().join("question");
        // Opened now, so that the test cannot swap it for a link to some other file.
        let questions = File::create_new(&question_file).context("cannot make a temporary file")?;

        let mut command = (self.launcher)(scratch.path());
        command
            .args([&self.name, "--exact", "--include-ignored"])
            .args((prints == Prints::Passed).then_some("--nocapture"))
            .env_remove("RUST_TEST_NOCAPTURE")
            .env(SUPERVISED, question_file)
            .env("RUST_BACKTRACE", "0")
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch.path())));
        Ok(Run {
            finished: supervise(command, job.to_text().as_bytes(), scratch.path(), limits)?,
            question: Question::read(questions)?,
            token: job.token,
        })
    }
}
