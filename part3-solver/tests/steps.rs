//! The graded tests of part 3, with a module for each step of `docs/part3.md`.
//!
//! Extra credit is `#[ignore]`d. `cargo test -p part3-solver -- --ignored` runs it.

use part1_board::Digit;
use part2_rules::Rules;
use part3_solver::{Fault, FaultKind, Replay, Step, search};
use sudoku_testkit::{
    Case, Grid, Kind, Picture, UnitKind, all_cells, ask, cases, differences, fail, pairs,
    supervised,
};

sudoku_testkit::board_conversions!();

/// The plainest solver needs less than a tenth of this on any required board.
const PLAIN_PLACEMENTS: u64 = 200_000;
/// A solver that chooses well needs less than a tenth of this on any extra-credit board.
const CLEVER_PLACEMENTS: u64 = 20_000;

mod base_case {
    use super::*;

    #[test]
    fn a_solved_board_is_its_own_solution() {
        supervised(|| check_answers(&[Kind::Solved], 1));
    }

    #[test]
    fn an_invalid_board_has_no_solution() {
        supervised(|| {
            use Kind::*;
            check_answers(
                &[FullButInvalid, RowConflict, ColumnConflict, BoxConflict],
                1,
            );
            for pair in UnitKind::ALL.map(|unit| pairs(unit).pop().unwrap()) {
                let conflicts = vec![pair.conflict];
                Run::of(
                    &Case {
                        conflicts,
                        ..Case::new(ManyConflicts, pair.board)
                    },
                    1,
                )
                .check_answer();
            }
        });
    }

    #[test]
    fn a_limit_of_zero_gives_no_solution() {
        supervised(|| check_answers(&[Kind::Solved, Kind::Forced], 0));
    }
}

mod recurse {
    use super::*;

    #[test]
    fn the_one_empty_cell_is_filled_wherever_it_is() {
        supervised(|| {
            let mut case = cases(&[Kind::Solved]).pop().unwrap();
            for (row, col) in all_cells() {
                case.board = case.solutions[0];
                case.board.set(row, col, 0);
                Run::of(&case, 1).check_answer();
            }
        });
    }

    #[test]
    fn a_board_without_wrong_turns_is_solved() {
        supervised(|| check_answers(&[Kind::Forced], 1));
    }
}

mod backtrack {
    use super::*;

    #[test]
    fn a_puzzle_with_wrong_turns_is_solved() {
        supervised(|| check_answers(&[Kind::Puzzle], 1));
    }

    #[test]
    fn a_board_that_cannot_be_finished_has_no_solution() {
        supervised(|| check_answers(&[Kind::NoSolution], 1));
    }

    #[test]
    fn any_of_several_solutions_will_do() {
        supervised(|| check_answers(&[Kind::Several], 1));
    }
}

mod report {
    use super::*;

    #[test]
    fn every_placement_is_reported() {
        supervised(|| check_steps(&[Kind::Solved, Kind::Forced]));
    }

    #[test]
    fn every_wrong_turn_is_undone_and_never_taken_again() {
        supervised(|| check_steps(&[Kind::Puzzle, Kind::NoSolution]));
    }

    fn check_steps(kinds: &[Kind]) {
        for case in cases(kinds) {
            let run = Run::of(&case, 1);
            run.check_steps();
            run.check_answer();
        }
    }
}

mod several {
    use super::*;

    #[test]
    fn a_high_limit_gives_every_solution_once() {
        supervised(|| check_answers(&[Kind::Several, Kind::Solved], 1000));
    }

    #[test]
    fn the_search_stops_at_the_limit() {
        supervised(|| {
            for case in cases(&[Kind::Several]) {
                for limit in [1, 2, case.solutions.len() - 1, case.solutions.len()] {
                    Run::of(&case, limit).check_answer();
                }
            }
        });
    }

