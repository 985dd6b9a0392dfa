//! Turns the way that a test ended into a verdict and a message.

use anyhow::{Result, bail};

use super::protocol::{Report, STARTED};
use super::{Ending, Finished, Limit, Outcome, TEST_LIMITS, Verdict, advice};
use crate::Call;
use crate::question::Question;
use crate::text::{indented, paragraphs, safe_text};

/// A test that runs out of time after printing this much may have spent the time on that.
const SLOW_FLOOD_BYTES: u64 = 32 << 10;
/// How Rust's own last words begin, when memory or the stack runs out.
const OUT_OF_MEMORY: &str = "memory allocation of";
const OVERFLOWED: &str = "has overflowed its stack";
const ABOUT_THE_THREAD: &str = "\nthread 'test'";
/// What the test harness says on a machine that is very busy.
const HARNESS_IS_WAITING: &str = " has been running for over ";

const PRINTS_IN_FMT: &str = "Printing a board also runs a print! or println! of yours. That goes \
    straight to the screen, even when the board is written to a file or a String. Use write!(f, ...).";

/// One run of a test.
pub(super) struct Run {
    pub finished: Finished,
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

    /// Whether it used up its stack or its memory.
    pub fn has_run_away(&self) -> bool {
        let stderr = &self.finished.stderr;
        self.finished.ending == Ending::Stopped(Limit::Memory)
            || stderr.contains(OVERFLOWED)
            || stderr.contains(OUT_OF_MEMORY)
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
        let (_, report) = self.stdout()?;
        let Question { call, words, about } = &self.question;
        let with_board = |sentence: String| paragraphs(&[&sentence, &indented(about)]);
        let mut lines = "";
        let (verdict, message, advice) = match &report {
            Some(Report::Passed { .. }) => (Verdict::Passed, String::new(), ""),
            Some(Report::Failed { message, advice }) => {
                (Verdict::Wrong, message.clone(), &**advice)
            }
            Some(Report::Todo { place, task }) => (
                Verdict::NotStarted,
                format!("Not started: the test reached the todo! at {place}.\n{task}"),
                "",
            ),
            Some(Report::Panicked { place, message, .. }) if place.contains("/tests/steps.rs:") => {
                let sentence = format!("The example at {place} fails: {message}");
                (Verdict::Wrong, with_board(sentence), "")
            }
            Some(Report::Panicked {
                place,
                message,
                line,
            }) => {
                let sentence = format!("{words} panicked at {place}: {message}");
                let (line, origins) = line.split_once("\n\n").unwrap_or((line, ""));
                lines = origins;
                (
                    Verdict::Wrong,
                    with_board(paragraphs(&[&sentence, line])),
                    advice::after_a_panic(message, line),
                )
            }
            Some(Report::CouldNotRun(reason)) => bail!("{reason}"),
            None => {
                let (verdict, what, advice) =
                    without_a_report(&self.finished, *call, flood.is_some());
                (verdict, with_board(format!("{words} {what}")), advice)
            }
        };
        let mut outcome = Outcome::new(verdict, &message);
        (outcome.advice, outcome.lines) = (safe_text(advice), safe_text(lines));
        let printer = flood.unwrap_or(self);
        outcome.printed =
            students_own(printer.stdout()?.0) + &students_own(&printer.finished.stderr);
        if let Some(Report::Passed { remark }) = &report {
            let prints = *call == Call::Printing && !printer.stdout()?.0.is_empty();
            let remark = if prints { PRINTS_IN_FMT } else { remark };
            outcome.remark = Some(remark.to_owned()).filter(|it| !it.is_empty());
        }
        outcome.printed_is_whole = flood.is_none();
        Ok(outcome)
    }

    /// What the student's code printed there, and the test's report.
    fn stdout(&self) -> Result<(&str, Option<Report>)> {
        let Finished { stdout, stderr, .. } = &self.finished;
        let Some((_, stdout)) = stdout.split_once(STARTED) else {
            bail!("it never started:\n{stdout}{stderr}");
        };
        Ok(Report::split(
            stdout.strip_prefix('\n').unwrap_or(stdout),
            &self.token,
        ))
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

fn without_a_report(
    finished: &Finished,
    call: Call,
    is_flood: bool,
) -> (Verdict, String, &'static str) {
    let seconds = TEST_LIMITS.time.as_secs();
    let limit = match finished.ending {
        Ending::Stopped(limit) => limit,
        Ending::Exited(_) if finished.stderr.contains(OUT_OF_MEMORY) => Limit::Memory,
        Ending::Exited(_) if finished.stderr.contains(OVERFLOWED) => {
            return (
                Verdict::StackOverflow,
                "overflowed the stack.".to_owned(),
                advice::after_an_overflow(call),
            );
        }
        Ending::Exited(status) => {
            return (
                Verdict::Wrong,
                format!("ended the whole process before the test was over ({status})."),
                "Return a value or an error to the caller; do not call process::exit.",
            );
        }
    };
    // Dropped prints fill a buffer.
    let is_printing = is_flood && matches!(limit, Limit::Time | Limit::Memory);
    let (verdict, what, advice) = match if is_printing { Limit::Output } else { limit } {
        Limit::Time => (
            Verdict::TooSlow,
            format!("was too slow: the test was stopped after {seconds} seconds."),
            advice::when_too_slow(call),
        ),
        Limit::Sleep => (
            Verdict::TooSlow,
            format!("was too slow: it did nothing but wait for {seconds} seconds."),
            "Remove any sleep, and do not read from the keyboard.",
        ),
        Limit::Output => (
            Verdict::EndlessOutput,
            "printed so much that the test was stopped.".to_owned(),
            "Remove that println! or dbg!, and check again.",
        ),
        Limit::Memory => (
            Verdict::OverLimit,
            format!(
                "used more than {} MiB of memory.",
                TEST_LIMITS.memory_bytes >> 20
            ),
            advice::when_out_of_memory(call),
        ),
        Limit::Disk => (
            Verdict::OverLimit,
            "wrote too much to the disk.".to_owned(),
            "",
        ),
        Limit::Threads => (
            Verdict::OverLimit,
            "started too many threads or programs.".to_owned(),
            "",
        ),
    };
    (verdict, what, advice)
}
