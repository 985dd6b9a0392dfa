//! The rules, for a `SudokuBoard`. The handout is `docs/part2.md`.

use part1_board::{Digit, SudokuBoard};

use crate::{Conflict, Rules, Unit};

impl Rules for SudokuBoard {
    /// Whether no row, column or box holds a digit twice.
    fn is_valid(&self) -> bool {
        !all_units().any(|unit| repeats_a_digit(self, unit))
    }

    /// Whether the board is valid and has no empty cell.
    fn is_solved(&self) -> bool {
        let is_full = (0..9).all(|row| (0..9).all(|col| self.get(row, col).is_some()));
        is_full && Rules::is_valid(self)
    }

    /// Whether no other cell of this cell's row, column or box holds `digit`.
    fn can_place(&self, row: usize, col: usize, digit: Digit) -> bool {
        for unit in units_of(row, col) {
            for (r, c) in cells_of(unit) {
                if (r, c) != (row, col) && self.get(r, c) == Some(digit) {
                    return false;
                }
            }
        }
        true
    }

    /// One `Conflict` for each digit that is repeated in a unit.
    fn conflicts(&self) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for unit in all_units() {
            for digit in Digit::ALL {
                let cells: Vec<(usize, usize)> = cells_of(unit)
                    .filter(|&(row, col)| self.get(row, col) == Some(digit))
                    .collect();
                if cells.len() > 1 {
                    conflicts.push(Conflict { unit, digit, cells });
                }
            }
        }
        conflicts
    }
}

fn repeats_a_digit(board: &SudokuBoard, unit: Unit) -> bool {
    let mut seen = Vec::new();
    for (row, col) in cells_of(unit) {
        if let Some(digit) = board.get(row, col) {
            if seen.contains(&digit) {
                return true;
            }
            seen.push(digit);
        }
    }
    false
}

/// The nine rows, then the nine columns, then the nine boxes.
fn all_units() -> impl Iterator<Item = Unit> {
    let rows = (0..9).map(Unit::Row);
    let columns = (0..9).map(Unit::Column);
    let boxes = (0..9).map(Unit::Box);
    rows.chain(columns).chain(boxes)
}

/// The three units that a cell belongs to.
fn units_of(row: usize, col: usize) -> [Unit; 3] {
    let box_index = row / 3 * 3 + col / 3;
    [Unit::Row(row), Unit::Column(col), Unit::Box(box_index)]
}

/// The `(row, col)` of a unit's nine cells, in reading order.
fn cells_of(unit: Unit) -> impl Iterator<Item = (usize, usize)> {
    (0..9).map(move |i| match unit {
        Unit::Row(row) => (row, i),
        Unit::Column(col) => (i, col),
        Unit::Box(index) => {
            let (top, left) = (index / 3 * 3, index % 3 * 3);
            (top + i / 3, left + i % 3)
        }
    })
}
