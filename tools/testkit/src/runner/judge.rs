//! Turns the way that a test ended into a verdict and a message.

use anyhow::{Result, bail};

use super::protocol::{Report, STARTED};
use super::{Ending, Finished, Limit, Outcome, TEST_LIMITS, Verdict, advice};
use crate::Call;
use crate::question::Question;
use crate::text::{indented, paragraphs, safe_text};

/// A test that runs out of time after printing this much was mostly printing.
const FLOOD_BYTES: u64 = 1 << 20;
/// How Rust's own last words begin, when memory or the stack runs out.
const OUT_OF_MEMORY: &str = "memory allocation of";
const ABOUT_THE_THREAD: &str = "\nthread 'test'";
/// What the test harness says on a machine that is very busy.
const HARNESS_IS_WAITING: &str = " has been running for over ";

/// `question` is the call that the test last made.
pub(super) fn judge(finished: &Finished, token: &str, question: &Question) -> Result<Outcome> {
    let Some((_, stdout)) = finished.stdout.split_once(STARTED) else {
        bail!("it never started:\n{}{}", finished.stdout, finished.stderr);
    };
    let (printed, report) = Report::split(stdout.trim_start_matches(['\r', '\n']), token);
    let Question { call, words, about } = question;
    let with_board = |sentence: String| paragraphs(&[&sentence, &indented(about)]);
    let (verdict, message, advice) = match &report {
        Some(Report::Passed) => (Verdict::Passed, String::new(), ""),
        Some(Report::Failed { message, advice }) => (Verdict::Wrong, message.clone(), &**advice),
        Some(Report::Todo { place, task }) => (
            Verdict::NotStarted,
            format!("Not started: the test reached the todo! at {place}.\n{task}"),
            "",
        ),
        Some(Report::Panicked { place, message }) if place.contains("/tests/steps.rs:") => {
            let sentence = format!("The example at {place} fails: {message}");
            (Verdict::Wrong, with_board(sentence), "")
        }
        Some(Report::Panicked { place, message }) => {
            let sentence = format!("{words} panicked at {place}: {message}");
            (
                Verdict::Wrong,
                with_board(sentence),
                advice::after_a_panic(message),
            )
        }
        Some(Report::CouldNotRun(reason)) => bail!("{reason}"),
        None => {
            let (verdict, what, advice) = without_a_report(finished, *call);
            (verdict, with_board(format!("{words} {what}")), advice)
        }
    };
    let mut outcome = Outcome::new(verdict, &message);
    outcome.advice = safe_text(advice);
    outcome.printed = students_own(printed) + &students_own(&finished.stderr);
    Ok(outcome)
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

fn without_a_report(finished: &Finished, call: Call) -> (Verdict, String, &'static str) {
    let seconds = TEST_LIMITS.time.as_secs();
    let limit = match finished.ending {
        Ending::Stopped(Limit::Time | Limit::Sleep) if finished.output_bytes > FLOOD_BYTES => {
            Limit::Output
        }
        Ending::Stopped(limit) => limit,
        Ending::Exited(_) if finished.stderr.contains(OUT_OF_MEMORY) => Limit::Memory,
        Ending::Exited(_) if finished.stderr.contains("has overflowed its stack") => {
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
    let (verdict, what, advice) = match limit {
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
            "prints without end, so the test was stopped.".to_owned(),
            "Look for a loop around that print which never ends.",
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
