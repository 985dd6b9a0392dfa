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

/// How much work a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tally {
    pub placements: u64,
    pub undos: u64,
    /// The most placements that were on the board at once.
    pub greatest_depth: u64,
}

impl Tally {
    /// Counts one more step.
    pub fn count(&mut self, step: Step) {
        match step {
            Step::Place { .. } => self.placements += 1,
            Step::Undo { .. } => self.undos += 1,
        }
        let depth = self.placements.saturating_sub(self.undos);
        self.greatest_depth = self.greatest_depth.max(depth);
    }

    /// Placements and undos together.
    pub fn steps(self) -> u64 {
        self.placements + self.undos
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let placements = counted(self.placements, "placement");
        let undos = counted(self.undos, "undo");
        write!(f, "{placements}, {undos}, depth {}", self.greatest_depth)
    }
}

/// `1 step`, `2 steps`
pub(crate) fn counted(number: u64, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// How people write a cell: `r1c9` is the top right corner.
pub(crate) fn cell_name(row: usize, col: usize) -> String {
    format!("r{}c{}", row.saturating_add(1), col.saturating_add(1))
}
