//! What the runner and a supervised test say to each other.

use std::io::BufRead;

/// The environment variable that tells a test that the runner started it. It holds the path of the
/// file for the test's questions.
pub const SUPERVISED: &str = "SUDOKU_SUPERVISED";
/// The line that a test prints before any of the student's code runs.
pub const STARTED: &str = "-- the test starts here --";
/// Keeps a report within the part of the output that the runner keeps.
const MAX_FIELD_CHARS: usize = 6000;

/// Sent on standard input, where the student's code cannot read it again: a line for each of the
/// first two fields, the lines of the input, and an empty line.
pub struct Job {
    pub token: String,
    pub wants_facts: bool,
    pub input: Vec<String>,
}

impl Job {
    pub fn to_text(&self) -> String {
        let input: String = self.input.iter().map(|line| format!("{line}\n")).collect();
        format!("{}\n{}\n{input}\n", self.token, self.wants_facts)
    }

    pub fn read(text: impl BufRead) -> Option<Job> {
        let mut lines = text.lines().map_while(Result::ok);
        Some(Job {
            token: lines.next()?,
            wants_facts: lines.next()?.parse().ok()?,
            input: lines.take_while(|line| !line.is_empty()).collect(),
        })
    }
}

/// The end of a test's standard output: its kind and its fields, with the job's token round each.
pub enum Report {
    Passed,
    /// The probe has run only if the job wanted facts.
    Failed {
        message: String,
        facts: String,
        has_probe: bool,
    },
    Todo {
        place: String,
        task: String,
    },
    /// `lines` quotes the code. `caller` is empty unless the job wanted facts.
    Panicked {
        place: String,
        message: String,
        lines: String,
        caller: String,
    },
    CouldNotRun(String),
}

impl Report {
    pub fn to_text(&self, token: &str) -> String {
        let fields: &[&str] = match self {
            Report::Passed => &["passed"],
            Report::Failed {
                message,
                facts,
                has_probe,
            } => &[
                "failed",
                message,
                facts,
                if *has_probe { "probe" } else { "" },
            ],
            Report::Todo { place, task } => &["todo", place, task],
            Report::Panicked {
                place,
                message,
                lines,
                caller,
            } => &["panicked", place, message, lines, caller],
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
            ["passed", _] => Report::Passed,
            ["failed", message, facts, probe, _] => Report::Failed {
                message: message.into(),
                facts: facts.into(),
                has_probe: !probe.is_empty(),
            },
            ["todo", place, task, _] => Report::Todo {
                place: place.into(),
                task: task.into(),
            },
            ["panicked", place, message, lines, caller, _] => Report::Panicked {
                place: place.into(),
                message: message.into(),
                lines: lines.into(),
                caller: caller.into(),
            },
            ["could not run", reason, _] => Report::CouldNotRun(reason.into()),
            _ => return (printed, None),
        };
        (printed, Some(report))
    }
}
