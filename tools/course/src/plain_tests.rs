//! Runs ordinary `#[test]`s, which know nothing of the runner, within the runner's limits.

use std::path::Path;

use anyhow::Result;
use sudoku_runner::{Ending, Limit, Outcome, TEST_LIMITS, Verdict};

use crate::limited;

const LINES_SHOWN: usize = 30;

pub enum Tested {
    /// So many tests, and no other, ran.
    Passed(usize),
    /// The first failure, with the name of its test.
    Failed(Outcome),
}

/// One test at a time, so that the last one to start is the one that did not end.
pub fn run(tests: &Path, folder: &Path) -> Result<Tested> {
    let arguments = ["--test-threads=1", "--color=never"];
    let finished = limited::run(tests, &arguments, folder, &TEST_LIMITS)?;
    Ok(judge(finished.ending, &finished.stdout, &finished.stderr))
}

fn judge(ending: Ending, stdout: &str, stderr: &str) -> Tested {
    let mut lines = stdout.lines().rev();
    let result = lines.find_map(|line| line.strip_prefix("test result: "));
    let passed = result.and_then(|text| text.strip_prefix("ok. ")?.split(' ').next()?.parse().ok());
    if let Some(count) = passed {
        return Tested::Passed(count);
    }
    let (test, verdict, message) = match result.and(first_failure(stdout)) {
        Some((test, said)) if said.contains("not yet implemented") => {
            (Some(test), Verdict::NotStarted, said)
        }
        Some((test, said)) => (Some(test), Verdict::Wrong, said),
        None => {
            let mut started = stdout.lines().filter_map(|line| line.strip_prefix("test "));
            let test = started.next_back().and_then(|line| line.split(' ').next());
            let (verdict, what) = without_a_result(ending, stderr);
            let message = format!("The test {} {what}", test.unwrap_or("program"));
            (test, verdict, message)
        }
    };
    let mut outcome = Outcome::new(verdict, &message);
    outcome.test = test.map(str::to_owned);
    Tested::Failed(outcome)
}

/// Its name, and the end of what it printed, which is its panic.
fn first_failure(stdout: &str) -> Option<(&str, String)> {
    let (test, rest) = stdout.split_once("\n---- ")?.1.split_once(" stdout ----")?;
    let is_its_own = |line: &&str| !line.starts_with("---- ") && *line != "failures:";
    let lines = rest.lines().take_while(is_its_own);
    let lines: Vec<&str> = lines
        .filter(|it| !it.starts_with("note: run with"))
        .collect();
    let said = lines[lines.len().saturating_sub(LINES_SHOWN)..].join("\n");
    Some((test, said.trim().to_owned()))
}

fn without_a_result(ending: Ending, stderr: &str) -> (Verdict, String) {
    match ending {
        Ending::Stopped(Limit::Time | Limit::Sleep) => (
            Verdict::TooSlow,
            format!("was stopped after {} seconds.", TEST_LIMITS.time.as_secs()),
        ),
        Ending::Stopped(limit) => (Verdict::OverLimit, format!("used too much {limit}.")),
        Ending::Exited(_) if stderr.contains("has overflowed its stack") => (
            Verdict::StackOverflow,
            "overflowed the stack: a function calls itself without end.".to_owned(),
        ),
        Ending::Exited(_) => (Verdict::Wrong, "ended the whole process.".to_owned()),
    }
}
