//! Solvers of several styles, right or with one mistake, whose moves a `Replay` follows.

use sudoku_grid::{Grid, all_cells};
use sudoku_moves::Replay;

type Placement = (usize, usize, u8);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    None,
    Skips(u8),
    LeavesDigits,
    NoSecondDigit,
    NeverChecks,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    ByRows,
    /// As the handout teaches: it lists the digits that fit, and does not look at them again.
    ListsFirst,
    ByColumns,
    FromTheLastCell,
    /// It reports every digit, and looks for a clash afterwards.
    PlaceThenCheck,
    FewestCandidates,
    /// It branches on the places of a digit in a row.
    DigitPlaces,
}

pub const STYLES: [Style; 7] = [
    Style::FromTheLastCell,
    Style::ListsFirst,
    Style::ByRows,
    Style::ByColumns,
    Style::PlaceThenCheck,
    Style::FewestCandidates,
    Style::DigitPlaces,
];

struct Solver {
    grid: Grid,
    style: Style,
    mistake: Mistake,
    replay: Replay,
}

impl Solver {
    fn fits(&self, (row, col, digit): Placement) -> bool {
        let cells = self.grid.cells();
        let corner = row / 3 * 27 + col / 3 * 3;
        let is_free = |cell: usize| cell == 9 * row + col || cells[cell] != digit;
        (0..9).all(|i| {
            is_free(9 * row + i) && is_free(9 * i + col) && is_free(corner + i / 3 * 9 + i % 3)
        })
    }

    fn choices(&self) -> Option<Vec<Placement>> {
        let is_empty = |&(row, col): &(usize, usize)| self.grid.get(row, col) == 0;
        let by_rows = all_cells;
        let digits = |(row, col)| (1..=9).map(|digit| (row, col, digit)).collect::<Vec<_>>();
        let fitting = |list: &Vec<Placement>| list.iter().filter(|&&it| self.fits(it)).count();
        let first = by_rows().find(is_empty)?;
        match self.style {
            Style::ByRows | Style::ListsFirst | Style::PlaceThenCheck => Some(digits(first)),
            Style::ByColumns => by_rows().map(|(a, b)| (b, a)).find(is_empty).map(digits),
            Style::FromTheLastCell => by_rows().filter(is_empty).last().map(digits),
            Style::FewestCandidates => by_rows().filter(is_empty).map(digits).min_by_key(fitting),
            Style::DigitPlaces => {
                let row = first.0;
                let lacks = |&digit: &u8| (0..9).all(|col| self.grid.get(row, col) != digit);
                let places = |digit| {
                    let cols = (0..9).filter(|&col| is_empty(&(row, col)));
                    cols.map(|col| (row, col, digit)).collect()
                };
                (1..=9).filter(lacks).map(places).min_by_key(fitting)
            }
        }
    }

    fn explore(&mut self) -> bool {
        let Some(choices) = self.choices() else {
            return true;
        };
        let listed: Vec<bool> = choices.iter().map(|&choice| self.fits(choice)).collect();
        for ((row, col, digit), is_listed) in choices.into_iter().zip(listed) {
            if self.mistake == Mistake::Skips(digit) {
                continue;
            }
            let fits = match self.style {
                _ if self.mistake == Mistake::NeverChecks => true,
                Style::ListsFirst => is_listed,
                _ => self.fits((row, col, digit)),
            };
            if !fits && self.style != Style::PlaceThenCheck {
                continue;
            }
            self.grid.set(row, col, digit);
            self.replay.place(row, col, digit);
            if fits && self.explore() {
                return true;
            }
            if self.mistake != Mistake::LeavesDigits {
                self.grid.set(row, col, 0);
            }
            self.replay.undo(row, col);
            if fits && self.mistake == Mistake::NoSecondDigit {
                return false;
            }
        }
        false
    }
}

/// Whether the solver returned a board, and the finished replay.
pub fn run(puzzle: Grid, style: Style, mistake: Mistake) -> (bool, Replay) {
    let mut solver = Solver {
        grid: puzzle,
        style,
        mistake,
        replay: Replay::new(&puzzle),
    };
    let found = solver.explore().then_some(solver.grid);
    solver.replay.finish(found.as_slice(), 1);
    (found.is_some(), solver.replay)
}
