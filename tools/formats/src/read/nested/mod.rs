//! Nested lists and objects, as JSON, Python, Java, C and NumPy write them.
//!
//! One forgiving scanner serves them all. A first pass only counts brackets and keeps the text, so
//! that a document over the limits is refused quickly. The second builds no tree: each list or
//! object is boiled down to a row or to its puzzles as soon as it closes.

mod choose;
mod frame;
mod scan;

use std::mem;
use std::sync::Arc;

pub(super) use frame::Frame;
use scan::{Piece, Scanner, first_opener};

use super::grids;
use super::line::{Line, offset_in};
use super::one_line::long_fields;
use super::{Entry, MAX_BYTES, MAX_DEPTH, ReadError};

/// A document: from an opening bracket to the end of the line where all have closed.
pub(super) struct Nested {
    first_line: Arc<Line>,
    /// Where the first bracket is.
    start: usize,
    /// The other lines, each after a newline.
    later_lines: String,
    scanner: Scanner,
    /// The brackets that are open.
    open: String,
    /// The first bracket that closed one of another kind.
    mismatch: Option<ReadError>,
}

impl Nested {
    /// The document that starts in this line, if there is one.
    pub fn starting_in(line: &Arc<Line>) -> Option<Nested> {
        let start = first_opener(&line.text)?;
        long_fields(&line.text[..start]).is_empty().then(|| Nested {
            first_line: Arc::clone(line),
            start,
            later_lines: String::new(),
            scanner: Scanner::default(),
            open: String::new(),
            mismatch: None,
        })
    }

    pub fn is_closed(&self) -> bool {
        self.open.is_empty()
    }

    pub fn first_line(&self) -> Arc<Line> {
        Arc::clone(&self.first_line)
    }

    pub fn is_one_line(&self) -> bool {
        self.later_lines.is_empty()
    }

    /// Whether this is a broken record among JSON lines, and `line` the next record.
    pub fn is_cut_short_by(&self, line: &Line) -> bool {
        let first = self.first_line.text.trim_end();
        let expects_object = first.ends_with(['[', ':']) || first.ends_with("},");
        self.is_one_line()
            && first.starts_with("{\"")
            && line.text.starts_with("{\"")
            && !expects_object
    }

    /// Takes a line, starting with the first. An error ends the file.
    pub fn line(&mut self, line: &Line) -> Result<(), ReadError> {
        if line.number > self.first_line.number {
            self.later_lines.extend(["\n", &line.text]);
        }
        if self.first_line.text.len() + self.later_lines.len() > MAX_BYTES {
            let cause = "the document that starts here is over 64 MiB; put each puzzle on a line of its own";
            return Err(ReadError::on_line(self.first_line.number, cause));
        }
        let text = self.part_of(line);
        let error = |bracket, cause| ReadError::at(line, offset_in(&line.text, bracket), cause);
        for piece in self.scanner.pieces(text) {
            match piece {
                Piece::Opener(opener) if self.open.len() == MAX_DEPTH => {
                    return Err(error(
                        opener,
                        "the brackets are nested more than 32 deep".to_owned(),
                    ));
                }
                Piece::Opener(opener) => self.open.push_str(opener),
                Piece::Closer(closer) => {
                    // One too many belongs to a call such as `np.array(`, which began earlier.
                    if let Some(opener) = self.open.pop()
                        && !matches!((opener, closer), ('[', "]") | ('{', "}") | ('(', ")"))
                        && self.mismatch.is_none()
                    {
                        let cause =
                            format!("this '{closer}' does not match the '{opener}' before it");
                        self.mismatch = Some(error(closer, cause));
                    }
                }
                Piece::Key(_) | Piece::Value(_) => {}
            }
        }
        Ok(())
    }

    fn part_of<'a>(&self, line: &'a Line) -> &'a str {
        let is_first = line.number == self.first_line.number;
        &line.text[if is_first { self.start } else { 0 }..]
    }

    /// The puzzles of a document that has closed.
    pub fn entries(self) -> Vec<Entry> {
        let mut entries = self.outermost_frame().into_entries();
        // Code may hold rows that are in no list. JSON may not, and its keys must be heeded.
        let is_code = !self.is_one_line() && !self.later_lines.contains("\":");
        if is_code && entries.iter().all(|entry| entry.grid.is_err()) {
            let grids = grids::in_lines(self.lines());
            let is_puzzle =
                |entry: &Entry| entry.grid.as_ref().is_ok_and(|grid| grid.givens() < 81);
            if grids.len() >= entries.len() && grids.iter().any(is_puzzle) {
                entries = grids;
            }
        }
        match self.mismatch.filter(|_| !entries.is_empty()) {
            Some(error) => vec![self.first_line.entry(Err(error))],
            None => entries,
        }
    }

    fn lines(&self) -> impl Iterator<Item = Arc<Line>> {
        let later_lines = (self.first_line.number..)
            .zip(self.later_lines.split('\n'))
            .skip(1)
            .map(|(number, text)| Line::new(number, text.to_owned()));
        std::iter::once(self.first_line()).chain(later_lines)
    }

    fn outermost_frame(&self) -> Frame {
        let (mut scanner, mut parents) = (Scanner::default(), Vec::new());
        let mut frame = Frame::new(&self.first_line, self.start);
        for line in self.lines() {
            let at = |bracket| offset_in(&line.text, bracket);
            for piece in scanner.pieces(self.part_of(&line)) {
                match piece {
                    Piece::Opener(opener) => {
                        parents.push(mem::replace(&mut frame, Frame::new(&line, at(opener))));
                    }
                    Piece::Closer(closer) => {
                        if let Some(parent) = parents.pop() {
                            let child = mem::replace(&mut frame, parent);
                            frame.child(child, &line, at(closer));
                        }
                    }
                    Piece::Key(name) => frame.key(name),
                    Piece::Value(text) => frame.scalar(&line, text),
                }
            }
        }
        frame
    }

    pub fn unclosed(self) -> Entry {
        let error = self.mismatch.unwrap_or_else(|| {
            ReadError::at(
                &self.first_line,
                self.start,
                "this bracket is never closed; is the text cut short?",
            )
        });
        self.first_line.entry(Err(error))
    }
}
