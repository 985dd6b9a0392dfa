//! Hidden cases: fresh boards of every kind that the tests use, drawn from a seed.

mod oracle;
#[cfg(test)]
mod tests;

use fastrand::Rng;
use sudoku_checks::{Case, Kind, VISIBLE_CASES};
use sudoku_grid::{Grid, Shuffle, UnitKind, all_cells, fitting_digits, repeats};

pub use oracle::solutions_if_fair;

/// Short enough to type.
pub fn new_seed() -> u64 {
    fastrand::u64(..1_000_000_000)
}

pub fn hidden_cases(seed: u64) -> Vec<Case> {
    let mut draw = Draw(Rng::with_seed(seed));
    let mut cases = Vec::new();
    let mut add = |kind, boards: Vec<Grid>| {
        cases.extend(boards.into_iter().map(|board| answered(kind, board)))
    };

    add(
        Kind::Unfinished,
        vec![
            draw.givens(30),
            draw.without_one_digit(),
            draw.givens(80),
            draw.givens(24),
        ],
    );
    add(Kind::Solved, draw.times(4, Draw::solved));
    add(
        Kind::RowConflict,
        draw.times(2, |draw| draw.one_conflict(UnitKind::Row)),
    );
    add(
        Kind::ColumnConflict,
        draw.times(2, |draw| draw.one_conflict(UnitKind::Column)),
    );
    add(
        Kind::BoxConflict,
        draw.times(2, |draw| draw.one_conflict(UnitKind::Box)),
    );
    add(
        Kind::ManyConflicts,
        vec![
            draw.three_in_a_row(),
            draw.scattered_and_invalid(22),
            draw.scattered_and_invalid(40),
        ],
    );
    add(Kind::FullButInvalid, draw.full_but_invalid());
    add(Kind::Forced, draw.times(3, Draw::forced));
    add(Kind::Puzzle, draw.times(4, Draw::puzzle));
    add(Kind::NoSolution, draw.times(3, Draw::no_solution));
    add(Kind::Several, draw.times(2, Draw::several));

    // Boards that are out of a plain solver's reach, yet safe for every clever one, are rare.
    // So these are the visible ones in disguise.
    for case in VISIBLE_CASES.iter().filter(|case| {
        matches!(
            case.kind,
            Kind::Hard | Kind::SparseNoSolution | Kind::DeadCorner
        )
    }) {
        let shuffle = draw.shuffle();
        let solutions = case
            .solutions
            .iter()
            .map(|solution| shuffle.apply(solution))
            .collect();
        cases.push(Case {
            solutions,
            ..Case::new(case.kind, shuffle.apply(&case.board))
        });
    }
    cases
}

fn answered(kind: Kind, board: Grid) -> Case {
    let mut case = Case::new(kind, board);
    if matches!(
        kind,
        Kind::Solved | Kind::Forced | Kind::Puzzle | Kind::Several
    ) {
        case.solutions = oracle::solutions_if_fair(&board).unwrap_or_default();
    }
    case
}

struct Draw(Rng);

impl Draw {
    fn times(&mut self, count: usize, mut draw: impl FnMut(&mut Draw) -> Grid) -> Vec<Grid> {
        (0..count).map(|_| draw(self)).collect()
    }

    /// Draws until a board is accepted.
    fn until(&mut self, mut attempt: impl FnMut(&mut Draw) -> Option<Grid>) -> Grid {
        loop {
            if let Some(board) = attempt(self) {
                return board;
            }
        }
    }

    /// Drawn as a `u8`, since a `usize` would differ between 32-bit and 64-bit machines.
    fn below(&mut self, bound: usize) -> usize {
        self.0.u8(..bound as u8).into()
    }

    fn shuffle(&mut self) -> Shuffle {
        Shuffle::random(|bound| self.below(bound))
    }

    fn cells(&mut self) -> Vec<(usize, usize)> {
        let mut cells: Vec<_> = all_cells().collect();
        cells.sort_by_cached_key(|_| self.0.u32(..));
        cells
    }

    fn solved(&mut self) -> Grid {
        let order: Vec<_> = all_cells().collect();
        self.until(|draw| {
            let start = draw.scattered(9);
            repeats(&start).is_empty().then_some(())?;
            let solution = oracle::search(&start, &order, 1, 10_000)?.pop()?;
            Some(draw.shuffle().apply(&solution))
        })
    }

    /// Any digits in any cells.
    fn scattered(&mut self, count: usize) -> Grid {
        let mut board = Grid::EMPTY;
        for (row, col) in self.cells().into_iter().take(count) {
            board.set(row, col, self.0.u8(1..=9));
        }
        board
    }

