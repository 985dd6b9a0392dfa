//! Turns an input into boards, and decides which files part 1 loads.

use std::fs;
use std::path::Path;

use part1_board::{SudokuBoard, sdk_rows};
use sudoku_formats::{Entry, Input, ReadError};
use sudoku_words::printable;

use crate::convert::board_from;
use crate::message::say;

/// Part 1 need not load a file that is larger than this.
const MAX_SDK_BYTES: u64 = 64 * 1024;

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
    more: Option<String>,
}

/// The puzzles of an input, each read when it is asked for.
pub fn read(input: &Input) -> impl Iterator<Item = Puzzle> {
    let for_part1 = input.path().filter(|path| is_for_part1(path));
    input.open().map(move |entry| Puzzle {
        input: input.clone(),
        name: entry.name,
        line: entry.line,
        board: match (for_part1, entry.grid) {
            // The student's loader has the last word, so that they see their own work.
            (Some(path), _) => {
                SudokuBoard::from_file(path).map_err(|error| Unreadable::by_part1(path, &error))
            }
            (None, Ok(grid)) => Ok(board_from(&grid)),
            (None, Err(error)) => Err(Unreadable::by_the_reader(&error)),
        },
    })
}

/// Whether a file holds just one board as part 1 reads it, or is a missing or damaged `.sdk` file.
pub fn is_for_part1(path: &Path) -> bool {
    // A pipe can be read only once, so it must not be opened here.
    let is_large_or_a_pipe =
        |it: fs::Metadata| !it.is_dir() && (!it.is_file() || it.len() > MAX_SDK_BYTES);
    if fs::metadata(path).is_ok_and(is_large_or_a_pipe) {
        return false;
    }
    let is_sdk = (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case("sdk"));
    match only_entry(path) {
        Some(entry) if entry.grid.is_err() && is_sdk => true,
        Some(_) => good_and_bad_rows(path) == Some((9, 0)),
        None => false,
    }
}

/// What the reader makes of a file, unless that is several puzzles.
pub fn only_entry(path: &Path) -> Option<Entry> {
    let mut entries = Input::file(path).open();
    entries.next().filter(|_| entries.next().is_none())
}

/// How many rows of a text file part 1 must accept, and how many it need not.
fn good_and_bad_rows(path: &Path) -> Option<(usize, usize)> {
    let text = fs::read_to_string(path).ok()?;
    let is_good = |row: &str| row.len() == 9 && row.chars().all(|c| matches!(c, '1'..='9' | '.'));
    let good = sdk_rows(&text).filter(|(_, row)| is_good(row)).count();
    Some((good, sdk_rows(&text).count() - good))
}

impl Puzzle {
    /// Prints a message about this puzzle, after its file, line and name.
    pub fn say(&self, message: &str) {
        say(format_args!("{}{message}", self.prefix()));
    }

    pub fn prefix(&self) -> String {
        let line = self.line.map(|line| format!(", line {line}"));
        let name = (self.name.as_ref()).map(|name| format!(" ({})", printable(name)));
        let (line, name) = (line.unwrap_or_default(), name.unwrap_or_default());
        format!("{}{line}{name}: ", self.input)
    }
}

impl Unreadable {
    fn by_the_reader(error: &ReadError) -> Unreadable {
        let (message, more) = (error.to_string(), error.excerpt());
        Unreadable { message, more }
    }

    /// In a file of another layout or encoding, part 1 stops at a line that is not the damaged one.
    /// So the reader's finding is added, unless there is only one bad row to stop at.
    pub fn by_part1(path: &Path, error: &anyhow::Error) -> Unreadable {
        let is_another_layout = good_and_bad_rows(path).is_none_or(|(_, bad)| bad > 1);
        let finding = only_entry(path).and_then(|entry| entry.grid.err());
        let finding = finding.filter(|_| is_another_layout && path.is_file());
        Unreadable {
            message: format!("{error:#}"),
            more: finding.map(|it| format!("It is in no other layout either: {it}")),
        }
    }

    pub fn say(&self) {
        say(printable(&self.message));
        if let Some(more) = &self.more {
            say(more);
        }
    }
}
