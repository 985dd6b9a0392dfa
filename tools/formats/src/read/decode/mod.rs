//! The first stage: from a stream of bytes to numbered lines of text.

pub mod foreign;
mod source;

use std::borrow::Cow;
use std::io;
use std::time::Duration;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8, WINDOWS_1252};
pub use source::{Arrival, Source};

use super::entry::ReadError;
use super::passage::MAX_BYTES;
use crate::Grid;

/// Enough bytes to tell what kind of file it is, and no more than the shortest entry, `invalid\n`.
const ENOUGH_TO_TELL: usize = 8;
/// How much of a line the detector is shown.
const SAMPLE: usize = 4096;

#[derive(Default)]
pub struct Lines {
    /// What has arrived, in an encoding that writes ASCII as ASCII.
    bytes: Vec<u8>,
    /// Where the next line starts in `bytes`.
    start: usize,
    /// How much of that line is known to hold no line end.
    searched: usize,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_cr: bool,
    number: usize,
    /// Enough has arrived to look for a byte-order mark.
    has_begun: bool,
    has_ended: bool,
    /// Turns a file with a byte-order mark into UTF-8.
    transcoder: Option<Decoder>,
    /// The encoding of `bytes`. It is not known while every line has been ASCII.
    encoding: Option<&'static Encoding>,
}

impl Lines {
    /// The fast path: the next line's number and puzzle, if it is 81 of `1`-`9`, `.` and `0`.
    /// With `or_pair`, a comma and a solution may follow them, as in the big Kaggle sets.
    #[inline]
    pub fn clean_puzzle(&mut self, or_pair: bool) -> Option<(usize, Grid)> {
        let (cells, mut rest) = self.bytes[self.start..].split_first_chunk()?;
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
        self.start = self.bytes.len() - rest.len();
        (self.searched, self.after_cr) = (0, false);
        self.number += 1;
        Some((self.number, grid))
    }

    /// The next line and its number, if the whole of it has arrived.
    pub fn next_line(&mut self) -> Result<Option<(usize, Cow<'_, str>)>, ReadError> {
        if !self.has_begun {
            return Ok(None);
        }
        if self.after_cr && self.is_mid_line() {
            self.start += usize::from(self.bytes[self.start] == b'\n');
            self.after_cr = false;
        }
        let rest = &self.bytes[self.start..];
        let found = memchr::memchr3(b'\n', b'\r', 0, &rest[self.searched..]);
        let (line, after) = rest.split_at(found.map_or(rest.len(), |at| self.searched + at));
        if line.len() > MAX_BYTES {
            let cause = "this line is longer than 64 MiB; put each puzzle on a line of its own";
            return Err(ReadError::on_line(self.number + 1, cause));
        }
        let line_end = match after {
            [0, ..] if self.number == 0 => return Err(ReadError::of_file(foreign::BINARY)),
            [0, ..] => return Err(ReadError::on_line(self.number + 1, foreign::BINARY)),
            [b'\r', b'\n', ..] => 2,
            [_, ..] => 1,
            [] if self.has_ended && !line.is_empty() => 0,
            [] => {
                self.searched = line.len();
                return Ok(None);
            }
        };
        self.start += line.len() + line_end;
        (self.searched, self.after_cr) = (0, after == b"\r");
        self.number += 1;
        if self.encoding.is_none() && !line.is_ascii() {
            self.encoding = Some(detect(line));
        }
        // Any line may start with a byte-order mark, because people join files.
        let (text, _) = self.encoding.unwrap_or(UTF_8).decode_with_bom_removal(line);
        Ok(Some((self.number, text)))
    }

    /// Reads on, waiting no longer than `patience`. `End` comes after the last line was taken.
    pub fn fill(
        &mut self,
        source: &mut Source,
        patience: Option<Duration>,
    ) -> Result<Arrival, ReadError> {
        if self.has_ended {
            return Ok(Arrival::End);
        }
        self.bytes.drain(..self.start);
        self.start = 0;
        let mut new = self.bytes.len();
        let arrival = source.read(&mut self.bytes, patience);
        match arrival.map_err(cannot_read)? {
            Arrival::NothingYet => return Ok(Arrival::NothingYet),
            Arrival::End => self.has_ended = true,
            Arrival::Bytes => {}
        }
        if !self.has_begun && (self.has_ended || self.bytes.len() >= ENOUGH_TO_TELL) {
            if let Some(advice) = foreign::recognise(&self.bytes) {
                return Err(ReadError::of_file(advice));
            }
            self.transcoder = Encoding::for_bom(&self.bytes).map(|(found, _)| found.new_decoder());
            self.encoding = self.transcoder.is_some().then_some(UTF_8);
            (self.has_begun, new) = (true, 0);
        }
        if let Some(transcoder) = &mut self.transcoder {
            let raw = self.bytes.split_off(new);
            let room = transcoder.max_utf8_buffer_length(raw.len());
            let mut text = String::with_capacity(room.expect("a chunk is small"));
            let _ = transcoder.decode_to_string(&raw, &mut text, self.has_ended);
            self.bytes.extend_from_slice(text.as_bytes());
        }
        Ok(Arrival::Bytes)
    }

    /// Whether a line has begun to arrive, so that more is surely on its way.
    pub fn is_mid_line(&self) -> bool {
        self.start < self.bytes.len()
    }
}

/// UTF-8 or Windows-1252. One accent is too little to tell the other old encodings from that one.
fn detect(line: &[u8]) -> &'static Encoding {
    let sample = &line[Encoding::ascii_valid_up_to(line)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample[..sample.len().min(SAMPLE)], sample.len() <= SAMPLE);
    let guess = detector.guess(None, Utf8Detection::Allow);
    if guess == UTF_8 { UTF_8 } else { WINDOWS_1252 }
}

pub fn cannot_read(error: io::Error) -> ReadError {
    ReadError::of_file(format!("cannot read it: {error}"))
}
