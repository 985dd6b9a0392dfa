//! Decides which layout each line belongs to.

use std::sync::Arc;

use super::columns::Role;
use super::comment::{comment, without_comment};
use super::grids::{Run, Shape, classify};
use super::line::Line;
use super::nested::Nested;
use super::one_line::{self, List};
use super::sdk::{LoneBoard, Sections};
use super::spaces::Spaces;
use super::split::is_space;
use super::titles::Titles;
use super::unread::Unread;
use super::wrapping::unwrapped;
use super::xml::Xml;
use super::{Entries, Entry, ReadError};
use crate::{Grid, Status};

#[derive(Default)]
pub(super) struct Parser {
    lone_board: LoneBoard,
    titles: Titles,
    list: List,
    run: Run,
    nested: Option<Nested>,
    xml: Option<Xml>,
    spaces: Spaces,
    sections: Sections,
    unread: Unread,
    saw_text: bool,
    /// The last line was a puzzle, so nothing is pending.
    after_puzzle_line: bool,
    /// The last puzzle was a JSON object on one line.
    in_json_lines: bool,
    /// The last puzzle from a line or a document, whose solution may come next.
    last_puzzle: Option<Grid>,
}

impl Parser {
    /// Whether a line of just 81 cells would be a puzzle and change nothing here.
    #[inline]
    pub fn is_between_clean_lines(&self) -> bool {
        self.after_puzzle_line
    }

    /// The same, for a line of a puzzle, a comma and a solution.
    #[inline]
    pub fn expects_pairs(&self) -> bool {
        self.list.expects_pairs()
    }

    /// Takes the next line. An error ends the file.
    pub fn line(&mut self, line: &Arc<Line>, out: &mut Entries) -> Result<(), ReadError> {
        if self.lone_board.hold(line) {
            return Ok(());
        }
        self.release_lone_board(out);
        self.route(line, out)
    }

    fn release_lone_board(&mut self, out: &mut Entries) {
        for line in self.lone_board.release() {
            // Only a document can end the file, and no held line starts one.
            let _ = self.route(&line, out);
        }
    }

    fn route(&mut self, line: &Arc<Line>, out: &mut Entries) -> Result<(), ReadError> {
        let follows_puzzle_line = std::mem::take(&mut self.after_puzzle_line);
        if let Some(cut_short) = self.nested.take_if(|nested| nested.is_cut_short_by(line)) {
            self.deliver(vec![cut_short.unclosed()], None, out);
        }
        if self.nested.is_some() {
            return self.nested_line(line, out);
        } else if self.xml.is_some() {
            return self.xml_line(line, out);
        }
        let text = line.text.trim_matches(is_space);
        self.saw_text |= !text.is_empty();
        if self.sections.is_note(text) {
            return Ok(());
        }
        let is_held = self.spaces.hold(line, self.run.is_under_way());
        if !is_held || self.spaces.is_full() {
            self.judge_spaces(is_held, out);
        }
        if is_held {
        } else if Xml::starts(text) {
            self.xml_line(line, out)?;
        } else if let Some(comment) = comment(text) {
            self.run.comment(out);
            self.titles.comment(comment);
        } else if self.sections.starts(line.number, text) {
            self.run.close(out);
        } else if let Some(nested) = Nested::starting_in(line) {
            self.nested = Some(nested);
            self.nested_line(line, out)?;
        } else {
            self.plain_line(line, follows_puzzle_line, out);
        }
        Ok(())
    }

    fn judge_spaces(&mut self, more_may_come: bool, out: &mut Entries) {
        for (lines, board) in self.spaces.judge(more_may_come) {
            if let Some(board) = board {
                let title = self.titles.take();
                self.deliver(vec![lines[0].entry(board)], title, out);
            } else {
                lines
                    .iter()
                    .for_each(|line| self.plain_line(line, false, out));
            }
        }
    }

    /// Whether an entry that this parser gave is a puzzle, and not a saved game's state.
    pub fn keeps(&mut self, entry: &Entry) -> bool {
        self.sections.keeps(entry)
    }

    fn plain_line(&mut self, line: &Arc<Line>, follows_puzzle_line: bool, out: &mut Entries) {
        if !follows_puzzle_line && is_long_rule(&line.text) {
            return self.run.rule();
        }
        if let Some(entries) = self.list.read(line) {
            if !self.is_labelled_solution(line, &entries) {
                self.puzzle_line(entries, out);
            }
            return;
        }
        if let Some(error) = status_word(line) {
            return self.puzzle_line(vec![line.entry(Err(error))], out);
        }
        let split = unwrapped(line, without_comment(&line.text));
        if let Some(entries) = self.list.read_separated(line, &split) {
            return self.puzzle_line(entries, out);
        }
        match classify(line, split) {
            Shape::Row(row) if follows_puzzle_line && row.is_cut_puzzle() => {
                let error = one_line::fault(line, line.text.trim());
                self.puzzle_line(vec![line.entry(Err(error))], out);
            }
            Shape::Row(row) => {
                self.run.unread(self.unread.close(), out);
                self.list.end_table();
                self.run.row(row, self.titles.take(), out);
            }
            Shape::Rule => self.run.rule(),
            Shape::Labels { first } => self.run.labels(first),
            Shape::Blank => {
                self.run.blank_line(out);
                self.titles.blank_line();
            }
            Shape::Text => self.text(line, out),
        }
    }