    #[test]
    fn a_proper_puzzle_has_no_second_solution() {
        supervised(|| check_answers(&[Kind::Puzzle], 2));
    }

    #[test]
    fn the_empty_board_stops_at_the_limit_too() {
        supervised(|| {
            // Its solutions are too many to store, so your own part 2 judges these.
            let case = Case::new(Kind::Several, Grid::EMPTY);
            let run = Run::of(&case, 3);
            run.check_count(3);
            for solution in &run.solutions {
                if !Rules::is_solved(&board_from(solution)) {
                    run.fail(
                        "returned a board that is_solved() rejects.",
                        Picture::new(solution),
                        "",
                    );
                }
            }
        });
    }

    #[test]
    fn the_steps_still_make_sense_after_a_solution() {
        supervised(|| {
            for case in cases(&[Kind::Several]) {
                let run = Run::of(&case, 1000);
                // Reporting nothing at all has its price in the step before.
                if run.placements > 0 {
                    run.check_steps();
                }
            }
        });
    }
}

mod fewest_candidates {
    use super::*;

    #[test]
    #[ignore = "extra credit"]
    fn a_hard_puzzle_takes_few_placements() {
        supervised(|| {
            check_clever(
                Kind::Hard,
                "Fill the empty cell that has the fewest candidates first.",
            );
        });
    }
}

mod fewest_places {
    use super::*;

    #[test]
    #[ignore = "extra credit"]
    fn a_hopeless_sparse_board_takes_few_placements() {
        supervised(|| {
            let advice = "Every cell has candidates here, but some unit lacks a digit that fits in \
                          none of its cells. Count each digit's places in each unit too.";
            check_clever(Kind::SparseNoSolution, advice);
            check_clever(Kind::Puzzle, advice);
        });
    }
}

fn check_answers(kinds: &[Kind], limit: usize) {
    for case in cases(kinds) {
        Run::of(&case, limit).check_answer();
    }
}

fn check_clever(kind: Kind, advice: &str) {
    for case in cases(&[kind]) {
        let run = Run::within(&case, 1, CLEVER_PLACEMENTS, advice);
        run.check_answer();
        run.check_steps();
    }
}

/// One call of `search`, with its steps replayed.
struct Run<'a> {
    case: &'a Case,
    limit: usize,
    solutions: Vec<Grid>,
    placements: u64,
    replay: Replay,
}

