//! OpenSudoku files, and other XML that keeps a puzzle in one attribute or element.

use std::mem;
use std::sync::Arc;

use super::cell::{Cell, grid_of};
use super::columns::Role;
use super::line::Line;
use super::one_line::{fault, in_value, is_fragment};
use super::{Entry, MAX_BYTES, MAX_DEPTH, ReadError, titles};
use crate::Grid;

const STARTS: [&str; 8] = [
    "<?xml",
    "<!--",
    "<!doctype",
    "<html",
    "<svg",
    "<opensudoku",
    "<game ",
    "<sudoku",
];

pub(super) struct Xml {
    first_line: Arc<Line>,
    state: State,
    /// The markup or text that is being collected, and the line where it started.
    piece: String,
    piece_line: usize,
    /// The names of the open elements.
    open: Vec<String>,
    saw_element: bool,
    /// The name of the collection.
    title: Option<String>,
    bytes: usize,
    /// Held until the document ends, so that one over the limits is refused before any is solved.
    puzzles: Vec<Entry>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Text,
    Tag,
    Quoted(char),
    Comment,
    CharacterData,
}

impl Xml {
    pub fn starts(text: &str) -> bool {
        let starts_with = |start: &&str| {
            text.get(..start.len())
                .is_some_and(|s| s.eq_ignore_ascii_case(start))
        };
        text.starts_with('<') && STARTS.iter().any(starts_with)
    }

    pub fn new(line: &Arc<Line>) -> Xml {
        Xml {
            first_line: Arc::clone(line),
            state: State::Text,
            piece: String::new(),
            piece_line: line.number,
            open: Vec::new(),
            saw_element: false,
            title: None,
            bytes: 0,
            puzzles: Vec::new(),
        }
    }

    pub fn is_closed(&self) -> bool {
        self.saw_element && self.open.is_empty() && self.state == State::Text
    }

    /// The puzzles, and an error if the document is not closed.
    pub fn entries(mut self) -> Vec<Entry> {
        if !self.is_closed() {
            let cause = "the XML that starts here is never closed; is the file cut short?";
            let error = ReadError::at(&self.first_line, self.first_line.indent(), cause);
            self.puzzles.push(Entry {
                name: None,
                line: Some(self.piece_line),
                grid: Err(error),
            });
        }
        self.puzzles
    }

    /// Scans a line. An error ends the file.
    pub fn line(&mut self, line: &Arc<Line>) -> Result<(), ReadError> {
        self.bytes += line.text.len() + 1;
        if self.bytes > MAX_BYTES {
            let cause = "the document that starts here is over 64 MiB; split it";
            return Err(ReadError::on_line(self.first_line.number, cause));
        }
        for (at, c) in line.text.char_indices().chain([(line.text.len(), ' ')]) {
            if self.state == State::Text && c == '<' {
                self.take_piece(line, at, |xml, line, text| {
                    xml.text(line, text);
                    Ok(())
                })?;
            }
            if self.piece.is_empty() {
                if c.is_whitespace() {
                    continue;
                }
                self.piece_line = line.number;
            }
            self.piece.push(c);
            let was_markup = self.state != State::Text;
            self.state = self.state_after(c);
            if was_markup && self.state == State::Text {
                self.take_piece(line, at + 1, Xml::markup)?;
            }
        }
        Ok(())
    }

    fn state_after(&self, c: char) -> State {
        match (self.state, c) {
            (State::Text, '<') => State::Tag,
            (State::Tag, '-') if self.piece == "<!--" => State::Comment,
            (State::Tag, '[') if self.piece == "<![CDATA[" => State::CharacterData,
            (State::Tag, '"' | '\'') => State::Quoted(c),
            (State::Quoted(quote), _) if c == quote => State::Tag,
            (State::Tag, '>') => State::Text,
            (State::Comment, '>') if self.piece.ends_with("-->") => State::Text,
            (State::CharacterData, '>') if self.piece.ends_with("]]>") => State::Text,
            (state, _) => state,
        }
    }

    /// Hands over the piece that ends at byte `end`, as a slice of a line that errors can show.
    fn take_piece(
        &mut self,
        line: &Line,
        end: usize,
        use_it: impl FnOnce(&mut Xml, &Line, &str) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let piece = mem::take(&mut self.piece);
        if piece.is_empty() {
            Ok(())
        } else if self.piece_line == line.number {
            use_it(self, line, &line.text[end - piece.len()..end])
        } else {
            let joined = Line::new(self.piece_line, piece);
            use_it(self, &joined, &joined.text)
        }
    }

