//! The simplest board that still shows a failure.

use sudoku_grid::Grid;
use sudoku_words::{cell_name, listed};

use crate::built::{differences, filled_cells, with};

/// More digits than these make no simple example.
const MAX_DIGITS: usize = 4;

/// Makes `board` like `goal`, a cell at a time, wherever it then `still_fails`.
pub fn shrunk(mut board: Grid, goal: &Grid, still_fails: &dyn Fn(&Grid) -> bool) -> Grid {
    if still_fails(goal) {
        return *goal;
    }
    for (row, col) in differences(&board, goal).into_iter().rev() {
        let nearer = with(board, goal.get(row, col), &[(row, col)]);
        if still_fails(&nearer) {
            board = nearer;
        }
    }
    board
}

/// A sentence that names the few digits of `board` with which a function `still_fails`.
pub fn with_fewest_digits(board: Grid, still_fails: &dyn Fn(&Grid) -> bool) -> String {
    let fewest = shrunk(board, &Grid::EMPTY, still_fails);
    let name = |(row, col)| format!("the {} at {}", fewest.get(row, col), cell_name((row, col)));
    match fewest.givens() {
        _ if fewest == board => String::new(),
        0 => "It gives the same answer on the empty board.".to_owned(),
        1..=MAX_DIGITS => format!(
            "It gives the same answer with every digit removed but {}.",
            listed(filled_cells(&fewest).into_iter().map(name), "and")
        ),
        count => format!("It gives the same answer with all but {count} of these digits removed."),
    }
}
