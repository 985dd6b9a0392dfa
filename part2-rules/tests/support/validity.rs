//! `is_valid` and `is_solved`, on many boards.

use part2_rules::Rules;
use sudoku_testkit::*;

use super::{board_from, conflict_from};

pub fn check_valid_boards(unit: UnitKind) {
    for board in boards(&[Kind::Unfinished, Kind::Solved, Kind::NoSolution]) {
        if !is_valid(&board) {
            fail(
                "is_valid() returned false, but no row, column or box holds a digit twice.",
                Picture::new(&board),
                format!("A {} is valid even if it has empty cells.", unit.name()),
            );
        }
    }
}

/// Stored boards with one repeat, and then every two cells of every unit.
pub fn check_repeats(unit: UnitKind, kind: Kind) {
    check_invalid_boards(&[kind]);
    for pair in pairs(unit) {
        expect_invalid(&pair.board, &pair.repeat);
    }
}

pub fn check_invalid_boards(kinds: &[Kind]) {
    for board in boards(kinds) {
        expect_invalid(&board, &repeats(&board)[0]);
    }
}

pub fn boards_with_empty_cells() -> Vec<Grid> {
    let full = boards(&[Kind::Solved]).pop().unwrap();
    let mut all = boards(&[Kind::Unfinished]);
    all.extend(all_cells().map(|cell| with(full, 0, &[cell])));
    all
}

pub fn check_solved(boards: &[Grid]) {
    for grid in boards {
        ask(Call::Rules, "is_solved()", About::Board(grid));
        let answer = Rules::is_solved(&board_from(grid));
        let empty = empty_cells(grid);
        let (truth, marked) = if !empty.is_empty() {
            ("the marked cells are empty".to_owned(), empty)
        } else if let Some(repeat) = repeats(grid).first() {
            (conflict_from(repeat).to_string(), repeat.cells.clone())
        } else {
            (
                "this board is full and breaks no rule".to_owned(),
                Vec::new(),
            )
        };
        if answer != marked.is_empty() {
            fail(
                format!("is_solved() returned {answer}, but {truth}."),
                Picture::new(grid).marked(marked),
                "Solved means two things: valid, and no empty cell among all 81.",
            );
        }
    }
}

fn is_valid(grid: &Grid) -> bool {
    ask(Call::Rules, "is_valid()", About::Board(grid));
    Rules::is_valid(&board_from(grid))
}

fn expect_invalid(grid: &Grid, repeat: &Repeat) {
    if is_valid(grid) {
        let conflict = conflict_from(repeat);
        fail(
            format!("is_valid() returned true, but {conflict}."),
            Picture::new(grid).marked(repeat.cells.clone()),
            format!("Code counts from 0, so that is Unit::{:?}.", conflict.unit),
        );
    }
}
