//! A worked solution, in words.

use std::fmt;

use sudoku_formats::Grid;

use sudoku_words::listed;

use super::deduction::{Deduction, Effect};
use super::notes::Notes;
use super::technique::Technique;
use super::{easiest_deduction, guess};
use crate::cells::{Cell, Cells};
use crate::solve_all;

/// The steps that solve a puzzle, each with the easiest technique that applies.
#[derive(Clone, Debug)]
pub struct Explanation {
    steps: Vec<Step>,
    end: Grid,
}

/// One step. It displays as a few sentences, which name any earlier steps that it needs by
/// their numbers, from 1. The wording may change.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// How the step is made.
    pub technique: Technique,
    /// The board before the step.
    pub board: Grid,
    /// The row, column and digit that it fills in, if it does. Rows and columns count from 0.
    pub placement: Option<(usize, usize, u8)>,
    /// The row, column and digit of each candidate that it rules out instead.
    pub ruled_out: Vec<(usize, usize, u8)>,
    /// The row and column of each cell that the reasoning is about.
    pub cells: Vec<(usize, usize)>,
    sentence: String,
    /// The earlier steps that ruled out what this one takes to be impossible.
    uses: Vec<usize>,
}

impl Explanation {
    /// Explains a puzzle. If it has several solutions, the steps end where logic does. If it has
    /// none, there are no steps.
    pub fn new(puzzle: &Grid) -> Explanation {
        let solutions = solve_all([*puzzle])
            .next()
            .expect("each puzzle gets an answer");
        let only_solution = solutions.first().filter(|_| solutions.count() == 1);
        let mut notes = Notes::new(puzzle);
        let mut steps = Vec::new();
        while solutions.count() > 0
            && let Some(deduction) =
                easiest_deduction(&notes).or_else(|| guess::from_solution(&notes, only_solution?))
        {
            steps.push(Step::new(&deduction, &notes, &steps));
            deduction.effect.apply(&mut notes);
        }
        Explanation {
            steps,
            end: *notes.grid(),
        }
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The board after the last step.
    pub fn end(&self) -> &Grid {
        &self.end
    }

    /// The first placement, after only those steps that it needs. Empty if there is none.
    pub fn next_placement(&self) -> Vec<Step> {
        let Some(last) = self.steps.iter().position(|step| step.placement.is_some()) else {
            return Vec::new();
        };
        let mut needed = vec![last];
        for index in (0..=last).rev() {
            if needed.contains(&index) {
                needed.extend(&self.steps[index].uses);
            }
        }
        needed.sort_unstable();
        needed.dedup();

        let renumbered = |&index: &usize| {
            let mut step = self.steps[index].clone();
            for used in &mut step.uses {
                *used = needed.partition_point(|earlier| earlier < used);
            }
            step
        };
        needed.iter().map(renumbered).collect()
    }
}

impl Step {
    fn new(deduction: &Deduction, notes: &Notes, earlier: &[Step]) -> Step {
        let mark = |cell: Cell, digit: usize| (cell.row(), cell.column(), digit as u8);
        let marks =
            |(digit, cells): (usize, Cells)| cells.iter().map(move |cell| mark(cell, digit));
        let (placement, ruled_out) = match deduction.effect {
            Effect::Place(cell, digit) => (Some(mark(cell, digit)), Vec::new()),
            Effect::RuleOut(lost) => (None, lost.iter().flat_map(marks).collect()),
        };

        // What the digits on the board rule out needs no earlier step.
        let unseen = deduction.relies_on.among(&Notes::new(notes.grid()));
        let unseen: Vec<_> = unseen
            .into_iter()
            .flat_map(|unseen| unseen.iter())
            .flat_map(marks)
            .collect();
        let is_used = |&index: &usize| {
            earlier[index]
                .ruled_out
                .iter()
                .any(|mark| unseen.contains(mark))
        };

        Step {
            technique: deduction.technique,
            board: *notes.grid(),
            placement,
            ruled_out,
            cells: deduction
                .pattern
                .iter()
                .map(|cell| (cell.row(), cell.column()))
                .collect(),
            sentence: deduction.describe(notes),
            uses: (0..earlier.len()).filter(is_used).collect(),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)?;
        let numbers = listed(self.uses.iter().map(|index| index + 1), "and");
        match self.uses.len() {
            0 => Ok(()),
            1 => write!(f, " This builds on step {numbers}."),
            _ => write!(f, " This builds on steps {numbers}."),
        }
    }
}
