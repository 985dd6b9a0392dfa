//! The backtracking search, with a puzzle in each lane.
//!
//! All lanes take each step together. Where a plain solver would branch, this one works out which
//! lanes go each way, and does both. No lane reads another's bits, so a puzzle's answer does not
//! depend on its neighbours or on the number of lanes.

use super::board::Board;
use super::candidates::Candidates;
use super::choose::choose;
use super::guesses::{Choice, Guesses};
use super::lanes::{Lanes, vectorized};
use super::number::Number;
use super::packed::Packed;
use super::queue::{Queue, Ticket};
use super::stubborn;
use super::transfer::Transfer;

/// A lane's progress is reviewed after each lap of 2^8 steps, which takes about a millisecond.
const LAP_BITS: usize = 8;

/// A search of any width.
pub trait Advance: Send {
    /// Works on the queue's puzzles until the lanes next trade answers for puzzles.
    fn advance(&mut self, queue: &mut Queue);
}

pub struct Search<L> {
    candidates: Candidates<L>,
    board: Board<L>,
    guesses: Guesses<L>,
    transfer: Transfer<L>,
    /// How many solutions are enough.
    limit: u64,
    jobs: Vec<Job>,
    steps_of_lap: Number<L, LAP_BITS>,
    /// The lanes that are at work.
    searching: L,
    /// The lanes that wait for the next trade, with their first solution on the board.
    reporting: L,
    /// The lanes that have reported a solution, and now only count.
    counting: L,
    /// The steps that lanes have sat out since the last trade, added up.
    idle_steps: usize,
}

/// What a lane is working on.
#[derive(Clone, Copy)]
struct Job {
    ticket: Ticket,
    puzzle: Packed,
    laps: u8,
}

/// What each lane does at the end of a step. The lanes in none of these go on deducing.
struct Moves<L> {
    guess: L,
    backtrack: L,
    start: L,
}

impl<L: Lanes> Advance for Search<L> {
    fn advance(&mut self, queue: &mut Queue) {
        vectorized!(self.searching, {
            loop {
                let mut moves = self.deduce(queue);
                // A trade costs the same for one lane as for all, so wait until it pays.
                self.idle_steps += (!self.searching).count();
                let trades = self.idle_steps >= L::COUNT / 2;
                if trades {
                    self.idle_steps = 0;
                    moves.backtrack |= self.report_solutions(queue);
                    moves.start = self.take_puzzles(queue);
                }
                self.make(moves);
                if trades {
                    break;
                }
            }
        });
    }
}

impl<L: Lanes> Search<L> {
    pub fn new(none: L, limit: u64) -> Self {
        Search {
            candidates: Candidates::new(none),
            board: Board::new(none),
            guesses: Guesses::new(none),
            transfer: Transfer::new(none),
            limit,
            jobs: vec![Job::new(0, Packed::EMPTY); L::COUNT],
            steps_of_lap: Number([none; _]),
            searching: none,
            reporting: none,
            counting: none,
            idle_steps: 0,
        }
    }

    /// Deduces in every lane, and decides what each does next.
    #[inline(always)]
    fn deduce(&mut self, queue: &mut Queue) -> Moves<L> {
        let found = self.candidates.deduce();
        let dead_end = self.searching & found.contradiction;
        let stalled = self.searching & !found.contradiction & !found.progress;
        vectorized!(
            self.searching,
            self.board
                .record(stalled, &self.candidates, self.guesses.depth)
        );

        let solved = stalled & found.full;
        self.reporting |= solved & !self.counting;
        self.searching &= !self.reporting;
        let backtrack = self.count_solutions(solved & self.counting, queue) | dead_end;
        self.finish(backtrack & self.guesses.depth.is_zero(), queue);

        let guess = stalled & !found.full;
        self.steps_of_lap.increment(self.searching);
        let overdue = self.review(self.searching & self.steps_of_lap.is_zero(), queue);
        self.give_up(overdue | (guess & self.guesses.is_full()), queue);

        Moves {
            guess: guess & self.searching,
            backtrack: backtrack & self.searching,
            start: guess.none(),
        }
    }

