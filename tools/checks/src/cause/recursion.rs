//! `search`, on boards that have no wrong turn.

use sudoku_grid::{Cell, Grid, all_cells};

use super::search::{
    CANDIDATES, CHANGES, FINDS_A_CELL, base_case, run, run_for, solutions, solved,
};
use super::{Finding, REPEATS_ITSELF, Work, count_in_search, describe, if_it_hangs, last_cell};
use crate::source::Role::{self, *};
use crate::{Kind, cases, empty_cells, with};

pub const FOLLOW_THE_CELL: &str = "Follow the row and the column from where it finds the cell to \
                                   where it calls set: they must stay the same, and count from 0";
pub const NAMES_A_CELL: &[Role] = &[
    Text(&[".get(", "Some((", "push(("]),
    Text(&["row = ", "col = "]),
    Text(&["for (", "let (", "let Some(("]),
    Text(&["can_place", ".set("]),
    Recursion,
];

/// The smallest board on which the search does not end.
pub fn endless(work: &Work) -> Option<Finding> {
    // With its digits renamed, the board needs a 5 in its first cell, and not the first digit to be tried.
    let first = solved().get(0, 0);
    let renamed = Grid::new(solved().cells().map(|digit| (digit + 13 - first) % 9 + 1))?;
    let one_empty = match count_in_search("_") > 0
        && count_in_search(". set (") == count_in_search(". set ( _ , _ , None )")
    {
        true => {
            "search returns for a solved board, but never if one cell is empty. No line puts a \
             digit on the board, so the call below finds the same cell empty. Call set before you \
             search on."
        }
        false => {
            "search returns for a solved board, but never if one cell is empty. So follow it on \
             such a board. Its loop must move on, and the call below must get a board with the \
             digit on it, and turn to another cell."
        }
    };
    let stages: [(&[Cell], &str); 4] = [
        (
            &[],
            "search does not end even on a solved board, so it never gets to its base case, or \
             goes on after it. Look at how it finds an empty cell or moves to the next, and \
             return once the board is recorded.",
        ),
        (&[(0, 0)], one_empty),
        (
            &[(4, 4)],
            "search fills the first cell of the board, but never gets to an empty cell further \
             on, or puts its digit somewhere else.",
        ),
        (
            &[(0, 5)],
            "search fills a cell on the diagonal, but never ends on another. So it swaps row and \
             column, or uses one for both, somewhere between finding the empty cell and calling \
             set.",
        ),
    ];
    let ends = |board: &Grid, text: &str| {
        let finding = Finding::new(text, REPEATS_ITSELF);
        let start = if_it_hangs(&finding, || run_for(work, board, 1, 1))??;
        let finding = match (&empty_cells(board)[..], start.moves.first()) {
            (&[empty], Some(&(named, _))) if named != empty => Finding::new(
                format!(
                    "If only {} is empty, search makes its placement in {}, so it never finishes. \
                     {FOLLOW_THE_CELL}.",
                    describe::cell(empty),
                    describe::cell(named)
                ),
                NAMES_A_CELL,
            ),
            _ => finding,
        };
        let searched = if_it_hangs(&finding, || run(work, board, 1))??;
        searched.solutions.is_none().then_some(finding)
    };
    if let Some(finding) = fills_a_full_board(work, stages[0].1) {
        return Some(finding);
    }
    for (at, (empty, text)) in stages.into_iter().enumerate() {
        if let Some(finding) = ends(&with(solved(), 0, empty), text) {
            return Some(finding);
        }
        let stuck = "search ends if the first digit that it tries is the right one, but not \
                     otherwise. So its loop does not move on after a digit that does not fit.";
        if let Some(finding) = (at == 1)
            .then(|| ends(&with(renamed, 0, empty), stuck))
            .flatten()
        {
            return Some(finding);
        }
    }
    None
}

/// A search that makes moves on a solved board may never end, but its first moves show why.
fn fills_a_full_board(work: &Work, if_stuck: &str) -> Option<Finding> {
    let searched = if_it_hangs(&Finding::new(if_stuck, FINDS_A_CELL), || {
        run_for(work, &solved(), 1, 200)
    })??;
    let &(cell, _) = searched.moves.first()?;
    // With the givens in place, a cell's own digit is the only one that fits there.
    let start = &searched.moves[..searched.moves.len().min(3)];
    let lacks_the_givens = start
        .iter()
        .all(|&(cell, digit)| digit != 0 && cell.0.max(cell.1) < 9)
        && start
            .iter()
            .any(|&((row, col), digit)| solved().get(row, col) != digit);
    let text = match &searched.solutions {
        Some(found) if *found == [solved()] => return None,
        _ if lacks_the_givens => "On a solved board, search places digits that clash with the \
                                  givens. So it works on another board, such as a new empty one, \
                                  or does not look at the board's cells."
            .to_owned(),
        _ => format!(
            "On a solved board, search puts a digit in {}, which is filled. {}",
            describe::cell(cell),
            match cell {
                (8, 8) =>
                    "It passes over the filled cells at first, but then carries on with them. \
                     Return after you have skipped a cell.",
                _ if first_move(work, (4, 4)) == Some((4, 4)) =>
                    "It does find an empty cell if there is one, so look at what it does when it \
                     finds none. That must lead to the base case, and not to some cell.",
                _ =>
                    "Its condition for an empty cell is missing, or the wrong way round, or its \
                     answer is not used.",
            }
        ),
    };
    Some(Finding::new(
        text,
        if lacks_the_givens {
            CHANGES
        } else {
            FINDS_A_CELL
        },
    ))
}

