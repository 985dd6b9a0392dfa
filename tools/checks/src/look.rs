//! Finds each cell in a printed board without knowing the board's look: change one digit, and see
//! where the text changes.

use sudoku_grid::{Grid, Picture, all_cells};

use crate::lesson::fail;
use crate::plain;

/// A board with a frame round every cell takes fewer.
const MAX_LINES_SHOWN: usize = 24;

/// Prints a board in the student's look.
pub type Print<'a> = &'a dyn Fn(&Grid) -> String;

/// For each cell in reading order, its line and its position in that line.
pub struct Places(Vec<(usize, usize)>);

impl Places {
    /// Fails the test unless every cell of this full board is printed, rows down and columns across.
    pub fn find(full: &Grid, print: Print<'_>) -> Places {
        let text = plain(&print(full));
        if text.trim().is_empty() {
            fail(
                "format!(\"{board}\") gave no text for this board.",
                Picture::new(full),
                "Display must write to its formatter: use write!(f, ...) and writeln!(f, ...), \
                 not print! or println!.",
            );
        }
        let all: Vec<_> = all_cells()
            .map(|cell| find_cell(full, cell, print))
            .collect();
        let places = Places(all.iter().map(|its| its[0]).collect());
        places.check_order(full, &text);
        places
    }

    /// Fails the test unless each given is printed in its cell's place, and no empty cell looks
    /// like a given.
    pub fn check(&self, board: &Grid, print: Print<'_>) {
        let text = plain(&print(board));
        let lines = characters(&text);
        for ((row, col), &place) in all_cells().zip(&self.0) {
            let shown = at(&lines, place).and_then(|c| c.to_digit(10)).unwrap_or(0);
            let digit = board.get(row, col);
            if shown != u32::from(digit) {
                let holds = if digit == 0 {
                    "is empty".to_owned()
                } else {
                    format!("holds {digit}")
                };
                let found = at(&lines, place).map_or("nothing".to_owned(), |c| format!("{c:?}"));
                fail(
                    format!(
                        "{} {holds}, but the print has {found} in its place.",
                        name((row, col))
                    ),
                    both(board, (row, col), &text),
                    "Print something for an empty cell too, as wide as a digit, so that the \
                     columns line up.",
                );
            }
        }
    }

    fn check_order(&self, board: &Grid, text: &str) {
        for (cell, neighbours) in all_cells().skip(1).zip(self.0.windows(2)) {
            let ((line_before, position_before), (line, position)) = (neighbours[0], neighbours[1]);
            let (in_order, wanted) = match cell {
                (_, 0) => (line > line_before, "on a line below the row before it"),
                _ => (
                    line == line_before && position > position_before,
                    "to the right of the cell before it, on the same line",
                ),
            };
            if !in_order {
                fail(
                    format!("{} should be printed {wanted}.", name(cell)),
                    both(board, cell, text),
                    "Each row needs a line of its own, with its cells from left to right.",
                );
            }
        }
    }
}

/// Every place that shows this cell. There is at least one.
fn find_cell(full: &Grid, (row, col): (usize, usize), print: Print<'_>) -> Vec<(usize, usize)> {
    let (digit, other) = (full.get(row, col), full.get(row, col) % 9 + 1);
    let mut changed = *full;
    changed.set(row, col, other);
    let text = plain(&print(full));
    let (before, after) = (characters(&text), characters(&plain(&print(&changed))));
    let shows =
        |lines: &[Vec<char>], place, digit| at(lines, place) == Some(char::from(b'0' + digit));

    let lines = before.iter().enumerate();
    let places = lines.flat_map(|(line, chars)| (0..chars.len()).map(move |at| (line, at)));
    let is_its = |&place: &_| shows(&before, place, digit) && shows(&after, place, other);
    let found: Vec<_> = places.filter(is_its).collect();
    if found.is_empty() {
        fail(
            format!(
                "{} is missing from the print: when its {digit} is changed to {other}, no {digit} \
                 in the text turns into {other}.",
                name((row, col))
            ),
            both(full, (row, col), &text),
            "Each digit must be written to the formatter, as one character from 1 to 9.",
        );
    }
    found
}

fn characters(text: &str) -> Vec<Vec<char>> {
    text.lines().map(|line| line.chars().collect()).collect()
}

fn at(lines: &[Vec<char>], (line, position): (usize, usize)) -> Option<char> {
    lines.get(line)?.get(position).copied()
}

fn name((row, col): (usize, usize)) -> String {
    format!("Row {}, column {}", row + 1, col + 1)
}

fn both(board: &Grid, cell: (usize, usize), text: &str) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > MAX_LINES_SHOWN {
        lines.splice(MAX_LINES_SHOWN / 2.., ["(and more)"]);
    }
    let picture = Picture::new(board).marked([cell]);
    format!(
        "The board:\n\n{picture}\nYour print:\n\n{}",
        lines.join("\n")
    )
}
