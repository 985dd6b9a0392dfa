//! Puzzles in the order of their arrival, while the lanes finish them in any order.

use std::collections::VecDeque;

use sudoku_formats::Grid;

use super::Solutions;

/// A puzzle's place in the order of arrival.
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
    jobs: VecDeque<Job>,
    front: Ticket,
    started: usize,
}

impl Queue {
    #[inline]
    pub fn push(&mut self, puzzle: &Grid) {
        self.jobs.push_back(Job {
            puzzle: *puzzle,
            found: Solutions::NONE,
            laps: 0,
            done: false,
        });
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.jobs.len()
    }

    /// How many jobs no lane has started.
    #[inline]
    pub fn waiting(&self) -> usize {
        self.jobs.len() - self.started
    }

    #[inline]
    pub fn start_next(&mut self) -> Option<(Ticket, &Grid)> {
        let job = self.jobs.get(self.started)?;
        let ticket = self.front.wrapping_add(self.started);
        self.started += 1;
        Some((ticket, &job.puzzle))
    }

    #[inline]
    pub fn job(&mut self, ticket: Ticket) -> &mut Job {
        &mut self.jobs[ticket.wrapping_sub(self.front)]
    }

    /// The oldest job's answer, if it is done.
    #[inline]
    pub fn pop_done(&mut self) -> Option<Solutions> {
        let found = self.jobs.front().filter(|job| job.done)?.found;
        self.front = self.front.wrapping_add(1);
        self.started -= 1;
        self.jobs.pop_front();
        Some(found)
    }
}
