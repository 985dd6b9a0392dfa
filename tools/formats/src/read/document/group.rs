//! One list, object or element, and what it turns out to be: a row, a board, or a holder of puzzles.

use super::piece::Syntax;
use super::{brackets, xml};
use crate::read::board::{self, Board, fault, most_common};
use crate::read::cell::{Cell, Token, count, is_cell};
use crate::read::choose::{self, Found, Role};
use crate::read::field::{self, NEARLY_81, in_long_fields, in_separated};
use crate::read::split::{MAX_TOKENS, names_another_unit, offset_in, split_string};
use crate::read::{names, unread};

#[derive(Default)]
pub struct Group<'a> {
    /// The key that waits for its value.
    pub key: Option<&'a str>,
    opener: &'a str,
    /// Its own key.
    name: Option<&'a str>,
    syntax: Syntax,
    title: Option<String>,
    /// The items without a key, each as a cell; and the lists and strings that may be rows.
    cells: Vec<Token<'a>>,
    pub rows: Vec<Vec<Token<'a>>>,
    found: Vec<Found<'a>>,
    /// The errors for items in a layout that is not read.
    unread: Vec<Found<'a>>,
    has_keys: bool,
}

impl<'a> Group<'a> {
    pub fn new(opener: &'a str, name: Option<&'a str>, syntax: Syntax) -> Group<'a> {
        Group {
            opener,
            name,
            syntax,
            ..Group::default()
        }
    }

    pub fn value(&mut self, text: &'a str) {
        let (key, is_xml) = (self.key.take(), self.syntax == Syntax::Xml);
        // In XML, an element's name is the key of its text.
        let name = key.or(self.name.filter(|_| is_xml));
        let role = name.map_or(Role::Unknown, Role::of);
        let mut found = in_string(text);
        if role == Role::Title && is_xml {
            self.title = names::name(&xml::unescaped(text));
        } else if role == Role::Title && !matches!(text, "" | "null" | "None") {
            self.title = Some(brackets::unescaped(text));
        } else if found.is_empty() && self.promises_puzzle(key, role, text) {
            found.push(Found::new(text, field::read(text)));
        } else if found.is_empty() && text.len() < 100 {
            let cell = Token::new(if text.len() == 9 { text } else { text.trim() });
            let row = (text.len() >= 4).then(|| split_string(text).tokens);
            self.item(key, cell, row.unwrap_or_default());
        }
        self.add(key, found);
    }

    /// Whether a value that is no puzzle is what is left of one. Unless its name says so, it must
    /// be longer than a date or a 64-bit id.
    fn promises_puzzle(&self, key: Option<&str>, role: Role, text: &str) -> bool {
        let is_cells = text.chars().all(is_cell);
        let is_game = self.syntax == Syntax::Xml && self.name == Some("game");
        match role {
            Role::Puzzle => text == "null" || is_cells && !(1..=9).contains(&text.len()),
            _ if is_game && matches!(key, Some("data" | "cells_data")) => true,
            _ => is_cells && text.len() > 19 && (role == Role::Board || key.is_none()),
        }
    }

    /// Takes a group that has ended at `closer`, somewhere in the document's `text`.
    pub fn child(&mut self, mut child: Group<'a>, closer: &'a str, text: &'a str) {
        let (key, opener) = (child.name, child.opener);
        let whole = &text[offset_in(text, opener)..offset_in(text, closer)];
        let found = child.boards(whole);
        if found.is_empty() {
            // Under a key such as `moves`, a board in another layout may only belong to a puzzle.
            let is_row = child.cells.len() == 9 && child.rows.is_empty();
            let is_item = match key.map(Role::of) {
                Some(role) if self.syntax == Syntax::Xml => role != Role::Extra,
                role => role.is_none_or(|role| role == Role::Puzzle) && !is_row,
            };
            let unread = is_item.then(|| unread::in_group(whole));
            self.unread.extend(unread.flatten());
            // An element with just a row or a title stands for that.
            if self.syntax == Syntax::Xml {
                let is_one_row = child.rows.len() == 1;
                child.cells = child.rows.pop_if(|_| is_one_row).unwrap_or_default();
                self.title = child.title.or(self.title.take());
            }
            self.item(key, Token::of(Cell::Number, opener), child.cells);
        }
        self.add(key, found);
    }

    /// Takes an item that is no board, but may be a `cell` or a `row`. JSON's keys must be heeded.
    fn item(&mut self, key: Option<&str>, cell: Token<'a>, row: Vec<Token<'a>>) {
        let is_other = |key| names_another_unit(key) || Role::of(key) == Role::Extra;
        let may_be_row = |key| row.len() >= 7 && self.syntax != Syntax::Json && !is_other(key);
        let is_row = row.len() >= 4 && are_mostly_cells(&row) && key.is_none_or(may_be_row);
        if self.cells.len() + self.rows.len() < MAX_TOKENS {
            self.cells.extend(key.is_none().then_some(cell));
            self.rows.extend(is_row.then_some(row));
        }
    }

    /// Takes the boards under one key, which says what they are or else may name them.
    fn add(&mut self, key: Option<&str>, mut found: Vec<Found<'a>>) {
        let key = key.filter(|_| !found.is_empty());
        let role = key.map_or(Role::Unknown, Role::of);
        self.has_keys |= key.is_some();
        let is_named = found.len() == 1 && role == Role::Unknown;
        for one in &mut found {
            one.role = role;
            one.name = one.name.take().or_else(|| match self.syntax {
                Syntax::Xml => self.title.clone(),
                _ => names::name(&brackets::unescaped(key.filter(|_| is_named)?)),
            });
        }
        self.found.append(&mut found);
    }

    /// The puzzles in a group that has closed. `whole` is its text.
    fn boards(&mut self, whole: &'a str) -> Vec<Found<'a>> {
        let first = self.rows.first().filter(|_| self.syntax == Syntax::Xml);
        let at = first.map_or(self.opener, |row| row[0].text);
        let own = self.own_board(whole).map(|board| Found::new(at, board));
        let mut found = std::mem::take(&mut self.found);
        // Alone, what is not read is left to the group around this one.
        if !found.is_empty() {
            found.append(&mut self.unread);
        }
        found.extend(own);
        found.sort_by_key(|one| one.at.as_ptr());
        choose::drop_extras(&mut found);
        // A few boards together may be one game; many are a collection.
        if found.len() == 2 || found.len() == 3 && self.has_keys && self.syntax != Syntax::Xml {
            choose::in_record(&mut found);
        }
        if let [only] = &mut found[..] {
            only.name = self.title.clone().or(only.name.take());
        }
        found
    }

    /// The puzzles of a whole document. Lists that only share a line are no grid.
    pub fn into_puzzles(mut self) -> Vec<Found<'a>> {
        (self.cells, self.rows) = Default::default();
        self.boards(self.opener)
    }

    /// The board that the group's own rows or cells are, or are meant to be.
    fn own_board(&self, whole: &'a str) -> Option<Board<'a>> {
        let (rows, cells) = (&self.rows, &self.cells);
        let width = most_common(rows.iter().map(Vec::len)).unwrap_or(0);
        let is_square = width == rows.len() && board::check_side(width, whole).is_err();
        let is_flat = NEARLY_81.contains(&cells.len()) || cells.len() == 256;
        if is_square || rows.len() > 4 && (7..=10).contains(&width) {
            return Some(of_rows(rows));
        } else if !is_flat || !are_mostly_cells(cells) {
            return None;
        }
        // Where lines are rows, a short one must not borrow from a long one.
        let at = |token: &Token| offset_in(whole, token.text);
        let lines = cells.chunk_by(|a, b| !whole[at(a)..at(b)].contains('\n'));
        Some(match most_common(lines.clone().map(<[Token]>::len)) {
            Some(9) => of_rows(&Vec::from_iter(lines.map(<[Token]>::to_vec))),
            _ => board::of_cells(cells),
        })
    }
}

