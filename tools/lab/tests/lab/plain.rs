//! Slow and obvious solvers, which share no code with the ones under test.

use sudoku_lab::Grid;

/// Whether no other cell of the row, column or box holds the digit.
pub fn fits(grid: &Grid, row: usize, col: usize, digit: u8) -> bool {
    (0..9)
        .flat_map(|i| {
            [
                (row, i),
                (i, col),
                (row / 3 * 3 + i / 3, col / 3 * 3 + i % 3),
            ]
        })
        .all(|(r, c)| (r, c) == (row, col) || grid.get(r, c) != digit)
}

pub fn cells() -> impl Iterator<Item = (usize, usize)> {
    (0..81).map(|cell| (cell / 9, cell % 9))
}

pub fn is_valid(grid: &Grid) -> bool {
    cells().all(|(row, col)| grid.get(row, col) == 0 || fits(grid, row, col, grid.get(row, col)))
}

pub fn solves(puzzle: &Grid, solution: &Grid) -> bool {
    let keeps = |(row, col)| [0, solution.get(row, col)].contains(&puzzle.get(row, col));
    solution.givens() == 81 && is_valid(solution) && cells().all(keeps)
}

/// Up to `limit` solutions.
pub fn solutions(puzzle: &Grid, limit: usize) -> Vec<Grid> {
    let mut found = Vec::new();
    if is_valid(puzzle) {
        search(*puzzle, limit, &mut found);
    }
    found
}

fn search(mut grid: Grid, limit: usize, found: &mut Vec<Grid>) {
    let candidates = |(row, col)| {
        let mut held = [false; 10];
        for i in 0..9 {
            for cell in [
                9 * row + i,
                9 * i + col,
                9 * (row / 3 * 3 + i / 3) + col / 3 * 3 + i % 3,
            ] {
                held[usize::from(grid.cells()[cell])] = true;
            }
        }
        (1..=9u8).filter(move |&digit| !held[usize::from(digit)])
    };
    let empty = cells().filter(|&(row, col)| grid.get(row, col) == 0);
    let Some((row, col)) = empty.min_by_key(|&cell| candidates(cell).count()) else {
        return found.push(grid);
    };
    for digit in candidates((row, col)).collect::<Vec<_>>() {
        if found.len() < limit {
            grid.set(row, col, digit);
            search(grid, limit, found);
        }
    }
}

/// The handout's backtracker, word for word. It returns whether it has solved the grid.
pub fn backtrack(grid: &mut Grid, placements: &mut u64) -> bool {
    let Some((row, col)) = cells().find(|&(row, col)| grid.get(row, col) == 0) else {
        return true;
    };
    for digit in 1..=9 {
        if fits(grid, row, col, digit) {
            grid.set(row, col, digit);
            *placements += 1;
            if backtrack(grid, placements) {
                return true;
            }
            grid.set(row, col, 0);
        }
    }
    false
}
