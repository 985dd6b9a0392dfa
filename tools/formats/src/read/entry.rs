//! What the reader gives: a puzzle, or the reason why it could not be read.

use std::fmt;

use sudoku_words::printable;

use crate::Grid;

/// An excerpt shows this many characters on each side of the fault: a whole puzzle line.
const CONTEXT: usize = 82;

/// One puzzle of a file, or the reason why it cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Its title, as the file has it: show it through an escaping function.
    pub name: Option<String>,
    /// The line where its cells start, counting from 1. A fault of the whole file has none.
    pub line: Option<usize>,
    /// The puzzle.
    pub grid: Result<Grid, ReadError>,
}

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

    /// Adds the fault's column, and all the text `before` and `after` it, for the excerpt.
    pub(super) fn at(mut self, column: usize, (before, after): (&str, &str)) -> ReadError {
        self.0.column = Some(column);
        self.0.excerpt = Some(excerpt(before, after));
        self
    }

    /// The entry for a fault that ends the file.
    pub(super) fn into_entry(self) -> Entry {
        let (name, line, grid) = (None, self.0.line, Err(self));
        Entry { name, line, grid }
    }

    pub(super) fn name_file(&mut self, file: &str) {
        file.clone_into(&mut self.0.file);
    }
}

fn excerpt(before: &str, after: &str) -> String {
    let is_end = |&(count, (_, c)): &(usize, (usize, char))| c == '\n' || count == CONTEXT;
    let before = match before.char_indices().rev().enumerate().find(is_end) {
        Some((_, (end, '\n'))) => printable(&before[end + 1..]).into_owned(),
        Some((_, (start, _))) => format!("(...) {}", printable(&before[start..])),
        None => printable(before).into_owned(),
    };
    let after = match after.char_indices().enumerate().find(is_end) {
        Some((_, (end, '\n'))) => printable(&after[..end]).into_owned(),
        Some((_, (end, _))) => format!("{} (...)", printable(&after[..end])),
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
