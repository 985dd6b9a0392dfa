//! `search`, on boards so small that only one thing can go wrong. Until step 4 it reports no
//! moves, so these go by its answers.

use std::panic;

use sudoku_grid::{Cell, Grid, all_cells, are_peers};

use super::{Finding, Work, answer, describe, if_it_hangs, moves};
use crate::runner::Verdict;
use crate::{Kind, boards, cases, differences, empty_cells, with};

/// No board here takes a right solver nearly as many.
const MAX_MOVES: usize = 10_000;

pub struct Searched {
    /// `None` if the search had to be stopped.
    pub solutions: Option<Vec<Grid>>,
    /// Each with its digit, which is 0 for an undo.
    pub moves: Vec<(Cell, u8)>,
    pub make_sense: bool,
}

/// `None` if the search panics.
pub fn run(work: &Work, board: &Grid, limit: usize) -> Option<Searched> {
    run_for(work, board, limit, MAX_MOVES)
}

fn run_for(work: &Work, board: &Grid, limit: usize, max_moves: usize) -> Option<Searched> {
    let search = work.search?;
    let (mut moves, mut make_sense) = (Vec::new(), true);
    let solutions = answer(|| {
        search(board, limit, &mut |cell, digit, makes_sense| {
            moves.push((cell, digit));
            make_sense = makes_sense;
            if moves.len() == max_moves {
                panic::resume_unwind(Box::new(()));
            }
        })
    });
    (solutions.is_some() || moves.len() == max_moves).then_some(Searched {
        solutions,
        moves,
        make_sense,
    })
}

pub fn solutions(work: &Work, board: &Grid, limit: usize) -> Option<Vec<Grid>> {
    run(work, board, limit)?.solutions
}

pub fn solved() -> Grid {
    boards(&[Kind::Solved])[0]
}

pub fn base_case(work: &Work) -> Option<Finding> {
    let returns = |board: &Grid, limit| Some(solutions(work, board, limit)?.len());
    let broken = with(solved(), solved().get(0, 1), &[(0, 0)]);
    let text = match (returns(&solved(), 1)?, returns(&broken, 1)?) {
        (0, 0) => {
            "search returns nothing for a board that is already solved. When no cell is empty, \
                   add a copy of the board to the very list that search returns."
        }
        (0, _) => {
            "search returns a full board if it is invalid, and not if it is valid. That test is \
                   the wrong way round."
        }
        (2.., _) => "search records a full board more than once.",
        (_, 1..) if returns(&solved(), 0)? > 0 && returns(&broken, 0)? == 0 => {
            "search starts if the limit is above 0 or the board is valid. It needs both: && and not ||."
        }
        (_, 1..) => {
            "search does not check the givens of a full board. Ask Rules::is_valid once, before you search."
        }
        _ if returns(&with(broken, 0, &[(8, 8)]), 1)? > 0 => {
            "search does not check the givens before it starts. Ask Rules::is_valid once, before you search."
        }
        _ if returns(&solved(), 0)? > 0 => {
            "search records a solution before it looks at the limit. With a limit of 0, it should not search at all."
        }
        _ => return None,
    };
    Some(Finding::new(text))
}

pub fn dead_ends(work: &Work) -> Option<Finding> {
    if !solutions(work, &hopeless(0), 1)?.is_empty() {
        return Some(Finding::new(
            "search records a board as a solution when it meets a cell with no candidate. Only a \
             board with no empty cell is a solution. A dead end has an empty list of placements, `Some(vec![])`, and \
             only a full board has `None`.",
        ));
    }
    let moves_on = Finding::new(
        "When no digit works in a cell, search goes on to the next empty cell, and tries the same \
         boards in every order. Nothing placed elsewhere can help that cell, so return instead.",
    );
    let searched = if_it_hangs(&moves_on, || run(work, &hopeless(16), 1))??;
    searched.solutions.is_none().then_some(moves_on)
}

