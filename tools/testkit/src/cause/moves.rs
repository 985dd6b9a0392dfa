//! The moves that `search` reports.

use sudoku_grid::{Cell, Grid, Picture, all_cells};
use sudoku_guard::give_up::{GiveUp, GiveUps, Pattern, controls};

use super::search::{Searched, run, solved};
use super::{Finding, Work, describe};
use crate::runner::Verdict;
use crate::text::indented;
use crate::{Kind, boards, with};

pub fn examine(work: &Work) -> Option<Finding> {
    let full = solved();
    let moves_for = |empty: &[Cell]| Some(run(work, &with(full, 0, empty), 1)?.moves);
    let is_undo = |&(_, digit): &(Cell, u8)| digit == 0;
    let puzzle = run(work, &boards(&[Kind::NoSolution])[0], 1)?;
    if puzzle.moves.is_empty() && moves_for(&[(0, 0)])?.is_empty() {
        let text = "search does not call on_step yet, or does not pass it down to the function that places digits.";
        return Some(Finding::new(text).called(Verdict::NotStarted));
    }
    let mut placed = Vec::new();
    for cell in all_cells() {
        placed.extend(moves_for(&[cell])?.first().map(|&(named, _)| (cell, named)));
    }
    // With a limit of 2, a search that can go on after a solution takes its placement back.
    let mut undone = Vec::new();
    for &(cell, _) in &placed {
        let mut moves = run(work, &with(full, 0, &[cell]), 2)?.moves;
        moves.truncate(2);
        undone.extend(
            moves
                .into_iter()
                .find(is_undo)
                .map(|(named, _)| (cell, named)),
        );
    }
    let (one, two) = (moves_for(&[(0, 2)])?, moves_for(&[(0, 2), (8, 8)])?);
    let undos = puzzle.moves.iter().filter(|&it| is_undo(it)).count();
    let text = if let Some(how) = describe::displacement(&placed) {
        format!("search fills the right cells, but in the Step that it reports, {how}.")
    } else if let Some(how) = describe::displacement(&undone) {
        format!("search reports its placements rightly, but in Step::Undo, {how}.")
    } else if undos == puzzle.moves.len() && undos > 0 {
        "search reports Step::Undo, but no Step::Place before it. Report each placement as you make it, before you search on.".to_owned()
    } else if one.len() > 2 && !one[..one.len() - 1].iter().any(is_undo) {
        "search reports a Step::Place for digits that do not fit, and never undoes them. Report a digit only when it goes on the board.".to_owned()
    } else if one.first().is_some_and(is_undo) {
        "search reports a Step::Undo for digits that it never placed. Report an undo only after a placement.".to_owned()
    } else if two.iter().all(|(cell, _)| *cell == two[0].0) {
        "search reports the moves of only one cell. Pass on_step down to every call.".to_owned()
    } else if undos == 0 && !puzzle.moves.is_empty() {
        "search reports its placements, but never a Step::Undo. Report one each time that you empty a cell.".to_owned()
    } else if two.len() == 2
        && puzzle.moves.len() > 20
        && puzzle
            .moves
            .chunks(2)
            .all(|pair| pair.len() == 2 && !is_undo(&pair[0]) && is_undo(&pair[1]))
    {
        "search reports each Step::Place only after the call below has returned, so its moves come in the wrong order. Report it before you search on.".to_owned()
    } else if one.last().is_some_and(|&(_, digit)| digit != 0)
        && !one.iter().any(|&(_, digit)| digit == full.get(0, 2))
    {
        "search reports another digit in Step::Place than the one that it puts on the board."
            .to_owned()
    } else if two.len() == 4 && is_undo(&two[1]) && !is_undo(&two[2]) {
        "search reports each Step::Undo before it has searched on. Report it after the call below has returned.".to_owned()
    } else {
        return None;
    };
    Some(Finding::new(text))
}

/// Why a search found nothing on a board that has a solution, although it survives a wrong turn
/// that fails at once.
pub fn why_it_gave_up(work: &Work, board: &Grid, searched: &Searched) -> Finding {
    let reports_undos = searched.moves.iter().any(|&(_, digit)| digit == 0);
    if reports_undos {
        let give_ups = controls()
            .chain([*board])
            .filter_map(|board| first_give_up(work, &board));
        // The larger boards show a pattern more often.
        if let Some(give_up) = give_ups.min_by_key(|give_up| give_up.pattern == Pattern::Unknown) {
            let position = indented(Picture::new(&give_up.position).marked([give_up.cell]));
            return Finding::new(format!(
                "Here is where it goes wrong on a puzzle that has a solution. {give_up}\n\n{position}"
            ));
        }
    }
    let left_behind = Finding::new(
        "search gets over a wrong digit that fails at once, but not one that fails further down. So \
         a call that gives up leaves its digit on the board. Empty the cell again with set(row, col, None).",
    );
    match reports_undos {
        true => left_behind,
        false => left_behind.called(Verdict::NotStarted),
    }
}

fn first_give_up(work: &Work, board: &Grid) -> Option<GiveUp> {
    let searched = run(work, board, 1)?;
    (searched.make_sense && searched.solutions?.is_empty()).then_some(())?;
    let mut give_ups = GiveUps::new(board);
    for ((row, col), digit) in searched.moves {
        match digit {
            0 => give_ups.undo(row, col),
            _ => give_ups.place(row, col, digit),
        }
    }
    give_ups.finish()
}

/// A search fills a given only after it has emptied it, and its undos show which cell it meant.
pub fn wrong_cell_emptied(board: &Grid, searched: &Searched) -> Option<Finding> {
    let is_given = |(row, col): Cell| row < 9 && col < 9 && board.get(row, col) != 0;
    let at = searched
        .moves
        .iter()
        .position(|&(cell, _)| is_given(cell))?;
    let (row, col) = searched.moves[at].0;
    searched.moves[..at].contains(&((col, row), 0)).then(|| {
        Finding::new(format!(
            "After it undoes {}, search finds the given in {} empty. So row and column are swapped \
             in the set() that empties a cell.",
            describe::cell((col, row)),
            describe::cell((row, col))
        ))
    })
}
