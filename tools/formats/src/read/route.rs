//! Sends each line to the grids, the list or the document that it belongs to, and collects entries.

use std::collections::VecDeque;

use super::cell::is_cell;
use super::choose::{Found, Role, extends};
use super::classify::{Kind, classify};
use super::document::Document;
use super::entry::{Entry, ReadError};
use super::grids::Run;
use super::list::List;
use super::names::Names;
use super::sections::{self, Sections};
use super::{field, passage, unread};
use crate::Grid;

#[derive(Default)]
pub struct Router {
    pub ready: VecDeque<Entry>,
    pub list: List,
    pub has_text: bool,
    /// The rows and the text since the last entry.
    pub run: Run,
    document: Option<Document>,
    sections: Sections,
    names: Names,
    /// The last puzzle, if it was a line or a list, whose solution may come next.
    last_puzzle: Option<Grid>,
}

impl Router {
    /// Whether the last line was a puzzle, so that another needs no thought.
    #[inline]
    pub fn is_in_list(&self) -> bool {
        self.last_puzzle.is_some() && self.run.passage.text.is_empty() && self.document.is_none()
    }

    /// Takes the next line. An error ends the file.
    pub fn line(&mut self, number: usize, line: &str) -> Result<(), ReadError> {
        self.has_text = self.has_text || !line.trim().is_empty();
        if (self.document.as_ref()).is_some_and(|open| open.is_cut_short_by(line)) {
            self.close_document()?;
        }
        if self.document.is_none() {
            if self.sections.is_note(line) {
                return self.plain_line(number, "");
            } else if let Some(name) = sections::name(line) {
                self.close_run();
                self.sections.start(&name);
            }
            self.document = Document::starting_in(line);
        }
        match self.document.as_mut().map(|open| open.push(number, line)) {
            None => self.plain_line(number, line),
            Some(Ok(true)) => self.close_document(),
            Some(result) => result.map(drop),
        }
    }

    fn plain_line(&mut self, number: usize, line: &str) -> Result<(), ReadError> {
        let kind = classify(line);
        let is_cut_short = || self.is_in_list() && line.len() > 10 && line.chars().all(is_cell);
        let lacks_first = || line.matches(is_cell).count() == 80 && !line.contains(' ');
        let damaged = || Some(Found::new(line, field::read(line)));
        let missing = match kind {
            Kind::Text => self.list.missing_puzzle(line),
            // In a list, these are a puzzle that was cut short, or has lost its first cell.
            Kind::Row(..) if is_cut_short() => damaged(),
            Kind::Comment if self.last_puzzle.is_some() && lacks_first() => damaged(),
            _ => None,
        };
        if kind == Kind::Puzzle || missing.is_some() {
            let title = self.title();
            let found = missing.map_or_else(|| self.list.read(line), |one| vec![one]);
            self.deliver(line, number, found, title);
            return Ok(());
        } else if self.run.ends_before(kind) {
            self.close_run();
        }
        self.run.push(number, line, kind)
    }

    /// Gives the document's puzzles. Without any, it may be a row in brackets, a title or code.
    pub fn close_document(&mut self) -> Result<(), ReadError> {
        let Some(document) = self.document.take() else {
            return Ok(());
        };
        let (text, first_line) = (&document.passage.text, document.passage.first_line);
        let Some(found) = document.read(self.is_in_list()) else {
            let mut lines = (first_line..).zip(text.lines());
            return lines.try_for_each(|(number, line)| self.plain_line(number, line));
        };
        let title = self.title().filter(|_| !text.starts_with('<'));
        self.deliver(text, first_line, found, title);
        Ok(())
    }

    /// Closes the run, and uses up the text above a line, a document or the end of the file.
    pub fn title(&mut self) -> Option<String> {
        self.close_run();
        let (above, first_line) = (&self.run.passage.text, self.run.passage.first_line);
        let unread = passage::entries(above, first_line, unread::in_lines(above));
        self.ready.extend(unread);
        let (title, is_header) = (self.names.find(above), self.list.find_header(above));
        self.run.passage.text.clear();
        title.filter(|_| !is_header)
    }

    /// Gives the puzzles of a line or a document, unless it starts like `Solution:` or `answer =`
    /// and solves the puzzle before it.
    fn deliver(&mut self, text: &str, number: usize, mut found: Vec<Found>, title: Option<String>) {
        if let ([only], Some(puzzle)) = (&found[..], &self.last_puzzle)
            && let Ok(grid) = &only.board
            && (grid.givens() == 81 && puzzle.givens() < 81 && extends(grid, puzzle))
            && let Some((label, _)) = text.split_once(|c: char| c.is_ascii_digit() || c == '{')
            && Role::of(label) == Role::Extra
        {
            return;
        } else if let Some(first) = found.first_mut() {
            first.name = first.name.take().or(title);
        }
        let last = found.last().map(|last| last.board.as_ref());
        self.last_puzzle = last.map(|board| *board.unwrap_or(&Grid::EMPTY));
        found.retain(|one| self.sections.keeps(one.board.as_ref().ok()));
        self.ready.extend(passage::entries(text, number, found));
    }

    pub fn close_run(&mut self) {
        self.run.close(&mut self.names, |entry| {
            (self.last_puzzle, self.list) = (None, List::default());
            if self.sections.keeps(entry.grid.as_ref().ok()) {
                self.ready.push_back(entry);
            }
        });
    }
}
