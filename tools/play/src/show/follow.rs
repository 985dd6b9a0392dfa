//! Follows a worker's search until it ends, makes no sense, or has to be stopped.

use std::process::ExitStatus;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use sudoku_moves::{Fault, Move, Replay};
use sudoku_runner::Heard;

use super::animation::Animation;
use super::interrupt::CtrlC;
use super::recording::Recording;
use super::wire::{Answer, Decoder, Event, LIMIT};
use super::words::clipped;
use super::worker;
use crate::message::say;

/// How long a search may run without reporting a step.
pub const SILENCE_ALLOWED: Duration = Duration::from_secs(5);
/// How often a silent search is looked in on.
const TICK: Duration = Duration::from_millis(50);
/// How long a search may run with nothing on the screen.
const PATIENCE: Duration = Duration::from_secs(2);
const PRINTED_WIDTH: usize = 120;
/// What Rust prints as it aborts.
const OVERFLOW_MESSAGE: &str = "has overflowed its stack";

/// Whoever wants to see the steps.
#[derive(Default)]
pub struct Audience<'a> {
    pub animation: Option<Animation<'a>>,
    pub recording: Option<Recording>,
}

pub enum Ending {
    Returned(Answer),
    /// A step made no sense.
    Fault(Fault),
    Panicked(String),
    Overflowed,
    Exited(ExitStatus),
    Silent,
    TooLong,
    Interrupted,
}

/// Starts a search of the replay's puzzle, and passes on its steps.
pub fn follow(
    replay: &mut Replay,
    audience: &mut Audience<'_>,
    max_steps: u64,
    ctrl_c: &CtrlC,
) -> Result<Ending> {
    let mut worker = worker::start(replay.puzzle())?;
    let mut decoder = Decoder::default();
    let is_unseen = audience.animation.is_none() && audience.recording.is_some();
    let mut reassure_at = is_unseen.then(|| Instant::now() + PATIENCE);
    let mut silence = Duration::ZERO;
    loop {
        let (started, tally_before) = (Instant::now(), replay.tally());
        let heard = worker.listen(TICK).context("cannot follow the search")?;
        if let Heard::Output(_, bytes) = &heard {
            decoder.feed(bytes);
        }
        while !ctrl_c.was_pressed()
            && let Some(event) = decoder.next_event()
        {
            if let Some(ending) = handle(event, replay, audience, max_steps) {
                return Ok(ending);
            }
        }
        if ctrl_c.was_pressed() || (audience.animation.as_ref()).is_some_and(Animation::has_failed)
        {
            return Ok(Ending::Interrupted);
        }
        if let Heard::Exit(exit) = heard {
            // On Windows, Ctrl-C ends the worker too, and may reach it first.
            thread::sleep(TICK);
            let ending = (!ctrl_c.was_pressed()).then_some(Ending::Exited(exit));
            return Ok(ending.unwrap_or(Ending::Interrupted));
        }

        if replay.tally() != tally_before {
            silence = Duration::ZERO;
        } else {
            // Time that the program spent suspended does not count against the search.
            silence += started.elapsed().min(10 * TICK);
            if let Some(animation) = &mut audience.animation {
                animation.catch_up(replay);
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

fn handle(
    event: Event,
    replay: &mut Replay,
    audience: &mut Audience<'_>,
    max_steps: u64,
) -> Option<Ending> {
    match event {
        Event::Step(_) if replay.tally().steps() == max_steps => Some(Ending::TooLong),
        Event::Step(step) => {
            replay.step(step);
            if replay.fault().and_then(Fault::refused).is_none() {
                audience.see_step(step, replay);
            }
            replay.fault().cloned().map(Ending::Fault)
        }
        Event::Printed(line) if line.contains(OVERFLOW_MESSAGE) => Some(Ending::Overflowed),
        Event::Printed(line) => {
            audience.see_printed(&clipped(&line, PRINTED_WIDTH), replay);
            None
        }
        Event::Returned(answer) => {
            replay.finish(answer.first.as_slice(), LIMIT);
            Some(Ending::Returned(answer))
        }
        Event::Panicked(message) => Some(Ending::Panicked(message)),
    }
}

impl Audience<'_> {
    fn see_step(&mut self, step: Move, replay: &Replay) {
        if let Some(recording) = &mut self.recording {
            recording.step(step, replay.stack().len());
        }
        if let Some(animation) = &mut self.animation {
            animation.step(step, replay);
        }
    }

    fn see_printed(&mut self, line: &str, replay: &Replay) {
        if let Some(recording) = &mut self.recording {
            recording.printed(line);
        }
        if let Some(animation) = &mut self.animation {
            animation.printed(line, replay);
        }
    }
}
