//! One call of `search`, with its moves replayed and its answer judged.

use std::fmt::Display;

use part3_solver::{Fault, FaultKind, Replay, Step, search};
use sudoku_checks::*;

use super::{board_from, grid_from};

/// The plainest solver needs less than a tenth of this on any required board.
const PLAIN_PLACEMENTS: u64 = 200_000;

pub struct Run<'a> {
    case: &'a Case,
    limit: usize,
    pub solutions: Vec<Grid>,
    placements: u64,
    replay: Replay,
}

impl<'a> Run<'a> {
    pub fn of(case: &'a Case, limit: usize) -> Run<'a> {
        Run::within(case, limit, PLAIN_PLACEMENTS, "")
    }

    /// `advice` is for a search that makes more than `max_placements`.
    pub fn within(case: &'a Case, limit: usize, max_placements: u64, advice: &str) -> Run<'a> {
        let words = format!("search() with a limit of {limit}");
        ask(Call::Function, &words, About::Board(&case.board));
        let board = board_from(&case.board);
        let mut run = Run {
            case,
            limit,
            solutions: Vec::new(),
            placements: 0,
            replay: Replay::new(&board),
        };
        let solutions = search(&board, limit, &mut |step| {
            run.replay.step(step);
            run.placements += u64::from(matches!(step, Step::Place { .. }));
            // A search that repeats itself may be too slow to reach the full allowance in time, and
            // then the clue in its moves would be lost.
            let allowed = match run.replay.fault().map(|fault| fault.kind) {
                Some(FaultKind::PositionRepeated { .. }) => max_placements / 10,
                _ => max_placements,
            };
            if run.placements > allowed {
                let symptom = format!("was still going after {allowed} placements.");
                run.fail(&symptom, Picture::new(&case.board), advice);
            }
        });
        run.replay.finish(&solutions, limit);
        run.solutions = solutions
            .iter()
            .take(limit.max(1) + 1)
            .map(grid_from)
            .collect();
        run
    }

    pub fn check_answer(&self) {
        for found in &self.solutions {
            if !self.case.solutions.contains(found) {
                self.reject(found);
            }
        }
        self.check_count(self.case.solutions.len().min(self.limit));
    }

    pub fn check_count(&self, expected: usize) {
        let found = self.solutions.len();
        let is_repeat = |index| self.solutions[..index].contains(&self.solutions[index]);
        let symptom = if (0..found).any(is_repeat) {
            "returned the same solution twice for this board.".to_owned()
        } else if found > self.limit {
            "returned more solutions than that for this board.".to_owned()
        } else if found == 0 && expected > 0 {
            "found no solution, but this board has one.".to_owned()
        } else if found < expected {
            format!("returned {found} of the {expected} solutions that it should.")
        } else {
            return;
        };
        self.fail(&symptom, Picture::new(&self.case.board), "");
    }

    /// Explains why a board is none of the stored solutions.
    fn reject(&self, found: &Grid) -> ! {
        let puzzle = &self.case.board;
        let mut changed_givens = differences(puzzle, found);
        changed_givens.retain(|&(row, col)| puzzle.get(row, col) != 0);
        let first_repeat = |grid| repeats(grid).pop().map(|repeat| repeat.cells);
        let (what, marked) = if let Some(cells) = first_repeat(puzzle) {
            ("for a puzzle whose marked givens break a rule", cells)
        } else if !changed_givens.is_empty() {
            ("in which the marked givens were changed", changed_givens)
        } else if let Some(cells) = first_repeat(found) {
            ("whose marked cells break a rule", cells)
        } else {
            ("whose marked cells are empty", empty_cells(found))
        };
        let givens = marked
            .iter()
            .filter(|&&(row, col)| puzzle.get(row, col) != 0);
        let puzzle = Picture::new(puzzle).marked(givens.copied());
        let found = Picture::new(found).marked(marked);
        let shown = format!("The puzzle:\n\n{puzzle}\nWhat came back:\n\n{found}");
        self.fail(&format!("returned a board {what}."), shown, "");
    }

    pub fn check_moves(&self) {
        let Some(fault) = self.replay.fault() else {
            return;
        };
        let position = grid_from(&self.replay.board());
        let puzzle = Picture::new(&self.case.board);
        let position = Picture::new(&position).marked(fault.cell());
        fail(
            format!("The moves that search() reported make no sense: {fault}."),
            format!("The puzzle:\n\n{puzzle}\nWhere the moves had got to:\n\n{position}"),
            fault.advice(),
        );
    }

    /// If the search reported moves, their first fault is usually the best clue.
    pub fn fail(&self, symptom: &str, shown: impl Display, advice: &str) -> ! {
        let is_clue = |fault: &Fault| fault.kind != FaultKind::ResultNeverBuilt;
        let advice = match self.replay.fault().filter(is_clue) {
            Some(fault) => format!("A clue from its moves: {fault}. {}", fault.advice()),
            None => advice.to_owned(),
        };
        let limit = self.limit;
        fail(
            format!("search() with a limit of {limit} {symptom}"),
            shown,
            advice,
        )
    }
}
