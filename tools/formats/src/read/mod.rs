//! Finds the puzzles in a file, in five stages. Each hands plain values to the next.
//!
//! 1. `decode` turns bytes into lines.
//! 2. `split` cuts a line into cells, whatever stands between them. `cell` says how one is spelt,
//!    and `field` finds the 81 of a whole puzzle.
//! 3. `classify` calls a line a row, a whole puzzle, a frame, a comment or text.
//! 4. The cells are gathered into boards: rows by `grids`, whole puzzles by `list`, and what is in
//!    brackets or tags by `document`. `route` sends each line to one of the three. All of them
//!    leave it to `board` to accept nine rows of nine, or to say what is wrong.
//! 5. `choose` and `sections` drop the solutions and the games in progress, `names` finds each
//!    puzzle's title, and `unread` makes sure that what was passed over holds no board.
//!
//! Cells and faults are slices of the text, which `passage` turns into lines and columns at the end.

mod board;
mod cell;
mod choose;
mod classify;
mod decode;
mod document;
mod entry;
mod field;
mod grids;
mod list;
mod names;
mod passage;
mod route;
mod sections;
mod split;
mod unread;

use std::fmt;
use std::io::{self, Cursor, Read};
use std::iter::FusedIterator;
use std::time::Duration;

use decode::{Arrival, Lines, Source};
pub use entry::{Entry, ReadError};
use route::Router;

/// A stream that is silent this long after a grid's ninth row is taken to have no tenth.
const PAUSE: Duration = Duration::from_millis(100);

/// The puzzles of a file, in order. There is always at least one entry: a file that cannot be
/// read, or holds no puzzle, ends with an entry that says so.
pub struct Reader {
    name: String,
    source: Source,
    lines: Lines,
    router: Router,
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
            Err(error) => Reader::failed(name.into(), decode::cannot_read(error)),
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
            source,
            lines: Lines::default(),
            router: Router::default(),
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
        if self.router.ready.is_empty()
            && !self.finished
            && self.router.is_in_list()
            && let Some((line, grid)) = self.lines.clean_puzzle(self.router.list.expects_pairs)
        {
            let (name, line, grid) = (None, Some(line), Ok(grid));
            return Some(Entry { name, line, grid });
        }
        self.parse_entry(may_wait)
    }

    fn parse_entry(&mut self, may_wait: bool) -> Option<Entry> {
        while self.router.ready.is_empty() && !self.finished {
            match self.advance(may_wait) {
                Ok(Arrival::Bytes) => {}
                Ok(Arrival::NothingYet) => return None,
                Ok(Arrival::End) => self.finish(None),
                Err(error) => self.finish(Some(error)),
            }
        }
        let mut entry = self.router.ready.pop_front()?;
        if let Err(error) = &mut entry.grid {
            error.name_file(&self.name);
        }
        self.gave_any = true;
        Some(entry)
    }

    /// Parses one line, or reads more bytes. An error ends the file.
    fn advance(&mut self, may_wait: bool) -> Result<Arrival, ReadError> {
        if let Some((number, line)) = self.lines.next_line()? {
            self.router.line(number, &line)?;
            return Ok(Arrival::Bytes);
        }
        if !may_wait {
            return self.lines.fill(&mut self.source, Some(Duration::ZERO));
        }
        match self.lines.fill(&mut self.source, Some(PAUSE))? {
            Arrival::NothingYet if self.lines.is_mid_line() => {}
            // The stream's writer may be waiting for an answer.
            Arrival::NothingYet if self.router.run.looks_finished() => self.router.close_run(),
            Arrival::NothingYet => {}
            arrival => return Ok(arrival),
        }
        if self.router.ready.is_empty() {
            self.lines.fill(&mut self.source, None)
        } else {
            Ok(Arrival::Bytes)
        }
    }

    fn finish(&mut self, fault: Option<ReadError>) {
        self.finished = true;
        let fault = fault.or_else(|| self.router.close_document().err());
        self.router.title();
        let found_nothing = !self.gave_any && self.router.ready.is_empty();
        let cause = match self.router.has_text {
            true => "no puzzle found; write nine rows of nine cells, or 81 cells on one line",
            false => "no puzzle found: it is empty",
        };
        let fault = fault.or(found_nothing.then(|| ReadError::of_file(cause)));
        self.router.ready.extend(fault.map(ReadError::into_entry));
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
