//! Finds the puzzles in a file.

mod error;

use std::io::{BufRead, BufReader, Cursor, Read};

pub use error::ReadError;

use crate::{Grid, printable};

/// One puzzle of a file, or the reason why it cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its title, as the file has it: show it through [`printable`].
    pub name: Option<String>,
    /// The line where it starts, counting from 1. A fault of the whole file has none.
    pub line: Option<usize>,
    /// The puzzle.
    pub grid: Result<Grid, ReadError>,
}

/// The puzzles of a file, in order. There is always at least one entry.
pub struct Reader {
    name: String,
    source: BufReader<Box<dyn Read + Send>>,
    line: usize,
    last_word: Option<String>,
}

impl Reader {
    /// Reads a stream, such as a pipe. `name` is for messages.
    pub fn new(name: impl Into<String>, source: impl Read + Send + 'static) -> Reader {
        Reader {
            name: printable(&name.into()).into_owned(),
            source: BufReader::with_capacity(1 << 16, Box::new(source)),
            line: 0,
            last_word: Some("no puzzle found".into()),
        }
    }

    /// Reads text or bytes in memory. `name` is for messages.
    pub fn from_bytes(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Reader {
        Reader::new(name, Cursor::new(bytes.into()))
    }

    pub(crate) fn never_waiting(name: String, source: impl Read + Send + 'static) -> Reader {
        Reader::new(name, source)
    }

    pub(crate) fn failed(name: String, cause: String) -> Reader {
        Reader {
            last_word: Some(cause),
            ..Reader::from_bytes(name, "")
        }
    }

    /// Appends up to `max` entries to `batch`, and returns how many. It waits for the first
    /// only, so whoever feeds one puzzle at a time gets each answer. 0 means the end.
    pub fn read_batch(&mut self, batch: &mut Vec<Entry>, max: usize) -> usize {
        let mut count = 0;
        while count < max && (count == 0 || self.source.buffer().len() > 200) {
            let Some(entry) = self.next() else { break };
            batch.push(entry);
            count += 1;
        }
        count
    }
}

impl Iterator for Reader {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let (mut name, mut first, mut cells, mut text) = (None, None, String::new(), String::new());
        while cells.len() < 81 && self.source.read_line(&mut text).is_ok_and(|read| read > 0) {
            self.line += 1;
            if text.starts_with(|c: char| c == '#' || c.is_alphabetic()) {
                name = Some(text.trim().to_owned());
            } else if !text.trim().is_empty() && !text.starts_with('-') {
                first.get_or_insert(self.line);
                cells.extend(text.chars().filter(|&c| !c.is_whitespace() && c != '|'));
            }
            text.clear();
        }
        let last_word = self.last_word.take();
        let grid = match first {
            Some(line) => cells
                .parse()
                .map_err(|cause| format!("{}, line {line}: {cause}", self.name)),
            None => Err(format!("{}: {}", self.name, last_word?)),
        };
        Some(Entry {
            name,
            line: first,
            grid: grid.map_err(|text| ReadError(Box::new((text, None)))),
        })
    }
}
