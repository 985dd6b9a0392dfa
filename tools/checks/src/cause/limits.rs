//! `search`, asked for several solutions. Its moves show how many it reaches, and its answer how
//! many it keeps.

use sudoku_grid::{Grid, repeats};

use super::moves::{Wrong, first_wrong};
use super::search::{CHANGES, LIMITS, RECORDS, Searched, run, solutions};
use super::{Finding, Work, describe, report};
use crate::source::Role::*;
use crate::{Case, Kind, cases, differences};

const NO_UNDO_AFTER_A_SOLUTION: &str = "search is right up to its first solution. After that, a \
                                        digit stays on the board when it should go. Undo after a \
                                        solution too, just as after a failure.";

pub fn examine(work: &Work) -> Option<Finding> {
    let mut cases = cases(&[Kind::Several, Kind::Solved, Kind::Forced]).into_iter();
    cases.find_map(|case| {
        let limits = 1..=case.solutions.len() + 1;
        let runs: Vec<Searched> = limits
            .map(|limit| run(work, &case.board, limit))
            .collect::<Option<_>>()?;
        let misreport = || report::first_misreport(work, &case.board, 1000);
        (runs.iter().find_map(|run| wrong_boards(&case, run)))
            .or_else(|| wrong_counts(work, &case, &runs))
            .or_else(|| {
                Some(Finding::new(
                    format!("Once it has found a solution, {}", misreport()?),
                    &[Text(&["Step::"]), Count],
                ))
            })
    })
}

/// The solutions that the moves lead through.
fn reached(case: &Case, run: &Searched) -> Vec<Grid> {
    let (mut position, mut reached) = (case.board, Vec::new());
    for &((row, col), digit) in run.moves.iter().filter(|(cell, _)| cell.0.max(cell.1) < 9) {
        position.set(row, col, digit);
        reached.extend(case.solutions.contains(&position).then_some(position));
    }
    reached
}

fn wrong_boards(case: &Case, run: &Searched) -> Option<Finding> {
    let found = run.solutions.as_ref()?;
    let has_repeats = |list: &[Grid]| (1..list.len()).any(|at| list[..at].contains(&list[at]));
    let wrong = found.iter().find(|board| !case.solutions.contains(board));
    Some(
        if wrong.is_some_and(|board| board.givens() < 81 && repeats(board).is_empty()) {
            Finding::new(
                "With a limit above 1, search returns a board that is not full: one from part of \
                 the way. Only the base case should record a board. A call that hears of \
                 solutions from below must pass on those, and not its own board.",
                RECORDS,
            )
        } else if wrong.is_some_and(|board| {
            differences(board, &case.board)
                .iter()
                .any(|&(row, col)| case.board.get(row, col) != 0)
        }) {
            let text = "search is right up to its first solution. After that, its board has lost \
                        givens. Recording a solution must leave the board as it is, and an undo \
                        must empty only its own cell.";
            Finding::new(text, &[Text(&[".set(", "::empty()", ".push("]), Store])
        } else if wrong.is_some() {
            Finding::new(NO_UNDO_AFTER_A_SOLUTION, CHANGES)
        } else if has_repeats(found) && has_repeats(&reached(case, run)) {
            Finding::new(
                "search finds one solution several times, so it goes through the same boards \
                 again. Either the recursion is started more than once, or one call tries more \
                 than one cell.",
                &[Recursion, Loop],
            )
        } else if has_repeats(found) {
            Finding::new(
                "search returns the same solution several times. So it records a board twice, or \
                 adds a list to itself or to one that has it already, or searches the same boards \
                 again.",
                RECORDS,
            )
        } else {
            return None;
        },
    )
}

/// `runs` are for the limits from 1 up.
fn wrong_counts(work: &Work, case: &Case, runs: &[Searched]) -> Option<Finding> {
    let all = case.solutions.len();
    let counts: Vec<usize> = runs
        .iter()
        .map(|run| Some(run.solutions.as_ref()?.len()))
        .collect::<Option<_>>()?;
    let is_so = |count: &dyn Fn(usize) -> usize| {
        (1..)
            .zip(&counts)
            .all(|(limit, &found)| found == count(limit).min(all))
    };
    if is_so(&|limit| limit) {
        return None;
    }
    let told = format!(
        "Asked for 1 to {} solutions of a board that has {all}, search returns {}.",
        all + 1,
        describe::list(&counts)
    );
    let finding = |why: &str, roles| Finding::new(format!("{told} {why}"), roles);
    let short = (1..)
        .zip(runs)
        .zip(&counts)
        .find(|&((limit, run), &found)| found < reached(case, run).len().min(limit));
    if let Some(((limit, run), &found)) = short {
        let reached = reached(case, run).len();
        let how = match found {
            0 if reached < limit => {
                "So the list is lost when the limit is not reached. What a call has found must be \
                 kept while it tries the next digit, and be returned after its loop too."
            }
            1 if is_so(&|_| 1) => {
                "So it keeps only one board. Add each solution to the list, with all that the call \
                 below found, and keep what is there."
            }
            _ => {
                "So solutions are lost on the way back: a list of them is replaced, cut short, or \
                 not returned."
            }
        };
        let why = format!("With a limit of {limit}, its moves do reach {reached}. {how}");
        return Some(finding(&why, RECORDS));
    }
    let skips_an_undo = first_wrong(&case.board, &runs[all].moves)
        .is_some_and(|(_, wrong)| matches!(wrong, Wrong::NotUndone | Wrong::UndoOutOfOrder(_)));
    if skips_an_undo && counts[all] < all && !is_so(&|_| 1) {
        return Some(finding(NO_UNDO_AFTER_A_SOLUTION, CHANGES));
    }
    let why = if is_so(&|_| 1) {
        if solutions(work, &Grid::EMPTY, 2).is_some_and(|found| found.len() == 2) {
            let why = "It does find a second solution of the empty board, so only some of its \
                       calls stop too soon. Every call must be given the same limit, and must \
                       hand on the answer of the call below unchanged.";
            return Some(finding(why, LIMITS));
        }
        let why = "It still stops at the first solution, whatever the limit is. A call should \
                   stop only when the list is as long as the limit that search was given.";
        return Some(finding(why, LIMITS).not_started_unless(super::count_in_search("limit") > 1));
    } else if is_so(&|_| all) {
        "It never stops at the limit. So follow the solution that reaches the limit: a condition \
         must notice that, and end the loop of every waiting call."
    } else if is_so(&|limit| limit + 1) {
        "It stops one too late. Stop as soon as the list, with the newest solution, is as long as \
         the limit."
    } else if is_so(&|limit| (limit - 1).max(1)) {
        "It stops one too early. Stop only when the list is as long as the limit."
    } else if is_so(&|limit| limit.min(counts[all])) || is_so(&|_| counts[all]) {
        "It never goes beyond that number. So it compares the list with a fixed number, as well as \
         or in place of the limit."
    } else if counts[0] > 1 && counts[1..].iter().all(|&found| found == 1) {
        "It goes on when it has enough, and stops when it has not. So its condition on the limit \
         is the wrong way round."
    } else if (1..).zip(&counts).any(|(limit, &found)| found > limit) {
        "Some calls carry on after the limit is reached. Every waiting call must check it, against \
         all the solutions so far. If each call has its own list, pass down only how many are \
         still wanted."
    } else {
        "It stops before it has enough. Either it compares the wrong numbers with the limit, or a \
         call does not try its next digit after a solution."
    };
    Some(finding(why, LIMITS))
}
