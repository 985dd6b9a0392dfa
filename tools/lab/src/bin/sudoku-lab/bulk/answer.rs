//! What a command is given to report on.

use sudoku_formats::{Entry, Grid, Input, ReadError};
use sudoku_lab::Solutions;
use sudoku_words::printable;

/// A puzzle of the input, and what the solver made of it.
pub struct Answer<'a> {
    pub input: &'a Input,
    pub entry: &'a Entry,
    pub outcome: Result<(&'a Grid, Solutions), &'a ReadError>,
}

impl Answer<'_> {
    /// Where the puzzle is: `puzzles.txt, line 11 (Grid 02)`.
    pub fn place(&self) -> String {
        let line = self.entry.line.map(|line| format!(", line {line}"));
        let name = self
            .entry
            .name
            .as_deref()
            .map(|name| format!(" ({})", printable(name)));
        format!(
            "{}{}{}",
            self.input,
            line.unwrap_or_default(),
            name.unwrap_or_default()
        )
    }

    /// What is wrong with the puzzle, unless it has exactly one solution.
    pub fn message(&self) -> Option<String> {
        match &self.outcome {
            Ok((puzzle, solutions)) => solutions.message(puzzle),
            Err(error) => Some(error.to_string()),
        }
    }
}
