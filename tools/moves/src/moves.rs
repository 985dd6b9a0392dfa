//! One move, and a count of many.

use std::fmt;

use sudoku_grid::Cell;
use sudoku_words::cell_name;

/// Part 3's `Step`, for tools that must build while part 3 does not. It displays as `Step` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A digit from 1 to 9 was put in a cell.
    Place(Cell, u8),
    /// The placement in a cell was taken back.
    Undo(Cell),
}

impl Move {
    /// The cell that it names, which may be off the board.
    pub fn cell(self) -> Cell {
        let (Move::Place(cell, _) | Move::Undo(cell)) = self;
        cell
    }

    /// What it leaves in its cell: 0 for an undo.
    pub fn digit(self) -> u8 {
        match self {
            Move::Place(_, digit) => digit,
            Move::Undo(_) => 0,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Place(cell, digit) => write!(f, "place {digit} at {}", cell_name(cell)),
            Move::Undo(cell) => write!(f, "undo {}", cell_name(cell)),
        }
    }
}

/// How much work a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub placements: u64,
    pub undos: u64,
    /// The most placements that were on the board at once.
    pub greatest_depth: u64,
}

impl Tally {
    /// Counts one more move.
    pub fn count(&mut self, step: Move) {
        match step {
            Move::Place(..) => self.placements += 1,
            Move::Undo(_) => self.undos += 1,
        }
        if self.placements > self.undos + self.greatest_depth {
            self.greatest_depth += 1;
        }
    }

    /// Placements and undos together.
    pub fn steps(self) -> u64 {
        self.placements + self.undos
    }
}
