//! Follows a worker's search until it ends, makes no sense, or has to be stopped.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use part2_rules::Rules;
use part3_solver::{Replay, Step};
use sudoku_grid::Grid;
use sudoku_moves::give_up::GiveUps;
use sudoku_runner::Heard;

use super::animation::Animation;
use super::diagnosis::Diagnosis;
use super::ending::{Ending, MISJUDGED, SILENCE_ALLOWED};
use super::interrupt::CtrlC;
use super::misreport::Log;
use super::recording::Recording;
use super::wire::{Answer, Decoder, Event};
use super::words::clipped;
use super::worker::{self, LIMIT};
use crate::board_from;
use crate::message::say;

/// How often a silent search is looked in on.
const TICK: Duration = Duration::from_millis(50);
/// How long a search may run with nothing on the screen.
const PATIENCE: Duration = Duration::from_secs(2);
/// After a fault, this many more steps are heard, since they may show its cause.
const STEPS_AFTER_A_FAULT: u64 = 10_000;
const SILENCE_AFTER_A_FAULT: Duration = Duration::from_secs(1);
const PRINTED_WIDTH: usize = 120;
/// What Rust prints as it aborts.
const OVERFLOW_MESSAGE: &str = "has overflowed its stack";

/// Whoever wants to see the steps.
#[derive(Default)]
pub struct Audience<'a> {
    pub animation: Option<Animation<'a>>,
    pub recording: Option<Recording>,
}

/// A give-up in the ending is only suspected, until `diagnosis::confirm` has seen it.
pub fn follow(
    puzzle: &Grid,
    replay: &mut Replay,
    audience: &mut Audience<'_>,
    max_steps: u64,
    ctrl_c: &CtrlC,
) -> Result<Ending> {
    let mut follower = Follower {
        replay,
        give_ups: GiveUps::new(puzzle),
        audience,
        max_steps,
        steps_heard: 0,
        refused: None,
        log: Log::default(),
    };
    let mut ending = listen(puzzle, &mut follower, ctrl_c)?;
    let Follower {
        give_ups,
        refused,
        log,
        ..
    } = follower;
    if let Ending::NoSolution(diagnosis) = &mut ending {
        diagnosis.give_up = give_ups.finish();
    }
    // Whatever happened after a fault, the fault came first.
    Ok(match replay.fault() {
        Some(fault) => {
            let advice = log
                .advice(&board_from(puzzle), fault)
                .unwrap_or(fault.advice());
            Ending::Fault {
                fault,
                refused,
                advice,
            }
        }
        None => ending,
    })
}

fn listen(puzzle: &Grid, follower: &mut Follower<'_, '_>, ctrl_c: &CtrlC) -> Result<Ending> {
    let mut worker = worker::start(puzzle)?;
    let mut decoder = Decoder::default();
    let audience = &follower.audience;
    let is_unseen = audience.animation.is_none() && audience.recording.is_some();
    let mut reassure_at = is_unseen.then(|| Instant::now() + PATIENCE);
    let mut silence = Duration::ZERO;
    loop {
        let (started, steps_before) = (Instant::now(), follower.steps_heard);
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

        if follower.steps_heard > steps_before {
            silence = Duration::ZERO;
        } else {
            // Time that the program spent suspended does not count against the search.
            silence += started.elapsed().min(10 * TICK);
            if let Some(animation) = &mut follower.audience.animation {
                animation.catch_up(follower.replay);
            }
        }
        let is_faulty = follower.replay.fault().is_some();
        if silence > SILENCE_ALLOWED || is_faulty && silence > SILENCE_AFTER_A_FAULT {
            return Ok(Ending::Silent);
        }
        if reassure_at.take_if(|time| *time < started).is_some() {
            say("Still searching. Ctrl-C stops, and writes the page with the steps so far.");
        }
    }
}

struct Follower<'a, 'b> {
    replay: &'a mut Replay,
    give_ups: GiveUps,
    audience: &'a mut Audience<'b>,
    max_steps: u64,
    steps_heard: u64,
    /// The faulty step, if it could not be taken on the board.
    refused: Option<Step>,
    log: Log,
}

impl Follower<'_, '_> {
    fn handle(&mut self, event: Event) -> Option<Ending> {
        match event {
            Event::Step(step) => self.step(step),
            Event::Printed(line) if line.contains(OVERFLOW_MESSAGE) => Some(Ending::Overflowed),
            Event::Printed(_) if self.replay.fault().is_some() => None,
            Event::Printed(line) => {
                self.printed(&clipped(&line, PRINTED_WIDTH));
                None
            }
            Event::Returned(answer) => Some(self.judge(&answer)),
            Event::Panicked(message) => Some(Ending::Panicked(message)),
        }
    }

    fn step(&mut self, step: Step) -> Option<Ending> {
        let earlier_fault = self.replay.fault();
        let last = earlier_fault.map_or(self.max_steps, |fault| {
            fault.step_number + STEPS_AFTER_A_FAULT
        });
        if self.steps_heard == last {
            return Some(Ending::TooLong);
        }
        self.steps_heard += 1;
        self.replay.step(step);
        self.log.step(step);
        // A repeat is the one faulty step that the replay takes.
        if self.replay.tally().steps() == self.steps_heard {
            self.take(step);
        } else if earlier_fault.is_none() {
            self.refused = Some(step);
        }
        None
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Place { row, col, digit } => self.give_ups.place(row, col, digit.get()),
            Step::Undo { row, col } => self.give_ups.undo(row, col),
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
        let built = self.give_ups.solution();
        if let (None, Some(built)) = (answer.first, built) {
            if Rules::is_solved(&board_from(&built)) {
                return Ending::LostSolution;
            }
            let advice = Some(MISJUDGED.to_owned());
            return Ending::NoSolution(Diagnosis {
                give_up: None,
                advice,
            });
        }
        let first = answer.first.as_ref().map(board_from);
        self.replay.finish(first.as_slice(), LIMIT);
        self.log.finish(first.as_slice(), LIMIT);
        match answer.boards {
            0 => Ending::NoSolution(Diagnosis::default()),
            _ if !answer.first_solves_the_puzzle => Ending::WrongSolution {
                is_misjudged: answer.first == built,
            },
            LIMIT => Ending::Solved,
            boards => Ending::IgnoredLimit(boards),
        }
    }

    fn has_lost_its_audience(&self) -> bool {
        (self.audience.animation.as_ref()).is_some_and(Animation::has_failed)
    }
}
