//! Turns the way that a test ended into a verdict and a message.

use std::fmt;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use sudoku_formats::printable;

use super::advice::Called;
use super::protocol::{Report, STARTED};
use super::{Ending, Finished, Limit, TEST_LIMITS};
use crate::lesson::indented;
use crate::look::plain;

/// A test that runs out of time after printing this much was mostly printing.
const FLOOD_BYTES: u64 = 1 << 20;
const PRINTED_LINES_SHOWN: usize = 12;
const PRINTED_CHARS_SHOWN: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    NotStarted,
    DoesNotCompile,
    Wrong,
    TooSlow,
    StackOverflow,
    EndlessOutput,
    OverLimit,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Passed => "passed",
            Verdict::NotStarted => "not started",
            Verdict::DoesNotCompile => "does not compile",
            Verdict::Wrong => "wrong",
            Verdict::TooSlow => "too slow",
            Verdict::StackOverflow => "overflowed the stack",
            Verdict::EndlessOutput => "prints without end",
            Verdict::OverLimit => "went over a limit",
        })
    }
}

/// How a test or a step ended. It displays as the message and the end of what was printed.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub verdict: Verdict,
    /// The test that decided it, if one did.
    pub test: Option<String>,
    message: String,
    /// What the student's code printed.
    pub(crate) printed: String,
}

impl Outcome {
    pub fn new(verdict: Verdict, message: &str) -> Outcome {
        Outcome {
            verdict,
            test: None,
            message: safe_text(message),
            printed: String::new(),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<&str> = self.printed.trim_end().lines().collect();
        let last = &lines[lines.len().saturating_sub(PRINTED_LINES_SHOWN)..];
        f.write_str(self.message.trim_end())?;
        if !last.is_empty() {
            let what = if last.len() < lines.len() {
                "The end of what"
            } else {
                "What"
            };
            let cut = |line: &&str| line.chars().take(PRINTED_CHARS_SHOWN).collect::<String>();
            let shown: Vec<String> = last.iter().map(cut).collect();
            write!(
                f,
                "\n\n{what} your code printed:\n\n{}",
                indented(shown.join("\n"))
            )?;
        }
        Ok(())
    }
}

/// Text from a student's code, with its lines kept and nothing that a terminal would act on.
pub fn safe_text(text: &str) -> String {
    let text = plain(text).replace('\t', "    ");
    text.lines().map(|line| printable(line) + "\n").collect()
}

/// `question` is the call that the test last made, and below it what the call was about.
pub(super) fn judge(finished: &Finished, token: &str, question: &str) -> Result<Outcome> {
    let Some((_, stdout)) = finished.stdout.split_once(STARTED) else {
        bail!("it never started:\n{}{}", finished.stdout, finished.stderr);
    };
    let (printed, report) = Report::split(stdout.trim_start_matches(['\r', '\n']), token);
    let (call, about) = question.split_once('\n').unwrap_or(("Your code", ""));
    let called = Called::of(call);
    let explain = |what: &str, advice: &str| {
        let parts = [&format!("{call} {what}"), about, advice];
        parts
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("\n\n")
    };
    let (verdict, message) = match report {
        Some(Report::Passed) => (Verdict::Passed, String::new()),
        Some(Report::Failed(message)) => (Verdict::Wrong, message),
        Some(Report::Todo { place, task }) => (
            Verdict::NotStarted,
            format!("Not started: the test reached the todo! at {place}.\n{task}"),
        ),
        Some(Report::Panicked { place, message }) => (
            Verdict::Wrong,
            explain(
                &format!("panicked at {place}: {message}"),
                called.after_a_panic(&message),
            ),
        ),
        Some(Report::CouldNotRun(reason)) => bail!(reason),
        None => {
            let (verdict, what, advice) = without_a_report(finished, called);
            (verdict, explain(&what, advice))
        }
    };
    let stderr = finished
        .stderr
        .split("\nthread 'test'")
        .next()
        .unwrap_or_default();
    let printed = safe_text(printed) + &safe_text(stderr);
    Ok(Outcome {
        printed,
        ..Outcome::new(verdict, &message)
    })
}

fn without_a_report(finished: &Finished, called: Called) -> (Verdict, String, &'static str) {
    let seconds = TEST_LIMITS.time.as_secs();
    let limit = match finished.ending {
        Ending::Stopped(Limit::Time | Limit::Sleep) if finished.output_bytes > FLOOD_BYTES => {
            Limit::Output
        }
        Ending::Stopped(limit) => limit,
        Ending::Exited(_) if finished.stderr.contains("memory allocation of") => Limit::Memory,
        Ending::Exited(_) if finished.stderr.contains("has overflowed its stack") => {
            return (
                Verdict::StackOverflow,
                "overflowed the stack.".to_owned(),
                called.after_an_overflow(),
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
    let (verdict, what, advice) = match limit {
        Limit::Time => (
            Verdict::TooSlow,
            format!("was too slow: the test was stopped after {seconds} seconds."),
            called.when_too_slow(),
        ),
        Limit::Sleep => (
            Verdict::TooSlow,
            format!("was too slow: it did nothing but wait for {seconds} seconds."),
            "Remove any sleep, and do not read from the keyboard.",
        ),
        Limit::Output => (
            Verdict::EndlessOutput,
            "prints without end, so the test was stopped.".to_owned(),
            "Look for a loop around that print which never ends.",
        ),
        Limit::Memory => (
            Verdict::OverLimit,
            format!(
                "used more than {} MiB of memory.",
                TEST_LIMITS.memory_bytes >> 20
            ),
            called.when_out_of_memory(),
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
