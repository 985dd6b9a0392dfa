//! `search`, on boards with just one empty cell.

use sudoku_grid::{Cell, Grid, all_cells};

use super::recursion::{FOLLOW_THE_CELL, NAMES_A_CELL, first_move};
use super::search::{CANDIDATES, CHANGES, FINDS_A_CELL, RECORDS, run_for, solutions, solved};
use super::{Finding, Work, count_in_search, describe, moves, search_lacks};
use crate::source::Role::*;
use crate::{differences, with};

/// Each cell that is not filled rightly when it is the only empty one, and what came back.
type Wrong<'a> = &'a [(Cell, Option<Grid>)];

pub fn examine(work: &Work, wrong: Wrong<'_>) -> Option<Finding> {
    let full = solved();
    let cells: Vec<Cell> = wrong.iter().map(|&(cell, _)| cell).collect();
    let all = |test: &dyn Fn(Cell, Grid) -> bool| {
        wrong
            .iter()
            .all(|&(cell, found)| found.is_some_and(|found| test(cell, found)))
    };
    let is_untouched = all(&|cell, found| found == with(full, 0, &[cell]));
    let reports_a_move = first_move(work, (0, 0)).is_some();
    if cells.len() > 40 && cells.iter().all(|(row, col)| row != col) {
        Some(only_on_the_diagonal(work, wrong))
    } else if all(&|(row, col), found| {
        differences(&found, &full).len() == 1 && found.get(row, col) != 0
    }) {
        misfilled(work, &cells)
    } else if let Some(finding) = by_digit(&cells) {
        Some(finding)
    } else if cells.len() < 81 {
        let text = match is_untouched {
            true => format!(
                "search takes a board for full although a cell is empty. It finds an empty cell, \
                 {}",
                describe::overlooked(&cells)
            ),
            false => format!(
                "search cannot fill a last empty cell in {} Look at how it gets to such a cell, \
                 and at the row and column that it asks can_place about.",
                describe::cells(&cells)
            ),
        };
        Some(Finding::new(text, FINDS_A_CELL))
    } else if is_untouched {
        Some(left_empty(work, reports_a_move))
    } else if wrong.iter().all(|(_, found)| found.is_none()) {
        Some(nothing_found(work, reports_a_move))
    } else {
        let text = "search returns a board that has lost its givens. It must go on with a clone \
                    of the board that it was given.";
        all(&|_, found| found.givens() < 80).then(|| Finding::new(text, CHANGES))
    }
}

fn only_on_the_diagonal(work: &Work, wrong: Wrong<'_>) -> Finding {
    let named = all_cells().filter_map(|cell| Some((cell, first_move(work, cell)?)));
    let named: Vec<(Cell, Cell)> = named.collect();
    let is_mirrored = |&((row, col), found): &(Cell, Option<Grid>)| {
        found.is_some_and(|found| found.get(row, col) == solved().get(col, row))
    };
    let why = match describe::displacement(&named) {
        Some(how) => format!(
            "It makes its placement in another cell than the empty one, because {how}. \
             {FOLLOW_THE_CELL}"
        ),
        None if wrong.iter().all(is_mirrored) => {
            "So row and column are swapped in its call of can_place".to_owned()
        }
        None => "So it swaps row and column, or uses one for both: where it looks for the cell, \
                 asks can_place, or calls set"
            .to_owned(),
    };
    let text = format!("search fills a last empty cell rightly only on the diagonal. {why}.");
    Finding::new(text, NAMES_A_CELL)
}

/// With a high limit, a search returns a board for each digit that it takes for a candidate.
fn misfilled(work: &Work, cells: &[Cell]) -> Option<Finding> {
    let cell @ (row, col) = cells[0];
    let found = solutions(work, &with(solved(), 0, &[cell]), 100)?;
    let mut misfits: Vec<u8> = found.iter().map(|board| board.get(row, col)).collect();
    misfits.retain(|&digit| digit != solved().get(row, col));
    misfits.sort();
    let why = match (misfits.len(), found.len()) {
        (8, 8) => "It puts down all the digits that do not fit, and never the one that does. Its \
                   condition with can_place is the wrong way round"
            .to_owned(),
        _ if search_lacks("can_place") && count_in_search("is_valid") < 2 => {
            "It never asks can_place. Ask it about each digit, and place only those that it allows"
                .to_owned()
        }
        (8.., _) => "It takes every digit for a candidate. So it does not go by what can_place \
                     says about that digit in that cell"
            .to_owned(),
        (_, 1) => "So the digit that it sets is not one that can_place has allowed. Follow it \
                   back from set to where it comes from"
            .to_owned(),
        _ => format!(
            "It refuses other digits, but lets {} through unchecked. Look at how its loop goes \
             through the digits",
            describe::digits(&misfits)
        ),
    };
    let text = format!(
        "If only {} is empty, search puts a digit there that breaks a rule. {why}.",
        describe::cell(cell)
    );
    Some(Finding::new(text, CANDIDATES))
}

