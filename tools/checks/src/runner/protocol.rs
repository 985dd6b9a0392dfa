//! What the runner and a supervised test say to each other.

use std::io::BufRead;
use std::path::PathBuf;

use crate::Case;

/// The environment variable that tells a test that the runner started it. It holds the path of the
/// file for the test's questions.
pub const SUPERVISED: &str = "SUDOKU_SUPERVISED";
/// The line that a test prints before any of the student's code runs.
pub const STARTED: &str = "-- the test starts here --";
/// Keeps a report within the part of the output that the runner keeps.
const MAX_FIELD_CHARS: usize = 6000;

/// Sent on standard input, where the student's code cannot read it again: the token, the failed
/// step or an empty line, a line for each case, and an empty line.
pub struct Job {
    pub token: String,
    /// If a step is named, the job is to find out why it failed, and not to run the test.
    pub failed_step: String,
    pub added_cases: Vec<Case>,
}

impl Job {
    pub fn to_text(&self) -> String {
        let cases: String = self
            .added_cases
            .iter()
            .map(|case| format!("{case}\n"))
            .collect();
        format!("{}\n{}\n{cases}\n", self.token, self.failed_step)
    }

    pub fn read(input: impl BufRead) -> Option<Job> {
        let mut lines = input.lines().map_while(Result::ok);
        let (token, failed_step) = (lines.next()?, lines.next()?);
        let cases = lines.take_while(|line| !line.is_empty());
        let added_cases = cases
            .map(|line| Case::from_line(&line))
            .collect::<Option<_>>()?;
        Some(Job {
            token,
            failed_step,
            added_cases,
        })
    }
}

pub fn question_file() -> Option<PathBuf> {
    std::env::var_os(SUPERVISED).map(PathBuf::from)
}

/// The end of a test's standard output: its kind and its fields, with the job's token round each.
pub enum Report {
    Passed {
        remark: String,
    },
    Failed {
        message: String,
        advice: String,
    },
    Todo {
        place: String,
        task: String,
    },
    Panicked {
        place: String,
        message: String,
        line: String,
    },
    CouldNotRun(String),
}

impl Report {
    pub fn to_text(&self, token: &str) -> String {
        let fields: &[&str] = match self {
            Report::Passed { remark } => &["passed", remark],
            Report::Failed { message, advice } => &["failed", message, advice],
            Report::Todo { place, task } => &["todo", place, task],
            Report::Panicked {
                place,
                message,
                line,
            } => &["panicked", place, message, line],
            Report::CouldNotRun(reason) => &["could not run", reason],
        };
        let clipped = |field: &&str| match field.char_indices().nth(MAX_FIELD_CHARS) {
            Some((end, _)) => format!("{} ...{token}", &field[..end]),
            None => format!("{field}{token}"),
        };
        format!("{token}{}", fields.iter().map(clipped).collect::<String>())
    }

    /// Splits a test's output into what the student's code printed and the report, if there is one.
    pub fn split<'a>(stdout: &'a str, token: &str) -> (&'a str, Option<Report>) {
        let (printed, report) = stdout.split_once(token).unwrap_or((stdout, ""));
        let fields: Vec<&str> = report.split(token).collect();
        let report = match fields[..] {
            ["passed", remark, _] => Report::Passed {
                remark: remark.into(),
            },
            ["failed", message, advice, _] => Report::Failed {
                message: message.into(),
                advice: advice.into(),
            },
            ["todo", place, task, _] => Report::Todo {
                place: place.into(),
                task: task.into(),
            },
            ["panicked", place, message, line, _] => Report::Panicked {
                line: line.into(),
                place: place.into(),
                message: message.into(),
            },
            ["could not run", reason, _] => Report::CouldNotRun(reason.into()),
            _ => return (printed, None),
        };
        (printed, Some(report))
    }
}
