//! What the runner and a supervised test say to each other.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::Case;

/// The environment variable that tells a test that the runner started it.
pub const SUPERVISED: &str = "SUDOKU_SUPERVISED";
/// The line that a test prints before any of the student's code runs.
pub const STARTED: &str = "-- the test starts here --";
/// Keeps a report within the part of the output that the runner keeps.
const MAX_MESSAGE_CHARS: usize = 6000;

/// Sent on standard input, where the student's code cannot read it again.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub token: String,
    pub question_file: PathBuf,
    pub added_cases: Vec<Case>,
}

/// The last line of a test's standard output, after the job's token.
#[derive(Clone, Serialize, Deserialize)]
pub enum Report {
    Passed,
    Failed(String),
    Todo { place: String, task: String },
    Panicked { place: String, message: String },
    CouldNotRun(String),
}

impl Report {
    pub fn into_line(mut self, token: &str) -> String {
        if let Report::Failed(text)
        | Report::Todo { task: text, .. }
        | Report::Panicked { message: text, .. } = &mut self
            && let Some((end, _)) = text.char_indices().nth(MAX_MESSAGE_CHARS)
        {
            text.replace_range(end.., " ...");
        }
        format!(
            "{token}{}",
            serde_json::to_string(&self).unwrap_or_default()
        )
    }

    /// Splits a test's output into what the student's code printed and the report, if there is one.
    pub fn split<'a>(stdout: &'a str, token: &str) -> (&'a str, Option<Report>) {
        match stdout.rsplit_once(token) {
            Some((printed, report)) => (
                printed,
                report
                    .lines()
                    .next()
                    .and_then(|line| serde_json::from_str(line).ok()),
            ),
            None => (stdout, None),
        }
    }
}
