//! One list or object, and what it turns out to be: a row, a grid, or a holder of puzzles.

use std::sync::Arc;

use super::choose::{Found, Key, choose};
use crate::Grid;
use crate::read::cell::{
    Cell, PENCIL_MARKS, Token, UNEVEN, counted, doubtful_empty, grid_of, most_common, other_board,
    wrong_total, wrong_width,
};
use crate::read::columns::Role;
use crate::read::line::Line;
use crate::read::one_line::{LONG, NEARLY_81, fault, in_value, is_fragment};
use crate::read::split::MAX_TOKENS;
use crate::read::unread::Tally;
use crate::read::wrapping::split_enclosed;
use crate::read::{Entry, ReadError};

/// No more of a row is kept, in cells or in characters.
const MAX_ROW: usize = 100;

/// A token and its line.
#[derive(Clone)]
struct Spot(Arc<Line>, Token);

impl Spot {
    fn new(line: &Arc<Line>, text: &str, cell: Cell) -> Spot {
        Spot(Arc::clone(line), Token::new(line, text, cell))
    }

    fn is_cell(&self) -> bool {
        self.1.cell.value().is_some()
    }

    fn error(&self, cause: impl Into<String>) -> ReadError {
        ReadError::at(&self.0, self.1.start(), cause)
    }
}

/// A list of cells, or a string of them.
struct Row {
    cells: Vec<Spot>,
    end: Spot,
    is_uneven: bool,
}

pub struct Frame {
    start: Spot,
    /// The key that waits for its value.
    key: Option<Key>,
    title: Option<String>,
    /// The items without a key, each as a cell; and those that are lists, each as a row.
    cells: Vec<Spot>,
    rows: Vec<Row>,
    found: Vec<Found>,
    /// Items that are damaged puzzles if others are puzzles, each with its place in `found`.
    fragments: Vec<(usize, Found)>,
    /// Everything in it, in case that is a board in some other layout.
    tally: Tally,
}

impl Frame {
    pub fn new(line: &Arc<Line>, at: usize) -> Frame {
        let start = Spot::new(line, &line.text[at..=at], Cell::Number);
        Frame {
            start,
            key: None,
            title: None,
            cells: Vec::new(),
            rows: Vec::new(),
            found: Vec::new(),
            fragments: Vec::new(),
            tally: Tally::default(),
        }
    }

    pub fn key(&mut self, name: &str) {
        self.tally.add(Tally::OTHER);
        self.key = Some(Key::new(unescaped(name)));
    }

    pub fn scalar(&mut self, line: &Arc<Line>, text: &str) {
        let key = self.key.take();
        let role = key.as_ref().map(Key::role);
        let entries = in_string(line, text);
        if entries.is_empty() {
            self.tally.add(Tally::of(text));
        }
        if role == Some(Role::Title) {
            self.title =
                (text != "null" && text != "None" && !text.is_empty()).then(|| unescaped(text));
        } else if !entries.is_empty() {
            self.found.push(Found::several(key, entries));
        } else if role == Some(Role::Puzzle) && text == "null" {
            let error = Spot::new(line, text, Cell::Other).error("this record has no puzzle");
            self.found.push(Found::missing(key, line.entry(Err(error))));
        } else if let Some(role) = role {
            if is_fragment(text, role) {
                let error = fault(line, text);
                self.found.push(Found::missing(key, line.entry(Err(error))));
            }
        } else if self.cells.len() < MAX_TOKENS {
            if is_fragment(text, Role::Board) {
                self.keep_fragment(Found::one(None, line.entry(Err(fault(line, text)))));
            }
            let cell = Cell::of_field(if text.len() == 9 { text } else { text.trim() });
            self.cells.push(Spot::new(line, text, cell));
            self.rows.extend(row_in_string(line, text));
        }
    }

