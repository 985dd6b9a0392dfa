//! Collects rows until something shows that no more belong to them.

use std::mem;
use std::sync::Arc;

use super::arrange::{LONGEST_GRID, arrange, arrange_start};
use super::divide::{are_whole_grids, divide, without_false_rows};
use super::row::Doubt;
use super::{Gap, Item, Row, diagnose, table};
use crate::read::cell::other_board;
use crate::read::line::Line;
use crate::read::unread::{Fault, Wreck};
use crate::read::{Entries, Entry, ReadError};

/// A longer run is answered for in parts, to keep memory flat.
const MAX_ROWS: usize = 18_000;
const MAX_BYTES: usize = 4 << 20;

#[derive(Default)]
pub struct Run {
    items: Vec<Item>,
    /// The length of the rows' text.
    bytes: usize,
    /// What has come since the last row.
    gap: Gap,
    first_label: Option<usize>,
    rows_since_blank: usize,
    /// Text after this many rows, too few for a grid: a title, or a row damaged beyond recognition.
    interruption: Option<(usize, Arc<Line>)>,
    /// How many lines of four digits have come one after another. One alone is a count.
    short_rows: usize,
    wreck: Wreck,
}

impl Run {
    pub fn row(&mut self, row: Row, name: Option<String>, out: &mut Entries) {
        let is_other_layout = self
            .items
            .last()
            .is_some_and(|above| row.is_unlike(&above.row));
        let starts_grid = match self.gap.is_open() {
            true => is_other_layout || self.is_one_block(),
            false => is_other_layout && self.items.len() < 40 && self.are_whole_grids(),
        };
        if starts_grid {
            let first_label = self.first_label;
            self.close(out);
            self.first_label = first_label;
        }
        self.bytes += row.line.text.len();
        self.rows_since_blank += usize::from(row.is_sure());
        self.short_rows = 0;
        let (gap, first_label) = (mem::take(&mut self.gap), self.first_label.take());
        self.items.push(Item {
            row,
            gap,
            first_label,
            name,
        });
        if self.interruption.is_some() && !self.may_be_one_grid() {
            self.answer_up_to_interruption(out);
        }
        if self.items.len() > MAX_ROWS || self.bytes > MAX_BYTES {
            self.make_room(out);
        }
    }

    /// Whether the rows are nine that touch, of which an inner one is empty.
    fn is_one_block(&self) -> bool {
        let is_empty = |item: &Item| item.row.doubt == Doubt::Spacer;
        self.items.len() == 9
            && self.sure_rows() == 8
            && self.items[1..8].iter().any(is_empty)
            && !self.items[1..].iter().any(|item| item.gap.is_open())
            && self.interruption.is_none()
            && self.are_whole_grids()
    }

    pub fn is_under_way(&self) -> bool {
        !self.items.len().is_multiple_of(9)
    }

    fn sure_rows(&self) -> usize {
        self.items.iter().filter(|item| item.row.is_sure()).count()
    }

    fn may_be_one_grid(&self) -> bool {
        self.items.len() < 20 && self.sure_rows() <= 9
    }

    /// Whether the rows since the last text are nine for each grid.
    fn are_whole_grids(&self) -> bool {
        let start = self.interruption.as_ref().map_or(0, |&(before, _)| before);
        are_whole_grids(&self.items[start..])
    }

    pub fn rule(&mut self) {
        self.gap.rules = self.gap.rules.saturating_add(1);
    }

    pub fn labels(&mut self, first: usize) {
        self.rule();
        self.first_label = Some(first);
    }

    pub fn blank_line(&mut self, out: &mut Entries) {
        self.gap.blanks = self.gap.blanks.saturating_add(1);
        self.end_block(out);
    }

    pub fn comment(&mut self, out: &mut Entries) {
        self.gap.has_comment = true;
        self.end_block(out);
    }

    /// A blank line after fewer than nine sure rows may only part two bands.
    fn end_block(&mut self, out: &mut Entries) {
        if mem::take(&mut self.rows_since_blank) >= 9 || self.text_among_rows().is_some() {
            self.close(out);
        }
    }

    fn text_among_rows(&self) -> Option<ReadError> {
        let (before, line) = self.interruption.as_ref()?;
        diagnose::text_among_rows(&self.items, *before, line)
    }

    pub fn text(&mut self, line: &Arc<Line>, out: &mut Entries) {
        let is_short_row = line.text.trim().len() == 4
            && line.text.trim().bytes().all(|b| (b'0'..=b'4').contains(&b));
        let short_rows = if is_short_row { self.short_rows + 1 } else { 0 };
        if self.interruption.is_none()
            && (1..9).contains(&self.sure_rows())
            && !self.are_whole_grids()
            && !self.items.iter().all(|item| item.row.may_be_aside())
        {
            self.interruption = Some((self.items.len(), Arc::clone(line)));
            self.rows_since_blank = 0;
        } else {
            self.close(out);
        }
        self.short_rows = short_rows % 4;
        if let Some(cause) = other_board(short_rows).filter(|_| short_rows == 4) {
            out.push_back(line.entry(Err(ReadError::at(line, line.indent(), cause))));
        }
    }