pub fn backtracking(work: &Work) -> Option<Finding> {
    let full = solved();
    // In each of these, a wrong digit fits in one cell, and then nothing fits in any other.
    let cell = (0, 1);
    for wrong in (1..=9).filter(|&digit| digit != full.get(0, 1)) {
        let mut empty: Vec<Cell> = all_cells()
            .filter(|&(row, col)| full.get(row, col) == wrong && are_peers(cell, (row, col)))
            .collect();
        empty.push(cell);
        if solutions(work, &with(full, 0, &empty), 1)?.is_empty() {
            return Some(Finding::new(
                "search finds a solution only if the first digit that fits in each cell is the \
                 right one. Either it returns instead of trying the next digit when the call below finds nothing, or its list of placements ends after the first.",
            ));
        }
    }

    for case in cases(&[Kind::Puzzle, Kind::Several]) {
        let searched = run(work, &case.board, 1)?;
        if let Some(finding) = moves::wrong_cell_emptied(&case.board, &searched) {
            return Some(finding);
        }
        let changes_a_given =
            |found: &Grid| differences(found, &case.board).len() > empty_cells(&case.board).len();
        match searched.solutions.as_deref()? {
            [] => return Some(moves::why_it_gave_up(work, &case.board, &searched)),
            [found, ..] if changes_a_given(found) => {
                return Some(Finding::new(
                    "search changes givens, but only on boards with wrong turns. So its undo empties \
                     another cell than the one that it filled.",
                ));
            }
            _ => {}
        }
    }
    None
}

/// A valid board whose first cell has no candidate, with this many more empty cells far from it.
fn hopeless(more: usize) -> Grid {
    let (full, moved_to) = (solved(), (0, 1));
    let digit = full.get(0, 0);
    let mut empty: Vec<Cell> = all_cells()
        .filter(|&(row, col)| full.get(row, col) == digit && are_peers(moved_to, (row, col)))
        .collect();
    let far = all_cells().filter(|&cell| cell.0 > 2 && cell.1 > 2 && (cell.0 + cell.1) % 2 == 0);
    empty.extend(far.take(more));
    with(with(full, 0, &empty), digit, &[moved_to])
}

pub fn limits(work: &Work) -> Option<Finding> {
    let case = &cases(&[Kind::Several])[0];
    let all = case.solutions.len();
    let mut counts = Vec::new();
    for limit in 1..=all + 1 {
        let found = solutions(work, &case.board, limit)?;
        if (1..found.len()).any(|index| found[..index].contains(&found[index])) {
            return Some(Finding::new(
                "search finds one solution several times, so it goes through the same boards again. Either \
                 the recursion is started more than once, or one call tries more than one cell.",
            ));
        }
        counts.push(found.len());
    }
    let is_so = |count: &dyn Fn(usize) -> usize| {
        (1..)
            .zip(&counts)
            .all(|(limit, &found)| found == count(limit).min(all))
    };
    let (short, long) = (run(work, &case.board, 1)?, run(work, &case.board, all)?);
    let searches_on = short.solutions != long.solutions || short.moves != long.moves;
    let told = format!(
        "Asked for 1 to {} solutions of a board that has {all}, search returns {}.",
        all + 1,
        describe::list(&counts)
    );
    let why = if is_so(&|limit| limit) {
        return None;
    } else if is_so(&|_| 1) && searches_on {
        "It does search further when the limit is higher, but keeps only one board. Add each solution to the list, and keep what is there."
    } else if is_so(&|_| 1) {
        let text = format!("{told} It still stops at the first solution, whatever the limit is.");
        return Some(Finding::new(text).called(Verdict::NotStarted));
    } else if is_so(&|_| all) {
        "It never stops at the limit."
    } else if is_so(&|limit| limit + 1) {
        "It stops one too late: compare with == or >=, not with >."
    } else if is_so(&|limit| (limit - 1).max(1)) {
        "It stops one too early."
    } else if (1..).zip(&counts).any(|(limit, &found)| found > limit) {
        "Some calls carry on after the limit is reached. Every waiting call must check it."
    } else {
        "It loses solutions after the first. After a solution, undo and carry on with the next digit, as after a failure."
    };
    Some(Finding::new(format!("{told} {why}")))
}

/// A solver that chooses cleverly may pick a filled cell, but only on boards with few givens.
pub fn overwrites(work: &Work) -> Option<Finding> {
    let names_the_right_cell = run(work, &with(solved(), 0, &[(0, 5)]), 1)?.make_sense;
    for board in boards(&[Kind::Hard, Kind::SparseNoSolution]) {
        let moves = run_for(work, &board, 1, 200)
            .filter(|_| names_the_right_cell)?
            .moves;
        let is_given = |(row, col): Cell| row < 9 && col < 9 && board.get(row, col) != 0;
        if let Some((cell, _)) = moves
            .iter()
            .find(|&&(cell, digit)| digit != 0 && is_given(cell))
        {
            return Some(Finding::new(format!(
                "On a hard board, search puts a digit in {}, which holds a given. can_place does not \
                 ask whether a cell is empty, so check that for every placement that you list.",
                describe::cell(*cell)
            )));
        }
    }
    None
}
