//! Which cells belong together. It goes by tables, so that it gives none of part 2 away.

use crate::Grid;

/// A row and a column, counted from 0.
pub type Cell = (usize, usize);

/// The three ways in which nine cells belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum UnitKind {
    /// Nine cells side by side.
    Row,
    /// Nine cells above each other.
    Column,
    /// Three by three cells.
    Box,
}

/// For each kind of unit, and each cell in reading order, the number of the cell's unit.
const UNIT_NUMBERS: [&[u8; 81]; 3] = [
    b"000000000111111111222222222333333333444444444555555555666666666777777777888888888",
    b"012345678012345678012345678012345678012345678012345678012345678012345678012345678",
    b"000111222000111222000111222333444555333444555333444555666777888666777888666777888",
];

impl UnitKind {
    /// Rows, columns and boxes.
    pub const ALL: [UnitKind; 3] = [UnitKind::Row, UnitKind::Column, UnitKind::Box];

    /// The number of the unit of this kind that a cell is in, from 0.
    #[inline]
    pub fn of(self, (row, col): Cell) -> usize {
        (UNIT_NUMBERS[self as usize][row * 9 + col] - b'0') as usize
    }

    /// The cells of the unit of this kind with this number, in reading order.
    pub fn cells(self, index: usize) -> Vec<Cell> {
        all_cells().filter(|&cell| self.of(cell) == index).collect()
    }
}

/// A digit that one unit holds more than once.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Repeat {
    /// The kind of the unit.
    pub unit: UnitKind,
    /// The number of the unit, from 0.
    pub index: usize,
    /// The repeated digit.
    pub digit: u8,
    /// The cells of the unit that hold it, in reading order.
    pub cells: Vec<Cell>,
}

/// Every cell, in reading order.
#[inline]
pub fn all_cells() -> impl Iterator<Item = Cell> + Clone {
    (0..81).map(|cell| (cell / 9, cell % 9))
}

/// Whether two different cells share a unit.
#[inline]
pub fn are_peers(a: Cell, b: Cell) -> bool {
    let (a, b) = (a.0 * 9 + a.1, b.0 * 9 + b.1);
    let [rows, columns, boxes] = UNIT_NUMBERS;
    a != b && (rows[a] == rows[b] || columns[a] == columns[b] || boxes[a] == boxes[b])
}

/// The digits that none of a cell's peers holds, from 1 up.
#[inline]
pub fn fitting_digits(grid: &Grid, (row, col): Cell) -> Vec<u8> {
    let (cells, mut is_taken) = (grid.cells(), [false; 10]);
    for &peer in &PEERS[row * 9 + col] {
        is_taken[cells[peer] as usize] = true;
    }
    (1..10).filter(|&digit| !is_taken[digit as usize]).collect()
}

/// Every repeat of a grid, in order.
pub fn repeats(grid: &Grid) -> Vec<Repeat> {
    let mut filled = Vec::new();
    for (at, &digit) in grid.cells().iter().enumerate() {
        if digit != 0 {
            let cell = (at / 9, at % 9);
            filled.extend(UnitKind::ALL.map(|unit| ((unit, unit.of(cell), digit), cell)));
        }
    }
    filled
        .sort_by_key(|&((unit, index, digit), _)| unit as usize * 90 + index * 10 + digit as usize);
    let groups = filled.chunk_by(|a, b| a.0 == b.0);
    let repeat = |group: &[((UnitKind, usize, u8), Cell)]| {
        let (unit, index, digit) = group[0].0;
        let cells = group.iter().map(|&(_, cell)| cell).collect();
        Repeat {
            unit,
            index,
            digit,
            cells,
        }
    };
    groups.filter(|group| group.len() > 1).map(repeat).collect()
}

static PEERS: std::sync::LazyLock<Vec<Vec<usize>>> = std::sync::LazyLock::new(|| {
    let peers_of = |cell| (0..81).filter(move |at| are_peers(cell, (at / 9, at % 9)));
    all_cells().map(|cell| peers_of(cell).collect()).collect()
});
