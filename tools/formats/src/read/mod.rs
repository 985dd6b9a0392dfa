//! Finds the puzzles in a file.
//!
//! `input` turns bytes into lines. `parser` hands each line to the layout that it belongs to:
//! `one_line`, `grids`, `spaces`, `nested` or `xml`. All of them spell cells as `cell` says.
//! `unread` watches what none of them takes, in case it is a board.

mod cell;
mod columns;
mod comment;
mod error;
mod grids;
mod input;
mod line;
mod nested;
mod one_line;
mod parser;
mod sdk;
mod spaces;
mod split;
mod titles;
mod unread;
mod wrapping;
mod xml;

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, Cursor, Read};
use std::iter::FusedIterator;
use std::time::Duration;

pub use error::ReadError;
use input::{Arrival, Lines, Source};
use parser::Parser;

use crate::Grid;

/// The longest line or document.
const MAX_BYTES: usize = 64 << 20;
/// The deepest nesting in a document.
const MAX_DEPTH: usize = 32;
/// A stream that is silent this long after a grid's ninth row is taken to have no tenth.
const PAUSE: Duration = Duration::from_millis(100);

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

type Entries = VecDeque<Entry>;

/// The puzzles of a file, in order. There is always at least one entry: a file that cannot be
/// read, or holds no puzzle, ends with an entry that says so.
pub struct Reader {
    name: String,
    lines: Lines,
    parser: Parser,
    ready: Entries,
    gave_any: bool,
    finished: bool,
}

impl Reader {
    /// Reads a stream, such as a pipe, and gives each puzzle without waiting for the next.
    /// `name` is for messages.
    ///
    /// A thread reads ahead. Once the reader is dropped, it ends after its current read.
    pub fn new(name: impl Into<String>, stream: impl Read + Send + 'static) -> Reader {
        match Source::threaded(stream) {
            Ok(source) => Reader::with_source(name.into(), source),
            Err(error) => Reader::failed(name.into(), input::cannot_read(error)),
        }
    }

    /// Reads text or bytes in memory. `name` is for messages.
    pub fn from_bytes(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Reader {
        Reader::never_waiting(name.into(), Cursor::new(bytes.into()))
    }

    pub(crate) fn never_waiting(name: String, file: impl Read + Send + 'static) -> Reader {
        Reader::with_source(name, Source::Direct(Box::new(file)))
    }

    pub(crate) fn failed(name: String, error: ReadError) -> Reader {
        let mut reader = Reader::never_waiting(name, io::empty());
        reader.finish(Some(error));
        reader
    }

    fn with_source(name: String, source: Source) -> Reader {
        Reader {
            name,
            lines: Lines::new(source),
            parser: Parser::default(),
            ready: Entries::new(),
            gave_any: false,
            finished: false,
        }
    }

    /// Appends up to `max` entries to `batch`, and returns how many. It waits for the first
    /// only, so whoever feeds one puzzle at a time gets each answer. 0 means the end.
    #[doc(hidden)]
    pub fn read_batch(&mut self, batch: &mut Vec<Entry>, max: usize) -> usize {
        for count in 0..max {
            match self.next_entry(count == 0) {
                Some(entry) => batch.push(entry),
                None => return count,
            }
        }
        max
    }

    #[inline]
    fn next_entry(&mut self, may_wait: bool) -> Option<Entry> {
        if self.ready.is_empty()
            && !self.finished
            && self.parser.is_between_clean_lines()
            && let Some((line, grid)) = self.lines.clean_puzzle(self.parser.expects_pairs())
        {
            return Some(Entry {
                name: None,
                line: Some(line),
                grid: Ok(grid),
            });
        }
        self.parse_entry(may_wait)
    }

    fn parse_entry(&mut self, may_wait: bool) -> Option<Entry> {
        while self.ready.is_empty() && !self.finished {
            match self.advance(may_wait) {
                Ok(Arrival::Bytes) => {}
                Ok(Arrival::NothingYet) => return None,
                Ok(Arrival::End) => self.finish(None),
                Err(error) => self.finish(Some(error)),
            }
            self.ready.retain(|entry| self.parser.keeps(entry));
        }
        let mut entry = self.ready.pop_front()?;
        if let Err(error) = &mut entry.grid {
            error.name_file(&self.name);
        }
        self.gave_any = true;
        Some(entry)
    }

    /// Parses one line, or reads more bytes. An error ends the file.
    fn advance(&mut self, may_wait: bool) -> Result<Arrival, ReadError> {
        if let Some(line) = self.lines.next_line()? {
            self.parser.line(&line, &mut self.ready)?;
            return Ok(Arrival::Bytes);
        }
        if !may_wait {
            return self.lines.fill(Some(Duration::ZERO));
        }
        match self.lines.fill(Some(PAUSE))? {
            Arrival::NothingYet if !self.lines.is_mid_line() => self.parser.pause(&mut self.ready),
            Arrival::NothingYet => {}
            arrival => return Ok(arrival),
        }
        if self.ready.is_empty() {
            self.lines.fill(None)
        } else {
            Ok(Arrival::Bytes)
        }
    }

    fn finish(&mut self, fault: Option<ReadError>) {
        self.finished = true;
        self.parser.end(fault.is_some(), &mut self.ready);
        let found_nothing = !self.gave_any && self.ready.is_empty();
        if let Some(error) = fault.or_else(|| found_nothing.then(|| self.parser.no_puzzle())) {
            self.ready.push_back(Entry {
                name: None,
                line: error.line(),
                grid: Err(error),
            });
        }
    }
}

impl Iterator for Reader {
    type Item = Entry;

    #[inline]
    fn next(&mut self) -> Option<Entry> {
        self.next_entry(true)
    }
}

impl FusedIterator for Reader {}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}
