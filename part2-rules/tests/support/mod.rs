//! Hands your code to the sweeps in `tools/checks`. You do not need to read this.

use part1_board::{Digit, SudokuBoard};
use part2_rules::{Conflict, Rules, Unit};
use sudoku_checks::RulesCode;
use sudoku_grid::{Grid, Repeat, UnitKind, all_cells};

pub const YOUR_CODE: RulesCode = RulesCode {
    is_valid: |grid| Rules::is_valid(&board_from(grid)),
    is_solved: |grid| Rules::is_solved(&board_from(grid)),
    can_place: |grid, (row, col), digit| {
        Rules::can_place(&board_from(grid), row, col, Digit::new(digit).unwrap())
    },
    conflicts: |grid| {
        let conflicts = Rules::conflicts(&board_from(grid));
        conflicts.into_iter().map(repeat_from).collect()
    },
};

/// The board that a picture shows. The rows that are not drawn are empty.
pub fn board(picture: &str) -> SudokuBoard {
    board_from(&sudoku_checks::grid_in(picture))
}

pub fn board_from(grid: &Grid) -> SudokuBoard {
    let mut board = SudokuBoard::empty();
    all_cells().for_each(|(row, col)| board.set(row, col, Digit::new(grid.get(row, col))));
    board
}

fn repeat_from(conflict: Conflict) -> Repeat {
    let (unit, index) = match conflict.unit {
        Unit::Row(index) => (UnitKind::Row, index),
        Unit::Column(index) => (UnitKind::Column, index),
        Unit::Box(index) => (UnitKind::Box, index),
    };
    Repeat {
        unit,
        index,
        digit: conflict.digit.get(),
        cells: conflict.cells,
    }
}
