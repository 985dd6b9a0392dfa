//! What to try next. This is all that separates a clever solver from a plain one.

use part1_board::{Digit, SudokuBoard};

use super::Placement;
use super::candidates::{Candidates, candidates_of};

/// Placements of which every solution makes exactly one, or `None` if the board is full.
///
/// The plain choice is the candidates of the first empty cell. But the shorter the list, the fewer
/// wrong turns the search can take, so this looks for the shortest. An empty list is a dead end.
pub fn placements_to_try(board: &SudokuBoard) -> Option<Vec<Placement>> {
    let candidates = candidates_of(board);
    let for_a_cell = cell_with_fewest_candidates(board, &candidates)?;
    if for_a_cell.len() <= 1 {
        return Some(for_a_cell);
    }
    let for_a_digit = digit_with_fewest_places(board, &candidates)?;
    if for_a_digit.len() <= for_a_cell.len() {
        Some(for_a_digit)
    } else {
        Some(for_a_cell)
    }
}

/// An empty cell must get one of its candidates.
fn cell_with_fewest_candidates(
    board: &SudokuBoard,
    candidates: &Candidates,
) -> Option<Vec<Placement>> {
    let (row, col) = (0..81)
        .map(|cell| (cell / 9, cell % 9))
        .filter(|&(row, col)| board.get(row, col).is_none())
        .min_by_key(|&(row, col)| candidates[row][col].len())?;
    let digits = Digit::ALL.into_iter();
    let fitting = digits.filter(|&digit| candidates[row][col].contains(digit));
    Some(fitting.map(|digit| (row, col, digit)).collect())
}

/// A digit that a unit lacks must go in one of the unit's cells.
fn digit_with_fewest_places(
    board: &SudokuBoard,
    candidates: &Candidates,
) -> Option<Vec<Placement>> {
    let mut fewest = None;
    let mut fewest_places = usize::MAX;
    for unit in all_units() {
        for digit in Digit::ALL {
            if unit.iter().any(|&(row, col)| board.get(row, col) == Some(digit)) { continue; }
            let places = unit.iter().filter(|&&(row, col)| candidates[row][col].contains(digit)).count();
            if places < fewest_places {
                fewest = Some((unit, digit));
                fewest_places = places;
            }
        }
    }
    let (unit, digit) = fewest?;
    let places = unit.into_iter().filter(|&(row, col)| candidates[row][col].contains(digit));
    Some(places.map(|(row, col)| (row, col, digit)).collect())
}

/// The cells of each row, column and box.
fn all_units() -> impl Iterator<Item = [(usize, usize); 9]> {
    (0..9).flat_map(|n| {
        [
            from_fn(|i| (n, i)),
            from_fn(|i| (i, n)),
            from_fn(|i| (n / 3 * 3 + i / 3, n % 3 * 3 + i % 3)),
        ]
    })
}
use std::array::from_fn;
