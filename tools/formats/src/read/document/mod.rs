//! Documents: lists in brackets, and XML.
//!
//! `brackets` and `xml` cut the text into the same kind of `piece`. While lines arrive, the pieces
//! are only counted, to see when the document closes. Then `group` boils each list or element down
//! to a row or to its puzzles.

mod brackets;
mod group;
mod piece;
mod xml;

use group::Group;
use piece::{Piece, Syntax};

use super::board::fault;
use super::choose::Found;
use super::classify::comment;
use super::decode::foreign;
use super::entry::ReadError;
use super::field::long_fields;
use super::passage::{MAX_BYTES, Passage};
use super::unread;

const MAX_DEPTH: usize = 32;
const TOO_DEEP: &str = "this is nested more than 32 deep";
const TOO_LONG: &str = "the document that starts here is over 64 MiB; split it";
const NO_PUZZLE: &str = "this object holds no puzzle";
const NOT_CLOSED: &str = "what opens above is never closed; is the text cut short?";

/// From an opening bracket or tag to the end of the line where all have closed.
#[derive(Default)]
pub struct Document {
    pub passage: Passage,
    lines: usize,
    syntax: Syntax,
    /// Where the first bracket or tag is.
    start: usize,
    /// How far the text has been cut into pieces.
    scanned: usize,
    /// How much was left over then. A long comment is tried again only when it has doubled.
    left_over: usize,
    /// How many groups are open, once the first has been.
    depth: Option<usize>,
}

impl Document {
    /// The document that starts in this line, if there is one.
    pub fn starting_in(line: &str) -> Option<Document> {
        let is_opener = |byte| matches!(byte, b'[' | b'{' | b'(' | b'<');
        let first = line.bytes().position(is_opener)?;
        let mut new = Document::default();
        (new.syntax, new.start) = match xml::starts(line) {
            true => (Syntax::Xml, first),
            false => (Syntax::Code, brackets::first_opener(line)?),
        };
        new.scanned = new.start;
        let follows_puzzle = long_fields(&line[..new.start]).next().is_some();
        (!follows_puzzle && comment(line.trim()).is_none()).then_some(new)
    }

    fn is_json_line(&self) -> bool {
        self.lines == 1 && self.passage.text.starts_with("{\"")
    }

    /// Whether this is a broken record among JSON lines, and `line` the next record.
    pub fn is_cut_short_by(&self, line: &str) -> bool {
        let expects_object = |first: &str| first.ends_with(['[', ':']) || first.ends_with("},");
        line.starts_with("{\"")
            && self.is_json_line()
            && !expects_object(self.passage.text.trim_end())
    }

    /// Takes a line, starting with the first, and says if it is the last. An error ends the file.
    pub fn push(&mut self, number: usize, line: &str) -> Result<bool, ReadError> {
        self.passage.push(number, line);
        self.lines += 1;
        if self.syntax == Syntax::Code && line.contains("\":") {
            self.syntax = Syntax::Json;
        }
        let mut rest = &self.passage.text[self.scanned..];
        if self.passage.text.len() > MAX_BYTES + 1 {
            return Err(ReadError::on_line(self.passage.first_line, TOO_LONG));
        } else if self.left_over > 4096 && rest.len() < 2 * self.left_over {
            return Ok(false);
        }
        for piece in pieces(self.syntax, &mut rest) {
            self.depth = Some(match (piece, self.depth) {
                (Piece::Open(root), None) => foreign::check_root(root).and(Ok(1))?,
                (Piece::Open(_), Some(MAX_DEPTH)) => Err(ReadError::on_line(number, TOO_DEEP))?,
                (Piece::Open(_), Some(depth)) => depth + 1,
                // One too many belongs to a call such as `np.array(`, which began earlier.
                (Piece::Close(_), Some(depth)) => depth.saturating_sub(1),
                _ => continue,
            });
        }
        (self.scanned, self.left_over) = (self.passage.text.len() - rest.len(), rest.len());
        Ok(self.depth == Some(0))
    }

    /// The puzzles, or `None` if it is code without any, whose lines may yet be rows. If it comes
    /// straight after a puzzle, `is_in_list`, an object on one line must hold one.
    pub fn read(&self, is_in_list: bool) -> Option<Vec<Found<'_>>> {
        let whole = &self.passage.text[self.start..];
        let (mut group, mut parents) = (Group::new(whole, None, self.syntax), Vec::new());
        for piece in pieces(self.syntax, &mut &*whole) {
            match piece {
                Piece::Key(name) => group.key = Some(name),
                Piece::Value(value) => group.value(value),
                Piece::Open(_) if parents.len() == MAX_DEPTH => break,
                Piece::Open(opener) => {
                    let child = Group::new(opener, group.key.take(), self.syntax);
                    parents.push(std::mem::replace(&mut group, child));
                }
                Piece::Close(closer) => {
                    if let Some(parent) = parents.pop() {
                        let child = std::mem::replace(&mut group, parent);
                        group.child(child, closer, whole);
                    }
                }
            }
        }
        let error = |at, cause| Found::new(at, fault(at, cause));
        if !parents.is_empty() || self.depth.is_none() {
            // An element is whole by itself, so those before the cut are kept.
            parents.push(group);
            parents.retain(|_| self.syntax == Syntax::Xml);
            let mut found = Vec::from_iter(parents.into_iter().flat_map(Group::into_puzzles));
            found.push(error(whole.lines().last().unwrap_or(whole), NOT_CLOSED));
            return Some(found);
        }
        // On one line, cells in lists of another size would be taken for 81 separated cells.
        let is_text = group.rows.len() == 9 || self.lines > 1;
        let (found, unread) = (group.into_puzzles(), || unread::in_group(whole));
        match self.syntax {
            _ if !found.is_empty() => Some(found),
            Syntax::Code if is_text => None,
            Syntax::Code => Some(vec![unread()?]),
            _ if is_in_list && self.is_json_line() => Some(vec![error(whole, NO_PUZZLE)]),
            _ => Some(Vec::from_iter(unread())),
        }
    }
}

/// Takes pieces off `rest`, as far as they are whole.
fn pieces<'a>(syntax: Syntax, rest: &mut &'a str) -> impl Iterator<Item = Piece<'a>> {
    let mut tag = Vec::new().into_iter();
    std::iter::from_fn(move || {
        while syntax == Syntax::Xml && tag.len() == 0 {
            tag = xml::next(rest)?.into_iter();
        }
        tag.next().or_else(|| brackets::next(rest))
    })
}
