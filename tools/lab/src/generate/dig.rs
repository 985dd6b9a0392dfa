//! Turns a full grid into a puzzle, by taking out each given that it can do without.

use std::collections::VecDeque;

use sudoku_formats::Grid;
use sudoku_grid::Shuffle;

use super::random::Random;
use super::symmetry::Symmetry;
use crate::Solver;
use crate::backtracker::{Spot, UsedDigits, backtrack};

/// A new puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The givens.
    pub puzzle: Grid,
    /// Its one solution.
    pub solution: Grid,
}

/// One puzzle in the making.
pub struct Dig {
    solution: Grid,
    puzzle: Grid,
    used: UsedDigits,
    symmetry: Symmetry,
    random: Random,
    /// One cell of each pair of partners that has not been tried yet.
    untried: Vec<u8>,
    /// The cell that was taken out last, with its partner.
    on_trial: usize,
}

/// Finishes all the digs. They take turns with the solver, which keeps its lanes full.
pub fn finish_all(digs: &mut [Dig], solver: &mut Solver) {
    let mut waiting = VecDeque::new();
    let ask = |index: usize, dig: &mut Dig, solver: &mut Solver, waiting: &mut VecDeque<usize>| {
        if let Some(puzzle) = dig.next_trial() {
            solver.push(puzzle);
            waiting.push_back(index);
        }
    };
    for (index, dig) in digs.iter_mut().enumerate() {
        ask(index, dig, solver, &mut waiting);
    }
    while !waiting.is_empty() {
        solver.work();
        while let Some(solutions) = solver.pop() {
            let index = waiting.pop_front().expect("each answer has its dig");
            if solutions.count() > 1 {
                digs[index].toggle_trial();
            }
            ask(index, &mut digs[index], solver, &mut waiting);
        }
    }
}

impl Dig {
    pub fn new(mut random: Random, symmetry: Symmetry) -> Dig {
        let solution = random_solution(&mut random);
        Dig {
            solution,
            puzzle: solution,
            used: UsedDigits::of(&solution),
            symmetry,
            random,
            untried: (0..81)
                .filter(|&cell| usize::from(cell) <= symmetry.partner(cell.into()))
                .collect(),
            on_trial: 0,
        }
    }

    pub fn result(&self) -> Generated {
        Generated {
            puzzle: self.puzzle,
            solution: self.solution,
        }
    }

    /// Takes givens out until it needs the solver to say whether the solution is still unique.
    fn next_trial(&mut self) -> Option<&Grid> {
        while !self.untried.is_empty() {
            let index = self.random.below(self.untried.len());
            self.on_trial = self.untried.swap_remove(index).into();
            self.toggle_trial();
            let is_naked_single = |cell| self.used.candidates(Spot::of(cell)).is_power_of_two();
            if !self.trial_cells().all(is_naked_single) {
                return Some(&self.puzzle);
            }
        }
        None
    }

    fn trial_cells(&self) -> impl Iterator<Item = usize> + use<> {
        let (cell, partner) = (self.on_trial, self.symmetry.partner(self.on_trial));
        std::iter::once(cell).chain((partner != cell).then_some(partner))
    }

    /// Takes the givens on trial out, or puts them back.
    fn toggle_trial(&mut self) {
        for cell in self.trial_cells() {
            let digit = self.solution.cells()[cell];
            self.puzzle
                .set(cell / 9, cell % 9, digit - self.puzzle.cells()[cell]);
            self.used.toggle(Spot::of(cell), digit);
        }
    }
}

/// The shuffle evens out the habits of a search that always starts at the top left.
fn random_solution(random: &mut Random) -> Grid {
    let grid = backtrack(&Grid::EMPTY, |mut candidates| {
        for _ in 0..random.below(candidates.count_ones() as usize) {
            candidates &= candidates - 1;
        }
        Some(candidates.trailing_zeros() as u8)
    });
    Shuffle::random(|count| random.below(count)).apply(&grid.expect("the empty grid has solutions"))
}
