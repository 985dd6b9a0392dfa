//! The names of the output forms.

use std::fmt;
use std::str::FromStr;

/// An output form. A [`Reader`](crate::Reader) reads each one back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// For people: the board, then its solution.
    Pretty,
    /// Nine lines, each digit followed by a space, 0 for empty.
    Judge,
    /// Nine lines of nine characters, `.` for empty.
    Sdk,
    /// 81 characters on one line, `.` for empty.
    Line,
    /// A line such as `Grid 01`, then nine lines of nine digits, 0 for empty.
    Euler,
    /// One JSON object a line, with the fields of a [`Record`](crate::Record).
    Json,
}

impl Format {
    /// Every form.
    pub const ALL: &[Format] = &[
        Format::Pretty,
        Format::Judge,
        Format::Sdk,
        Format::Line,
        Format::Euler,
        Format::Json,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Format::Pretty => "pretty",
            Format::Judge => "judge",
            Format::Sdk => "sdk",
            Format::Line => "line",
            Format::Euler => "euler",
            Format::Json => "json",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that no [`Format`] has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseFormatError(String);

impl fmt::Display for ParseFormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = Format::ALL.iter().map(|format| format.name()).collect();
        let names = names.join(", ");
        write!(f, "{:?} is not a format; choose from {names}", self.0)
    }
}

impl std::error::Error for ParseFormatError {}

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let format = Format::ALL
            .iter()
            .copied()
            .find(|format| format.name() == name);
        format.ok_or_else(|| ParseFormatError(name.to_owned()))
    }
}
