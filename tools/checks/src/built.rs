//! Boards that are built for one question, and are not stored.

use sudoku_grid::{Cell, Grid, Repeat, UnitKind, all_cells};

/// A board with one digit put in these cells. The digit 0 empties them.
pub fn with(mut board: Grid, digit: u8, cells: &[Cell]) -> Grid {
    for &(row, col) in cells {
        board.set(row, col, digit);
    }
    board
}

/// The board that is empty, but for one digit in these cells.
pub fn only(digit: u8, cells: &[Cell]) -> Grid {
    with(Grid::EMPTY, digit, cells)
}

/// The board that holds this repeat and nothing else.
pub fn board_of(repeat: &Repeat) -> Grid {
    only(repeat.digit, &repeat.cells)
}

/// The cells in which two grids differ.
pub fn differences(a: &Grid, b: &Grid) -> Vec<Cell> {
    let differs = |&(row, col): &Cell| a.get(row, col) != b.get(row, col);
    all_cells().filter(differs).collect()
}

pub fn filled_cells(grid: &Grid) -> Vec<Cell> {
    differences(grid, &Grid::EMPTY)
}

pub fn empty_cells(grid: &Grid) -> Vec<Cell> {
    let is_empty = |&(row, col): &Cell| grid.get(row, col) == 0;
    all_cells().filter(is_empty).collect()
}

/// A repeat in every two cells of every unit of a kind, with the [`lone_pairs`] first. Each unit
/// meets every digit, and so does each two places in a unit.
pub fn pairs(unit: UnitKind) -> Vec<Repeat> {
    let mut pairs = Vec::new();
    for index in 0..9 {
        let (members, mut turn) = (unit.cells(index), index);
        for (position, &first) in members.iter().enumerate() {
            for &second in &members[position + 1..] {
                pairs.push(repeat(unit, index, turn, vec![first, second]));
                turn += 1;
            }
        }
    }
    let (lone, rest): (Vec<_>, Vec<_>) = pairs.into_iter().partition(is_lone);
    [lone, rest].concat()
}

/// The pairs whose two cells share no other unit, so that only a check of this kind can see them.
pub fn lone_pairs(unit: UnitKind) -> Vec<Repeat> {
    pairs(unit).into_iter().take_while(is_lone).collect()
}

/// A repeat in every three or more places of a unit, fewest first. The units take turns.
pub fn larger_repeats(unit: UnitKind) -> Vec<Repeat> {
    let members: Vec<Vec<Cell>> = (0..9).map(|index| unit.cells(index)).collect();
    let of_count = |count| (0..512_usize).filter(move |places| places.count_ones() == count);
    let in_places = |(turn, places): (usize, usize)| {
        let chosen = (0..9).filter(|place| places >> place & 1 == 1);
        let cells = chosen.map(|place| members[turn % 9][place]).collect();
        repeat(unit, turn % 9, turn / 9, cells)
    };
    (3..=9)
        .flat_map(of_count)
        .enumerate()
        .map(in_places)
        .collect()
}

fn repeat(unit: UnitKind, index: usize, turn: usize, cells: Vec<Cell>) -> Repeat {
    let digit = (turn % 9 + 1) as u8;
    Repeat {
        unit,
        index,
        digit,
        cells,
    }
}

fn is_lone(pair: &Repeat) -> bool {
    let is_shared = |kind: &&UnitKind| kind.of(pair.cells[0]) == kind.of(pair.cells[1]);
    UnitKind::ALL.iter().filter(is_shared).count() == 1
}
