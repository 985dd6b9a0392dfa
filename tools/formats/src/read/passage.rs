//! Lines that are held until they can be read together, and the places in them.

use super::choose::Found;
use super::entry::{Entry, ReadError};
use super::split::offset_in;

/// The longest line or document.
pub const MAX_BYTES: usize = 64 << 20;

/// Lines that follow each other, each with a newline after it.
#[derive(Debug, Default)]
pub struct Passage {
    pub text: String,
    pub first_line: usize,
}

impl Passage {
    pub fn push(&mut self, number: usize, line: &str) {
        if self.text.is_empty() {
            self.first_line = number;
        }
        self.text.extend([line, "\n"]);
    }

    /// Forgets the lines before byte `end`.
    pub fn drain(&mut self, end: usize) {
        self.first_line += newlines(&self.text[..end]);
        self.text.drain(..end);
    }
}

/// Gives line numbers and columns to what was found, in order, in `text`.
pub fn entries(text: &str, first_line: usize, found: Vec<Found>) -> impl Iterator<Item = Entry> {
    let mut place = (0, first_line, 1);
    found.into_iter().map(move |found| {
        place = moved(place, text, found.at);
        let grid = found.board.map_err(|(at, cause)| {
            let (offset, line, column) = moved(place, text, at);
            ReadError::on_line(line, cause).at(column, text.split_at(offset))
        });
        let (name, line) = (found.name, Some(place.1));
        Entry { name, line, grid }
    })
}

/// A byte's offset, line and column.
type Place = (usize, usize, usize);

/// Each place is counted on from the last, so that a huge text with many faults is counted once.
fn moved((start, line, column): Place, text: &str, to: &str) -> Place {
    let offset = offset_in(text, to).max(start);
    let passed = &text[start..offset];
    let column = match passed.rsplit_once('\n') {
        Some((_, last_line)) => 1 + last_line.chars().count(),
        None => column + passed.chars().count(),
    };
    (offset, line + newlines(passed), column)
}

fn newlines(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}
