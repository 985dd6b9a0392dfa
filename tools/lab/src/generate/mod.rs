//! Fresh puzzles.
//!
//! Attempt number `n` depends only on the seed and `n`, and attempts are used in order. So it
//! makes no difference how they are shared out among batches, threads and lanes.

mod dig;
mod random;
mod symmetry;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;
use std::{iter, panic, thread};

use crate::{InstructionSet, Level, Solver, rate};
use dig::Dig;
pub use dig::Generated;
use random::Random;
pub use symmetry::Symmetry;

/// How many attempts a thread makes at a time.
const BATCH: Range<usize> = 16..2048;
/// The solver works on this many puzzles at once, so another thread pays only beyond that.
const ENOUGH_FOR_A_THREAD: usize = 256;

/// Makes puzzles with exactly one solution, from which no given (or pair of symmetric givens) can
/// be left out.
///
/// ```
/// use sudoku_lab::{Generator, Level, Symmetry, rate};
///
/// let generator = Generator::new(2026).level(Level::Medium).symmetry(Symmetry::Rotational);
/// for generated in generator.generate(3) {
///     assert_eq!(rate(&generated.puzzle).level, Level::Medium);
/// }
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Generator {
    seed: u64,
    level: Option<Level>,
    symmetry: Symmetry,
    threads: usize,
    instructions: InstructionSet,
}

impl Generator {
    /// A generator of puzzles of any level, without symmetry, on one thread. The same seed, level
    /// and symmetry give the same puzzles on any machine.
    pub fn new(seed: u64) -> Generator {
        Generator {
            seed,
            level: None,
            symmetry: Symmetry::None,
            threads: 1,
            instructions: InstructionSet::default(),
        }
    }

    /// Makes only puzzles of exactly this level.
    pub fn level(self, level: impl Into<Option<Level>>) -> Generator {
        Generator {
            level: level.into(),
            ..self
        }
    }

    /// Lays the givens out in this pattern.
    pub fn symmetry(self, symmetry: Symmetry) -> Generator {
        Generator { symmetry, ..self }
    }

    /// Works on up to this many threads: at least 1, and at most 1024. A small job takes fewer.
    pub fn threads(self, threads: usize) -> Generator {
        Generator {
            threads: threads.clamp(1, 1024),
            ..self
        }
    }

    /// Works with these vector instructions.
    pub fn instructions(self, instructions: InstructionSet) -> Generator {
        Generator {
            instructions,
            ..self
        }
    }

    /// `count` different puzzles. A larger count gives the same puzzles, and then more.
    pub fn generate(self, count: usize) -> impl Iterator<Item = Generated> {
        let (mut attempts, mut made) = (0, 0);
        let batches = iter::repeat_with(move || {
            // So far, it has taken this many attempts to make a puzzle.
            let cost = (attempts + 1) as f64 / (made + 1) as f64;
            let wanted = (count.saturating_sub(made) as f64 * cost) as usize;
            let (threads, share) = self.share_out(wanted);
            let batch = self.attempt_on_threads(attempts, threads, share);
            attempts += threads * share;
            made += batch.len();
            batch
        });
        without_repeats(batches.flatten()).take(count)
    }

    /// How many threads to start for the `wanted` attempts, and how many attempts each makes.
    fn share_out(self, wanted: usize) -> (u64, u64) {
        let threads = wanted.div_ceil(ENOUGH_FOR_A_THREAD).clamp(1, self.threads);
        let share = wanted.div_ceil(threads).clamp(BATCH.start, BATCH.end);
        (threads as u64, share as u64)
    }

    /// Makes `share` attempts on each thread, from number `first` on.
    fn attempt_on_threads(self, first: u64, threads: u64, share: u64) -> Vec<Generated> {
        let work = |thread: u64| self.attempt(first + thread * share..first + (thread + 1) * share);
        thread::scope(|scope| {
            let spawn = |thread| {
                (
                    thread,
                    thread::Builder::new().spawn_scoped(scope, move || work(thread)),
                )
            };
            let others: Vec<_> = (1..threads).map(spawn).collect();
            let mut made = work(0);
            for (thread, spawned) in others {
                made.extend(match spawned {
                    Ok(handle) => handle
                        .join()
                        .unwrap_or_else(|cause| panic::resume_unwind(cause)),
                    Err(_) => work(thread),
                });
            }
            made
        })
    }

    fn attempt(self, numbers: Range<u64>) -> Vec<Generated> {
        let mut digs: Vec<_> = numbers
            .map(|number| Dig::new(Random::new(self.seed, number), self.symmetry))
            .collect();
        dig::finish_all(
            &mut digs,
            &mut Solver::with_instructions(2, self.instructions),
        );
        let has_level = |made: &Generated| {
            self.level
                .is_none_or(|level| rate(&made.puzzle).level == level)
        };
        digs.iter().map(Dig::result).filter(has_level).collect()
    }
}

/// Remembers a hash of each puzzle, which takes a tenth of the memory.
fn without_repeats(made: impl Iterator<Item = Generated>) -> impl Iterator<Item = Generated> {
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    let mut seen = HashSet::new();
    made.filter(move |made| seen.insert(hasher.hash_one(made.puzzle)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thread_is_started_only_if_there_is_work_for_it() {
        let generator = Generator::new(1).threads(1024);
        assert_eq!(generator.share_out(1), (1, 16));
        assert_eq!(generator.share_out(1000), (4, 250));
        assert_eq!(generator.share_out(usize::MAX), (1024, 2048));
    }

    #[test]
    fn a_puzzle_that_comes_up_again_is_dropped() {
        let made: Vec<_> = Generator::new(1).generate(2).collect();
        let twice = made.iter().chain(&made).copied();
        assert_eq!(without_repeats(twice).collect::<Vec<_>>(), made);
    }
}