    /// Whether `line` starts like `Solution:` or `answer =`, and solves the puzzle before it.
    fn is_labelled_solution(&self, line: &Line, entries: &[Entry]) -> bool {
        let (Some(puzzle), [Entry { grid: Ok(grid), .. }]) = (&self.last_puzzle, entries) else {
            return false;
        };
        let label = || line.text.split(|c: char| c.is_ascii_digit()).next();
        grid.givens() == 81
            && puzzle.givens() < 81
            && one_line::extends(grid, puzzle)
            && label().is_some_and(|label| Role::of(label) == Role::Extra)
    }

    fn text(&mut self, line: &Arc<Line>, out: &mut Entries) {
        if let Some(error) = self.list.row_without_puzzle(line) {
            return self.puzzle_line(vec![line.entry(Err(error))], out);
        }
        self.run.text(line, out);
        self.run.unread(self.unread.text(line), out);
        self.titles.text(&line.text);
        self.list.text(line);
    }

    fn puzzle_line(&mut self, entries: Vec<Entry>, out: &mut Entries) {
        self.run.drop_count();
        let follows_header = self.list.follows_header();
        let title = self.titles.take().filter(|_| !follows_header);
        self.deliver(entries, title, out);
        self.after_puzzle_line = true;
    }

    fn deliver(&mut self, mut entries: Vec<Entry>, title: Option<String>, out: &mut Entries) {
        self.run.unread(self.unread.close(), out);
        self.run.give_way(out);
        if let Some(first) = entries.first_mut() {
            first.name = first.name.take().or(title);
        }
        self.last_puzzle = entries
            .last()
            .and_then(|last| last.grid.as_ref().ok().copied());
        out.extend(entries);
    }

    fn nested_line(&mut self, line: &Arc<Line>, out: &mut Entries) -> Result<(), ReadError> {
        if let Some(nested) = &mut self.nested {
            nested.line(line)?;
        }
        let Some(document) = self.nested.take_if(|nested| nested.is_closed()) else {
            return Ok(());
        };
        let is_one_line = document.is_one_line();
        let is_json_line = is_one_line && line.text.starts_with("{\"");
        let first_line = document.first_line();
        let mut entries = document.entries();
        if !is_json_line && self.is_labelled_solution(&first_line, &entries) {
            return Ok(());
        }
        if entries.is_empty() && is_json_line && self.in_json_lines {
            entries.push(line.entry(Err(ReadError::at(line, 0, "this object holds no puzzle"))));
        }
        if !entries.is_empty() {
            self.in_json_lines = is_json_line;
            let title = self.titles.take();
            self.deliver(entries, title, out);
        } else if is_json_line {
            self.run.unread(self.unread.text(line), out);
        } else if is_one_line {
            // A row in brackets, or a title with some.
            self.plain_line(line, false, out);
        }
        Ok(())
    }

    fn xml_line(&mut self, line: &Arc<Line>, out: &mut Entries) -> Result<(), ReadError> {
        self.run.unread(self.unread.close(), out);
        self.run.give_way(out);
        self.xml.get_or_insert_with(|| Xml::new(line)).line(line)?;
        let closed = self.xml.take_if(|xml| xml.is_closed());
        out.extend(closed.into_iter().flat_map(Xml::entries));
        Ok(())
    }

    /// The stream has gone quiet, perhaps because its writer waits for an answer.
    pub fn pause(&mut self, out: &mut Entries) {
        self.release_lone_board(out);
        if self.spaces.may_be_whole() {
            self.judge_spaces(false, out);
            self.run.pause(out);
        }
    }

    /// The file has ended, or a fault that is reported already has `broken` it off.
    pub fn end(&mut self, broken: bool, out: &mut Entries) {
        self.release_lone_board(out);
        self.judge_spaces(false, out);
        self.run.close(out);
        self.run.unread(self.unread.close(), out);
        if !broken {
            out.extend(self.nested.take().map(Nested::unclosed));
            out.extend(self.xml.take().into_iter().flat_map(Xml::entries));
        }
    }

    pub fn no_puzzle(&self) -> ReadError {
        ReadError::of_file(if self.saw_text {
            "no puzzle found; write nine rows of nine cells, or 81 cells on one line"
        } else {
            "no puzzle found: it is empty"
        })
    }
}

/// A rule of dots, which is too wide for a row and too short for an empty puzzle.
fn is_long_rule(text: &str) -> bool {
    let text = text.trim();
    (one_line::LONG..*one_line::NEARLY_81.start()).contains(&text.len())
        && text
            .bytes()
            .all(|byte| matches!(byte, b'.' | b'+' | b'|' | b':'))
        && text.contains("....")
}

/// The error for a line where an earlier run wrote a status in place of a solution.
fn status_word(line: &Line) -> Option<ReadError> {
    let word = line.text.trim_matches(is_space);
    let failures = [Status::Invalid, Status::NoSolution, Status::Unreadable];
    failures
        .iter()
        .any(|status| status.word() == word)
        .then(|| {
            ReadError::at(
                line,
                line.indent(),
                format!("the word '{word}' stands in place of a puzzle"),
            )
        })
}
