//! `search`, on boards that have no wrong turn.

use sudoku_grid::{Cell, Grid, all_cells};

use super::search::{base_case, run, solutions, solved};
use super::{Finding, Work, describe, if_it_hangs};
use crate::runner::Verdict;
use crate::{differences, with};

/// The smallest board on which the search does not end.
pub fn endless(work: &Work) -> Option<Finding> {
    let stages: [(&[Cell], &str); 4] = [
        (
            &[],
            "search does not end even on a solved board, so it never sees that no cell is empty. Look \
             at how it finds an empty cell (is_none, not is_some), and return once the board is recorded.",
        ),
        (
            &[(0, 0)],
            "search ends on a solved board, but not with one empty cell. So the call below still finds \
             that cell empty. Put the digit on the board before you call again, pass that same board \
             down, and empty the cell only after the call.",
        ),
        (
            &[(4, 4)],
            "search fills the first cell of the board, but never gets to an empty cell further on, or \
             puts its digit somewhere else.",
        ),
        (
            &[(0, 5)],
            "search fills a cell on the diagonal, but never ends on another. So row and column are \
             swapped, where it finds the empty cell or where it calls set.",
        ),
    ];
    for (empty, text) in stages {
        let finding = Finding::new(text);
        let searched = if_it_hangs(&finding, || run(work, &with(solved(), 0, empty), 1))??;
        if searched.solutions.is_none() {
            return Some(finding);
        }
    }
    None
}

/// Whether a higher limit cures a failure, although the board has only one solution.
pub fn limit_as_depth(work: &Work) -> Option<Finding> {
    let solves = |empty: &[Cell], limit| {
        solutions(work, &with(solved(), 0, empty), limit) == Some(vec![solved()])
    };
    let is_cured = |empty: &[Cell]| !solves(empty, 1) && solves(empty, 100);
    let text = if is_cured(&[]) {
        "search returns a solved board if the limit is high, but not if it is 1. Only a limit of 0 \
         means that there is nothing to do."
    } else if is_cured(&[(0, 0), (4, 4), (8, 8)]) {
        "search can fill more cells the higher the limit is. But the limit counts solutions, and not \
         calls or placements, so pass it down unchanged."
    } else {
        return None;
    };
    Some(Finding::new(text))
}

pub fn recursion(work: &Work) -> Option<Finding> {
    let full = solved();
    if solutions(work, &full, 1)?.is_empty() {
        return base_case(work);
    }
    let first = |empty: &[Cell]| Some(solutions(work, &with(full, 0, empty), 1)?.first().copied());
    let mut wrong = Vec::new();
    for cell in all_cells() {
        let found = first(&[cell])?;
        wrong.extend((found != Some(full)).then_some((cell, found)));
    }
    if !wrong.is_empty() {
        let places = !run(work, &with(full, 0, &[(0, 0)]), 1)?.moves.is_empty();
        return one_empty_cell(&wrong, places);
    }
    let fails = |empty: &[Cell]| Some(first(empty)? != Some(full));
    let text = if fails(&[(0, 0), (8, 8)])? {
        "search fills one empty cell, but not two. After a placement, it has to call itself to fill the rest."
    } else if fails(&[(0, 0), (0, 1)])? || fails(&[(0, 0), (1, 0)])? {
        "search fills two empty cells, but not if they are neighbours. After a placement, it skips a cell."
    } else if fails(&[(0, 8), (1, 0)])? {
        "search misses an empty cell that is in a later row, but further left than the cell before. \
         On a new row, start again at column 0."
    } else {
        return None;
    };
    Some(Finding::new(text))
}

/// `wrong` has each cell that is not filled rightly when it is the only empty one, and what came back.
fn one_empty_cell(wrong: &[(Cell, Option<Grid>)], reports_a_move: bool) -> Option<Finding> {
    let full = solved();
    let cells: Vec<Cell> = wrong.iter().map(|&(cell, _)| cell).collect();
    let all = |test: &dyn Fn(Cell, Option<Grid>) -> bool| {
        wrong.iter().all(|&(cell, found)| test(cell, found))
    };
    let always_fails = |digit| {
        cells
            .iter()
            .filter(|&&(row, col)| full.get(row, col) == digit)
            .count()
            == 9
    };
    let by_digit = describe::only_some_digits(always_fails)
        .filter(|_| all(&|(row, col), _| always_fails(full.get(row, col))));
    let is_untouched = all(&|cell, found| found == Some(with(full, 0, &[cell])));
    let is_misfilled = {
        all(&|(row, col), found| {
            found.is_some_and(|found| {
                differences(&found, &full).len() == 1 && found.get(row, col) != 0
            })
        })
    };
    let text = if cells.len() > 40 && cells.iter().all(|(row, col)| row != col) {
        let place = match wrong.iter().any(|&((row, col), found)| {
            found.is_some_and(|found| found.get(row, col) == full.get(col, row))
        }) {
            true => "in its call of can_place",
            false => "somewhere between finding the cell and filling it",
        };
        format!(
            "search fills a last empty cell rightly only on the diagonal. So row and column are swapped {place}."
        )
    } else if is_misfilled && cells.len() == 81 {
        "search always puts down a digit that does not fit, never the one that does. Its test of can_place is the wrong way round.".to_owned()
    } else if is_misfilled {
        "search puts down the first digit that it thinks of, even if that breaks a rule. Ask can_place about each digit, and place only those that it allows.".to_owned()
    } else if let Some(only) = [1, 9]
        .into_iter()
        .find(|&only| cells.len() == 72 && by_digit.is_some() && !always_fails(only))
    {
        format!(
            "search fills a last empty cell only if that needs a {only}. So it tries no other digit, or gives up at the first that does not fit."
        )
    } else if let Some(digits) = by_digit {
        format!(
            "search fills a last empty cell, unless that needs {digits}. So it never tries {digits}."
        )
    } else if cells.len() < 81 && is_untouched {
        format!(
            "search takes a board for full although a cell is empty. It finds an empty cell, {}",
            describe::overlooked(&cells)
        )
    } else if cells.len() < 81 {
        format!(
            "search cannot fill a last empty cell in {}",
            describe::cells(&cells)
        )
    } else if is_untouched {
        "search returns the puzzle with its cell still empty. Record a copy of the board that you \
         are filling, at the moment when it is full."
            .to_owned()
    } else if all(&|_, found| found.is_none()) && reports_a_move {
        "search reports a placement in the last empty cell, but returns nothing. So it does not call \
         itself on the full board, or it drops what that call finds. Every call must add to the same list."
            .to_owned()
    } else if all(&|_, found| found.is_none()) {
        let text = "search returns a solved board, but tries no digit on a board with an empty cell. If \
                    you have written that part, something stops it first. Check that you ask is_valid \
                    and not is_solved, and that the list of candidates gets filled and is returned.";
        return Some(Finding::new(text).called(Verdict::NotStarted));
    } else {
        return None;
    };
    Some(Finding::new(text))
}
