//! Stands in for part 3. It asks the student's crate, `own`, and distorts one answer.

mod planted;

pub use own::*;
use part1_board::{Digit, SudokuBoard};
use part2_rules::Rules;
use planted::{bug, cells};

/// The given `solve`, around the `search` below.
pub fn solve(board: &SudokuBoard) -> Result<SudokuBoard, SolveError> {
    if !Rules::is_valid(board) {
        return Err(SolveError::Invalid);
    }
    let mut solutions = search(board, 1, &mut |_| {});
    solutions.pop().ok_or(SolveError::NoSolution)
}

pub fn search(
    board: &SudokuBoard,
    limit: usize,
    on_step: &mut dyn FnMut(Step),
) -> Vec<SudokuBoard> {
    let is_empty = |&(row, col): &(usize, usize)| board.get(row, col).is_none();
    let is_full = !cells().any(|cell| is_empty(&cell));
    match bug() {
        "full-board" if is_full && limit > 0 => vec![board.clone()],
        "givens-unchecked" if !is_full => search_despite_conflicts(board, limit, on_step),
        "no-undo" => search_until_an_undo(board, limit, on_step),
        "moves-on" => search_twice_over(board, limit, on_step),
        "over-limit" => own::search(board, limit.saturating_add(1), on_step),
        "one-solution" => own::search(board, limit.min(1), on_step),
        "last-column" => with_cells(own::search(board, limit, on_step), |cell, digit| {
            digit.filter(|_| cell.1 != 8 || !is_empty(&cell))
        }),
        // Renaming the digits leaves a board solved.
        "givens-changed" if !is_full => {
            with_cells(own::search(board, limit, on_step), |_, digit| {
                Digit::new(digit?.get() % 9 + 1)
            })
        }
        "swapped-steps" => own::search(board, limit, &mut |mut step| {
            let (Step::Place { row, col, .. } | Step::Undo { row, col }) = &mut step;
            std::mem::swap(row, col);
            on_step(step);
        }),
        "silent-undo" => own::search(board, limit, &mut |step| {
            if let Step::Place { .. } = step {
                on_step(step);
            }
        }),
        _ => own::search(board, limit, on_step),
    }
}

/// Hides the givens that conflict from the search, and puts them back in its answers.
fn search_despite_conflicts(
    board: &SudokuBoard,
    limit: usize,
    on_step: &mut dyn FnMut(Step),
) -> Vec<SudokuBoard> {
    let mut valid = board.clone();
    for conflict in Rules::conflicts(board) {
        for (row, col) in conflict.cells {
            valid.set(row, col, None);
        }
    }
    with_cells(own::search(&valid, limit, on_step), |(row, col), digit| {
        board.get(row, col).or(digit)
    })
}

/// Keeps a solution only if the search went straight to it.
fn search_until_an_undo(
    board: &SudokuBoard,
    limit: usize,
    on_step: &mut dyn FnMut(Step),
) -> Vec<SudokuBoard> {
    let (mut reached, mut is_stuck) = (board.clone(), false);
    let mut solutions = own::search(board, limit, &mut |step| {
        match step {
            Step::Place { row, col, digit } if !is_stuck => reached.set(row, col, Some(digit)),
            _ => is_stuck = true,
        }
        on_step(step);
    });
    solutions.retain(|solution| *solution == reached);
    solutions
}

/// Reports each dead end twice. The real mistake repeats far more, and would take hours.
fn search_twice_over(
    board: &SudokuBoard,
    limit: usize,
    on_step: &mut dyn FnMut(Step),
) -> Vec<SudokuBoard> {
    let mut previous = None;
    own::search(board, limit, &mut |step| {
        on_step(step);
        if let (Some(place @ Step::Place { .. }), Step::Undo { .. }) =
            (previous.replace(step), step)
        {
            on_step(place);
            on_step(step);
        }
    })
}

/// The boards, with what `change` makes of each cell.
fn with_cells(
    mut boards: Vec<SudokuBoard>,
    change: impl Fn((usize, usize), Option<Digit>) -> Option<Digit>,
) -> Vec<SudokuBoard> {
    for board in &mut boards {
        for (row, col) in cells() {
            board.set(row, col, change((row, col), board.get(row, col)));
        }
    }
    boards
}
