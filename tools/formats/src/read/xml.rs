//! OpenSudoku files, and other XML that keeps a puzzle, or each of its rows, in one
//! attribute or element.

use std::mem;
use std::sync::Arc;

use super::cell::{Cell, grid_of};
use super::columns::Role;
use super::line::{Line, offset_in};
use super::nested::Frame;
use super::one_line::{fault, in_value, is_fragment, keep_puzzles};
use super::unread::Tally;
use super::wrapping::names_another_unit;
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
    /// The values that look like rows, and how many elements were open around the first.
    rows: Option<(Frame, usize)>,
    /// What has been passed over since the last puzzle, and where that began.
    unread: Option<(Tally, Arc<Line>)>,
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
            rows: None,
            unread: None,
        }
    }

    pub fn is_closed(&self) -> bool {
        self.saw_element && self.open.is_empty() && self.state == State::Text
    }

    /// The puzzles, and an error if the document is not closed.
    pub fn entries(mut self) -> Vec<Entry> {
        self.end_rows();
        self.found(Vec::new(), None);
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
        // Inside a line, spaces may be empty cells.
        let inside = line.indent()..line.text.trim_end().len();
        for (at, c) in line.text.char_indices().chain([(line.text.len(), ' ')]) {
            if self.state == State::Text && c == '<' {
                self.take_piece(line, at, |xml, line, text| {
                    xml.text(line, text);
                    Ok(())
                })?;
            }
            if self.piece.is_empty() {
                if !inside.contains(&at) {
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
        line: &Arc<Line>,
        end: usize,
        use_it: impl FnOnce(&mut Xml, &Arc<Line>, &str) -> Result<(), ReadError>,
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

    fn text(&mut self, line: &Arc<Line>, text: &str) {
        let name = self.open.last().cloned().unwrap_or_default();
        match Role::of(&name) {
            Role::Title => self.title = titles::name(&without_entities(text)),
            Role::Extra => {}
            role => {
                let mut entries = in_value(line, text);
                let value = text.trim();
                if entries.is_empty() && !value.is_empty() && is_fragment(value, role) {
                    entries.push(line.entry(Err(fault(line, value))));
                }
                match entries.is_empty() {
                    true => self.pass_over(line, &name, text, self.open.len()),
                    false => self.found(entries, None),
                }
            }
        }
    }

    /// Takes a value that is no puzzle, but may be a row or a cell, of an element at this `depth`.
    fn pass_over(&mut self, line: &Arc<Line>, element: &str, value: &str, depth: usize) {
        if self.open.iter().any(|name| Role::of(name) == Role::Extra) {
            return;
        }
        let is_first = self.rows.is_none();
        let (rows, _) = self.rows.get_or_insert_with(|| {
            (
                Frame::new(&self.first_line, self.first_line.indent()),
                depth,
            )
        });
        if (names_another_unit(element) || !rows.row(line, value)) && is_first {
            self.rows = None;
        }
        let (tally, _) = self
            .unread
            .get_or_insert_with(|| (Tally::default(), Arc::clone(line)));
        // Empty cells may be empty elements, so a given weighs as much as with its coordinates.
        let is_cell =
            value.trim().len() == 1 && (element.len() < 3 || Role::of(element) == Role::Board);
        (0..if is_cell { 3 } else { 1 }).for_each(|_| tally.add(Tally::of(value)));
    }

    fn end_rows(&mut self) {
        if let Some(entry) = self.rows.take().and_then(|(rows, _)| rows.into_grid()) {
            self.unread = None;
            self.found(vec![entry], None);
        }
    }

    fn found(&mut self, entries: Vec<Entry>, title: Option<String>) {
        self.end_rows();
        let unread = self
            .unread
            .take()
            .and_then(|(tally, line)| tally.error(&line, line.indent()));
        let name = title.or(self.title.clone());
        let named = |entry| Entry {
            name: name.clone(),
            ..entry
        };
        self.puzzles
            .extend(unread.into_iter().chain(entries).map(named));
    }

    fn markup(&mut self, line: &Arc<Line>, tag: &str) -> Result<(), ReadError> {
        if let Some(data) = tag.strip_prefix("<![CDATA[") {
            self.text(line, data.trim_end_matches("]]>"));
        } else if tag.starts_with("</") {
            if self
                .rows
                .as_ref()
                .is_some_and(|&(_, depth)| self.open.len() < depth)
            {
                self.end_rows();
            }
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

    fn element(&mut self, line: &Arc<Line>, name: &str, tag: &str) {
        let (mut title, mut boards, mut values, mut has_extra) =
            (None, Vec::new(), Vec::new(), false);
        let mut game = None;
        for (key, value) in attributes(&tag[1 + name.len()..]) {
            match Role::of(key) {
                Role::Title => title = titles::name(&without_entities(value)),
                Role::Extra => has_extra = true,
                _ if name == "game" && matches!(key, "data" | "cells_data") => {
                    game = Some(saved_game(line, value))
                }
                _ => {
                    boards.extend(in_value(line, value));
                    values.push(value);
                }
            }
        }
        // A tag with broken attributes must not lose its puzzle silently.
        if boards.is_empty() && !has_extra {
            boards = in_value(line, tag);
        }
        let puzzles = game.unwrap_or_else(|| puzzles_among(boards, line));
        if Role::of(name) == Role::Extra {
        } else if puzzles.is_empty() {
            self.title = title.or(self.title.take());
            for value in values {
                self.pass_over(line, name, value, self.open.len() + 1);
            }
        } else {
            self.found(puzzles, title);
        }
    }
}

/// Which of an element's boards are its puzzles: a solution comes after even a damaged one.
fn puzzles_among(mut boards: Vec<Entry>, line: &Line) -> Vec<Entry> {
    let mut grids: Vec<Grid> = boards
        .iter()
        .filter_map(|board| board.grid.clone().ok())
        .collect();
    keep_puzzles(&mut grids);
    boards.retain(|board| board.grid.is_err());
    if grids.iter().all(|grid| grid.givens() == 81) && !boards.is_empty() {
        return vec![boards.swap_remove(0)];
    }
    grids.into_iter().map(|grid| line.entry(Ok(grid))).collect()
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

/// The givens of an OpenSudoku game. One in play starts with `version: 4`, and then has several
/// fields for each cell: the digit, any notes, and last whether the player may edit it.
fn saved_game(line: &Line, data: &str) -> Vec<Entry> {
    let plain = without_entities(data);
    let Some(rest) = plain.strip_prefix("version: ") else {
        let entries = in_value(line, data);
        return if entries.is_empty() {
            vec![line.entry(Err(fault(line, data)))]
        } else {
            entries
        };
    };
    let (version, cells) = rest.split_at_checked(1).unwrap_or_default();
    let mut fields: Vec<&str> = cells.trim().split_terminator('|').take(6 * 81).collect();
    let size = version
        .parse()
        .map_or(3, |version: usize| version.clamp(3, 5));
    // Version 2 doubles the bar after a cell's notes.
    if version == "2" && fields.len() > 81 * size {
        fields.retain(|field| !field.is_empty());
    }
    let grid = grid_of(fields.chunks(size).map(|cell| match cell {
        [digit, .., "0"] if cell.len() == size => Cell::of_field(digit),
        [_, .., "1"] if cell.len() == size => Cell::Blank,
        _ => Cell::Other,
    }));
    let cause = format!("this saved game is not 81 cells of {size} fields each");
    let error = || ReadError::at(line, offset_in(&line.text, data), cause);
    vec![line.entry(grid.ok_or_else(error))]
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