    /// Takes a list or object that has closed at byte `at` of `line`.
    pub fn child(&mut self, child: Frame, line: &Arc<Line>, at: usize) {
        let unread = child.tally.error(&child.start.0, child.start.1.start());
        // The `[]` of `new int[] {` is no value.
        if child.cells.is_empty()
            && child.found.is_empty()
            && child.title.is_none()
            && unread.is_none()
        {
            self.tally.add(child.tally);
            self.key
                .take_if(|_| !line.text[at + 1..].trim_start().starts_with(['[', '{']));
            return;
        }
        let key = self.key.take();
        let end = Spot::new(line, &line.text[at..=at], Cell::Other);
        if !child.found.is_empty() {
            return self.found.push(Found::several(key, child.into_puzzles()));
        } else if let Some(grid) = child.as_grid(&end) {
            return self.found.push(Found::one(key, child.start.0.entry(grid)));
        }
        self.tally.add(child.tally);
        if let Some(entry) = unread.filter(|_| child.as_fragment(&end).is_none()) {
            self.keep_fragment(Found::unread(key, entry));
        } else if let Some(role) = key.as_ref().map(Key::role) {
            let is_board = matches!(role, Role::Puzzle | Role::Board);
            let fragment = is_board.then(|| child.as_fragment(&end)).flatten();
            self.found
                .extend(fragment.map(|entry| Found::missing(key, entry)));
        } else if self.cells.len() < MAX_TOKENS {
            match child.as_fragment(&end) {
                // Nine rows need no other puzzle to show what they are meant to be.
                Some(entry) if child.rows.len() == 9 => self.found.push(Found::one(None, entry)),
                Some(entry) => self.keep_fragment(Found::one(None, entry)),
                None => {}
            }
            self.cells.push(child.start);
            let cells = child.cells[..child.cells.len().min(MAX_ROW)].to_vec();
            self.rows.push(Row {
                cells,
                end,
                is_uneven: false,
            });
        }
    }

    fn keep_fragment(&mut self, fragment: Found) {
        self.fragments.push((self.found.len(), fragment));
    }

    /// The puzzles of a list or object that holds some, with the damaged ones in their places.
    fn into_puzzles(mut self) -> Vec<Entry> {
        for (place, fragment) in self.fragments.into_iter().rev() {
            self.found.insert(place, fragment);
        }
        let mut entries = choose(self.found, self.title);
        let mut loose = self.cells.iter().filter(|spot| spot.is_cell());
        let is_whole = |row: &&Row| row.cells.len() == 9 && row.cells.iter().all(Spot::is_cell);
        let mut rows = self.rows.iter().filter(is_whole).map(|row| &row.cells[0]);
        let first_row = rows.next().filter(|_| rows.count() >= 6);
        if let Some(first) = loose.next().filter(|_| loose.count() >= LONG).or(first_row) {
            let cause = "these cells are in no list of their own; is a bracket missing?";
            let place = entries.partition_point(|entry| entry.line <= Some(first.0.number));
            entries.insert(place, first.0.entry(Err(first.error(cause))));
        }
        entries
    }

    /// The puzzles of the lists that stand side by side on one line.
    pub fn into_entries(self) -> Vec<Entry> {
        let unread = self.tally.error(&self.start.0, self.start.1.start());
        let mut entries = super::choose::side_by_side(self.found);
        // Nine rows side by side are 81 separated cells.
        if let Some(entry) = unread.filter(|_| self.rows.len() != 9) {
            entries.insert(0, entry);
        }
        entries
    }

    /// Takes a value if it is about one row, and says whether it is.
    pub fn row(&mut self, line: &Arc<Line>, text: &str) -> bool {
        let is_row =
            |row: &Row| (7..=11).contains(&row.cells.len()) && are_mostly_cells(row.cells.iter());
        let row =
            row_in_string(line, text).filter(|row| is_row(row) && self.rows.len() < MAX_TOKENS);
        row.map(|row| self.rows.push(row)).is_some()
    }

    /// The grid that the rows are, if they are too many to be numbers of some other kind.
    pub fn into_grid(self) -> Option<Entry> {
        let (first, last) = (self.rows.first()?, self.rows.get(4..)?.last()?);
        Some(first.end.0.entry(self.read_rows(9, &last.end)))
    }

    /// The grid that this list is or is meant to be.
    fn as_grid(&self, end: &Spot) -> Option<Result<Grid, ReadError>> {
        let width = self.width();
        let has_grid_size = (8..=10).contains(&width) && self.rows.len() > 1;
        let is_square = width == self.rows.len() && other_board(width).is_some();
        let in_rows = || self.rows.iter().flat_map(|row| &row.cells);
        if has_grid_size && are_mostly_cells(in_rows()) || is_square && in_rows().any(Spot::is_cell)
        {
            Some(self.read_rows(width, end))
        } else if NEARLY_81.contains(&self.cells.len()) || self.cells.len() == 256 {
            are_mostly_cells(self.cells.iter()).then(|| self.read_flat(end))
        } else {
            None
        }
    }

    /// The error for a list of cells or rows that is far from a grid, and more than one row.
    fn as_fragment(&self, end: &Spot) -> Option<Entry> {
        let width = self.width();
        let read = if width > 4
            && self
                .rows
                .iter()
                .flat_map(|row| &row.cells)
                .all(Spot::is_cell)
        {
            self.read_rows(width, end)
        } else if self.cells.len() > 10 && self.cells.iter().all(Spot::is_cell) {
            self.read_flat(end)
        } else {
            return None;
        };
        Some(self.start.0.entry(read))
    }

