//! Notices a board in a layout that nothing here reads, so that it is not passed over as text,
//! and sees that its pieces give one error between them.

use std::ops::Range;
use std::sync::Arc;

use super::cell::is_cell;
use super::line::Line;
use super::titles::stem;
use super::{Entries, Entry, ReadError};

pub(super) const COORDINATES: &str = "this is a list of coordinates (row, column and digit), which cannot be \
     read; write nine rows of nine cells";
const UNKNOWN: &str = "this looks like a board in a layout that cannot be read, such as coordinates or one \
     cell at a time; write nine rows of nine cells, or 81 cells on one line";

/// The smallest puzzle has 17 givens, each with a row, a column and a digit.
const ENOUGH: usize = 3 * 17;
/// Words that name the parts of a cell are data, and no sign of prose.
const CELL_WORDS: [&str; 8] = [
    "tr", "row", "col", "column", "cell", "value", "val", "digit",
];

/// How much of some text is cells, and how much is anything else.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    cells: usize,
    others: usize,
}

impl Tally {
    pub const OTHER: Tally = Tally {
        cells: 0,
        others: 1,
    };

    pub fn of(text: &str) -> Tally {
        let mut tally = Tally::default();
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '.');
        for word in words.filter(|word| !word.is_empty()) {
            match word.as_bytes() {
                [b'0'..=b'9' | b'.'] | [b'0'..=b'9', b'.'] | b"null" => tally.cells += 1,
                row if row.len() == 9 && word.chars().all(is_cell) => tally.cells += 9,
                _ if is_run_length_code(word) => tally.cells += 81,
                _ => tally.others += 1,
            }
        }
        tally
    }

    pub fn add(&mut self, other: Tally) {
        self.cells += other.cells;
        self.others += other.others;
    }

    /// The error for text that starts at byte `at` of `line`, if it is dense enough for a board.
    pub fn error(self, line: &Line, at: usize) -> Option<Entry> {
        self.is_board()
            .then(|| line.entry(Err(ReadError::at(line, at, UNKNOWN))))
    }

    fn is_board(self) -> bool {
        self.cells >= ENOUGH && self.others <= 4 * self.cells
    }
}

/// 81 cells with `a` for one empty cell, `b` for two, and so on.
fn is_run_length_code(word: &str) -> bool {
    let cells = word.bytes().map(|byte| match byte {
        b'1'..=b'9' => Some(1),
        b'a'..=b'z' => Some(usize::from(byte - b'a') + 1),
        _ => None,
    });
    word.matches(char::is_numeric).count() >= 17
        && word.len() != 32
        && cells.sum::<Option<usize>>() == Some(81)
}

/// The lines of text since the last prose or puzzle.
#[derive(Default)]
pub(super) struct Unread {
    first_line: Option<Arc<Line>>,
    weight: usize,
    lines: usize,
    triples: usize,
}

impl Unread {
    /// Takes a line of text. Prose ends the block, as `close` does.
    pub fn text(&mut self, line: &Arc<Line>) -> Option<Fault> {
        let tally = Tally::of(&line.text.replace('_', ""));
        let is_word = |word: &&str| {
            word.len() > 1
                && !CELL_WORDS
                    .iter()
                    .any(|known| word.eq_ignore_ascii_case(known))
        };
        let mut words = line
            .text
            .split(|c: char| !c.is_alphabetic())
            .filter(is_word);
        let is_prose = words
            .next()
            .is_some_and(|first| words.any(|word| word != first));
        let is_bare = !line.text.contains(char::is_alphabetic);
        let digits = line.text.bytes().filter(u8::is_ascii_digit).count();
        // `1 4 7`, `r1c4=7`, `A4 7` or `147`.
        let is_triple = match (digits, tally.cells) {
            (3, 0) => line.text.trim().len() == 3,
            (2, 1) => line.text.matches(char::is_alphabetic).count() == 1,
            (count, _) => count == 3 && (!is_bare || line.text.trim().len() < 20),
        };
        let cells = if is_triple { 3 } else { tally.cells };
        let has_numbers = cells == 0 && digits > 0 || !is_bare && digits > cells + 1;
        if (is_prose || has_numbers) && !tally.is_board() {
            return self.close();
        }
        if cells > 0 {
            self.first_line.get_or_insert_with(|| Arc::clone(line));
            // Without any letters, the givens alone are enough. One word may stand for an empty cell.
            self.weight += match tally.cells + tally.others {
                _ if is_bare => {
                    if is_triple {
                        6
                    } else {
                        3 * cells
                    }
                }
                9.. if !is_prose => cells.max(9),
                _ => cells,
            };
            self.lines += 1;
            self.triples += usize::from(is_triple);
        }
        None
    }

    /// The error for the lines so far, if they are enough for a board.
    pub fn close(&mut self) -> Option<Fault> {
        let block = std::mem::take(self);
        let line = block.first_line.filter(|_| block.weight >= ENOUGH)?;
        let cause = if 2 * block.triples > block.lines {
            COORDINATES
        } else {
            UNKNOWN
        };
        Some(Fault {
            entry: line.entry(Err(ReadError::at(&line, line.indent(), cause))),
            lines: line.number..line.number + block.lines,
            rows: if block.lines == 1 { 9 } else { block.lines },
        })
    }
}

/// An error, and the rows that it is about.
pub(super) struct Fault {
    pub entry: Entry,
    pub lines: Range<usize>,
    pub rows: usize,
}

/// The last rows that were too few for a grid. More that come soon after are the same bad grid.
#[derive(Default)]
pub(super) struct Wreck {
    rows: usize,
    end: usize,
    title: Option<String>,
}

impl Wreck {
    pub fn report(&mut self, fault: Fault, out: &mut Entries) {
        let title = fault
            .entry
            .name
            .as_deref()
            .map(stem)
            .filter(|stem| !stem.is_empty());
        let is_same_grid = self.rows > 0
            && self.rows + fault.rows <= 9
            && fault.lines.start < self.end + 9
            && (title.is_none() || title != self.title);
        if !is_same_grid {
            (self.rows, self.title) = (0, title);
            out.push_back(fault.entry);
        }
        self.rows += fault.rows;
        self.end = fault.lines.end;
    }
}
