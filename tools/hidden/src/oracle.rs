//! The right answers for a board, worked out without any part's code, so that a mistake in the
//! reference cannot become the standard that students are held to.

use sudoku_grid::{Cell, Grid, UnitKind, all_cells, fitting_digits};

/// A plain search must be able to try everything on a required board in this many placements.
/// "Place, then `is_valid`" makes nine times as many, which still takes well under a tenth of a
/// test's time.
const MAX_PLAIN_PLACEMENTS: usize = 300;

/// Whether filling cells that have one candidate, again and again, finishes the board.
pub fn needs_no_guess(grid: &Grid) -> bool {
    let mut grid = *grid;
    loop {
        let mut empty = all_cells().filter(|&(row, col)| grid.get(row, col) == 0);
        let Some((row, col)) = empty.find(|&cell| fitting_digits(&grid, cell).len() == 1) else {
            return grid.givens() == 81;
        };
        for digit in fitting_digits(&grid, (row, col)) {
            grid.set(row, col, digit);
        }
    }
}

/// Every solution of a valid board, if a plain search finds them all quickly whichever way it scans
/// the board. Trying everything takes as long in one order of the digits as in another.
pub fn solutions_if_fair(grid: &Grid) -> Option<Vec<Grid>> {
    let mut solutions = Vec::new();
    for kind in UnitKind::ALL {
        let mut order: Vec<Cell> = all_cells().collect();
        order.sort_by_key(|&cell| kind.of(cell));
        for _ in ["forwards", "backwards"] {
            solutions = search(grid, &order, usize::MAX, MAX_PLAIN_PLACEMENTS)?;
            order.reverse();
        }
    }
    solutions.sort();
    Some(solutions)
}

/// Up to `limit` solutions of a valid board, or `None` if that takes too many placements.
pub fn search(
    grid: &Grid,
    order: &[Cell],
    limit: usize,
    max_placements: usize,
) -> Option<Vec<Grid>> {
    let empty: Vec<Cell> = order
        .iter()
        .copied()
        .filter(|&(row, col)| grid.get(row, col) == 0)
        .collect();
    let mut solutions = Vec::new();
    let mut placements = 0;
    let mut waiting = vec![(*grid, 0)];
    while let Some((mut grid, filled)) = waiting.pop().filter(|_| solutions.len() < limit) {
        let Some(&(row, col)) = empty.get(filled) else {
            solutions.push(grid);
            continue;
        };
        for digit in fitting_digits(&grid, (row, col)) {
            grid.set(row, col, digit);
            waiting.push((grid, filled + 1));
            placements += 1;
        }
        if placements > max_placements {
            return None;
        }
    }
    Some(solutions)
}