fn by_digit(cells: &[Cell]) -> Option<Finding> {
    let needs = |&(row, col): &Cell| solved().get(row, col);
    let always_fails = |digit| cells.iter().filter(|cell| needs(cell) == digit).count() == 9;
    cells.iter().map(needs).all(always_fails).then_some(())?;
    let digits = describe::only_some_digits(always_fails)?;
    let text = match [1, 9]
        .into_iter()
        .find(|&only| cells.len() == 72 && !always_fails(only))
    {
        Some(only) => format!(
            "search fills a last empty cell only if that needs a {only}. So no other digit is \
             tried or kept as a candidate, or a digit that does not fit ends its loop or spoils \
             its list."
        ),
        None => format!(
            "search fills a last empty cell, unless that needs {digits}. So it never tries \
             {digits}: look at the range and the step of its loop over the digits."
        ),
    };
    Some(Finding::new(text, CANDIDATES))
}

fn left_empty(work: &Work, reports_a_move: bool) -> Finding {
    if reports_a_move && moves::of_the_search(work).is_some() {
        let text = "search reports the right digit, but that is not on the board during the call \
                    below. Call set before you search on, on the board that you pass down, and \
                    empty the cell only afterwards.";
        Finding::new(text, CHANGES)
    } else if reports_a_move {
        let text = "search places the right digit, but returns the puzzle with its cell still \
                    empty. Record a copy of the board that you are filling, at the moment when it \
                    is full.";
        Finding::new(text, &[Record, Text(&[".set("]), Recursion])
    } else if count_in_search("Step :: Place") > 0 {
        let text = "search goes straight to its base case although a cell is empty, and tries no \
                    digit. So its condition for a full board says yes too soon. Look at that \
                    condition, and at where its value comes from.";
        Finding::new(
            text,
            &[
                Record,
                Text(&[".get("]),
                Text(&["return None", ")?"]),
                Origin,
                Origin,
            ],
        )
    } else {
        let text = "search returns the puzzle with its cell still empty. So follow it on a board \
                    with one empty cell. It must set the digit, and record that same board only \
                    when it is full.";
        Finding::new(text, &[Record, Text(&[".set("]), Origin])
    }
}

fn nothing_found(work: &Work, reports_a_move: bool) -> Finding {
    if reports_a_move {
        let text = "search reports a placement in the last empty cell, but returns nothing. So \
                    follow what comes next. It must call itself on the full board, and what that \
                    call finds must reach the list that search returns.";
        return Finding::new(text, RECORDS);
    }
    if run_for(work, &Grid::EMPTY, 1, 1).is_some_and(|it| !it.moves.is_empty()) {
        let text = "search places a digit in a cell that has many candidates, but nothing in a \
                    cell that has just one. So it leaves a candidate out, or wants more than one.";
        return Finding::new(text, &[Text(&[".set("]), Origin, Guard, Origin, Loop]);
    }
    let text = "search returns a solved board, but tries no digit on a board with an empty cell. \
                If you have written that part, follow such a board to the line that places a \
                digit, and see what stops it.";
    let refuses = Clue(
        "is_solved",
        "is_solved is false for any board with an empty cell. is_valid asks only about the rules.",
    );
    let mut roles = vec![Text(&["can_place"]), Text(&[".set("]), Origin, Guard, Test];
    // Beside is_valid, an is_solved may well be the base case.
    if search_lacks("is_valid") {
        roles.insert(0, refuses);
    }
    Finding::new(text, &roles).not_started_unless(!search_lacks(". set ("))
}
