//! Why a puzzle could not be read.

use std::fmt;

use super::line::Line;
use sudoku_words::printable;

/// An excerpt shows this many characters on each side of the fault: a whole puzzle line.
const CONTEXT: usize = 82;

/// Why a puzzle could not be read. It displays as one safe line: file, line, column and cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    file: String,
    line: Option<usize>,
    column: Option<usize>,
    cause: String,
    excerpt: Option<String>,
}

impl ReadError {
    /// The offending line, made safe, and below it a caret under the column. It has no final
    /// newline. A fault of the whole file has no excerpt.
    pub fn excerpt(&self) -> Option<String> {
        self.0.excerpt.clone()
    }

    pub(crate) fn of_file(cause: impl Into<String>) -> ReadError {
        ReadError(Box::new(Details {
            cause: cause.into(),
            ..Details::default()
        }))
    }

    /// A fault in a line that cannot be shown.
    pub(super) fn on_line(number: usize, cause: impl Into<String>) -> ReadError {
        let mut error = ReadError::of_file(cause);
        error.0.line = Some(number);
        error
    }

    /// A fault at byte `offset` of a line.
    pub(super) fn at(line: &Line, offset: usize, cause: impl Into<String>) -> ReadError {
        let mut error = ReadError::on_line(line.number, cause);
        error.0.column = Some(line.column(offset));
        error.0.excerpt = Some(excerpt(&line.text, offset));
        error
    }

    pub(super) fn line(&self) -> Option<usize> {
        self.0.line
    }

    pub(super) fn name_file(&mut self, file: &str) {
        file.clone_into(&mut self.0.file);
    }
}

fn excerpt(text: &str, offset: usize) -> String {
    let (before, after) = text.split_at(offset);
    let start = before.char_indices().nth_back(CONTEXT).map(|(at, _)| at);
    let end = after.char_indices().nth(CONTEXT).map(|(at, _)| at);
    let before = match start {
        Some(start) => format!("(...) {}", printable(&before[start..])),
        None => printable(before).into_owned(),
    };
    let after = match end {
        Some(end) => format!("{} (...)", printable(&after[..end])),
        None => printable(after).into_owned(),
    };
    let indent = " ".repeat(before.chars().map(width).sum());
    format!("{before}{after}\n{indent}^")
}

/// About how many columns of a terminal a character takes.
fn width(c: char) -> usize {
    match c {
        '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200d}' | '\u{feff}' => 0,
        '\u{2e80}'..='\u{d7a3}' | '\u{ff01}'..='\u{ff60}' | '\u{1f300}'..='\u{1faff}' => 2,
        _ => 1,
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.0.file))?;
        if let Some(line) = self.0.line {
            write!(f, ", line {line}")?;
        }
        if let Some(column) = self.0.column {
            write!(f, ", column {column}")?;
        }
        write!(f, ": {}", printable(&self.0.cause))
    }
}

impl std::error::Error for ReadError {}
