//! How a cell is spelt, and the words for cells that are wrong.

use super::ReadError;
use super::line::Line;
use crate::Grid;

/// What stands in a cell's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    /// 1 to 9.
    Digit(u8),
    /// An empty cell, written as this ASCII character, or `n` for a word such as `null`.
    Mark(u8),
    /// An empty field.
    Blank,
    /// Several digits: pencil marks, or a bigger board's cell.
    Number,
    Other,
}

impl Cell {
    #[inline]
    pub fn of_char(c: char) -> Cell {
        match c {
            '1'..='9' => Cell::Digit(c as u8 - b'0'),
            '.' | '0' | '_' | '*' | 'x' | 'X' | '-' | '?' => Cell::Mark(c as u8),
            '·' | '•' | '□' => Cell::Mark(b'.'),
            '–' | '—' | '−' => Cell::Mark(b'-'),
            '０' => Cell::Mark(b'0'),
            '１'..='９' => Cell::Digit((u32::from(c) - u32::from('０')) as u8),
            _ => Cell::Other,
        }
    }

    /// A whole field as one cell, as programs print them too: `-1`, `null`, `5.0`.
    pub fn of_field(field: &str) -> Cell {
        let mut chars = field.chars();
        let Some(first) = chars.next() else {
            return Cell::Blank;
        };
        match field {
            _ if chars.next().is_none() => Cell::of_char(first),
            "-1" | "null" | "NULL" | "None" | "nil" | "NaN" | "nan" | "NA" => Cell::Mark(b'n'),
            _ if field.bytes().all(|byte| byte.is_ascii_digit()) => Cell::Number,
            // Only the digit that starts it, so that `5.0` is a cell and `0.5e1` is not.
            _ if first.is_ascii_digit()
                && field.parse() == Ok(f64::from(first as u8 - b'0'))
                && !field[1..].starts_with('0') =>
            {
                Cell::of_char(first)
            }
            _ => Cell::Other,
        }
    }

    /// 1 to 9, or 0 for empty; `None` if it is not a cell.
    #[inline]
    pub fn value(self) -> Option<u8> {
        match self {
            Cell::Digit(digit) => Some(digit),
            Cell::Mark(_) | Cell::Blank => Some(0),
            Cell::Number | Cell::Other => None,
        }
    }

    /// Whether it is a mark that people also draw rules with.
    pub fn may_be_rule(self) -> bool {
        matches!(self, Cell::Mark(b'-' | b'_' | b'*'))
    }
}

#[inline]
pub(super) fn is_cell(c: char) -> bool {
    Cell::of_char(c) != Cell::Other
}

/// A cell and its bytes in a line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub cell: Cell,
    start: u32,
    end: u32,
}

impl Token {
    /// `text` must be a slice of the line.
    pub fn new(line: &Line, text: &str, cell: Cell) -> Token {
        let start = super::line::offset_in(&line.text, text);
        Token {
            cell,
            start: start as u32,
            end: (start + text.len()) as u32,
        }
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn text(self, line: &Line) -> &str {
        &line.text[self.start()..self.end()]
    }

    /// The error for a token that is not a cell.
    pub fn stray(self, line: &Line) -> ReadError {
        let mut shown: String = self.text(line).chars().take(20).collect();
        if shown.len() < self.text(line).len() {
            shown.push_str("...");
        }
        let cause = format!("'{shown}' is not a cell; write 1 to 9, or . or 0 for an empty one");
        ReadError::at(line, self.start(), cause)
    }
}

/// The grid of exactly 81 good cells.
pub(super) fn grid_of(cells: impl IntoIterator<Item = Cell>) -> Option<Grid> {
    let mut cells = cells.into_iter();
    let mut values = [0; 81];
    for value in &mut values {
        *value = cells.next()?.value()?;
    }
    Grid::new(values).filter(|_| cells.next().is_none())
}

/// The first of 81 cells that is written as an empty one and may not be, and why.
pub(super) fn doubtful_empty(
    cells: impl Iterator<Item = Cell> + Clone,
) -> Option<(usize, &'static str)> {
    let lost = lone_blank(cells.clone(), &[Cell::Blank, Cell::Mark(b'n')])
        .or_else(|| lone_blank(cells.clone(), &[Cell::Blank]))
        .map(|index| (index, LOST_CELL));
    lost.or_else(|| zero_as_digit(cells).map(|index| (index, ZERO_AS_DIGIT)))
}

/// Some programs number the digits from 0 to 8, and write `null` or `-1` for an empty cell.
fn zero_as_digit(mut cells: impl Iterator<Item = Cell> + Clone) -> Option<usize> {
    let has = |wanted| cells.clone().any(|cell| cell == wanted);
    let may_count_from_zero = has(Cell::Mark(b'n')) && !has(Cell::Digit(9));
    may_count_from_zero.then(|| cells.position(|cell| cell == Cell::Mark(b'0')))?
}

/// Which cell is the only empty field, or the only `null`, of a grid that writes its other empty
/// cells with one mark. That is more likely a lost digit than a second spelling.
fn lone_blank(cells: impl Iterator<Item = Cell> + Clone, blanks: &[Cell]) -> Option<usize> {
    let is_missing = |cell: &Cell| blanks.contains(cell);
    let mut missing = cells
        .clone()
        .enumerate()
        .filter(|(_, cell)| is_missing(cell));
    let (index, _) = missing.next().filter(|_| missing.next().is_none())?;
    let marks: Vec<Cell> = cells
        .filter(|cell| cell.value() == Some(0) && !is_missing(cell))
        .collect();
    (marks.len() > 1 && marks.iter().all(|&mark| mark == marks[0])).then_some(index)
}

pub(super) const LOST_CELL: &str =
    "this cell is not written like the other empty cells; is a digit missing?";

const ZERO_AS_DIGIT: &str = "this 0 is ambiguous: other empty cells are written differently and \
     there is no 9, so the digits may run from 0 to 8; write them as 1 to 9";

pub(super) const UNEVEN: &str = "these cells are not grouped in threes, so one may be out of place";

pub(super) const PENCIL_MARKS: &str = "this is a grid of pencil marks (candidates), which does not say which cells are givens; \
     export the puzzle without them";

/// Names a board of another size.
pub(super) fn other_board(side: usize) -> Option<String> {
    matches!(side, 4 | 6 | 12 | 16 | 25)
        .then(|| format!("this is a {side}x{side} board; only 9x9 boards can be read"))
}

/// The cause for a whole puzzle of `count` cells.
pub(super) fn wrong_total(count: usize) -> String {
    let side = count.isqrt();
    match other_board(side).filter(|_| side * side == count) {
        Some(board) => format!("{count} cells: {board}"),
        None if count == 729 => PENCIL_MARKS.to_owned(),
        None => format!("this puzzle has {}, not 81", counted(count, "cell")),
    }
}

/// The cause for a row of `count` cells.
pub(super) fn wrong_width(count: usize) -> String {
    format!("this row has {}, not 9", counted(count, "cell"))
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The value that occurs most often; the last such one on a tie.
pub(super) fn most_common<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values
        .chunk_by(T::eq)
        .max_by_key(|same| same.len())
        .map(|same| same[0])
}
