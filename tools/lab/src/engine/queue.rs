//! Puzzles in the order of their arrival, while the lanes finish them in any order.

use std::collections::VecDeque;

use sudoku_formats::Grid;

use super::Solutions;
use super::packed::Packed;

/// How many puzzles were started before this one. It may wrap around.
pub type Ticket = usize;

/// What a lane has found so far.
pub struct Answer {
    pub count: u64,
    pub first: Packed,
    pub done: bool,
}

#[derive(Default)]
pub struct Queue {
    /// The puzzles that no lane has started, oldest first.
    waiting: VecDeque<Packed>,
    /// The answers to those that a lane has started, and the ticket of the first.
    answers: VecDeque<Answer>,
    oldest: Ticket,
}

impl Queue {
    #[inline]
    pub fn push(&mut self, puzzle: &Grid) {
        self.waiting.push_back(Packed::new(puzzle));
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.waiting.len() + self.answers.len()
    }

    /// How many puzzles no lane has started.
    #[inline]
    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    #[inline]
    pub fn start_next(&mut self) -> Option<(Ticket, Packed)> {
        let puzzle = self.waiting.pop_front()?;
        let ticket = self.oldest.wrapping_add(self.answers.len());
        self.answers.push_back(Answer {
            count: 0,
            first: Packed::EMPTY,
            done: false,
        });
        Some((ticket, puzzle))
    }

    #[inline]
    pub fn answer(&mut self, ticket: Ticket) -> &mut Answer {
        &mut self.answers[ticket.wrapping_sub(self.oldest)]
    }

    /// The oldest puzzle's answer, if it is done.
    #[inline]
    pub fn pop_done(&mut self) -> Option<Solutions> {
        let answer = self.answers.front().filter(|answer| answer.done)?;
        let solutions = Solutions {
            count: answer.count,
            first: answer.first.unpack(),
        };
        self.answers.pop_front();
        self.oldest = self.oldest.wrapping_add(1);
        Some(solutions)
    }
}