    fn scattered_and_invalid(&mut self, count: usize) -> Grid {
        self.until(|draw| Some(draw.scattered(count)).filter(|board| !repeats(board).is_empty()))
    }

    /// Some cells of a solved board.
    fn givens(&mut self, count: usize) -> Grid {
        let mut board = self.solved();
        for (row, col) in self.cells().into_iter().skip(count) {
            board.set(row, col, 0);
        }
        board
    }

    fn without_one_digit(&mut self) -> Grid {
        let (board, missing) = (self.solved(), self.0.u8(1..=9));
        Grid::new(
            board
                .cells()
                .map(|digit| if digit == missing { 0 } else { digit }),
        )
        .unwrap_or(board)
    }

    fn one_conflict(&mut self, unit: UnitKind) -> Grid {
        self.until(|draw| {
            let mut board = draw.givens(32);
            board.set(draw.below(9), draw.below(9), draw.0.u8(1..=9));
            matches!(repeats(&board).as_slice(), [only] if only.unit == unit).then_some(board)
        })
    }

    /// Two of the three share a box as well.
    fn three_in_a_row(&mut self) -> Grid {
        let (mut board, row, digit) = (self.givens(12), self.below(9), self.0.u8(1..=9));
        for col in [self.below(6), 6, 8] {
            board.set(row, col, digit);
        }
        board
    }

    /// Boards that fool a check which counts digits, adds them up, or leaves out one kind of unit.
    fn full_but_invalid(&mut self) -> Vec<Grid> {
        let solved = self.solved();
        let swapped = |pairs: &[(usize, usize)]| {
            let mut cells = *solved.cells();
            pairs.iter().for_each(|&(a, b)| cells.swap(a, b));
            cells
        };
        let (line, mut last_changed) = (self.below(9), *solved.cells());
        last_changed[80] = last_changed[80] % 9 + 1;
        let mut boards = vec![
            swapped(&[(63 + line, 72 + line)]),
            swapped(&[(line * 9 + 7, line * 9 + 8)]),
            [5; 81],
            last_changed,
        ];
        let only_boxes = self.until(|draw| {
            let mut cells = *draw.solved().cells();
            (0..9).for_each(|col| cells.swap(45 + col, 72 + col));
            Grid::new(cells).filter(|board| !repeats(board).is_empty())
        });
        boards.push(*only_boxes.cells());
        boards.into_iter().filter_map(Grid::new).collect()
    }

    /// Empties cells of a solved board, in a random order, as long as the result is acceptable.
    fn dug(&mut self, accept: impl Fn(&Grid) -> bool) -> Grid {
        let mut board = self.solved();
        for (row, col) in self.cells() {
            let mut emptier = board;
            emptier.set(row, col, 0);
            if accept(&emptier) {
                board = emptier;
            }
        }
        board
    }

    fn forced(&mut self) -> Grid {
        self.dug(|board| {
            all_cells().all(|(row, col)| {
                board.get(row, col) != 0 || fitting_digits(board, (row, col)).len() == 1
            })
        })
    }

    fn puzzle(&mut self) -> Grid {
        self.until(|draw| {
            let board = draw.dug(|board| fair_solution_count(board) == Some(1));
            (!oracle::needs_no_guess(&board)).then_some(board)
        })
    }

    /// A puzzle with one wrong digit added, which leaves every empty cell a candidate.
    fn no_solution(&mut self) -> Grid {
        self.until(|draw| {
            let puzzle = draw.dug(|board| fair_solution_count(board) == Some(1));
            let empty: Vec<_> = draw
                .cells()
                .into_iter()
                .filter(|&(row, col)| puzzle.get(row, col) == 0)
                .collect();
            empty.iter().find_map(|&(row, col)| {
                let mut board = puzzle;
                board.set(row, col, *fitting_digits(&puzzle, (row, col)).first()?);
                let looks_fine = empty
                    .iter()
                    .all(|&cell| !fitting_digits(&board, cell).is_empty());
                (looks_fine && fair_solution_count(&board) == Some(0)).then_some(board)
            })
        })
    }

    fn several(&mut self) -> Grid {
        self.until(|draw| {
            let board = draw.dug(|board| {
                board.givens() >= 42 && fair_solution_count(board).is_some_and(|count| count <= 6)
            });
            (fair_solution_count(&board)? >= 4).then_some(board)
        })
    }
}

fn fair_solution_count(board: &Grid) -> Option<usize> {
    oracle::solutions_if_fair(board).map(|solutions| solutions.len())
}
