//! One call of `search`, with its moves followed and its answer judged.

use std::fmt::Display;

use sudoku_grid::{Grid, Picture, repeats};
use sudoku_moves::{Fault, FaultKind, Move, Replay};
use sudoku_runner::{About, Call, Failure, ask};
use sudoku_words::{beside, grouped, indented};

use super::code::SearchCode;
use crate::built::{differences, empty_cells};
use crate::cases::Case;
use crate::names::repeat_named;

pub struct Run<'a> {
    code: SearchCode,
    case: &'a Case,
    limit: usize,
    pub solutions: Vec<Grid>,
    replay: Replay,
}

impl<'a> Run<'a> {
    /// Fails the test if the search reports more than `max_placements`.
    pub fn of(code: SearchCode, case: &'a Case, limit: usize, max_placements: u64) -> Run<'a> {
        let call = call_with(limit);
        ask(Call::Function, &call, About::Board(&case.board));
        let (mut replay, mut placements) = (Replay::new(&case.board), 0);
        let solutions = (code.search)(&case.board, limit, &mut |step| {
            replay.step(step);
            placements += u64::from(matches!(step, Move::Place(..)));
            // A search that has gone astray may be too slow to reach the full allowance in time,
            // and then what its moves show would be lost.
            let allowed = if replay.fault().is_some() {
                max_placements / 10
            } else {
                max_placements
            };
            if placements > allowed {
                let symptom = format!(
                    "{call} was still going after {} placements.",
                    grouped(allowed)
                );
                let failure = Failure::new(symptom, Picture::new(&case.board));
                let facts = replay
                    .clue()
                    .and_then(in_words)
                    .unwrap_or_else(|| what_is_known(case));
                failure.with_facts(facts).raise();
            }
        });
        replay.finish(&solutions, limit);
        Run {
            code,
            case,
            limit,
            solutions,
            replay,
        }
    }

    pub fn check_answer(&self) {
        self.check_solutions(self.case.solutions.len().min(self.limit));
    }

    /// Fails the test unless it returned this many different solutions.
    pub fn check_solutions(&self, expected: usize) {
        let (found, limit) = (self.solutions.len(), self.limit);
        // One too many is enough to show.
        let shown = &self.solutions[..found.min(limit + 1)];
        shown.iter().for_each(|board| self.check_solution(board));
        let is_repeat = |index| shown[..index].contains(&shown[index]);
        let symptom = if (0..shown.len()).any(is_repeat) {
            "returned the same solution twice for this puzzle.".to_owned()
        } else if found > limit {
            format!("returned more solutions than that for this puzzle: {found}.")
        } else if found == 0 && expected > 0 {
            "found no solution, but this puzzle has one.".to_owned()
        } else if found < expected {
            format!("returned {found} of the {expected} solutions that it should.")
        } else {
            return;
        };
        self.fail(&symptom, Picture::new(&self.case.board));
    }

    pub fn check_moves(&self) {
        let Some(fault) = self.replay.fault() else {
            return;
        };
        let puzzle = Picture::new(&self.case.board);
        if fault.step_number == 0 {
            let symptom =
                "search() returned a board that differs from this puzzle, but reported no move.";
            Failure::new(symptom, puzzle).raise();
        }
        Failure::new(
            format!("The moves that search() reported make no sense: {fault}."),
            beside(
                ("The puzzle:", puzzle),
                ("Where the moves had got to:", position(fault)),
            ),
        )
        .raise();
    }

    fn check_solution(&self, found: &Grid) {
        let puzzle = &self.case.board;
        let mut changed_givens = differences(puzzle, found);
        changed_givens.retain(|&(row, col)| puzzle.get(row, col) != 0);
        let first_repeat = |grid| repeats(grid).into_iter().next();
        let (what, marked) = if let Some(repeat) = first_repeat(puzzle) {
            (
                format!(
                    "for a puzzle whose givens break a rule: {}",
                    repeat_named(&repeat)
                ),
                repeat.cells,
            )
        } else if !changed_givens.is_empty() {
            (
                "in which the marked givens were changed".to_owned(),
                changed_givens,
            )
        } else if let Some(repeat) = first_repeat(found) {
            (
                format!("that breaks a rule: {}", repeat_named(&repeat)),
                repeat.cells,
            )
        } else if found.givens() < 81 {
            (
                "whose marked cells are empty".to_owned(),
                empty_cells(found),
            )
        } else {
            return;
        };
        let givens = marked
            .iter()
            .filter(|&&(row, col)| puzzle.get(row, col) != 0);
        let puzzle = Picture::new(puzzle).marked(givens.copied());
        let found = Picture::new(found).marked(marked);
        let shown = beside(("The puzzle:", puzzle), ("What came back:", found));
        self.fail(&format!("returned a board {what}."), shown);
    }

    fn fail(&self, symptom: &str, shown: impl Display) -> ! {
        let (code, case, limit) = (self.code, self.case.clone(), self.limit);
        // The moves do not bear on a puzzle that needs no search, and the way in which a search
        // ended does not bear on the boards that it returned.
        let needs_a_search = limit > 0 && repeats(&case.board).is_empty();
        let is_about_the_end = |fault: &Fault| {
            matches!(
                fault.kind,
                FaultKind::NeverUndone(_) | FaultKind::ResultNeverBuilt(_)
            )
        };
        let clue = self.replay.clue().filter(|fault| {
            needs_a_search && (self.solutions.is_empty() || !is_about_the_end(fault))
        });
        let clue = clue.and_then(in_words);
        let has_clue = clue.is_some();
        Failure::new(format!("{} {symptom}", call_with(limit)), shown)
            .with_facts(clue.unwrap_or_default())
            .with_probe(move || code.facts_about(&case, limit, has_clue))
            .raise()
    }
}

fn call_with(limit: usize) -> String {
    format!("search() with a limit of {limit}")
}

/// What the moves of a failed search show, if it reported any.
fn in_words(fault: Fault) -> Option<String> {
    (fault.step_number > 0).then_some(())?;
    let picture = indented(position(&fault));
    Some(format!(
        "In the moves that it reported, {fault}.\n\n{picture}"
    ))
}

fn position(fault: &Fault) -> Picture {
    Picture::new(&fault.position).marked(fault.cells())
}

/// Of a puzzle on which a search went on for too long.
fn what_is_known(case: &Case) -> String {
    match repeats(&case.board).first() {
        Some(repeat) => format!(
            "This puzzle's givens break a rule: {}.",
            repeat_named(repeat)
        ),
        None if case.solutions.is_empty() && case.board != Grid::EMPTY => {
            "This puzzle has no solution.".to_owned()
        }
        None => String::new(),
    }
}