    fn text(&mut self, line: &Line, text: &str) {
        match self
            .open
            .last()
            .map_or(Role::Unknown, |name| Role::of(name))
        {
            Role::Title => self.title = titles::name(&without_entities(text)),
            Role::Extra => {}
            role => {
                let value = text.trim();
                let fragment = || is_fragment(value, role).then(|| Err(fault(line, value)));
                self.puzzles
                    .extend(in_value(line, text).or_else(fragment).map(|grid| Entry {
                        name: self.title.clone(),
                        ..line.entry(grid)
                    }));
            }
        }
    }

    fn markup(&mut self, line: &Line, tag: &str) -> Result<(), ReadError> {
        if let Some(data) = tag.strip_prefix("<![CDATA[") {
            self.text(line, data.trim_end_matches("]]>"));
        } else if tag.starts_with("</") {
            self.open.pop();
        } else if !tag.starts_with("<?") && !tag.starts_with("<!") {
            let name = tag[1..]
                .split(|c: char| c.is_whitespace() || c == '/' || c == '>')
                .next()
                .unwrap_or("");
            if let Some(advice) = foreign(name).filter(|_| !self.saw_element) {
                return Err(ReadError::of_file(advice));
            }
            self.saw_element = true;
            self.element(line, name, tag);
            if !tag.ends_with("/>") {
                self.open.push(name.to_owned());
            }
            if self.open.len() > MAX_DEPTH {
                return Err(ReadError::on_line(
                    line.number,
                    "the elements are nested more than 32 deep",
                ));
            }
        }
        Ok(())
    }

    fn element(&mut self, line: &Line, name: &str, tag: &str) {
        let (mut title, mut grid, mut has_extra) = (None, None, false);
        for (key, value) in attributes(&tag[1 + name.len()..]) {
            match Role::of(key) {
                Role::Title => title = titles::name(&without_entities(value)),
                Role::Extra => has_extra = true,
                _ if name == "game" && key == "data" => {
                    let read = saved_game(value).map(Ok).or_else(|| in_value(line, value));
                    grid = Some(read.unwrap_or_else(|| Err(fault(line, value))));
                }
                _ => {
                    grid = grid
                        .into_iter()
                        .chain(in_value(line, value))
                        .min_by_key(rank)
                }
            }
        }
        // A tag with broken attributes must not lose its puzzle silently.
        if grid.is_none() && !has_extra {
            grid = in_value(line, tag);
        }
        match grid.filter(|_| Role::of(name) != Role::Extra) {
            Some(grid) => self.puzzles.push(Entry {
                name: title.or(self.title.clone()),
                ..line.entry(grid)
            }),
            None => self.title = title.or(self.title.take()),
        }
    }
}

/// Which of an element's boards is its puzzle: a solution comes after even a damaged one.
fn rank(board: &Result<Grid, ReadError>) -> usize {
    board.as_ref().map_or(80, Grid::givens)
}

fn foreign(root: &str) -> Option<&'static str> {
    match root.to_ascii_lowercase().as_str() {
        "html" => Some("this is a web page; copy the puzzle into a text file"),
        "svg" => Some("this is a picture; type the puzzle into a text file"),
        "workbook" | "office:document" => Some("this is a spreadsheet; save it as CSV"),
        _ => None,
    }
}

fn attributes(mut rest: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (key, after) = rest.split_once('=')?;
        let after = after.trim_start();
        let quote = after.chars().next().filter(|c| matches!(c, '"' | '\''))?;
        let (value, after) = after[1..].split_once(quote)?;
        rest = after;
        Some((key.trim(), value))
    })
}

/// The givens of a game that OpenSudoku exported in play: `version: 1`, then `digit|notes|editable|`
/// for each cell.
fn saved_game(data: &str) -> Option<Grid> {
    let cells = data
        .strip_prefix("version: ")?
        .get(1..)?
        .trim_start_matches("&#10;")
        .trim();
    let fields: Vec<&str> = cells.split_terminator('|').take(3 * 81).collect();
    grid_of(fields.chunks(3).map(|cell| match cell {
        [digit, _, "0"] => Cell::of_field(digit),
        [_, _, "1"] => Cell::Blank,
        _ => Cell::Other,
    }))
}

fn without_entities(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or("").to_owned();
    for part in parts {
        match part
            .split_once(';')
            .and_then(|(name, rest)| Some((entity(name)?, rest)))
        {
            Some((c, rest)) => plain.extend([c].into_iter().chain(rest.chars())),
            None => plain.extend(['&'].into_iter().chain(part.chars())),
        }
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => char::from_u32(match name.strip_prefix("#x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        }),
    }
}
