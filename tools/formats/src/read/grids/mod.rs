//! Puzzles written as nine rows.
//!
//! A [`Run`] holds rows until something shows that no more belong to them. Then `doubts` settles
//! which lines are rows at all, `divide` cuts the run at the gaps that part its grids, `plan` picks
//! each grid's nine rows, and `columns` their nine cells. Where the empty cells are not written,
//! `spaces` goes by the places of the digits.

mod columns;
mod divide;
mod doubts;
mod plan;
mod row;
mod spaces;

use std::mem;

use row::{Gap, Row, are_whole, without_rules};

use super::choose::Found;
use super::classify::{Doubt, Kind};
use super::entry::{Entry, ReadError};
use super::names::Names;
use super::passage::{self, Passage};
use super::unread;

/// One lost row would shift all the grids after it, so a run is held whole, up to these limits.
const MAX_ROWS: usize = 9 * 100_000;
const MAX_BYTES: usize = 16 << 20;
const TOO_LONG: &str = "the grids up to here run on for over 900,000 rows or 16 MiB, too many to \
     check for a lost row; put a title above each, or each on one line";

#[derive(Default)]
pub struct Run {
    /// The rows, and all the text above and among them.
    pub passage: Passage,
    rows: Vec<Row>,
    /// What has come since the last row.
    gap: Gap,
}

impl Run {
    /// Whether the next line, of this kind, can belong to none of the grids so far.
    pub fn ends_before(&self, kind: Kind) -> bool {
        let (rows, count, gap) = (&self.rows, self.rows.len(), self.gap);
        let (Kind::Row(look, doubt), Some(last)) = (kind, rows.last()) else {
            // Text after fewer rows may be a row, damaged beyond recognition.
            let is_grid = || count > 17 || without_rules(rows) > 8 || self.is_whole();
            return kind == Kind::Text && is_grid() || self.is_full();
        };
        let latest = |number| rows[1..].iter().rev().take(number);
        let is_in_block = |row: &Row| row.gap < gap && !row.may_be_rule();
        let lines = || latest(8).fold(count, |sum, row| sum + row.gap.texts as usize);
        match doubt {
            // A spreadsheet may go on for a million empty rows after its last grid.
            _ if self.is_full() => !latest(27).any(Row::is_sure),
            // A gap parts two grids if nine rows have come since the last gap as great, or if
            // text stands in place of one of them.
            _ if gap.is_open() && count > 8 && latest(8).all(is_in_block) => true,
            _ if gap.is_open() && count < 9 && lines() == 9 && rows[0].is_sure() => true,
            // So does a new layout, or a number, after whole grids.
            _ if !last.is_sure() => false,
            Doubt::Number | Doubt::Code => last.look.marks != 0 && self.is_whole(),
            _ => look.style != last.look.style && self.is_whole(),
        }
    }

    /// Whether the rows are a few whole grids.
    fn is_whole(&self) -> bool {
        let plan = || plan::find(&doubts::settle(&self.rows));
        (9..40).contains(&self.rows.len()) && plan().is_ok_and(|plan| plan.grids > 0)
    }

    fn is_full(&self) -> bool {
        self.rows.len() >= MAX_ROWS || self.passage.text.len() > MAX_BYTES
    }

    /// Takes a line that is no whole puzzle. An error ends the file.
    pub fn push(&mut self, number: usize, line: &str, kind: Kind) -> Result<(), ReadError> {
        if self.is_full() {
            *self = Run::default();
            return Err(ReadError::on_line(number, TOO_LONG));
        }
        match kind {
            Kind::Row(look, doubt) => self.rows.push(Row {
                start: self.passage.text.len() as u32,
                gap: mem::take(&mut self.gap),
                look,
                doubt,
            }),
            Kind::Text | Kind::Puzzle => self.gap.add(1, 0, 0),
            Kind::Blank | Kind::Comment => self.gap.add(0, 1, 0),
            Kind::Frame => self.gap.add(0, 0, 1),
        }
        self.passage.push(number, line);
        Ok(())
    }

    /// Whether the rows so far are what someone would send before waiting for an answer.
    pub fn looks_finished(&self) -> bool {
        let (text, rows) = (&self.passage.text, doubts::settle(&self.rows));
        if let Some(found) = spaces::find(&self.rows, text) {
            return self.rows[found.start].rest(text).lines().count() >= 9;
        }
        let touching = rows.iter().rev().take_while(|row| row.gap.blanks == 0);
        let is_signed_off = self.gap.blanks > 0 && touching.count() > 3;
        let has_text = self.gap.texts > 0 || rows.iter().skip(1).any(|row| row.gap.texts > 0);
        is_signed_off || rows.len() >= 9 && are_whole(&rows) || rows.len() >= 8 && has_text
    }

    /// Gives an entry for each grid. The text after the last stays, since it may be a title.
    pub fn close(&mut self, names: &mut Names, give: impl FnMut(Entry)) {
        let (text, mut rows) = (&self.passage.text, &self.rows[..]);
        let (mut found, mut done) = (Vec::new(), 0);
        let mut grid = |rows: &[Row], board| {
            let (first, last) = (rows[0], rows[rows.len() - 1]);
            let above = &text[done..first.start as usize];
            found.extend(unread::in_lines(above));
            let (name, grid) = (names.find(above), Found::new(first.line(text), board));
            found.push(Found { name, ..grid });
            done = last.start as usize + last.line(text).len() + 1;
        };
        while let Some(bare) = spaces::find(rows, text) {
            divide::each_grid(&doubts::settle(&rows[..bare.start]), text, &mut grid);
            spaces::each_grid(&rows[bare.clone()], text, &mut grid);
            rows = &rows[bare.end..];
        }
        divide::each_grid(&doubts::settle(rows), text, &mut grid);
        if text.len() - done > MAX_BYTES {
            found.extend(unread::in_lines(&text[done..]));
            done = text.len();
        }
        passage::entries(text, self.passage.first_line, found).for_each(give);
        self.passage.drain(done);
        self.rows.clear();
    }
}
