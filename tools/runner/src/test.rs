//! Runs each test in a process of its own, held to limits.
//!
//! An exit code or a printed "ok" proves nothing, since a student's code can produce both. A test
//! passes only when it answers with a random token that it was given before that code ran.

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::judge::Run;
use crate::outcome::{Outcome, Verdict};
use crate::protocol::{Job, SUPERVISED};
use crate::question::Question;
use crate::supervise::{Limits, supervise};

/// What one test may use. Every right answer needs less than a tenth of the time.
pub const TEST_LIMITS: Limits = Limits {
    time: Duration::from_secs(5),
    memory_bytes: 256 << 20,
    output_bytes: 64 << 20,
    disk_bytes: 16 << 20,
    threads: 256,
};

/// A test that prints more than this is started again, with its prints dropped.
const FLOOD_BYTES: u64 = 256 << 10;

/// Makes the command that starts a part's test executable, given the only folder it needs to write.
pub type Launcher<'a> = &'a (dyn Fn(&Path) -> Command + Sync);

/// The tests of one executable.
///
/// An error from a method is a fault of the machine or of the course, and says nothing about the
/// student.
pub struct Tests<'a> {
    pub launcher: Launcher<'a>,
    /// Lines, none of them empty, that a test gets from [`added_input`](crate::added_input).
    pub input: &'a [String],
    pub limits: Limits,
}

/// Runs a step's tests in order within [`TEST_LIMITS`], and explains the failure that decides it.
pub fn run_step(
    launcher: Launcher<'_>,
    step: &str,
    tests: &[String],
    input: &[String],
) -> Result<Outcome> {
    let limits = TEST_LIMITS;
    let all = Tests {
        launcher,
        input,
        limits,
    };
    let outcomes = tests.iter().map(|test| all.run(&format!("{step}::{test}")));
    all.explain(deciding(outcomes)?)
}

/// The outcome that stands for a step: its first failure, or else its last pass.
///
/// A failed example gives way to a failed sweep after it, which knows what it asked.
pub fn deciding(outcomes: impl IntoIterator<Item = Result<Outcome>>) -> Result<Outcome> {
    let (mut passed, mut failed_example) = (Outcome::new(Verdict::Passed, ""), None);
    for outcome in outcomes {
        let outcome = outcome?;
        match outcome.verdict {
            Verdict::Passed => passed.printed = outcome.printed,
            _ if outcome.gives_way => {
                failed_example.get_or_insert(outcome);
            }
            _ => return Ok(outcome),
        }
    }
    Ok(failed_example.unwrap_or(passed))
}

/// What a run of a test is for.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    /// Prints are written at once, so that a crash or a hang loses none. `dbg!` then takes a system
    /// call for every few characters.
    Verdict,
    /// Prints are left in the test harness's buffer, which is many times quicker.
    VerdictDespiteAFlood,
    /// The test has failed, and is now to run its probes too.
    Facts,
}

impl Tests<'_> {
    /// Runs the test with this full name, such as `rows::a_repeat_in_a_row_is_invalid`.
    pub fn run(&self, name: &str) -> Result<Outcome> {
        let mut run = self.start(name, Purpose::Verdict)?;
        let mut flood = None;
        if run.is_flood() {
            flood = Some(run);
            run = self.start(name, Purpose::VerdictDespiteAFlood)?;
        } else if run.may_have_waited_for_a_scanner() {
            run = self.start(name, Purpose::Verdict)?;
        }
        run.judge(flood.as_ref())
    }

    /// Adds what the probes find to a failure.
    ///
    /// They get a run of their own, so a probe that hangs or crashes costs only the facts.
    pub fn explain(&self, mut outcome: Outcome) -> Result<Outcome> {
        if let Some(name) = outcome.test.as_ref().filter(|_| outcome.has_probes) {
            let again = self.start(name, Purpose::Facts)?.judge(None)?;
            // The facts must be about the failure that is shown with them.
            if again.facts.is_some() {
                (outcome.message, outcome.facts) = (again.message, again.facts);
            }
        }
        Ok(outcome)
    }

    fn start(&self, name: &str, purpose: Purpose) -> Result<Run> {
        let scratch = tempfile::Builder::new().prefix("sudoku-test-").tempdir();
        let scratch = scratch.context("cannot make a temporary folder")?;
        let job = Job {
            token: format!("{:032x}", fastrand::u128(..)),
            wants_facts: purpose == Purpose::Facts,
            input: self.input.to_vec(),
        };
        let question_file = scratch.path().join("question");
        // Opened now, so that the test cannot swap it for a link to some other file.
        let questions = File::create_new(&question_file).context("cannot make a temporary file")?;

        let mut command = (self.launcher)(scratch.path());
        command
            .args([name, "--exact", "--include-ignored"])
            .env_remove("RUST_TEST_NOCAPTURE")
            .env(SUPERVISED, question_file)
            .env("RUST_BACKTRACE", "0")
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch.path())));
        let mut limits = self.limits;
        if purpose == Purpose::Verdict {
            command.arg("--nocapture");
            limits.output_bytes = FLOOD_BYTES;
        }
        let finished = supervise(command, job.to_text().as_bytes(), scratch.path(), &limits);
        Ok(Run {
            test: name.to_owned(),
            finished: finished.with_context(|| format!("cannot run the test {name}"))?,
            limits,
            question: Question::read(questions)?,
            token: job.token,
        })
    }
}
