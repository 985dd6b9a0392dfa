//! What became of a puzzle.

use std::fmt;

use serde_core::ser::{Serialize, SerializeStruct, Serializer};

use crate::Grid;

/// The verdict on a puzzle. It displays as its word in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Status {
    /// Solvable one way, or already complete.
    Solved,
    /// Solvable several ways.
    Multiple,
    /// Against the rules.
    Invalid,
    /// Within the rules, without a solution.
    NoSolution,
    /// Not readable.
    Unreadable,
}

impl Status {
    /// The exit code for this puzzle alone. A run exits with the highest.
    pub fn exit_code(self) -> u8 {
        match self {
            Status::Solved | Status::Multiple => 0,
            Status::Invalid | Status::NoSolution => 1,
            Status::Unreadable => 2,
        }
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Status::Solved => "solved",
            Status::Multiple => "multiple",
            Status::Invalid => "invalid",
            Status::NoSolution => "no-solution",
            Status::Unreadable => "unreadable",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl Serialize for Status {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.word())
    }
}

/// One puzzle's result: a line of `--format json`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The puzzle's title in its file.
    pub name: Option<String>,
    /// The line of its file where it starts, counting from 1.
    pub line: Option<usize>,
    /// The puzzle, unless it is unreadable.
    pub puzzle: Option<Grid>,
    /// The verdict.
    pub status: Status,
    /// A solution, if there is one.
    pub solution: Option<Grid>,
    /// What is wrong, or a warning.
    pub message: Option<String>,
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = Fields {
            name: self.name.as_deref(),
            line: self.line,
            puzzle: self.puzzle.as_ref(),
            status: Some(self.status),
            solution: self.solution.as_ref(),
            message: self.message.as_deref(),
        };
        fields.serialize(serializer)
    }
}

/// The JSON fields, which an unsolved puzzle shares with a record.
#[derive(Default)]
pub(crate) struct Fields<'a> {
    pub name: Option<&'a str>,
    pub line: Option<usize>,
    pub puzzle: Option<&'a Grid>,
    pub status: Option<Status>,
    pub solution: Option<&'a Grid>,
    pub message: Option<&'a str>,
}

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut record = serializer.serialize_struct("Record", 6)?;
        record.serialize_field("name", &self.name)?;
        record.serialize_field("line", &self.line)?;
        record.serialize_field("puzzle", &self.puzzle)?;
        record.serialize_field("status", &self.status)?;
        record.serialize_field("solution", &self.solution)?;
        record.serialize_field("message", &self.message)?;
        record.end()
    }
}
