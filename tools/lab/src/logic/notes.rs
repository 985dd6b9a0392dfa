//! A board with pencil marks.

use sudoku_formats::Grid;

use super::small_set::SmallSet;
use crate::cells::{Cell, Cells};

/// The digits 1 to 9.
pub const DIGITS: SmallSet = SmallSet::range(1, 9);

/// Some cells for each digit. Index 0 is not used.
pub type ByDigit = [Cells; 10];

#[derive(Clone, Debug)]
pub struct Notes {
    grid: Grid,
    empty: Cells,
    /// The empty cells where each digit is a candidate.
    places: ByDigit,
}

impl Notes {
    pub fn new(puzzle: &Grid) -> Notes {
        let mut notes = Notes {
            grid: Grid::EMPTY,
            empty: Cells::ALL,
            places: [Cells::ALL; 10],
        };
        for (cell, &digit) in Cell::all().zip(puzzle.cells()) {
            if digit != 0 {
                notes.place(cell, digit.into());
            }
        }
        notes
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn empty(&self) -> Cells {
        self.empty
    }

    pub fn places(&self, digit: usize) -> Cells {
        self.places[digit] & self.empty
    }

    pub fn candidates(&self, cell: Cell) -> SmallSet {
        DIGITS.filter(|digit| self.places(digit).contains(cell))
    }

    /// The cells that hold `digit`.
    pub fn holding(&self, digit: usize) -> Cells {
        Cell::all()
            .filter(|cell| usize::from(self.grid.cells()[cell.index()]) == digit)
            .collect()
    }

    /// The cells with exactly one candidate, and those with exactly two.
    pub fn nearly_settled(&self) -> (Cells, Cells) {
        let (mut one, mut two, mut three) = (Cells::NONE, Cells::NONE, Cells::NONE);
        for &places in &self.places[1..] {
            three = three | (two & places);
            two = two | (one & places);
            one = one | places;
        }
        ((one - two) & self.empty, (two - three) & self.empty)
    }

    pub fn place(&mut self, cell: Cell, digit: usize) {
        self.grid.set(cell.row(), cell.column(), digit as u8);
        self.empty = self.empty - cell;
        self.rule_out(digit, cell.peers());
    }

    pub fn rule_out(&mut self, digit: usize, cells: Cells) {
        self.places[digit] = self.places[digit] - cells;
    }
}