    fn width(&self) -> usize {
        most_common(self.rows.iter().map(|row| row.cells.len())).unwrap_or(0)
    }

    fn read_rows(&self, width: usize, end: &Spot) -> Result<Grid, ReadError> {
        if let Some(board) = other_board(width).filter(|_| self.rows.len() == width) {
            return Err(self.start.error(board));
        }
        let cells: Vec<Spot> = self
            .rows
            .iter()
            .flat_map(|row| row.cells.iter().cloned())
            .collect();
        self.check_cells(&cells)?;
        for row in &self.rows {
            if row.cells.len() != 9 {
                return Err(row
                    .cells
                    .get(9)
                    .unwrap_or(&row.end)
                    .error(wrong_width(row.cells.len())));
            } else if row.is_uneven {
                return Err(row.cells[0].error(UNEVEN));
            }
        }
        if let Some(loose) = self
            .cells
            .iter()
            .find(|spot| matches!(spot.1.cell, Cell::Digit(_)))
        {
            return Err(loose.error("this cell is in none of the rows"));
        }
        grid_of(cells.iter().map(|spot| spot.1.cell)).ok_or_else(|| {
            let cause = format!(
                "this list has {}, but a grid has 9",
                counted(self.rows.len(), "row")
            );
            self.rows
                .get(9)
                .map_or(end, |tenth| &tenth.cells[0])
                .error(cause)
        })
    }

    fn read_flat(&self, end: &Spot) -> Result<Grid, ReadError> {
        if self.cells.len() != 256 {
            self.check_cells(&self.cells)?;
        }
        // Where lines are rows, a short one must not borrow from a long one.
        let lines: Vec<&[Spot]> = self
            .cells
            .chunk_by(|a, b| a.0.number == b.0.number)
            .collect();
        if lines.len() == 9
            && most_common(lines.iter().map(|line| line.len())) == Some(9)
            && let Some(row) = lines.iter().find(|line| line.len() != 9)
        {
            return Err(row[row.len().min(10) - 1].error(wrong_width(row.len())));
        }
        grid_of(self.cells.iter().map(|spot| spot.1.cell)).ok_or_else(|| {
            self.cells
                .get(81)
                .unwrap_or(end)
                .error(wrong_total(self.cells.len()))
        })
    }

    fn check_cells(&self, cells: &[Spot]) -> Result<(), ReadError> {
        if cells
            .iter()
            .filter(|spot| spot.1.cell == Cell::Number)
            .count()
            >= 9
        {
            Err(self.start.error(PENCIL_MARKS))
        } else if let Some(Spot(line, stray)) =
            cells.iter().find(|spot| spot.1.cell.value().is_none())
        {
            Err(stray.stray(line))
        } else if let Some((index, cause)) = doubtful_empty(cells.iter().map(|spot| spot.1.cell)) {
            Err(cells[index].error(cause))
        } else {
            Ok(())
        }
    }
}

/// A list of words or flags is no board. Nor is one of only big numbers.
fn are_mostly_cells<'a>(spots: impl Iterator<Item = &'a Spot>) -> bool {
    let cells: Vec<Cell> = spots.map(|spot| spot.1.cell).collect();
    let words = cells.iter().filter(|&&cell| cell == Cell::Other).count();
    let good = cells.iter().filter(|cell| cell.value().is_some()).count();
    good > words && 5 * good > cells.len()
}

/// The puzzles in a string, whose rows may be parted by `\n`.
fn in_string(line: &Arc<Line>, text: &str) -> Vec<Entry> {
    if text.len() > 81 && text.contains("\\n") {
        let rows = Line::new(line.number, text.replace("\\r", "  ").replace("\\n", "  "));
        return in_value(&rows, &rows.text);
    }
    in_value(line, text)
}

/// A row written as one string, such as `"53..7...."`.
fn row_in_string(line: &Arc<Line>, text: &str) -> Option<Row> {
    if !(4..MAX_ROW).contains(&text.len())
        || Cell::of_field(text).value().is_some() && text.len() != 9
    {
        return None;
    }
    let split = split_enclosed(line, text, true);
    let cells: Vec<Spot> = split
        .tokens
        .iter()
        .map(|&token| Spot(Arc::clone(line), token))
        .collect();
    let end = Spot::new(line, &text[text.len()..], Cell::Other);
    (cells.len() >= 4).then_some(Row {
        cells,
        end,
        is_uneven: split.uneven.is_some(),
    })
}

fn unescaped(text: &str) -> String {
    let as_json = || serde_json::from_str(&format!("\"{text}\"")).ok();
    text.contains('\\')
        .then(as_json)
        .flatten()
        .unwrap_or_else(|| text.to_owned())
}
