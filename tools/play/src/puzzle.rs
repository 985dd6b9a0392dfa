//! Turns an input into boards.

use std::fs;
use std::path::Path;

use part1_board::{SudokuBoard, sdk_rows};
use sudoku_formats::{Grid, Input, ReadError};
use sudoku_words::printable;

use crate::Load;
use crate::message::say;

/// Part 1 need not load a file that is larger than this.
const MAX_SDK_BYTES: u64 = 64 * 1024;

/// Where a board comes from.
pub enum Source<'a> {
    /// A file that holds one board, written as part 1 reads it.
    SdkFile(&'a Path),
    /// A puzzle in any other layout.
    Cells(Grid),
}

/// One puzzle of an input, or the place where there should have been one.
pub struct Puzzle {
    pub input: Input,
    pub name: Option<String>,
    pub line: Option<usize>,
    pub board: Result<SudokuBoard, Unreadable>,
}

pub struct Unreadable {
    /// One line, with the file and the cause.
    pub message: String,
    excerpt: Option<String>,
}

/// The puzzles of an input, each read when it is asked for.
pub fn read(input: &Input, load: Load) -> impl Iterator<Item = Puzzle> {
    let sdk_path = input.path().filter(|path| is_part1_sdk(path));
    input.open().map(move |entry| {
        let source = match sdk_path {
            // The student's loader has the last word, so that they see their own work.
            Some(path) => Ok(Source::SdkFile(path)),
            None => entry.grid.map(Source::Cells).map_err(Unreadable::from),
        };
        let board = source.and_then(|source| Ok(load(source)?));
        Puzzle {
            input: input.clone(),
            name: entry.name,
            line: entry.line,
            board,
        }
    })
}

/// Whether a file holds one board, written as part 1 reads it.
fn is_part1_sdk(path: &Path) -> bool {
    // A pipe can be read only once, so it must not be opened here.
    let is_small_file =
        fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() <= MAX_SDK_BYTES);
    let is_row = |row: &str| row.len() == 9 && row.chars().all(|c| matches!(c, '1'..='9' | '.'));
    is_small_file
        && fs::read_to_string(path).is_ok_and(|text| {
            sdk_rows(&text).count() == 9 && sdk_rows(&text).all(|(_, row)| is_row(row))
        })
}

impl Puzzle {
    /// Prints a message about this puzzle, after its file, line and name.
    pub fn say(&self, message: &str) {
        say(self.about(message));
    }

    pub fn about(&self, message: &str) -> String {
        let line = self.line.map(|line| format!(", line {line}"));
        let name = self
            .name
            .as_ref()
            .map(|name| format!(" ({})", printable(name)));
        let (line, name) = (line.unwrap_or_default(), name.unwrap_or_default());
        format!("{}{line}{name}: {message}", self.input)
    }
}

impl Unreadable {
    pub fn say(&self) {
        say(printable(&self.message));
        if let Some(excerpt) = &self.excerpt {
            say(excerpt);
        }
    }
}

impl From<ReadError> for Unreadable {
    fn from(error: ReadError) -> Self {
        let (message, excerpt) = (error.to_string(), error.excerpt());
        Unreadable { message, excerpt }
    }
}

impl From<anyhow::Error> for Unreadable {
    fn from(error: anyhow::Error) -> Self {
        let message = format!("{error:#}");
        Unreadable {
            message,
            excerpt: None,
        }
    }
}
