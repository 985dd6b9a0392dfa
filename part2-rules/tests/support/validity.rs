//! `is_valid` and `is_solved`, on many boards.

use part2_rules::Rules;
use sudoku_checks::*;

use super::{board_from, conflict_from};

pub fn check_valid_boards(unit: UnitKind) {
    let valid = boards(&[Kind::Unfinished, Kind::Solved, Kind::NoSolution]);
    if let Some(board) = valid.iter().find(|board| !is_valid(board))
        && !is_another_steps_fault(unit)
    {
        fail(
            "is_valid() returned false, but no row, column or box holds a digit twice.",
            Picture::new(board),
            "A valid board need not be full, or even solvable.",
        );
    }
}

/// One function serves three steps, so a valid board that it refuses could cost all three. It costs
/// only the step at fault, as long as the others can be seen to do their own work.
fn is_another_steps_fault(unit: UnitKind) -> bool {
    // No square of cells, rightly placed or not, holds two of these.
    let scattered = only(5, &[(0, 0), (4, 4), (8, 8)]);
    let is_sound = |kind: UnitKind| {
        let filled = |index| {
            (1..)
                .zip(kind.cells(index))
                .fold(Grid::EMPTY, |grid, (digit, cell)| {
                    with(grid, digit, &[cell])
                })
        };
        is_valid(&scattered) && (0..9).all(|index| is_valid(&filled(index)))
    };
    if is_sound(UnitKind::Row) {
        let at_fault = if is_sound(UnitKind::Column) {
            UnitKind::Box
        } else {
            UnitKind::Column
        };
        return unit < at_fault;
    }
    // The rows are at fault, so only full boards can show what the rest does.
    let has_only_this = |board: &Grid| repeats(board).iter().all(|repeat| repeat.unit == unit);
    let mut telling = boards(&[Kind::FullButInvalid])
        .into_iter()
        .filter(has_only_this);
    unit != UnitKind::Row
        && boards(&[Kind::Solved]).iter().all(is_valid)
        && telling.all(|board| !is_valid(&board))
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
        ask(Call::Function, "is_solved()", About::Board(grid));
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
        // A repeat that is_valid misses has its price in an earlier step.
        let is_passed_on =
            || answer && grid.givens() == 81 && is_valid(grid) && !boards.iter().all(is_valid);
        if answer != marked.is_empty() && !is_passed_on() {
            fail(
                format!("is_solved() returned {answer}, but {truth}."),
                Picture::new(grid).marked(marked),
                "Solved means two things: valid, and no empty cell among all 81.",
            );
        }
    }
}

fn is_valid(grid: &Grid) -> bool {
    ask(Call::Function, "is_valid()", About::Board(grid));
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
