//! The moves that a right search reports wrongly.

use sudoku_grid::{Cell, Grid, all_cells};

use super::moves::{Wrong, first_wrong};
use super::search::{Move, run, solved};
use super::{Finding, Work, describe};
use crate::source::Role::*;
use crate::{Kind, boards, with};

pub fn examine(work: &Work) -> Option<Finding> {
    let full = solved();
    let moves_for = |empty: &[Cell], limit| Some(run(work, &with(full, 0, empty), limit)?.moves);
    let hopeless = boards(&[Kind::NoSolution])[0];
    let long = run(work, &hopeless, 1)?.moves;
    if long.is_empty() && moves_for(&[(0, 0)], 1)?.is_empty() {
        let text = "search does not call on_step yet, or does not pass it down to the function \
                    that places digits.";
        let is_begun = super::count_in_search("Step ::") > 0;
        return Some(Finding::new(text, &[Text(&["on_step", "|_|"])]).not_started_unless(is_begun));
    }
    // With a limit of 2, a search that can go on after a solution takes its placement back.
    let (mut placed, mut undone, mut digits) = (Vec::new(), Vec::new(), Vec::new());
    for cell in all_cells() {
        let moves = moves_for(&[cell], 2)?;
        let placement = moves.iter().rfind(|it| !is_undo(it));
        placed.extend(placement.map(|&(named, _)| (cell, named)));
        digits.extend(
            placement
                .filter(|_| moves.len() <= 2)
                .map(|it| (full.get(cell.0, cell.1), it.1)),
        );
        undone.extend(
            moves
                .iter()
                .find(|it| is_undo(it))
                .map(|&(named, _)| (cell, named)),
        );
    }
    let (one, two) = (moves_for(&[(0, 2)], 1)?, moves_for(&[(0, 2), (8, 8)], 1)?);
    let undos = long.iter().filter(|it| is_undo(it)).count();
    let order = |moves: &[Move]| -> Vec<bool> { moves.iter().map(is_undo).collect() };
    let text = if one.len() > 40 {
        "search reports a Step for the givens that it skips. Report only the digits that you put \
         in an empty cell."
            .to_owned()
    } else if let Some(text) = first_misreport(work, &full, 1) {
        text
    } else if let Some(how) = describe::displacement(&placed) {
        format!("search fills the right cells, but in the Step that it reports, {how}.")
    } else if let Some(how) = describe::displacement(&undone) {
        format!("search reports its placements rightly, but in Step::Undo, {how}.")
    } else if let Some((kind, &(cell, named))) = [("Place", &placed), ("Undo", &undone)]
        .into_iter()
        .find_map(|(kind, list)| Some((kind, list.iter().find(|(cell, named)| cell != named)?)))
    {
        format!(
            "search changes {}, but in Step::{kind} it names {}. Report the row and the column \
             that you give to set.",
            describe::cell(cell),
            describe::cell(named)
        )
    } else if let Some((digit, other)) = digits
        .into_iter()
        .find(|(digit, other)| digit != other)
        .or_else(|| misnamed_digit(work))
    {
        format!("search puts the digit {digit} on the board, but reports {other} in Step::Place.")
    } else if undos == long.len() && undos > 0 {
        match one.iter().all(is_undo) {
            true => {
                "search reports Step::Undo, but never a Step::Place. Report each placement as you \
                 make it."
            }
            false => {
                "search reports a Step::Place only if the digit leads to a solution. Report each \
                 one as you make it, before you search on."
            }
        }
        .to_owned()
    } else if one.len() > 2 && !one[..one.len() - 1].iter().any(is_undo) {
        "search reports a Step::Place for digits that do not fit, and never undoes them. Report a \
         digit only when it goes on the board."
            .to_owned()
    } else if order(&one) == [true, false] {
        "search reports a Step::Undo before the Step::Place. Report the placement first, and the \
         undo only after the call below has returned."
            .to_owned()
    } else if one.first().is_some_and(is_undo) {
        "search reports a Step::Undo for digits that it never placed. Report an undo only after a \
         placement."
            .to_owned()
    } else if two.is_empty() {
        "search reports some placements, but not those of a cell with only one candidate, or not \
         those that lead to a solution. Report every placement as you make it."
            .to_owned()
    } else if one.is_empty() {
        "search does not report the placement that fills the board. Report each placement as you \
         make it, before you search on or return."
            .to_owned()
    } else if two.iter().all(|(cell, _)| *cell == two[0].0) {
        "search reports the moves of only one cell. Pass on_step down to every call, and report in \
         each."
            .to_owned()
    } else if order(&two) == [false, true, false, true] {
        "search reports each Step::Undo right after its Step::Place, with no search in between. \
         Report the undo where you empty the cell again, after the recursive call."
            .to_owned()
    } else if undos == 0 && one.len() == 1 && !long.is_empty() {
        match long.windows(2).any(|two| two[0] == two[1]) {
            true => "search reports a Step::Place a second time, where the Step::Undo belongs.",
            false => {
                "search reports its placements, but never a Step::Undo. Report one each time that \
                 you empty a cell."
            }
        }
        .to_owned()
    } else if is_balanced(&long)
        && long
            .windows(2)
            .any(|two| two[0].0 == two[1].0 && order(two) == [false, false])
    {
        "search reports several placements for one cell in a row, before it has tried the first. \
         Report each inside the loop, when its digit goes on the board."
            .to_owned()
    } else if long.len() > 20 && long.chunks(2).all(|pair| order(pair) == [false, true]) {
        "search reports each Step::Place only after the call below has returned, so its moves come \
         in the wrong order. Report it before you search on."
            .to_owned()
    } else {
        let mut boards = boards(&[Kind::Forced, Kind::Puzzle, Kind::NoSolution]).into_iter();
        boards.find_map(|board| first_misreport(work, &board, 1))?
    };
    Some(Finding::new(
        text,
        &[
            Text(&["Step::"]),
            Recursion,
            Text(&[".set("]),
            Guard,
            Origin,
        ],
    ))
}

