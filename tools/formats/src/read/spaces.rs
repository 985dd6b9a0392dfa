//! Grids with a space for an empty cell, and nothing to show the cells' places.
//!
//! One such row may as well be a count or a blank line, so lines of digits and spaces are held back
//! until they can be judged together.

use std::sync::Arc;

use super::ReadError;
use super::line::Line;
use crate::Grid;

/// More lines are judged in parts, to keep memory flat.
const MAX_LINES: usize = 18_000;
/// Every column has a bit in a [`pattern`].
const MAX_LINE: usize = 60;
const ODD_COLUMNS: u64 = 0xaaaa_aaaa_aaaa_aaaa;

/// A stretch of the held lines, and their board, or `None` if they are in some other layout.
pub(super) type Verdict = (Vec<Arc<Line>>, Option<Result<Grid, ReadError>>);

#[derive(Default)]
pub(super) struct Spaces {
    lines: Vec<Arc<Line>>,
}

impl Spaces {
    /// Whether the line has been held back. A full row may belong to a grid that is `under_way`.
    pub fn hold(&mut self, line: &Arc<Line>, under_way: bool) -> bool {
        let is_place = |c| matches!(c, '1'..='9' | ' ' | '\u{a0}');
        let is_rule = || line.text.contains("---") && line.text.chars().all(|c| "-+ ".contains(c));
        let is_held = line.text.len() <= MAX_LINE
            && match line.text.chars().all(is_place).then(|| digits(line)) {
                Some(10..) => false,
                Some(9) if under_way && self.lines.is_empty() => false,
                Some(_) => !self.lines.is_empty() || !is_gap(line),
                None => !self.lines.is_empty() && is_rule(),
            };
        if is_held {
            self.lines.push(Arc::clone(line));
        }
        is_held
    }

    pub fn is_full(&self) -> bool {
        self.lines.len() >= MAX_LINES
    }

    /// Whether someone who has sent these lines would wait for an answer.
    pub fn may_be_whole(&self) -> bool {
        let (mut rest, mut last) = (&self.lines[..], 0);
        while let Some(first) = rest.first() {
            let length = block_length(rest, false);
            last = if is_gap(first) { last } else { length };
            rest = &rest[length..];
        }
        let is_signed_off = last > 6 && self.lines.last().is_some_and(|line| is_gap(line));
        last % 9 == 0
            || is_signed_off
            || self.lines.iter().all(|line| matches!(digits(line), 0 | 9))
    }

    /// Judges the held lines. If `more_may_come`, the last few stay held.
    pub fn judge(&mut self, more_may_come: bool) -> Vec<Verdict> {
        let (mut verdicts, mut rest) = (Vec::new(), &self.lines[..]);
        // How many rows have come since the last error, if they are too few for a grid.
        let mut broken = 0;
        while rest.len() > if more_may_come { 18 } else { 0 } {
            let length = block_length(rest, broken > 0);
            let is_cut = more_may_come && length == rest.len();
            let block;
            (block, rest) = rest.split_at(if is_cut { length / 9 * 9 } else { length });
            if is_gap(&block[0]) {
                verdicts.push((block.to_vec(), None));
                continue;
            }
            let size = if block.len() % 9 == 0 { 9 } else { block.len() };
            for lines in block.chunks(size) {
                let rows = lines.iter().filter(|line| !is_gap(line)).count();
                if broken > 0 && broken + rows <= 9 {
                    broken = (broken + rows) % 9;
                    continue;
                }
                let board = lines
                    .chunks(9)
                    .any(has_spaces_as_cells)
                    .then(|| read(lines));
                broken = if matches!(board, Some(Err(_))) && rows < 9 {
                    rows
                } else {
                    0
                };
                verdicts.push((lines.to_vec(), board));
            }
        }
        self.lines = rest.to_vec();
        verdicts
    }
}

fn digits(line: &Line) -> usize {
    line.text.bytes().filter(u8::is_ascii_digit).count()
}

fn width(line: &Line) -> usize {
    line.text.chars().count()
}

/// A rule, or a blank line too short to be an untrimmed empty row.
fn is_gap(line: &Line) -> bool {
    digits(line) == 0 && (width(line) < 9 || line.text.contains('-'))
}

