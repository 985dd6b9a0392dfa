//! `search`, on boards that have no wrong turn.

use sudoku_grid::{Cell, Grid, all_cells};

use super::search::{
    CANDIDATES, CHANGES, FINDS_A_CELL, RECORDS, base_case, run, run_for, solutions, solved,
};
use super::{Finding, REPEATS_ITSELF, Work, describe, if_it_hangs, moves};
use crate::source::Role::{self, *};
use crate::{Kind, cases, differences, empty_cells, with};

const FOLLOW_THE_CELL: &str = "Follow the row and the column from where it finds the cell to \
                               where it calls set: they must stay the same, and count from 0";
const NAMES_A_CELL: &[Role] = &[
    Text(&[".get(", "can_place", "push((", ".set(", "Some(("]),
    Recursion,
];

/// The smallest board on which the search does not end.
pub fn endless(work: &Work) -> Option<Finding> {
    // With its digits renamed, the board needs a 5 in its first cell, and not the first digit to be tried.
    let first = solved().get(0, 0);
    let renamed = Grid::new(solved().cells().map(|digit| (digit + 13 - first) % 9 + 1))?;
    let stages: [(&[Cell], &str); 4] = [
        (
            &[],
            "search does not end even on a solved board, so it never gets to its base case, or \
             goes on after it. Look at how it finds an empty cell or moves to the next, and \
             return once the board is recorded.",
        ),
        (
            &[(0, 0)],
            "search ends on a solved board, but not with one empty cell. Either its loop over the \
             digits never moves on, or the call below still finds that cell empty. Put the digit \
             on the board before you call again, pass that same board down, and empty the cell \
             only after the call.",
        ),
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
                    "Its test for an empty cell is missing, or the wrong way round, or its answer \
                     is not used.",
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
fn first_move(work: &Work, empty: Cell) -> Option<Cell> {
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
    Some(Finding::new(text, &[Text(&["limit"]), Text(&[".len()"])]))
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
        let places = !run(work, &with(full, 0, &[(0, 0)]), 1)?.moves.is_empty();
        return one_empty_cell(work, &wrong, places);
    }
    let fails = |empty: &[Cell]| Some(first(empty)? != Some(full));
    let count = |empty: &[Cell]| Some(solutions(work, &with(full, 0, empty), 1)?.len());
    if count(&[])? == 1 && count(&[(0, 0)])? > 1 {
        let text = "search returns a solved board once, but more often if it had a cell to fill. \
                    Only the base case should record a board, and only once. A waiting call must \
                    not add one.";
        return Some(Finding::new(text, RECORDS));
    }
    if first(&[(0, 0), (8, 8)])?.is_some_and(|found| found.givens() == 81 && found != full) {
        let text = "search fills one empty cell rightly. With two, it fills both, but with a \
                    digit that does not fit. Each cell needs its own candidates.";
        return Some(Finding::new(text, CANDIDATES));
    }
    let text = if fails(&[(0, 0), (8, 8)])? {
        "search fills one empty cell, but not two. So after a placement, either it does not call \
         itself on that board, or that call does not turn to the other cell, or what it finds is \
         dropped."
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

/// `wrong` has each cell that is not filled rightly when it is the only empty one, and what came back.
fn one_empty_cell(
    work: &Work,
    wrong: &[(Cell, Option<Grid>)],
    reports_a_move: bool,
) -> Option<Finding> {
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
    let roles = if is_misfilled || by_digit.is_some() {
        CANDIDATES
    } else if cells.len() < 81 {
        FINDS_A_CELL
    } else if !reports_a_move {
        CANDIDATES
    } else if is_untouched && moves::of_the_search(work).is_some() {
        CHANGES
    } else {
        RECORDS
    };
    let text = if cells.len() > 40 && cells.iter().all(|(row, col)| row != col) {
        let named = all_cells().filter_map(|cell| Some((cell, first_move(work, cell)?)));
        let named: Vec<(Cell, Cell)> = named.collect();
        let is_mirrored = |&((row, col), found): &(Cell, Option<Grid>)| {
            row != col && found.is_some_and(|found| found.get(row, col) == full.get(col, row))
        };
        let why = match describe::displacement(&named) {
            Some(how) => format!(
                "It makes its placement in another cell than the empty one, because {how}. \
                 {FOLLOW_THE_CELL}"
            ),
            None if wrong.iter().all(is_mirrored) => {
                "So row and column are swapped in its call of can_place".to_owned()
            }
            None => "So it swaps row and column, or uses one for both: where it looks for the \
                     cell, asks can_place, or calls set"
                .to_owned(),
        };
        let text = format!("search fills a last empty cell rightly only on the diagonal. {why}.");
        return Some(Finding::new(text, NAMES_A_CELL));
    } else if is_misfilled && cells.len() == 81 {
        match solutions(work, &with(full, 0, &[(4, 4)]), 100)?.len() {
            1 => {
                "search always puts down a digit that does not fit. Either the digit that it sets \
                 is not the one that can_place allowed, or its test of can_place is the wrong way \
                 round."
            }
            _ => {
                "search puts down the digits that do not fit, and never the one that does. Its \
                 test of can_place is the wrong way round."
            }
        }
        .to_owned()
    } else if is_misfilled {
        unchecked_digits(work, wrong[0].0)?
    } else if let Some(only) = [1, 9]
        .into_iter()
        .find(|&only| cells.len() == 72 && by_digit.is_some() && !always_fails(only))
    {
        format!(
            "search fills a last empty cell only if that needs a {only}. So no other digit is \
             tried or kept as a candidate, or a digit that does not fit ends its loop or spoils \
             its list."
        )
    } else if let Some(digits) = by_digit {
        format!(
            "search fills a last empty cell, unless that needs {digits}. So it never tries \
             {digits}: look at the range and the step of its loop over the digits."
        )
    } else if cells.len() < 81 && is_untouched {
        format!(
            "search takes a board for full although a cell is empty. It finds an empty cell, {}",
            describe::overlooked(&cells)
        )
    } else if cells.len() < 81 {
        format!(
            "search cannot fill a last empty cell in {} Look at how it gets to such a cell, and \
             at the row and column that it asks can_place about.",
            describe::cells(&cells)
        )
    } else if is_untouched && reports_a_move {
        let forgets = moves::of_the_search(work).is_some();
        match forgets {
            true => {
                "search reports the right digit, but that is not on the board during the call \
                 below. Call set before you search on, on the board that you pass down, and empty \
                 the cell only afterwards."
            }
            false => {
                "search places the right digit, but returns the puzzle with its cell still empty. \
                 Record a copy of the board that you are filling, at the moment when it is full."
            }
        }
        .to_owned()
    } else if is_untouched && super::count_in_search("Step::Place") > 0 {
        let text = "search goes straight to its base case although a cell is empty, and tries no \
                    digit. So its test for a full board says yes too soon. Look at that test, and \
                    at what the functions that it asks return.";
        return Some(Finding::new(
            text,
            &[
                Text(&[".get(", "is_none", "is_some", "?"]),
                Text(&["None"]),
                Text(&["is_valid"]),
                Test,
            ],
        ));
    } else if is_untouched {
        "search returns the puzzle with its cell still empty. Either its base case fires although \
         a cell is empty, or it does not set the digit, or it records another board than the one \
         that it fills."
            .to_owned()
    } else if all(&|_, found| found.is_none()) && reports_a_move {
        "search reports a placement in the last empty cell, but returns nothing. So it does not \
         call itself on the full board, or it drops what that call finds. What any call finds must \
         reach the list that search returns."
            .to_owned()
    } else if all(&|_, found| found.is_none())
        && run_for(work, &Grid::EMPTY, 1, 1).is_some_and(|it| !it.moves.is_empty())
    {
        "search places a digit in a cell that has many candidates, but nothing in a cell that has \
         just one. So it leaves a candidate out: its loop over them starts too late or ends too \
         soon."
            .to_owned()
    } else if all(&|_, found| found.is_none()) {
        let text = "search returns a solved board, but tries no digit on a board with an empty \
                    cell. If you have written that part, something stops it first. Either a test \
                    before the search refuses a board that is not full, or no candidate reaches \
                    the loop that places them.";
        let finding = Finding::new(
            text,
            &[Text(&["is_solved"]), Text(&["can_place"]), Test, Loop],
        );
        return Some(finding.not_started_unless(super::count_in_search(".set(") > 0));
    } else if all(&|_, found| found.is_some_and(|found| found.givens() < 80)) {
        "search returns a board that has lost its givens. It must go on with a clone of the board \
         that it was given."
            .to_owned()
    } else {
        return None;
    };
    Some(Finding::new(text, roles))
}

/// With a high limit, a search returns a board for each digit that it takes for a candidate.
fn unchecked_digits(work: &Work, cell @ (row, col): Cell) -> Option<String> {
    let found = solutions(work, &with(solved(), 0, &[cell]), 100)?;
    let mut misfits: Vec<u8> = found.iter().map(|board| board.get(row, col)).collect();
    misfits.retain(|&digit| digit != solved().get(row, col));
    misfits.sort();
    let why = match (misfits.len(), found.len()) {
        (8.., _) | (_, 1) => {
            "So it does not ask about the digit, or does not go by the answer".to_owned()
        }
        _ => format!(
            "It refuses other digits, but lets {} through unchecked. Look at how its loop goes \
             through the digits",
            describe::digits(&misfits)
        ),
    };
    Some(format!(
        "search puts a digit in {} that breaks a rule. {why}. Ask can_place about each digit, and \
         place only those that it allows.",
        describe::cell(cell)
    ))
}
