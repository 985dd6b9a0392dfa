//! Cells, units and sets of cells, and what a person calls them.

use std::fmt;

use std::ops::{BitAnd, BitOr, Sub};
use sudoku_words::listed;

/// One of the 81 cells, in reading order. It displays as `r1c1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u8);

impl Cell {
    pub fn all() -> impl Iterator<Item = Cell> {
        (0..81).map(Cell)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn row(self) -> usize {
        self.index() / 9
    }

    pub fn column(self) -> usize {
        self.index() % 9
    }

    /// The 20 other cells of its row, column and box.
    pub fn peers(self) -> Cells {
        PEERS[self.index()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// A set of cells: bit `9 * row + column`. It displays as `r1c1, r1c2 and r1c5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Cells = Cells(0);
    pub const ALL: Cells = Cells((1 << 81) - 1);

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    /// The set's cell, if it has exactly one.
    pub fn only(self) -> Option<Cell> {
        (self.0 != 0 && self.0 & (self.0 - 1) == 0).then(|| Cell(self.0.trailing_zeros() as u8))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::from_fn(move || {
            let first = (self.0 != 0).then(|| Cell(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Cells {
        Cells(1 << cell.0)
    }
}

impl<T: Into<Cells>> FromIterator<T> for Cells {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Cells {
        parts.into_iter().fold(Cells::NONE, |all, part| all | part)
    }
}

impl<T: Into<Cells>> BitOr<T> for Cells {
    type Output = Cells;
    fn bitor(self, other: T) -> Cells {
        Cells(self.0 | other.into().0)
    }
}

impl<T: Into<Cells>> BitAnd<T> for Cells {
    type Output = Cells;
    fn bitand(self, other: T) -> Cells {
        Cells(self.0 & other.into().0)
    }
}

impl<T: Into<Cells>> Sub<T> for Cells {
    type Output = Cells;
    fn sub(self, other: T) -> Cells {
        Cells(self.0 & !other.into().0)
    }
}

impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&listed(self.iter(), "and"))
    }
}

/// A row, column or box, counted from 0. It displays as `row 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Row(usize),
    Column(usize),
    Box(usize),
}

impl Unit {
    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Unit> {
        Unit::lines().chain(Unit::boxes())
    }

    pub fn lines() -> impl Iterator<Item = Unit> {
        (0..9).map(Unit::Row).chain((0..9).map(Unit::Column))
    }

    pub fn boxes() -> impl Iterator<Item = Unit> {
        (0..9).map(Unit::Box)
    }

    pub const fn cells(self) -> Cells {
        // Each octal digit is three cells of a row.
        Cells(match self {
            Unit::Row(row) => 0o777 << (9 * row),
            Unit::Column(column) => 0o001_001_001_001_001_001_001_001_001 << column,
            Unit::Box(square) => 0o007_007_007 << (square / 3 * 27 + square % 3 * 3),
        })
    }
}

impl From<Unit> for Cells {
    fn from(unit: Unit) -> Cells {
        unit.cells()
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Unit::Row(row) => write!(f, "row {}", row + 1),
            Unit::Column(column) => write!(f, "column {}", column + 1),
            Unit::Box(square) => write!(f, "box {}", square + 1),
        }
    }
}

static PEERS: [Cells; 81] = {
    let mut peers = [Cells::NONE; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let units = Unit::Row(row).cells().0
            | Unit::Column(column).cells().0
            | Unit::Box(row / 3 * 3 + column / 3).cells().0;
        peers[cell] = Cells(units & !(1 << cell));
        cell += 1;
    }
    peers
};
