//! The fast solver. It holds a few hundred puzzles at once, one in each bit of a vector.
//! `docs/engine.md` is the guided tour.

// Rows, columns and digits index several arrays at once, which reads best with plain loops.
#![allow(clippy::needless_range_loop)]

mod board;
mod candidates;
mod choose;
mod deductions;
mod digit;
mod guesses;
mod lanes;
mod number;
mod packed;
mod queue;
mod search;
mod simd;
mod solutions;
mod stubborn;
mod transfer;

use std::{fmt, iter};

use sudoku_formats::Grid;

use queue::Queue;
use search::Advance;
pub use simd::InstructionSet;
pub use solutions::Solutions;

/// With this many puzzles waiting, no lane goes short at the next trade.
const WELL_STOCKED: usize = 512;
/// How far the solver runs ahead of a slow puzzle whose answer is due first.
const MOST_HELD: usize = 12_000;

/// Solves each puzzle, and looks for a second solution. The answers come in the puzzles' order.
///
/// Hundreds of puzzles take hardly longer than one, so pass them all to one call.
pub fn solve_all(puzzles: impl IntoIterator<Item = Grid>) -> impl Iterator<Item = Solutions> {
    Solver::new(2).solve_all(puzzles)
}

/// Counts the solutions of a stream of puzzles on one thread, in flat memory.
///
/// ```
/// use sudoku_lab::{Grid, Solver};
///
/// let solver = Solver::new(1000);
/// let counts: Vec<_> = solver.solve_all([Grid::EMPTY]).map(|found| found.count()).collect();
/// assert_eq!(counts, [1000]);
/// ```
pub struct Solver {
    queue: Queue,
    search: Box<dyn Advance>,
}

impl Solver {
    /// A solver that stops counting a puzzle's solutions at `limit`, or at 1 if that is 0. A
    /// limit of 2 tells whether the solution is unique.
    pub fn new(limit: u64) -> Solver {
        Solver::with_instructions(limit, InstructionSet::default())
    }

    /// The same, with other instructions than the processor's fastest. The answers do not change.
    pub fn with_instructions(limit: u64, instructions: InstructionSet) -> Solver {
        Solver {
            queue: Queue::default(),
            search: instructions.new_search(limit.max(1)),
        }
    }

    /// The answer for each puzzle, in order.
    pub fn solve_all(
        mut self,
        puzzles: impl IntoIterator<Item = Grid>,
    ) -> impl Iterator<Item = Solutions> {
        let mut puzzles = puzzles.into_iter().fuse();
        iter::from_fn(move || {
            loop {
                if let Some(solutions) = self.pop() {
                    return Some(solutions);
                }
                while self.wants_more()
                    && let Some(puzzle) = puzzles.next()
                {
                    self.push(&puzzle);
                }
                if self.queue.len() == 0 {
                    return None;
                }
                self.work();
            }
        })
    }
}

/// For the program, whose next puzzle may not have arrived yet. These follow the engine's design,
/// so they are not part of the library's stable interface.
#[doc(hidden)]
impl Solver {
    /// Whether another puzzle would help to keep the solver busy.
    #[inline]
    pub fn wants_more(&self) -> bool {
        self.queue.waiting() < WELL_STOCKED && self.queue.len() < MOST_HELD
    }

    /// Adds a puzzle to the queue.
    #[inline]
    pub fn push(&mut self, puzzle: &Grid) {
        self.queue.push(puzzle);
    }

    /// Works on the queue for a while: usually some microseconds.
    pub fn work(&mut self) {
        self.search.advance(&mut self.queue);
    }

    /// Takes the oldest puzzle off the queue, if its answer is ready.
    #[inline]
    pub fn pop(&mut self) -> Option<Solutions> {
        self.queue.pop_done()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("queued", &self.queue.len())
            .finish_non_exhaustive()
    }
}
