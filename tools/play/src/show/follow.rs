//! Follows a worker's search until it ends, makes no sense, or has to be stopped.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use part1_board::SudokuBoard;
use part3_solver::{FaultKind, Replay, Step};
use sudoku_guard::Heard;

use super::animation::Animation;
use super::ending::{Ending, SILENCE_ALLOWED};
use super::interrupt::CtrlC;
use super::recording::Recording;
use super::wire::{Answer, Decoder, Event};
use super::words::clipped;
use super::worker::{self, LIMIT};
use crate::message::say;
use crate::solve::solves;
use crate::{board_from, grid_from};

/// How often a silent search is looked in on.
const TICK: Duration = Duration::from_millis(50);
/// How long a search may run with nothing on the screen.
const PATIENCE: Duration = Duration::from_secs(2);
const PRINTED_WIDTH: usize = 120;
/// What Rust prints as it aborts.
const OVERFLOW_MESSAGE: &str = "has overflowed its stack";

/// Whoever wants to see the steps.
pub struct Audience<'a> {
    pub animation: Option<Animation<'a>>,
    pub recording: Option<Recording>,
}

pub fn follow(
    puzzle: &SudokuBoard,
    replay: &mut Replay,
    audience: &mut Audience<'_>,
    max_steps: u64,
    ctrl_c: &CtrlC,
) -> Result<Ending> {
    let mut worker = worker::start(&grid_from(puzzle))?;
    let mut decoder = Decoder::default();
    let mut reassure_at = (audience.animation.is_none()).then(|| Instant::now() + PATIENCE);
    let mut silence = Duration::ZERO;
    let mut follower = Follower {
        puzzle,
        built_a_solution: solves(puzzle, puzzle),
        replay,
        audience,
        max_steps,
    };
    loop {
        let (started, steps_before) = (Instant::now(), follower.replay.tally().steps());
        let heard = worker.listen(TICK).context("cannot follow the search")?;
        if let Heard::Output(_, bytes) = &heard {
            decoder.feed(bytes);
        }
        while !ctrl_c.was_pressed()
            && let Some(event) = decoder.next_event()
        {
            if let Some(ending) = follower.handle(event) {
                return Ok(ending);
            }
        }
        if ctrl_c.was_pressed() || follower.has_lost_its_audience() {
            return Ok(Ending::Interrupted);
        }
        if let Heard::Exit(exit) = heard {
            // On Windows, Ctrl-C ends the worker too, and may reach it first.
            thread::sleep(TICK);
            let ending = (!ctrl_c.was_pressed()).then_some(Ending::Exited(exit));
            return Ok(ending.unwrap_or(Ending::Interrupted));
        }

        if follower.replay.tally().steps() > steps_before {
            silence = Duration::ZERO;
        } else {
            // Time that the program spent suspended does not count against the search.
            silence += started.elapsed().min(10 * TICK);
            if let Some(animation) = &mut follower.audience.animation {
                animation.catch_up(follower.replay);
            }
        }
        if silence > SILENCE_ALLOWED {
            return Ok(Ending::Silent);
        }
        if reassure_at.take_if(|time| *time < started).is_some() {
            say("Still searching. Ctrl-C stops, and writes the page with the steps so far.");
        }
    }
}

struct Follower<'a, 'b> {
    puzzle: &'a SudokuBoard,
    built_a_solution: bool,
    replay: &'a mut Replay,
    audience: &'a mut Audience<'b>,
    max_steps: u64,
}

impl Follower<'_, '_> {
    fn handle(&mut self, event: Event) -> Option<Ending> {
        match event {
            Event::Step(step) => self.step(step),
            Event::Printed(line) if line.contains(OVERFLOW_MESSAGE) => Some(Ending::Overflowed),
            Event::Printed(line) => {
                self.printed(&clipped(&line, PRINTED_WIDTH));
                None
            }
            Event::Returned(answer) => Some(self.judge(&answer)),
            Event::Panicked(message) => Some(Ending::Panicked(message)),
        }
    }

    fn step(&mut self, step: Step) -> Option<Ending> {
        if self.replay.tally().steps() == self.max_steps {
            return Some(Ending::TooLong);
        }
        self.replay.step(step);
        let Some(fault) = self.replay.fault() else {
            self.take(step);
            return None;
        };
        // A repeat is the one faulty step that can be shown on the board.
        let can_be_taken = matches!(fault.kind, FaultKind::PositionRepeated { .. });
        if can_be_taken {
            self.take(step);
        }
        let refused = (!can_be_taken).then_some(step);
        Some(Ending::Fault { fault, refused })
    }

    fn take(&mut self, step: Step) {
        if self.replay.depth() == self.replay.cells_to_fill() {
            self.built_a_solution |= solves(&self.replay.board(), self.puzzle);
        }
        if let Some(recording) = &mut self.audience.recording {
            recording.step(step, self.replay.depth());
        }
        if let Some(animation) = &mut self.audience.animation {
            animation.step(step, self.replay);
        }
    }

    fn printed(&mut self, line: &str) {
        if let Some(recording) = &mut self.audience.recording {
            recording.printed(line);
        }
        if let Some(animation) = &mut self.audience.animation {
            animation.printed(line, self.replay);
        }
    }

    fn judge(&mut self, answer: &Answer) -> Ending {
        let first = answer.first.as_ref().map(board_from);
        self.replay.finish(first.as_slice(), LIMIT);
        let refused = None;
        match (self.replay.fault(), answer.boards) {
            (_, 0) if self.built_a_solution => Ending::LostSolution,
            (Some(fault), _) => Ending::Fault { fault, refused },
            (None, 0) => Ending::NoSolution,
            (None, _) if !answer.first_solves_the_puzzle => Ending::WrongSolution,
            (None, LIMIT) => Ending::Solved,
            (None, boards) => Ending::IgnoredLimit(boards),
        }
    }

    fn has_lost_its_audience(&self) -> bool {
        (self.audience.animation.as_ref()).is_some_and(Animation::has_failed)
    }
}
