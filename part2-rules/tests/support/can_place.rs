//! `can_place`, on many boards.

use part1_board::{Digit, SudokuBoard};
use part2_rules::Rules;
use sudoku_checks::*;

use super::board_from;

pub fn check_every_peer() {
    for Pair { board, repeat } in UnitKind::ALL.into_iter().flat_map(pairs) {
        let why = format!("its {} already holds that digit", repeat.unit.name());
        for &cell in &repeat.cells {
            let grid = with(board, 0, &[cell]);
            expect((&grid, &board_from(&grid)), cell, repeat.digit, false, &why);
        }
    }
}

pub fn check_empty_cells() {
    check_cells(|_, in_cell| in_cell == 0);
}

pub fn check_filled_cells() {
    // Its own digit and two others: all nine would keep a slow but right answer too long.
    check_cells(|digit, in_cell| in_cell != 0 && digit % 3 == in_cell % 3);
}

fn check_cells(is_wanted: fn(u8, u8) -> bool) {
    for grid in boards(&[Kind::Unfinished, Kind::Solved, Kind::ManyConflicts]) {
        let board = board_from(&grid);
        for (row, col) in all_cells() {
            let fitting = fitting_digits(&grid, (row, col));
            for digit in (1..10).filter(|&digit| is_wanted(digit, grid.get(row, col))) {
                let fits = fitting.contains(&digit);
                let why = match fits {
                    true => "no other cell of its row, column or box holds that digit",
                    false => "another cell of its row, column or box holds that digit",
                };
                expect((&grid, &board), (row, col), digit, fits, why);
            }
        }
    }
}

fn expect(
    (grid, board): (&Grid, &SudokuBoard),
    (row, col): Cell,
    digit: u8,
    fits: bool,
    why: &str,
) {
    let call = format!("can_place({row}, {col}, {digit})");
    ask(Call::Function, &call, About::Cell(grid, (row, col)));
    let answer = Rules::can_place(board, row, col, Digit::new(digit).unwrap());
    if answer != fits {
        fail(
            format!("{call} returned {answer} for the marked cell, but {why}."),
            Picture::new(grid).marked([(row, col)]),
            "Only the cell's 20 peers count. What the cell itself holds, and the rest of the \
             board, make no difference.",
        );
    }
}
