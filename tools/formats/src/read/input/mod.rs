//! From a stream of bytes to numbered lines.

mod encoding;
mod foreign;
mod source;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use encoding::{Encoding, decode_line};
pub use source::{Arrival, Source};

use super::line::Line;
use super::{MAX_BYTES, ReadError};
use crate::Grid;

/// Enough bytes to tell the encoding, and no more than the shortest entry, `invalid\n`.
const ENOUGH_TO_TELL: usize = 8;

pub struct Lines {
    source: Source,
    encoding: Option<Encoding>,
    /// Bytes that are not transcoded yet.
    raw: Vec<u8>,
    text: Vec<u8>,
    /// Where the next line starts in `text`.
    start: usize,
    /// How much of that line is known to hold no line end.
    searched: usize,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_cr: bool,
    ended: bool,
    number: usize,
}

impl Lines {
    pub fn new(source: Source) -> Lines {
        Lines {
            source,
            encoding: None,
            raw: Vec::new(),
            text: Vec::new(),
            start: 0,
            searched: 0,
            after_cr: false,
            ended: false,
            number: 0,
        }
    }

    /// The fast path: the next line's number and puzzle, if it is 81 of `1`-`9`, `.` and `0`.
    /// With `or_pair`, a comma and a solution may follow them, as in the big Kaggle sets.
    #[inline]
    pub fn clean_puzzle(&mut self, or_pair: bool) -> Option<(usize, Grid)> {
        let (cells, mut rest) = self.text[self.start..].split_first_chunk()?;
        if or_pair && let [b',', after_comma @ ..] = rest {
            let solution;
            (solution, rest) = after_comma.split_first_chunk()?;
            let is_full = |cells| Grid::from_ascii(cells).map(|grid| !grid.cells().contains(&0));
            if is_full(cells)? || !is_full(solution)? {
                return None;
            }
        }
        let ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = rest else {
            return None;
        };
        let grid = Grid::from_ascii(cells)?;
        self.start = self.text.len() - rest.len();
        (self.searched, self.after_cr) = (0, false);
        self.number += 1;
        Some((self.number, grid))
    }

    /// The next line, if the whole of it has arrived.
    pub fn next_line(&mut self) -> Result<Option<Arc<Line>>, ReadError> {
        if self.after_cr && self.start < self.text.len() {
            self.start += usize::from(self.text[self.start] == b'\n');
            self.after_cr = false;
        }
        let rest = &self.text[self.start..];
        let found = memchr::memchr3(b'\n', b'\r', 0, &rest[self.searched..]);
        let length = found.map_or(rest.len(), |at| self.searched + at);
        if length > MAX_BYTES {
            let cause = "this line is longer than 64 MiB; put each puzzle on a line of its own";
            return Err(ReadError::on_line(self.number + 1, cause));
        }
        let line_end = match &rest[length..] {
            [0, ..] => return Err(self.binary()),
            [b'\r', b'\n', ..] => 2,
            [_, ..] => 1,
            [] if self.ended && length > 0 => 0,
            [] => {
                self.searched = length;
                return Ok(None);
            }
        };
        self.after_cr = &rest[length..] == b"\r";
        self.number += 1;
        let line = Line::new(self.number, decode_line(&rest[..length]));
        self.start += length + line_end;
        self.searched = 0;
        Ok(Some(line))
    }

    fn binary(&self) -> ReadError {
        let cause = "this is binary data, not text: it holds a NUL byte";
        match self.number {
            0 => ReadError::of_file(cause),
            before => ReadError::on_line(before + 1, cause),
        }
    }

    /// Reads on, waiting no longer than `patience`. `End` comes after the last line was taken.
    pub fn fill(&mut self, patience: Option<Duration>) -> Result<Arrival, ReadError> {
        if self.ended {
            return Ok(Arrival::End);
        }
        self.text.drain(..self.start);
        self.start = 0;
        let target = match self.encoding {
            Some(Encoding::Bytes) => &mut self.text,
            _ => &mut self.raw,
        };
        match self.source.read(target, patience).map_err(cannot_read)? {
            Arrival::NothingYet => return Ok(Arrival::NothingYet),
            Arrival::End => self.ended = true,
            Arrival::Bytes => {}
        }
        if self.encoding.is_none() && (self.ended || self.raw.len() >= ENOUGH_TO_TELL) {
            if let Some(advice) = foreign::recognise(&self.raw) {
                return Err(ReadError::of_file(advice));
            }
            self.encoding = Some(Encoding::of(&self.raw));
        }
        if let Some(encoding) = self.encoding {
            encoding.transcode(&mut self.raw, &mut self.text, self.ended);
        }
        Ok(Arrival::Bytes)
    }

    /// Whether a line has begun to arrive, so that more is surely on its way.
    pub fn is_mid_line(&self) -> bool {
        self.start < self.text.len()
    }
}

pub fn cannot_read(error: io::Error) -> ReadError {
    ReadError::of_file(format!("cannot read it: {error}"))
}