/// The cell that the search names first, if only this one is empty.
pub fn first_move(work: &Work, empty: Cell) -> Option<Cell> {
    Some(
        run_for(work, &with(solved(), 0, &[empty]), 1, 1)?
            .moves
            .first()?
            .0,
    )
}

/// Whether a higher limit cures a failure, although the board has only one solution.
pub fn limit_as_depth(work: &Work) -> Option<Finding> {
    let solves = |empty: &[Cell], limit| {
        solutions(work, &with(solved(), 0, empty), limit) == Some(vec![solved()])
    };
    let returns_it = |empty: &[Cell]| {
        solutions(work, &with(solved(), 0, empty), 1).is_some_and(|found| found.contains(&solved()))
    };
    let is_cured = |empty: &[Cell]| !returns_it(empty) && solves(empty, 100);
    let several = &cases(&[Kind::Several])[0].board;
    let text = if is_cured(&[]) && solutions(work, several, 3).is_some_and(|found| found.len() == 2)
    {
        "search returns one solution fewer than the limit, so none if that is 1. It should return \
         as many as the limit says."
    } else if is_cured(&[]) {
        "search returns a solved board if the limit is high, but not if it is 1. Only a limit of 0 \
         means that there is nothing to do."
    } else if is_cured(&[(0, 0), (4, 4), (8, 8)]) {
        "search can fill more cells the higher the limit is. But the limit counts solutions, and \
         not calls or placements, so pass it down unchanged."
    } else {
        return None;
    };
    Some(Finding::new(
        text,
        &[
            Text(&["limit <", "limit =", "limit >", "limit -", "limit !"]),
            Count,
            Text(&["limit"]),
        ],
    ))
}

pub fn recursion(work: &Work) -> Option<Finding> {
    let full = solved();
    if solutions(work, &full, 1)? != [full] {
        return base_case(work);
    }
    let first = |empty: &[Cell]| Some(solutions(work, &with(full, 0, empty), 1)?.first().copied());
    let mut wrong = Vec::new();
    for cell in all_cells() {
        let found = first(&[cell])?;
        wrong.extend((found != Some(full)).then_some((cell, found)));
    }
    if !wrong.is_empty() {
        return last_cell::examine(work, &wrong);
    }
    let fails = |empty: &[Cell]| Some(first(empty)? != Some(full));
    let count = |empty: &[Cell]| Some(solutions(work, &with(full, 0, empty), 1)?.len());
    if count(&[])? == 1 && count(&[(0, 0)])? > 1 {
        let text = "search returns a solved board once, but more often if it had a cell to fill. \
                    Only the base case should record a board, and only once. A waiting call must \
                    not add one.";
        return Some(Finding::new(text, &[Record, Recursion]));
    }
    if first(&[(0, 0), (8, 8)])?.is_some_and(|found| found.givens() == 81 && found != full) {
        let text = "search fills one empty cell rightly. With two, it fills both, but with a \
                    digit that does not fit. Each cell needs its own candidates.";
        return Some(Finding::new(text, CANDIDATES));
    }
    let text = if fails(&[(0, 0), (8, 8)])? {
        "search fills one empty cell, but not two. So follow what comes after the first placement. \
         It must call itself on that board, turn to the other cell, and keep what that call finds."
    } else if fails(&[(0, 0), (0, 1)])? || fails(&[(0, 0), (1, 0)])? {
        "search fills two empty cells, but not if they are neighbours. So it skips a cell, where \
         it looks for the empty ones or where it moves on from one."
    } else if fails(&[(0, 8), (1, 0)])? {
        "search misses an empty cell that is in a later row, but further left than the cell \
         before. On a new row, start again at column 0."
    } else {
        return None;
    };
    Some(Finding::new(
        text,
        &[
            Recursion,
            Origin,
            Beside(&[".get("]),
            Text(&[".set("]),
            Origin,
            Guard,
        ],
    ))
}