    /// Forgets a lone number above a list of puzzles, however long: it is their count.
    pub fn drop_count(&mut self) {
        if let [item] = &self.items[..]
            && item.row.line.number == 1
            && !item.row.line.text.starts_with('0')
            && item.row.line.text.trim().parse::<u32>().is_ok()
        {
            self.items.clear();
        }
    }

    /// Answers if the rows so far are what someone would send before waiting for an answer.
    pub fn pause(&mut self, out: &mut Entries) {
        let last_block = self
            .items
            .iter()
            .rev()
            .take_while(|item| item.gap.blanks == 0)
            .count();
        let is_signed_off = self.gap.blanks > 0 && last_block.min(self.sure_rows()) > 3;
        if is_signed_off || self.are_whole_grids() || self.text_among_rows().is_some() {
            self.close(out);
        }
    }

    pub fn close(&mut self, out: &mut Entries) {
        if let Some(error) = self.text_among_rows() {
            self.wreck.report(fault(&self.items, error), out);
        } else if !self.items.is_empty() {
            self.answer_up_to_interruption(out);
            answer(mem::take(&mut self.items), &mut self.wreck, out);
        }
        *self = Run {
            wreck: mem::take(&mut self.wreck),
            ..Run::default()
        };
    }

    /// Reports text that looks like a board, if there is any, after the rows above it.
    pub fn unread(&mut self, fault: Option<Fault>, out: &mut Entries) {
        if let Some(fault) = fault {
            self.close(out);
            self.wreck.report(fault, out);
        }
    }

    /// Closes the run for a puzzle in another layout.
    pub fn give_way(&mut self, out: &mut Entries) {
        self.close(out);
        self.wreck = Wreck::default();
    }

    fn answer_up_to_interruption(&mut self, out: &mut Entries) {
        if let Some((before, _)) = self.interruption.take() {
            answer(self.items.drain(..before).collect(), &mut self.wreck, out);
        }
    }

    /// Answers for all but the last grid, which may not be whole yet.
    fn make_room(&mut self, out: &mut Entries) {
        self.interruption = None;
        // A spreadsheet may go on for thousands of empty rows after its last grid.
        if self
            .items
            .iter()
            .rev()
            .take(LONGEST_GRID)
            .all(|item| !item.row.is_sure())
        {
            return self.close(out);
        }
        let mut items = without_false_rows(mem::take(&mut self.items));
        let pieces = divide(&items);
        let done = if let [whole @ .., _, last] = &pieces[..] {
            for piece in &pieces[..=whole.len()] {
                answer_piece(&items[piece.clone()], &mut self.wreck, out);
            }
            last.start
        } else if let Some(grids) = arrange_start(&items) {
            answer_grids(&items, &grids, out)
        } else {
            answer_piece(&items, &mut self.wreck, out);
            items.len()
        };
        items.drain(..done);
        self.bytes = items.iter().map(|item| item.row.line.text.len()).sum();
        self.items = items;
    }
}

fn answer(items: Vec<Item>, wreck: &mut Wreck, out: &mut Entries) {
    let items = without_false_rows(items);
    for piece in divide(&items) {
        answer_piece(&items[piece], wreck, out);
    }
}

fn answer_piece(items: &[Item], wreck: &mut Wreck, out: &mut Entries) {
    if let Some(error) = diagnose::other_kind(items) {
        return out.push_back(entry(items, 0, Err(error)));
    }
    match arrange(items) {
        Ok(grids) => drop(answer_grids(items, &grids, out)),
        Err(failure) => wreck.report(fault(items, diagnose::rows(items, failure)), out),
    }
}

fn fault(items: &[Item], error: ReadError) -> Fault {
    Fault {
        entry: entry(items, 0, Err(error)),
        lines: items[0].row.line.number..items[items.len() - 1].row.line.number + 1,
        rows: items.len(),
    }
}

/// Returns how many items that has used.
fn answer_grids(items: &[Item], grids: &[[usize; 9]], out: &mut Entries) -> usize {
    let mut used = 0;
    for rows in grids {
        let above = items[used..rows[0]]
            .last()
            .filter(|item| item.row.doubt == Doubt::Labels);
        let first_label = above
            .map(|item| item.row.first_filled())
            .or(items[rows[0]].first_label);
        let grid = table::read(&rows.map(|index| &items[index].row), first_label);
        out.push_back(entry(&items[used..], rows[0] - used, grid));
        used = rows[8] + 1;
    }
    used
}

/// The entry for a grid whose first row is `items[first]`. Its title may be above a spacer.
fn entry(items: &[Item], first: usize, grid: Result<crate::Grid, ReadError>) -> Entry {
    let name = items[..=first]
        .iter()
        .rev()
        .find_map(|item| item.name.clone());
    Entry {
        name,
        ..items[first].row.line.entry(grid)
    }
}
