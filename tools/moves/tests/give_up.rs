//! Right and wrong solvers, watched by `GiveUps`. The starter leaves this file out.

use sudoku_grid::Grid;
use sudoku_moves::give_up::{GiveUp, GiveUps, Pattern, controls};

type Placement = (usize, usize, u8);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    None,
    Skips(u8),
    LeavesDigits,
    NoSecondDigit,
    StopsAtMisfit,
    /// One that no pattern describes.
    SkipsOddDigitsInOddRows,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    ByRows,
    /// As the handout teaches: it lists the digits that fit, and does not look at them again.
    ListsFirst,
    ByColumns,
    /// It reports every digit, and looks for a clash afterwards.
    PlaceThenCheck,
    FewestCandidates,
    /// It branches on the places of a digit in a row.
    DigitPlaces,
}

const STYLES: [Style; 6] = [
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
    watcher: GiveUps,
    placements: u32,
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
        let by_rows = || (0..81).map(|at| (at / 9, at % 9));
        let digits = |(row, col)| (1..=9).map(|digit| (row, col, digit)).collect::<Vec<_>>();
        let fitting = |list: &Vec<Placement>| list.iter().filter(|&&it| self.fits(it)).count();
        let first = by_rows().find(is_empty)?;
        match self.style {
            Style::ByRows | Style::ListsFirst | Style::PlaceThenCheck => Some(digits(first)),
            Style::ByColumns => by_rows().map(|(a, b)| (b, a)).find(is_empty).map(digits),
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
            let is_odd = digit % 2 == 1 && row % 2 == 0;
            if self.mistake == Mistake::Skips(digit)
                || self.mistake == Mistake::SkipsOddDigitsInOddRows && is_odd
            {
                continue;
            }
            let fits = match self.style {
                Style::ListsFirst => is_listed,
                _ => self.fits((row, col, digit)),
            };
            if !fits && self.mistake == Mistake::StopsAtMisfit {
                return false;
            }
            if !fits && self.style != Style::PlaceThenCheck {
                continue;
            }
            self.grid.set(row, col, digit);
            self.watcher.place(row, col, digit);
            self.placements += 1;
            if fits && self.explore() {
                return true;
            }
            if self.mistake != Mistake::LeavesDigits {
                self.grid.set(row, col, 0);
            }
            self.watcher.undo(row, col);
            if fits && self.mistake == Mistake::NoSecondDigit {
                return false;
            }
        }
        false
    }
}

fn run(puzzle: Grid, style: Style, mistake: Mistake) -> (bool, Solver) {
    let mut solver = Solver {
        grid: puzzle,
        style,
        mistake,
        watcher: GiveUps::new(&puzzle),
        placements: 0,
    };
    (solver.explore(), solver)
}

fn give_up(puzzle: Grid, style: Style, mistake: Mistake) -> Option<GiveUp> {
    let (is_solved, solver) = run(puzzle, style, mistake);
    solver.watcher.finish().filter(|_| !is_solved)
}

fn data(name: &str) -> Grid {
    let text = std::fs::read_to_string(format!("../../data/{name}.sdk")).unwrap();
    text.split_whitespace().collect::<String>().parse().unwrap()
}

#[test]
fn a_right_solver_is_not_suspected_on_a_puzzle_without_a_solution() {
    for style in STYLES {
        let (is_solved, solver) = run(data("no-solution"), style, Mistake::None);
        assert!(!is_solved && solver.placements > 0);
        assert_eq!(solver.watcher.finish(), None, "{style:?}");
    }
}

#[test]
fn right_solvers_finish_the_controls_quickly() {
    assert_eq!(controls().count(), 2);
    for control in controls() {
        for style in STYLES {
            let (is_solved, solver) = run(control, style, Mistake::None);
            assert!(is_solved && solver.placements < 20_000, "{style:?}");
            assert_eq!(solver.watcher.solution(), Some(solver.grid));
            assert_eq!(solver.watcher.finish(), None);
        }
    }
}

#[test]
fn the_first_control_shows_each_pattern() {
    let control = controls().next().unwrap();
    for (mistake, pattern) in [
        (Mistake::Skips(9), Pattern::NeverTried(vec![9])),
        (Mistake::Skips(1), Pattern::NeverTried(vec![1])),
        (Mistake::LeavesDigits, Pattern::UndoLeavesDigits),
        (Mistake::NoSecondDigit, Pattern::NoSecondDigit),
        (Mistake::StopsAtMisfit, Pattern::StopsAtMisfit),
    ] {
        for style in [Style::ByRows, Style::ListsFirst, Style::ByColumns] {
            let found = give_up(control, style, mistake).map(|found| found.pattern);
            assert_eq!(found.as_ref(), Some(&pattern), "{mistake:?} {style:?}");
        }
    }
}

#[test]
fn no_mistake_is_given_the_pattern_of_another() {
    use Pattern::{UndoLeavesDigitsOrNoSecondDigit as Either, Unknown};
    let table = [
        (Mistake::Skips(9), [Pattern::NeverTried(vec![9]), Unknown]),
        (Mistake::Skips(5), [Pattern::NeverTried(vec![5]), Unknown]),
        (Mistake::LeavesDigits, [Pattern::UndoLeavesDigits, Either]),
        (Mistake::NoSecondDigit, [Pattern::NoSecondDigit, Either]),
        (Mistake::StopsAtMisfit, [Pattern::StopsAtMisfit, Unknown]),
        (Mistake::SkipsOddDigitsInOddRows, [Unknown, Unknown]),
    ];
    let mut claims = 0;
    for puzzle in ["data1", "easy", "medium"]
        .map(data)
        .into_iter()
        .chain(controls())
    {
        for (mistake, allowed) in &table {
            for style in STYLES {
                let found = give_up(puzzle, style, *mistake);
                if let Some(found) = found.filter(|found| found.pattern != Unknown) {
                    assert!(
                        allowed.contains(&found.pattern),
                        "{mistake:?} {style:?}: {found}"
                    );
                    claims += 1;
                }
            }
        }
    }
    assert!(claims >= 50, "{claims}");
}

#[test]
fn the_sentence_names_the_step_the_cell_and_the_digits() {
    let mut watcher = GiveUps::new(&data("data1"));
    watcher.place(0, 1, 7);
    watcher.undo(0, 1);
    let found = watcher.finish().unwrap();
    assert_eq!(
        found.to_string(),
        "After step 1, the search turned back, although that was no dead end: every empty cell \
         had a candidate, such as 6, 8 and 9 at r1c3."
    );
    assert_eq!(found.position.get(0, 1), 7);
    assert_eq!((found.cell, found.digits), ((0, 2), vec![6, 8, 9]));
}

#[test]
fn a_solution_is_noticed_even_after_a_very_long_search() {
    let mut puzzle = data("complete");
    let digit = puzzle.get(0, 0);
    puzzle.set(0, 0, 0);
    let mut watcher = GiveUps::new(&puzzle);
    for _ in 0..110_000 {
        watcher.place(0, 0, digit % 9 + 1);
        watcher.undo(0, 0);
    }
    assert_eq!(watcher.solution(), None);
    watcher.place(0, 0, digit);
    assert_eq!(watcher.solution(), Some(data("complete")));
}

#[test]
fn a_search_that_reports_no_steps_is_not_accused() {
    assert_eq!(GiveUps::new(&data("data1")).finish(), None);
}