/// A digit of a solution, and the other digit that the last placement in its cell reported.
fn misnamed_digit(work: &Work) -> Option<(u8, u8)> {
    let searched = run(work, &boards(&[Kind::Puzzle])[0], 1)?;
    let solution = *searched.solutions?.first()?;
    let misnamed = |(row, col)| {
        let &(_, reported) = searched.moves.iter().rfind(|it| it.0 == (row, col))?;
        Some((solution.get(row, col), reported))
            .filter(|&(digit, _)| ![0, digit].contains(&reported))
    };
    // A late report would come after the right one, and not in its place.
    all_cells()
        .filter_map(|cell| Some((cell, misnamed(cell)?)))
        .find(|(cell, (digit, _))| !searched.moves.contains(&(*cell, *digit)))
        .map(|it| it.1)
}

/// Whether a search that ends where it began has the right number of undos.
fn names_other_cells(work: &Work) -> bool {
    run(work, &boards(&[Kind::NoSolution])[0], 1)
        .is_some_and(|searched| is_balanced(&searched.moves))
}

/// Whether there are as many undos as placements.
fn is_balanced(moves: &[Move]) -> bool {
    2 * moves.iter().filter(|it| is_undo(it)).count() == moves.len()
}

fn is_undo(&(_, digit): &Move) -> bool {
    digit == 0
}

pub fn first_misreport(work: &Work, board: &Grid, limit: usize) -> Option<String> {
    let searched = run(work, board, limit)?;
    let moves = &searched.moves;
    let Some((at, wrong)) = first_wrong(board, moves) else {
        return (!is_balanced(moves) && searched.solutions?.is_empty()).then(|| {
            "search ends without a solution, but has not reported an undo for each placement. Some \
             way out of its loop skips the Step::Undo."
                .to_owned()
        });
    };
    let (cell, before) = (moves[at].0, at.checked_sub(1).map(|at| moves[at]));
    let name = describe::cell(cell);
    let mut filled = moves[..at].iter().scan(board.givens(), |filled, it| {
        *filled = if is_undo(it) {
            *filled - 1
        } else {
            *filled + 1
        };
        Some(*filled)
    });
    let has_filled_the_board = filled.any(|filled| filled == 81);
    Some(match wrong {
        Wrong::OnAGiven => format!(
            "search reports a move in {name}, which holds a given. Only an empty cell may be \
             filled, and a cell that is skipped gets no Step."
        ),
        Wrong::PlacedAgain if before == Some(moves[at]) => format!(
            "search reports the same Step::Place twice in a row, at {name}. Report each placement \
             once."
        ),
        Wrong::NothingToUndo if before == Some(moves[at]) => format!(
            "search reports the same Step::Undo twice in a row, at {name}. Report each undo once, \
             just where the cell is emptied."
        ),
        Wrong::NothingToUndo if names_other_cells(work) => format!(
            "search reports one Step::Undo for each placement, but for the wrong cell. It names \
             {name}, which is empty. An undo names the same row and column as its placement."
        ),
        Wrong::NothingToUndo => format!(
            "search reports a Step::Undo for {name}, where no digit fitted and nothing was \
             placed. So that report stands outside the loop over the digits, or outside the `if`. \
             It belongs with each placement, after the call below."
        ),
        Wrong::UndoOutOfOrder(_) | Wrong::NotUndone if limit == 1 && has_filled_the_board => {
            "search goes on moving after it has filled the board, but skips some undos. Once it \
             has enough solutions, every waiting call must stop in the same way: check the limit \
             right after the call below."
                .to_owned()
        }
        Wrong::NotUndone if before.is_some_and(|it| it.0 == cell) => format!(
            "search places a second digit in {name}, with no Step::Undo for the first. Report the \
             undo inside the loop, before you try the next digit."
        ),
        Wrong::NotUndone => format!(
            "search fills {name} again, but has reported no Step::Undo for the digit that was \
             there. Report one every time that a cell is emptied."
        ),
        Wrong::UndoOutOfOrder(later) => format!(
            "search undoes {name}, but has reported no Step::Undo for the later placement in {}. \
             Some way out of its loop skips that report.",
            describe::cell(later)
        ),
        _ => return None,
    })
}