    /// Guesses, backtracks and starts afresh, each in its own lanes.
    #[inline(always)]
    fn make(&mut self, moves: Moves<L>) {
        let mut choice = if moves.guess.any() {
            vectorized!(moves.guess, choose(&self.candidates))
        } else {
            Choice::new(moves.guess.none())
        };
        vectorized!(
            self.searching,
            self.board.undo(moves.backtrack, self.guesses.depth)
        );
        self.guesses.pop(moves.backtrack, &mut choice);
        let guess = self.guesses.try_next(moves.guess | moves.backtrack, choice);
        vectorized!(
            self.searching,
            self.board
                .pencil_in(&mut self.candidates, moves.backtrack | moves.start, &guess)
        );
    }

    /// Counts another solution in the given lanes, and returns those that want more.
    #[inline(always)]
    fn count_solutions(&mut self, lanes: L, queue: &mut Queue) -> L {
        let mut enough = lanes.none();
        for lane in lanes.each() {
            let answer = queue.answer(self.jobs[lane].ticket);
            answer.count += 1;
            if answer.count == self.limit {
                enough.insert(lane);
            }
        }
        self.finish(enough, queue);
        lanes & !enough
    }

    #[inline(always)]
    fn finish(&mut self, lanes: L, queue: &mut Queue) {
        for lane in lanes.each() {
            queue.answer(self.jobs[lane].ticket).done = true;
        }
        self.searching &= !lanes;
    }

    /// Of the lanes that have run a lap, returns those that have had long enough.
    #[inline(always)]
    fn review(&mut self, lanes: L, queue: &mut Queue) -> L {
        let mut overdue = lanes.none();
        for lane in lanes.each() {
            let job = &mut self.jobs[lane];
            job.laps += 1;
            if job.laps >= job.laps_allowed(queue.answer(job.ticket).count) {
                overdue.insert(lane);
            }
        }
        overdue
    }

    /// Hands the given lanes' puzzles to the slower solver that learns from its dead ends.
    #[inline(always)]
    fn give_up(&mut self, lanes: L, queue: &mut Queue) {
        for lane in lanes.each() {
            let job = &self.jobs[lane];
            let found = stubborn::solve(&job.puzzle.unpack(), self.limit);
            let answer = queue.answer(job.ticket);
            (answer.count, answer.first) = (found.count, Packed::new(&found.first));
        }
        self.finish(lanes, queue);
    }

    /// Copies first solutions to the queue, and returns the lanes that go on to look for more.
    #[inline(always)]
    fn report_solutions(&mut self, queue: &mut Queue) -> L {
        let none = self.reporting.none();
        let lanes = std::mem::replace(&mut self.reporting, none);
        if !lanes.any() {
            return none;
        }
        let has_guessed = lanes & !self.guesses.depth.is_zero();
        let go_on = if self.limit > 1 { has_guessed } else { none };
        vectorized!(self.searching, self.transfer.read(&self.board.digits));
        for lane in lanes.each() {
            let answer = queue.answer(self.jobs[lane].ticket);
            self.transfer.get(lane, &mut answer.first);
            answer.count = 1;
            answer.done = !go_on.contains(lane);
        }
        self.counting |= go_on;
        self.searching |= go_on;
        go_on
    }

    /// Puts waiting puzzles in the free lanes, and returns those lanes.
    #[inline(always)]
    fn take_puzzles(&mut self, queue: &mut Queue) -> L {
        let mut lanes = self.searching.none();
        for lane in (!self.searching).each() {
            let Some((ticket, puzzle)) = queue.start_next() else {
                break;
            };
            self.jobs[lane] = Job::new(ticket, puzzle);
            self.transfer.put(lane, &puzzle);
            lanes.insert(lane);
        }
        if lanes.any() {
            vectorized!(
                self.searching,
                self.transfer.write(lanes, &mut self.board.digits)
            );
            self.board.mark_as_given(lanes);
            self.guesses.depth.clear(lanes);
            self.steps_of_lap.clear(lanes);
            self.counting &= !lanes;
            self.searching |= lanes;
        }
        lanes
    }
}

impl Job {
    #[inline]
    fn new(ticket: Ticket, puzzle: Packed) -> Job {
        Job {
            ticket,
            puzzle,
            laps: 0,
        }
    }

    fn laps_allowed(&self, solutions_found: u64) -> u8 {
        if solutions_found > 1 {
            // It is not stuck, only counting.
            16
        } else if self.puzzle.unpack().givens() < 20 {
            // A sparse board that takes long is lost in a corner, and may never come out.
            1
        } else {
            // Enough for the hardest puzzles known.
            8
        }
    }
}
