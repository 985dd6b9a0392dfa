//! Finds the first place where a failed search gave up while digits still fitted.
//!
//! A search may leave a position once it has tried every digit that fits some cell, or every place
//! that some digit has in a unit. Leaving any earlier is *suspicious*. It is not proof of a
//! mistake, since a clever solver may reason without reporting it. So show a [`GiveUp`] only for a
//! solver that has failed on a puzzle with a solution, such as one of the [`controls`].

mod board;
mod finding;
mod pattern;

use sudoku_grid::Grid;

use board::{Board, Digits};
pub use finding::GiveUp;
pub use pattern::Pattern;
use pattern::{Evidence, Suspect};

/// A mistake shows early, so these bound the time and memory of a long search at little cost.
const MAX_STEPS_JUDGED: u64 = 200_000;
const MAX_SUSPECTS: usize = 64;

/// Puzzles with one solution. Right solvers finish them quickly, and the usual mistakes fail on
/// them in telling ways.
pub fn controls() -> impl Iterator<Item = Grid> {
    const CONTROLS: [&str; 2] = [
        "37........8.3.6.7.....253.1.3.94...774......3.......6565.8.....89..345.6....59.48",
        "...54.9.8..96231.....8.1..6..13.9.7.9...7.2.3.73..481..9.....4.....326....4.....1",
    ];
    CONTROLS.iter().filter_map(|text| text.parse().ok())
}

/// Watches the steps of one search. Give it only steps that `Replay` has accepted.
pub struct GiveUps {
    board: Board,
    /// The board as it would be if an undo left its digit there.
    uncleared: Board,
    /// One for the puzzle, and one for each placement on the board.
    calls: Vec<Call>,
    steps: u64,
    evidence: Evidence,
    solution: Option<Grid>,
}

/// What the search has done from one position.
#[derive(Default)]
struct Call {
    /// Cells from 0 to 80, each with a digit.
    tried: Vec<(usize, u8)>,
    has_tried_a_fit: bool,
    /// The digits that uncleared cells would have kept out of the cell being tried.
    kept_out: Digits,
}

impl GiveUps {
    /// Starts at the board that the search was given.
    pub fn new(puzzle: &Grid) -> GiveUps {
        let board = Board::new(puzzle);
        GiveUps {
            solution: board.is_solved().then_some(*puzzle),
            uncleared: board.clone(),
            board,
            calls: vec![Call::default()],
            steps: 0,
            evidence: Evidence::new(),
        }
    }

    /// Follows a placement. Rows and columns count from 0.
    pub fn place(&mut self, row: usize, col: usize, digit: u8) {
        let cell = 9 * row + col;
        self.evidence.placed = self.evidence.placed.with(digit);
        if self.steps < MAX_STEPS_JUDGED {
            self.study_placement(cell, digit);
        }
        self.steps += 1;
        self.board.set(cell, digit);
        if self.board.is_solved() {
            self.solution = Some(self.board.grid);
        }
    }

    fn study_placement(&mut self, cell: usize, digit: u8) {
        self.evidence.note_placement(&self.board, cell, digit);
        let fits = self.board.fitting(cell).has(digit);
        if let Some(call) = self.calls.last_mut() {
            // Some solvers report every digit, and look for a clash afterwards.
            self.evidence.tries_a_second_digit |= call.has_tried_a_fit;
            call.has_tried_a_fit |= fits;
            // Only a call's first digit tells, since it may list all its digits before it starts.
            if call.tried.is_empty() {
                self.evidence.goes_on_from_a_clash |= self.uncleared.has_clash();
                self.evidence.ignores_leftovers |= self.uncleared.grid.cells()[cell] != 0
                    || self.uncleared.seen_from(cell).has(digit);
            }
            call.tried.push((cell, digit));
        }
        self.calls.push(Call::default());
        self.uncleared.set(cell, digit);
        self.evidence.places_misfits |= !fits;
    }

    /// Follows the undo of the latest placement.
    pub fn undo(&mut self, row: usize, col: usize) {
        let cell = 9 * row + col;
        if self.steps < MAX_STEPS_JUDGED {
            self.judge();
            self.calls.pop();
            if let Some(call) = self.calls.last_mut() {
                call.kept_out = call.kept_out.with_all(self.uncleared.seen_from(cell));
            }
        }
        self.steps += 1;
        self.board.set(cell, 0);
    }

    /// A solution that the steps have built, if there is one.
    pub fn solution(&self) -> Option<Grid> {
        self.solution
    }

    /// The first suspicious give-up of a search that has returned no solution.
    ///
    /// There is none if the search reported no steps, for then nothing is known of it. Nor is there
    /// if its steps built a [`solution`](Self::solution), for then it only failed to return that.
    pub fn finish(mut self) -> Option<GiveUp> {
        if self.steps == 0 || self.solution.is_some() {
            return None;
        }
        if self.steps < MAX_STEPS_JUDGED {
            self.judge();
        }
        self.evidence.conclude()
    }

    /// Looks at the position that the search is about to leave.
    fn judge(&mut self) {
        let Some(call) = self.calls.last() else {
            return;
        };
        if self.evidence.suspects.len() == MAX_SUSPECTS || self.board.is_exhausted(&call.tried) {
            return;
        }
        let tried = call.tried.first().map(|&(cell, _)| {
            let in_cell = call.tried.iter().filter(|tried| tried.0 == cell);
            (cell, in_cell.map(|tried| tried.1).collect::<Digits>())
        });
        let is_explained_by_leftovers = self.uncleared.has_clash()
            || match tried {
                Some((cell, digits)) => {
                    let excused = digits.with_all(call.kept_out);
                    self.board.fitting(cell).without(excused).is_empty()
                }
                None => self.uncleared.is_exhausted(&[]),
            };
        self.evidence.suspects.push(Suspect {
            step_number: self.steps,
            board: self.board.clone(),
            tried,
            is_explained_by_leftovers,
        });
    }
}
