//! The fast solver. It holds a few hundred puzzles at once, one in each bit of a vector.
//! `docs/engine.md` is the guided tour.

// Rows, columns and digits index several arrays at once, which reads best with plain loops.
#![allow(clippy::needless_range_loop)]

mod board;
mod candidates;
mod choose;
mod deductions;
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
    Solver::new(2, InstructionSet::default()).solve_all(puzzles)
}

/// Solves a stream of puzzles on one thread, in flat memory.
///
/// [`solve_all`](Self::solve_all) is enough for most uses. Drive the solver yourself if the next
/// puzzle may not be there yet, or depends on an earlier answer:
///
/// ```
/// use sudoku_lab::{Grid, InstructionSet, Solver};
///
/// let mut solver = Solver::new(1000, InstructionSet::default());
/// solver.push(&Grid::EMPTY);
/// let solutions = loop {
///     match solver.pop() {
///         Some(solutions) => break solutions,
///         None => solver.work(),
///     }
/// };
/// assert_eq!(solutions.count(), 1000);
/// ```
pub struct Solver {
    queue: Queue,
    search: Box<dyn Advance>,
}

impl Solver {
    /// A solver that stops counting a puzzle's solutions at `limit`. A limit of 2 tells whether
    /// the solution is unique.
    ///
    /// # Panics
    /// If `limit` is 0.
    pub fn new(limit: u64, instructions: InstructionSet) -> Solver {
        assert!(limit > 0, "the limit on solutions must be at least 1");
        Solver {
            queue: Queue::default(),
            search: instructions.new_search(limit),
        }
    }

    /// The answer for each puzzle, in order, after those for any puzzles already pushed.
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
