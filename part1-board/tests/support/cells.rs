//! `empty`, `get` and `set`, on every cell.

use part1_board::{Digit, SudokuBoard};
use sudoku_checks::*;

use super::{board_from, grid_from};

pub fn check_empty_board() {
    ask(Call::Function, "empty() or get()", About::Nothing);
    expect_cells("empty()", &SudokuBoard::empty(), &Grid::EMPTY);
}

pub fn check_filling_each_cell() {
    for ((row, col), digit) in all_cells().zip(Digit::ALL.into_iter().cycle()) {
        let call = format!("set({row}, {col}, Some({digit})) on an empty board");
        ask(Call::Function, &call, About::Nothing);
        let mut board = SudokuBoard::empty();
        board.set(row, col, Some(digit));
        expect_cells(&call, &board, &only(digit.get(), &[(row, col)]));
    }
}

pub fn check_changing_each_cell() {
    let mut expected = boards(&[Kind::Solved])[0];
    ask(Call::Function, "set()", About::Board(&expected));
    let mut board = board_from(&expected);
    for (row, col) in all_cells() {
        for value in [expected.get(row, col) % 9 + 1, 0] {
            let digit = Digit::new(value);
            board.set(row, col, digit);
            expected.set(row, col, value);
            let call = format!("set({row}, {col}, {digit:?}) on a filled cell");
            expect_cells(&call, &board, &expected);
        }
    }
}

pub fn check_panics_at(cells: &[Cell]) {
    ask(Call::Function, "get(8, 8)", About::Nothing);
    let board = board_from(&Grid::EMPTY);
    board.get(8, 8);
    for &(row, col) in cells {
        expect_panic(&format!("get({row}, {col})"), &|| _ = board.get(row, col));
        let set = || {
            Clone::clone(&board).set(row, col, None);
        };
        expect_panic(&format!("set({row}, {col}, None)"), &set);
    }
}

fn expect_panic(call: &str, outside_the_board: &dyn Fn()) {
    ask(Call::Function, call, About::Nothing);
    if catch(outside_the_board).is_ok() {
        fail(
            format!("{call} returned, but that cell is not on the board."),
            "",
            "Rows and columns run from 0 to 8, and any other must panic. Rust does that for you if \
             the array is 9 by 9, and no check, clamp or sum of your own keeps the index from it.",
        );
    }
}

fn expect_cells(call: &str, board: &SudokuBoard, expected: &Grid) {
    let found = grid_from(board);
    if found != *expected {
        let picture = |grid| Picture::new(grid).marked(differences(&found, expected));
        let (expected, found) = (picture(expected), picture(&found));
        fail(
            format!("After {call}, get() gives the wrong answer for the marked cells."),
            format!("Expected:\n\n{expected}\nget() gives:\n\n{found}"),
            "get must return what set last stored in that cell, and None if there is nothing.",
        );
    }
}
