//! Boards that are small enough to work out by hand.

use fastrand::Rng;
use sudoku_checks::{Kind, cases};
use sudoku_grid::{Cell, Grid, Shuffle, UnitKind, all_cells, fitting_digits, repeats};
use sudoku_hidden::solutions_if_fair;
use sudoku_words::cell_name;

/// How many moves of a search the student is asked for.
pub const MOVES: usize = 6;

pub fn solved(rng: &mut Rng) -> Grid {
    Shuffle::random(|below| rng.usize(..below)).apply(&cases(&[Kind::Solved])[0].board)
}

/// Empties that many cells of the first rows.
pub fn with_gaps(rng: &mut Rng, mut grid: Grid, gaps: usize, rows: usize) -> Grid {
    for (row, col) in rng.choose_multiple(all_cells().take(9 * rows), gaps) {
        grid.set(row, col, 0);
    }
    grid
}

pub fn cell(rng: &mut Rng) -> Cell {
    (rng.usize(..9), rng.usize(..9))
}

/// Two of each of a few digits, with one conflict in a unit of each of these kinds, and no other.
pub fn with_conflicts(rng: &mut Rng, kinds: &[UnitKind]) -> Grid {
    loop {
        let mut grid = Grid::EMPTY;
        let mut digits = rng.choose_multiple(1..=9, kinds.len());
        rng.shuffle(&mut digits);
        for (kind, digit) in kinds.iter().zip(digits) {
            let unit = kind.cells(rng.usize(..9));
            for (row, col) in rng.choose_multiple(unit, 2) {
                grid.set(row, col, digit);
            }
        }
        if grid.givens() == 2 * kinds.len() && repeats(&grid).len() == kinds.len() {
            return grid;
        }
    }
}

/// A puzzle on which the handout's search soon undoes a move, and its one solution.
pub fn puzzle(rng: &mut Rng) -> (Grid, Grid) {
    loop {
        let solution = solved(rng);
        let puzzle = with_gaps(rng, solution, 12, 3);
        let is_unique = || solutions_if_fair(&puzzle).is_some_and(|all| all.len() == 1);
        if plain_moves(&puzzle).contains("undo") && is_unique() {
            return (puzzle, solution);
        }
    }
}

/// The first moves of a search that takes the first empty cell, and tries 1 to 9.
pub fn plain_moves(puzzle: &Grid) -> String {
    fn explore(mut grid: Grid, moves: &mut Vec<String>) -> bool {
        let Some(cell @ (row, col)) = all_cells().find(|&(row, col)| grid.get(row, col) == 0)
        else {
            return true;
        };
        fitting_digits(&grid, cell).into_iter().any(|digit| {
            grid.set(row, col, digit);
            moves.push(format!("place {digit} at {}", cell_name(cell)));
            let is_solved = explore(grid, moves);
            moves.extend((!is_solved).then(|| format!("undo {}", cell_name(cell))));
            is_solved
        })
    }
    let mut moves = Vec::new();
    explore(*puzzle, &mut moves);
    moves.truncate(MOVES);
    moves.join(", ")
}
