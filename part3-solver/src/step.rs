use std::fmt;

use part1_board::Digit;

/// One change that a search makes to its board. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    /// A digit was put in an empty cell.
    Place {
        row: usize,
        col: usize,
        digit: Digit,
    },
    /// The latest placement still on the board was taken back.
    Undo { row: usize, col: usize },
}

impl Step {
    /// The row and column that it changes.
    pub fn cell(self) -> (usize, usize) {
        let (Step::Place { row, col, .. } | Step::Undo { row, col }) = self;
        (row, col)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Step::Place { row, col, digit } => {
                write!(f, "place {digit} at {}", cell_name(row, col))
            }
            Step::Undo { row, col } => write!(f, "undo {}", cell_name(row, col)),
        }
    }
}

/// How people write a cell: `r1c9` is the top right corner.
fn cell_name(row: usize, col: usize) -> String {
    format!("r{}c{}", row.saturating_add(1), col.saturating_add(1))
}
