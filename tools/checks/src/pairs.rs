//! The smallest invalid boards: one digit, twice, in one unit.

use sudoku_grid::{Cell, Grid, Repeat, UnitKind};

/// A board with two digits on it, and the repeat that they make.
pub struct Pair {
    pub board: Grid,
    pub repeat: Repeat,
}

/// A board for every two cells of every unit of a kind. Each unit meets every digit.
pub fn pairs(unit: UnitKind) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for index in 0..9 {
        let members = unit.cells(index);
        for (position, &first) in members.iter().enumerate() {
            for &second in &members[position + 1..] {
                let (digit, cells) = ((pairs.len() % 9 + 1) as u8, vec![first, second]);
                let board = only(digit, &cells);
                let repeat = Repeat {
                    unit,
                    index,
                    digit,
                    cells,
                };
                pairs.push(Pair { board, repeat });
            }
        }
    }
    pairs
}

/// The board that is empty, but for one digit in these cells.
pub fn only(digit: u8, cells: &[Cell]) -> Grid {
    with(Grid::EMPTY, digit, cells)
}

/// A board with one digit put in these cells. The digit 0 empties them.
pub fn with(mut board: Grid, digit: u8, cells: &[Cell]) -> Grid {
    for &(row, col) in cells {
        board.set(row, col, digit);
    }
    board
}