impl<'a> Run<'a> {
    fn of(case: &'a Case, limit: usize) -> Run<'a> {
        let advice = if case.conflicts.is_empty() {
            "Try only digits that break no rule, return when no digit works in a cell, and stop \
             at the limit."
        } else {
            "This board is invalid from the start. Check that once, before you search."
        };
        Run::within(case, limit, PLAIN_PLACEMENTS, advice)
    }

    fn within(case: &'a Case, limit: usize, max_placements: u64, advice: &str) -> Run<'a> {
        ask(
            format!("search() with a limit of {limit}"),
            Picture::new(&case.board),
        );
        let board = board_from(&case.board);
        let replay = Replay::new(&board);
        let mut run = Run {
            case,
            limit,
            solutions: Vec::new(),
            placements: 0,
            replay,
        };
        let solutions = search(&board, limit, &mut |step| {
            run.replay.step(step);
            run.placements += u64::from(matches!(step, Step::Place { .. }));
            // A search that repeats itself may be too slow to reach the full allowance in time, and
            // then the clue in its steps would be lost.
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

    fn check_answer(&self) {
        for found in &self.solutions {
            if !self.case.solutions.contains(found) {
                self.reject(found);
            }
        }
        self.check_count(self.case.solutions.len().min(self.limit));
    }

    fn check_count(&self, expected: usize) {
        let (found, picture) = (self.solutions.len(), Picture::new(&self.case.board));
        for (index, solution) in self.solutions.iter().enumerate() {
            if self.solutions[..index].contains(solution) {
                let advice =
                    "In each call, try the digits of one empty cell only, and then return.";
                self.fail(
                    "returned the same solution twice for this board.",
                    picture,
                    advice,
                );
            }
        }
        if found > self.limit {
            let advice =
                "Stop as soon as you have `limit` solutions, in every call that is waiting.";
            self.fail(
                "returned more solutions than that for this board.",
                picture,
                advice,
            );
        } else if found == 0 && expected > 0 {
            let advice = "Try all of 1 to 9 in a cell, and empty it again when a digit leads \
                          nowhere. A board with no empty cell left is a solution.\n\n\
                          If this passed before you began the extra credit, the new list of \
                          placements leaves out the right one.";
            self.fail(
                "found no solution, but this board has one.",
                picture,
                advice,
            );
        } else if found < expected {
            let symptom = format!("returned {found} of the {expected} solutions that it should.");
            self.fail(
                &symptom,
                picture,
                "After a solution, undo and carry on until the limit.",
            );
        }
    }

    /// Explains why a board is none of the stored solutions.
    fn reject(&self, found: &Grid) -> ! {
        let puzzle = &self.case.board;
        let mut changed_givens = differences(puzzle, found);
        changed_givens.retain(|&(row, col)| puzzle.get(row, col) != 0);
        let empty: Vec<_> = all_cells()
            .filter(|&(row, col)| found.get(row, col) == 0)
            .collect();
        let nearest = self
            .case
            .solutions
            .iter()
            .map(|right| differences(right, found))
            .min_by_key(Vec::len);

        let (what, marked, advice) = if let Some(conflict) = self.case.conflicts.first() {
            let advice = "Check Rules::is_valid(board) once, before you search.";
            (
                "for a puzzle whose marked givens break a rule",
                conflict.cells.clone(),
                advice,
            )
        } else if !changed_givens.is_empty() {
            (
                "in which the marked givens were changed",
                changed_givens,
                "Fill only empty cells.",
            )
        } else if !empty.is_empty() {
            let advice = "Look for an empty cell in all nine rows and columns, and copy the board \
                          while it is still full.";
            ("whose marked cells are empty", empty, advice)
        } else if let Some(wrong) = nearest {
            (
                "whose marked cells are wrong",
                wrong,
                "Place a digit only where it breaks no rule.",
            )
        } else {
            (
                "for a puzzle that has no solution",
                Vec::new(),
                "Place a digit only where it breaks no rule.",
            )
        };
        let (puzzle, found) = (Picture::new(puzzle), Picture::new(found).marked(marked));
        let shown = format!("The puzzle:\n\n{puzzle}\nWhat came back:\n\n{found}");
        self.fail(&format!("returned a board {what}."), shown, advice);
    }

    fn check_steps(&self) {
        let Some(fault) = self.replay.fault() else {
            return;
        };
        let mut position = Grid::EMPTY;
        for (row, col) in all_cells() {
            position.set(row, col, self.replay.get(row, col).map_or(0, Digit::get));
        }
        let (puzzle, position) = (
            Picture::new(&self.case.board),
            Picture::new(&position).marked(fault.cell()),
        );
        fail(
            format!("The steps that search() reported make no sense: {fault}."),
            format!("The puzzle:\n\n{puzzle}\nWhere the steps had got to:\n\n{position}"),
            fault.advice(),
        );
    }

    /// If the search reported steps, their first fault is usually the best clue.
    fn fail(&self, symptom: &str, shown: impl std::fmt::Display, advice: &str) -> ! {
        let is_clue = |fault: &Fault| fault.kind != FaultKind::ResultNeverBuilt;
        let advice = match self.replay.fault().filter(is_clue) {
            Some(fault) => format!(
                "{advice}\n\nA clue from its steps: {fault}. {}",
                fault.advice()
            ),
            None => advice.to_owned(),
        };
        fail(
            format!("search() with a limit of {} {symptom}", self.limit),
            shown,
            advice.trim(),
        )
    }
}
