//! Nested lists and objects, as JSON, Python, Java, C and NumPy write them.
//!
//! One forgiving scanner serves them all. It builds no tree: each list or object is boiled down
//! to a row or to its puzzles as soon as it closes.

mod choose;
mod frame;

use std::sync::Arc;

use frame::Frame;

use super::line::Line;
use super::one_line::long_fields;
use super::split::is_space;
use super::{Entry, MAX_BYTES, MAX_DEPTH, ReadError};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// A document: from an opening bracket to the end of the line where all have closed.
pub(super) struct Nested {
    first_line: Arc<Line>,
    /// Where the first bracket is.
    start: usize,
    outside: Frame,
    open: Vec<Frame>,
    lines: usize,
    bytes: usize,
    in_block_comment: bool,
    /// The first bracket that closed one of another kind.
    mismatch: Option<ReadError>,
}

impl Nested {
    /// The document that starts in this line, if a bracket there opens data rather than an aside.
    pub fn starting_in(line: &Arc<Line>) -> Option<Nested> {
        let text = &line.text;
        let (start, _) = text
            .match_indices(OPENERS)
            .take(8)
            .find(|&(at, _)| opens_data(text, at))?;
        long_fields(&text[..start]).is_empty().then(|| Nested {
            first_line: Arc::clone(line),
            start,
            outside: Frame::new(line, start),
            open: Vec::new(),
            lines: 0,
            bytes: 0,
            in_block_comment: false,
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
        self.lines == 1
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

    pub fn entries(self) -> Vec<Entry> {
        let mut entries = self.outside.into_entries();
        if let Some(error) = self.mismatch.filter(|_| !entries.is_empty()) {
            entries = vec![self.first_line.entry(Err(error))];
        }
        entries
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

    /// Scans a line. An error ends the file.
    pub fn line(&mut self, line: &Arc<Line>) -> Result<(), ReadError> {
        let mut rest = &line.text[if self.lines == 0 { self.start } else { 0 }..];
        self.lines += 1;
        self.bytes += line.text.len() + 1;
        if self.bytes > MAX_BYTES {
            let cause = "the document that starts here is over 64 MiB; put each puzzle on a line of its own";
            return Err(ReadError::on_line(self.first_line.number, cause));
        }
        loop {
            rest = self.skip_filler(rest);
            let at = line.text.len() - rest.len();
            let Some(first) = rest.chars().next() else {
                return Ok(());
            };
            if OPENERS.contains(&first) {
                self.open_frame(line, at)?;
                rest = &rest[1..];
            } else if CLOSERS.contains(&first) {
                self.close_frame(line, at);
                rest = &rest[1..];
            } else {
                let (value, after) = scalar(rest);
                let is_key = after.trim_start().starts_with([':', '=']);
                let frame = self.open.last_mut().unwrap_or(&mut self.outside);
                if is_key {
                    frame.key(value);
                } else {
                    frame.scalar(line, value);
                }
                rest = after;
            }
        }
    }

    /// Skips spaces, punctuation and comments.
    fn skip_filler<'a>(&mut self, mut rest: &'a str) -> &'a str {
        loop {
            if self.in_block_comment {
                let Some((_, after)) = rest.split_once("*/") else {
                    return "";
                };
                (rest, self.in_block_comment) = (after, false);
            }
            rest = rest.trim_start_matches(is_filler);
            match rest.strip_prefix("/*") {
                Some(comment) => (rest, self.in_block_comment) = (comment, true),
                None if is_line_comment(rest) => return "",
                None => return rest,
            }
        }
    }

    fn open_frame(&mut self, line: &Arc<Line>, at: usize) -> Result<(), ReadError> {
        if self.open.len() == MAX_DEPTH {
            return Err(ReadError::at(
                line,
                at,
                "the brackets are nested more than 32 deep",
            ));
        }
        self.open.push(Frame::new(line, at));
        Ok(())
    }

    fn close_frame(&mut self, line: &Arc<Line>, at: usize) {
        // One too many belongs to a call such as `np.array(`, which began before the document.
        let Some(frame) = self.open.pop() else {
            return;
        };
        let closer = &line.text[at..=at];
        if !matches!(
            (frame.opener(), closer),
            ("[", "]") | ("{", "}") | ("(", ")")
        ) {
            let cause = || {
                format!(
                    "this '{closer}' does not match the '{}' before it",
                    frame.opener()
                )
            };
            self.mismatch
                .get_or_insert_with(|| ReadError::at(line, at, cause()));
        }
        self.open
            .last_mut()
            .unwrap_or(&mut self.outside)
            .child(frame, line, at);
    }
}

/// A `#` that is followed by the rest of its row is a stray character in that row.
fn is_line_comment(rest: &str) -> bool {
    let Some(comment) = rest.strip_prefix('#') else {
        return rest.starts_with("//");
    };
    let ends_row = comment
        .chars()
        .take(100)
        .find(|&c| c.is_alphabetic() || "[]{}".contains(c));
    !comment.starts_with(',') && !matches!(ends_row, Some(']' | '}'))
}

fn is_filler(c: char) -> bool {
    matches!(c, ',' | ':' | '=' | ';') || is_space(c)
}

/// Whether the bracket at `at` is followed by nothing, another bracket, a string, a key or a list
/// of cells. `Grid [1]` and `(easy)` are titles.
fn opens_data(text: &str, at: usize) -> bool {
    let after = text[at + 1..].trim_start();
    let (word, rest) = scalar(after);
    if text[at..].starts_with('(') {
        return after.starts_with('(') || after.is_empty() && text[..at].trim_end().ends_with('=');
    }
    let is_key = text[at..].starts_with('{') && rest.starts_with(':');
    let is_item = super::cell::Cell::of_field(word).value().is_some() && rest.starts_with(',');
    let is_end = after.is_empty() || after.starts_with('#') || after.starts_with("//");
    is_end || after.starts_with(['[', '{', '(', '"', '\'']) || is_key || is_item
}

/// A string's contents or a bare word, and what follows it. A string ends with its line.
fn scalar(text: &str) -> (&str, &str) {
    let Some(quote @ ('"' | '\'')) = text.chars().next() else {
        let is_end = |c| is_filler(c) || OPENERS.contains(&c) || CLOSERS.contains(&c) || c == '"';
        return text.split_at(text.find(is_end).unwrap_or(text.len()));
    };
    let mut is_escaped = false;
    let is_end = |c| {
        let is_end = c == quote && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        is_end
    };
    let contents = &text[1..];
    contents
        .split_once(is_end)
        .unwrap_or((contents, &contents[contents.len()..]))
}
