//! The search. The handout is `docs/part3.md`.

// This file is the whole recursion, and `choose` is the extra credit. For full marks,
// `placements_to_try` need only return the candidates of the first empty cell.
mod choose;

use part1_board::{Digit, SudokuBoard};
use part2_rules::Rules;

use crate::Step;
use choose::Chooser;

/// A digit for a cell: `(row, col, digit)`.
type Placement = (usize, usize, Digit);

/// Up to `limit` different solutions of `board`: none for an invalid board or a limit of 0.
///
/// Calls `on_step` for each digit that it places, and for each placement that it undoes.
pub fn search(
    board: &SudokuBoard,
    limit: usize,
    on_step: &mut dyn FnMut(Step),
) -> Vec<SudokuBoard> {
    let mut solutions = Vec::new();
    if limit > 0 && Rules::is_valid(board) {
        let (mut board, mut chooser) = (board.clone(), Chooser::new());
        explore(&mut board, &mut chooser, limit, &mut solutions, on_step);
    }
    solutions
}

/// Adds the solutions that can be reached from a valid `board`, until there are `limit`.
///
/// Unless it reaches the limit, it leaves the board as it found it.
fn explore(
    board: &mut SudokuBoard,
    chooser: &mut Chooser,
    limit: usize,
    solutions: &mut Vec<SudokuBoard>,
    on_step: &mut dyn FnMut(Step),
) {
    let Some(placements) = chooser.placements_to_try(board) else {
        // The board is full, and no placement broke a rule, so it is solved.
        solutions.push(board.clone());
        return;
    };
    for (row, col, digit) in placements {
        board.set(row, col, Some(digit));
        on_step(Step::Place { row, col, digit });

        explore(board, chooser, limit, solutions, on_step);
        if solutions.len() == limit {
            return;
        }

        board.set(row, col, None);
        on_step(Step::Undo { row, col });
    }
}
