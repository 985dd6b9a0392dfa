//! Puzzles in the order of their arrival, while the lanes finish them in any order.

use std::collections::VecDeque;

use sudoku_formats::Grid;

use super::Solutions;

/// Where a job is kept.
pub type Ticket = usize;

pub struct Job {
    pub puzzle: Grid,
    pub found: Solutions,
    /// How long a lane has worked on it.
    pub laps: u8,
    pub done: bool,
}

#[derive(Default)]
pub struct Queue {
    jobs: Vec<Job>,
    /// The places in `jobs` that can be used again. The latest are still in the cache.
    free: Vec<Ticket>,
    /// The oldest job comes first.
    order: VecDeque<Ticket>,
    /// How many of those a lane has started.
    started: usize,
}

impl Queue {
    #[inline]
    pub fn push(&mut self, puzzle: &Grid) {
        let ticket = self.free.pop().unwrap_or_else(|| self.add_place());
        let job = &mut self.jobs[ticket];
        job.puzzle = *puzzle;
        job.found = Solutions::NONE;
        (job.laps, job.done) = (0, false);
        self.order.push_back(ticket);
    }

    #[cold]
    fn add_place(&mut self) -> Ticket {
        self.jobs.push(Job {
            puzzle: Grid::EMPTY,
            found: Solutions::NONE,
            laps: 0,
            done: false,
        });
        self.jobs.len() - 1
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.order.len()
    }

    /// How many jobs no lane has started.
    #[inline]
    pub fn waiting(&self) -> usize {
        self.order.len() - self.started
    }

    #[inline]
    pub fn start_next(&mut self) -> Option<(Ticket, &Grid)> {
        let ticket = *self.order.get(self.started)?;
        self.started += 1;
        Some((ticket, &self.jobs[ticket].puzzle))
    }

    #[inline]
    pub fn job(&mut self, ticket: Ticket) -> &mut Job {
        &mut self.jobs[ticket]
    }

    /// The oldest job's answer, if it is done.
    #[inline]
    pub fn pop_done(&mut self) -> Option<Solutions> {
        let ticket = *self
            .order
            .front()
            .filter(|&&ticket| self.jobs[ticket].done)?;
        self.order.pop_front();
        self.started -= 1;
        self.free.push(ticket);
        Some(self.jobs[ticket].found)
    }
}