/// How many lines belong together. An empty row that was trimmed is a gap, so a block goes on
/// over gaps while it may still be one grid, if it is known where that began.
fn block_length(lines: &[Arc<Line>], after_fault: bool) -> usize {
    // Untrimmed rows stand out from a count above or below them.
    let untrimmed = |from: usize| {
        lines[from..]
            .iter()
            .take_while(|line| width(line) == 9)
            .count()
    };
    for from in [0, 1] {
        if untrimmed(from) > 0 && untrimmed(from) % 9 == 0 && (from == 0 || width(&lines[0]) < 5) {
            return if from == 0 { untrimmed(0) } else { 1 };
        }
    }
    let ends_at =
        |&end: &usize| !is_gap(&lines[end - 1]) && lines.get(end).is_none_or(|next| is_gap(next));
    let mut ends = (1..=lines.len()).filter(ends_at);
    let Some(first) = (!is_gap(&lines[0])).then(|| ends.next()).flatten() else {
        return 1;
    };
    let longest = (first..=lines.len().min(9)).rfind(ends_at);
    longest
        .filter(|&end| !after_fault || end < 9)
        .unwrap_or(first)
}

/// The columns that hold digits, as bits.
fn pattern(line: &Line) -> u64 {
    let columns = line
        .text
        .chars()
        .enumerate()
        .filter(|(_, c)| c.is_ascii_digit());
    columns.map(|(column, _)| 1 << column).sum()
}

/// Tables of numbers have their gaps in the same places, and a puzzle does not.
fn has_spaces_as_cells(lines: &[Arc<Line>]) -> bool {
    let has_gap =
        |line: &&Arc<Line>| (1..9).contains(&digits(line)) && line.text.contains([' ', '\u{a0}']);
    let mut patterns: Vec<u64> = lines
        .iter()
        .filter(has_gap)
        .map(|line| pattern(line))
        .collect();
    let with_gaps = patterns.len();
    patterns.sort_unstable();
    patterns.dedup();
    let is_narrow_table = lines.iter().all(|line| width(line) < 9)
        && lines.iter().fold(!0, |shared, line| shared & pattern(line)) != 0;
    lines.len() >= 5 && patterns.len() >= if with_gaps > 4 { 3 } else { 2 } && !is_narrow_table
}

fn read(rows: &[Arc<Line>]) -> Result<Grid, ReadError> {
    let refuse = |line: &Line, why: &str| {
        let cause = format!("spaces seem to be empty cells here, but {why}; write them as . or 0");
        Err(ReadError::at(line, 0, cause))
    };
    // Blank lines may also part every row, or set a count apart.
    let is_count = |edge: usize, next: usize| {
        is_gap(&rows[next])
            && (1..4).contains(&digits(&rows[edge]))
            && digits(&rows[edge]) == width(&rows[edge])
    };
    if rows.len() != 9
        || rows.iter().filter(|row| is_gap(row)).count() > 3
        || rows.iter().any(|row| row.text.contains('-'))
        || is_count(0, 1)
        || is_count(8, 7)
    {
        let why =
            "these lines are not nine rows, and an empty row cannot be told from a blank line";
        return refuse(&rows[0], why);
    }
    let used = rows.iter().fold(0, |used, row| used | pattern(row));
    // Cells may also stand in every other column.
    let is_spread = used & ODD_COLUMNS == 0 && used >> 9 != 0;
    let (step, full) = if is_spread { (2, 17) } else { (1, 9) };
    let is_short = |row: &&Arc<Line>| digits(row) > 0 && width(row) < full;
    let ends_in_space = |row: &Arc<Line>| digits(row) > 0 && row.text.ends_with([' ', '\u{a0}']);
    if let Some(row) = rows.iter().find(|row| pattern(row) >> full != 0) {
        return refuse(row, "this row is wider than nine cells");
    }
    if let Some(row) = rows.iter().find(is_short) {
        if rows.iter().any(ends_in_space) {
            return refuse(
                row,
                "this row is short, although the rows' ends were not trimmed",
            );
        } else if used & 1 == 0 && used >> (full - 1) == 0 || step == 1 && used & ODD_COLUMNS == 0 {
            return refuse(
                row,
                "the rows' ends are trimmed, and the columns are not certain",
            );
        }
    }
    let mut grid = Grid::EMPTY;
    for (row, line) in rows.iter().enumerate() {
        for (col, c) in line.text.chars().step_by(step).take(9).enumerate() {
            grid.set(row, col, c.to_digit(10).unwrap_or(0) as u8);
        }
    }
    Ok(grid)
}
