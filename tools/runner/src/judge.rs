//! Turns the way that a test ended into a verdict and a message.

use anyhow::{Result, bail};
use sudoku_words::{indented, paragraphs, safe_text};

use crate::outcome::{Outcome, Verdict};
use crate::protocol::{Report, STARTED};
use crate::question::{Call, Question};
use crate::supervise::{Ending, Finished, Limit, Limits};

/// A test that runs out of time after printing this much may have spent the time on that.
const SLOW_FLOOD_BYTES: u64 = 32 << 10;
/// How Rust's own last words begin, when memory or the stack runs out.
const OUT_OF_MEMORY: &str = "memory allocation of";
const OVERFLOWED: &str = "has overflowed its stack";
const ABOUT_THE_THREAD: &str = "\nthread 'test'";
/// What the test harness says on a machine that is very busy.
const HARNESS_IS_WAITING: &str = " has been running for over ";

/// One run of a test.
pub struct Run {
    pub test: String,
    pub finished: Finished,
    pub limits: Limits,
    pub token: String,
    /// The call that the test last made.
    pub question: Question,
}

impl Run {
    pub fn is_flood(&self) -> bool {
        match self.finished.ending {
            Ending::Stopped(Limit::Output) => true,
            Ending::Stopped(Limit::Time) => self.finished.output_bytes > SLOW_FLOOD_BYTES,
            _ => false,
        }
    }

    /// Where time is by the clock, a virus scanner's first look at a new program counts too.
    pub fn may_have_waited_for_a_scanner(&self) -> bool {
        let was_starting = self.question.call == Call::Program || self.question.is_missing();
        !cfg!(target_os = "linux")
            && self.finished.ending == Ending::Stopped(Limit::Time)
            && was_starting
    }

    /// `flood` is an earlier run that was stopped for its printing.
    pub fn judge(&self, flood: Option<&Run>) -> Result<Outcome> {
        let mut outcome = match self.stdout()?.1 {
            Some(report) => self.as_reported(report)?,
            None => {
                let (verdict, what) = self.without_a_report(flood.is_some());
                let sentence = format!("{} {what}", self.question.words);
                Outcome::new(verdict, &paragraphs(&[&sentence, &self.about()]))
            }
        };
        let printer = flood.unwrap_or(self);
        outcome.printed =
            students_own(printer.stdout()?.0) + &students_own(&printer.finished.stderr);
        outcome.printed_is_whole = flood.is_none();
        outcome.gives_way = match outcome.verdict {
            Verdict::NotStarted => false,
            // A sweep would take as long again, so it is waited for only if there is nothing to show.
            Verdict::TooSlow | Verdict::EndlessOutput => self.question.is_missing(),
            _ => self.question.call == Call::Example,
        };
        outcome.test = Some(self.test.clone());
        Ok(outcome)
    }

    fn as_reported(&self, report: Report) -> Result<Outcome> {
        let wrong = |message: &str, facts: String, has_probes| Outcome {
            facts: Some(safe_text(&facts)).filter(|facts| !facts.is_empty()),
            has_probes,
            ..Outcome::new(Verdict::Wrong, message)
        };
        Ok(match report {
            Report::Passed => Outcome::new(Verdict::Passed, ""),
            Report::Failed {
                message,
                facts,
                has_probe,
            } => wrong(&message, facts, has_probe),
            Report::Todo { place, task } => Outcome::new(
                Verdict::NotStarted,
                &format!("Not started: the test reached the todo! at {place}.\n{task}"),
            ),
            Report::Panicked {
                place,
                message,
                lines,
                caller,
            } => {
                let is_an_assertion = place.contains("/tests/");
                let sentence = match is_an_assertion {
                    true => format!("The example at {place} fails: {message}"),
                    false => format!("{} panicked at {place}: {message}", self.question.words),
                };
                let message = paragraphs(&[&sentence, &lines, &self.about()]);
                wrong(&message, caller, !is_an_assertion)
            }
            Report::CouldNotRun(reason) => bail!("cannot run the test {}: {reason}", self.test),
        })
    }

    fn without_a_report(&self, is_flood: bool) -> (Verdict, String) {
        let Finished { ending, stderr, .. } = &self.finished;
        let limit = match *ending {
            Ending::Stopped(limit) => limit,
            Ending::Exited(_) if stderr.contains(OUT_OF_MEMORY) => Limit::Memory,
            Ending::Exited(_) if stderr.contains(OVERFLOWED) => {
                let what = "overflowed the stack: too many calls were waiting at once.";
                return (Verdict::StackOverflow, what.to_owned());
            }
            Ending::Exited(status) => {
                let what = format!("ended the whole process before the test was over ({status}).");
                return (Verdict::Wrong, what);
            }
        };
        // Dropped prints fill a buffer.
        let is_printing = is_flood && matches!(limit, Limit::Time | Limit::Memory);
        let seconds = self.limits.time.as_secs_f32();
        let mebibytes = self.limits.memory_bytes >> 20;
        match if is_printing { Limit::Output } else { limit } {
            Limit::Time => (
                Verdict::TooSlow,
                format!("was too slow: the test was stopped after {seconds} seconds."),
            ),
            Limit::Sleep => (
                Verdict::TooSlow,
                format!("was too slow: it did nothing but wait for {seconds} seconds."),
            ),
            Limit::Output => (
                Verdict::EndlessOutput,
                "printed so much that the test was stopped.".to_owned(),
            ),
            Limit::Memory => (
                Verdict::OverLimit,
                format!("used more than {mebibytes} MiB of memory."),
            ),
            Limit::Disk => (Verdict::OverLimit, "wrote too much to the disk.".to_owned()),
            Limit::Threads => (
                Verdict::OverLimit,
                "started too many threads or programs.".to_owned(),
            ),
        }
    }

    fn about(&self) -> String {
        indented(&self.question.about)
    }

    /// What the student's code printed there, and the test's report.
    fn stdout(&self) -> Result<(&str, Option<Report>)> {
        let Finished { stdout, stderr, .. } = &self.finished;
        let Some((_, stdout)) = stdout.split_once(STARTED) else {
            let test = &self.test;
            bail!("cannot run the test {test}: it never started:\n{stdout}{stderr}");
        };
        let stdout = stdout.strip_prefix('\n').unwrap_or(stdout);
        Ok(Report::split(stdout, &self.token))
    }
}

/// A stream without what Rust and the test harness wrote to it.
fn students_own(mut stream: &str) -> String {
    for last_words in [ABOUT_THE_THREAD, OUT_OF_MEMORY] {
        stream = stream.split(last_words).next().unwrap_or_default();
    }
    let lines = stream.split_inclusive('\n');
    safe_text(
        &lines
            .filter(|line| !line.contains(HARNESS_IS_WAITING))
            .collect::<String>(),
    )
}
