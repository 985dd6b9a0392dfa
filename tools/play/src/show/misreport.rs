//! Looks at a faulty search's steps as a whole, for a cause that one step cannot show.

use part1_board::SudokuBoard;
use part3_solver::{Fault, FaultKind, Replay, Step};

const MAX_LOGGED: usize = 10_000;
/// Fewer steps than this may make sense by chance, unless they also build a solution.
const CONVINCING: usize = 20;

type Correction = fn(Step) -> (usize, usize);

/// The ways in which a right search is often reported wrongly: the cell that a step should have
/// named, and the advice.
const MISREPORTS: [(Correction, &str); 4] = [
    (
        swapped,
        "Your steps make sense with row and col swapped. Swap them back in Step::Place and \
         Step::Undo.",
    ),
    (
        |step| {
            if is_undo(step) {
                swapped(step)
            } else {
                step.cell()
            }
        },
        "Your steps make sense with row and col swapped in each undo. Swap them back in Step::Undo.",
    ),
    (
        |step| {
            if is_undo(step) {
                step.cell()
            } else {
                swapped(step)
            }
        },
        "Your steps make sense with row and col swapped in each placement. Swap them back in \
         Step::Place.",
    ),
    (
        |step| (step.cell().0.wrapping_sub(1), step.cell().1.wrapping_sub(1)),
        "Your steps count rows and columns from 1. In a Step they count from 0 to 8.",
    ),
];

/// The start of a search as it was reported, even past its first fault.
#[derive(Default)]
pub struct Log {
    steps: Vec<Step>,
    /// What it returned and its limit, if the log holds the whole search.
    end: Option<(Vec<SudokuBoard>, usize)>,
}

impl Log {
    pub fn step(&mut self, step: Step) {
        if self.steps.len() < MAX_LOGGED {
            self.steps.push(step);
        }
    }

    pub fn finish(&mut self, solutions: &[SudokuBoard], limit: usize) {
        self.end = (self.steps.len() < MAX_LOGGED).then(|| (solutions.to_vec(), limit));
    }

    pub fn advice(&self, puzzle: &SudokuBoard, fault: Fault) -> Option<&'static str> {
        if fault.step_number >= MAX_LOGGED as u64 {
            return None;
        }
        let is_never_deeper = |pair: &[Step]| !is_undo(pair[0]) && is_undo(pair[1]);
        let mut pairs = self.steps.chunks_exact(2).take(CONVINCING);
        if pairs.len() == CONVINCING && pairs.all(is_never_deeper) {
            return Some(
                "Each placement is undone at once, so your steps come in the wrong order. Report \
                 Step::Place before the recursive call, and Step::Undo after it.",
            );
        }
        let step = |number: u64| self.steps.get(number.checked_sub(1)? as usize);
        if let FaultKind::PositionRepeated { first_step_number } = fault.kind
            && step(first_step_number) == step(fault.step_number)
        {
            return Some("Those two steps try the same digit in the same position. Try each once.");
        }
        let mut misreports = MISREPORTS.into_iter();
        let (_, advice) = misreports.find(|&(correct, _)| self.makes_sense(puzzle, correct))?;
        Some(advice)
    }

    fn makes_sense(&self, puzzle: &SudokuBoard, correct: Correction) -> bool {
        let mut replay = Replay::new(puzzle);
        for &step in &self.steps {
            let (row, col) = correct(step);
            replay.step(match step {
                Step::Place { digit, .. } => Step::Place { row, col, digit },
                Step::Undo { .. } => Step::Undo { row, col },
            });
        }
        let mut is_convincing = self.steps.len() >= CONVINCING;
        if let Some((solutions, limit)) = &self.end {
            replay.finish(solutions, *limit);
            is_convincing |= !solutions.is_empty();
        }
        is_convincing && replay.fault().is_none()
    }
}

fn is_undo(step: Step) -> bool {
    matches!(step, Step::Undo { .. })
}

fn swapped(step: Step) -> (usize, usize) {
    let (row, col) = step.cell();
    (col, row)
}

#[cfg(test)]
mod tests {
    use part1_board::Digit;
    use sudoku_grid::Grid;

    use super::*;
    use crate::board_from;

    fn place(row: usize, col: usize) -> Step {
        let digit = Digit::ALL[4];
        Step::Place { row, col, digit }
    }

    /// On a board that is full of fives but for r1c2.
    fn advice(steps: &[Step], is_solved: bool) -> Option<&'static str> {
        let full = board_from(&Grid::new([5; 81]).unwrap());
        let mut puzzle = full.clone();
        puzzle.set(0, 1, None);
        let (mut replay, mut log) = (Replay::new(&puzzle), Log::default());
        for &step in steps {
            replay.step(step);
            log.step(step);
        }
        log.finish(is_solved.then_some(full).as_slice(), 1);
        log.advice(&puzzle, replay.fault().unwrap())
    }

    #[test]
    fn the_advice_goes_by_all_the_steps() {
        assert!(
            advice(&[place(1, 0)], true)
                .unwrap()
                .contains("row and col swapped")
        );
        assert!(advice(&[place(1, 2)], true).unwrap().contains("from 1"));
        let there_and_back = [place(0, 1), Step::Undo { row: 0, col: 1 }];
        assert!(
            advice(&there_and_back.repeat(2), false)
                .unwrap()
                .contains("Try each once")
        );
        assert!(
            advice(&there_and_back.repeat(20), false)
                .unwrap()
                .contains("wrong order")
        );
    }

    #[test]
    fn two_steps_that_lead_to_no_solution_are_too_little_to_go_by() {
        assert_eq!(
            advice(&[place(1, 0), Step::Undo { row: 1, col: 0 }], false),
            None
        );
    }
}