/// The puzzles in a string, which may have several lines.
fn in_string(text: &str) -> Vec<Found<'_>> {
    if let Some(board) = xml::saved_game(text) {
        return vec![Found::new(text, board)];
    } else if text.len() > 81 && (text.contains("\\n") || text.contains('\n')) {
        let mut lines = Group::new(text, None, Syntax::Code);
        // A rule between bands is no row.
        let is_rule = |line: &&str| line.contains("---") && !line.contains(char::is_numeric);
        let all = text.split("\\n").flat_map(str::lines);
        for line in all.filter(|line| !is_rule(line)) {
            lines.value(line.trim_end_matches("\\r"));
        }
        return lines.boards(text);
    }
    let mut found = in_long_fields(text);
    if found.is_empty() && text.len() > 80 {
        found = in_separated(&split_string(text), 0);
    }
    choose::in_line(&mut found);
    found
}

fn of_rows<'a>(rows: &[Vec<Token<'a>>]) -> Board<'a> {
    let cells = rows.concat();
    if cells.len() == rows.len().pow(2) {
        board::check_side(rows.len(), cells[0].text)?;
    }
    board::check_pencil_marks(&cells)?;
    let check = |row: &Vec<_>| board::check_cells(row, "row", 9);
    rows.iter().try_for_each(check)?;
    let cause = format!("this list has {} rows, but a grid has 9", rows.len());
    match rows.len() {
        9 => board::of_cells(&cells),
        count => fault(rows[9.min(count - 1)][0].text, cause),
    }
}

/// A list of words or flags is no board. Nor is one of only big numbers.
fn are_mostly_cells(tokens: &[Token]) -> bool {
    let good = tokens.iter().filter(|token| token.is_cell()).count();
    good > count(tokens, Cell::Other) && 5 * good > tokens.len()
}
