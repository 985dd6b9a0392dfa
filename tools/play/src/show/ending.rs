//! The ways in which a search can end, and what to say about each.

use std::process::ExitStatus;
use std::time::Duration;

use anyhow::Result;
use part3_solver::{Fault, FaultKind, Replay, Step};
use sudoku_formats::Status;
use sudoku_moves::give_up::GiveUp;
use sudoku_words::counted;

use super::diagnosis::Diagnosis;
use super::interrupt::Interrupted;
use super::worker::{LIMIT, STEPS_SENT_SINGLY};
use crate::unfinished::PartFailed;

/// How long a search may run without reporting a step.
pub const SILENCE_ALLOWED: Duration = Duration::from_secs(5);
pub const MISJUDGED: &str = "Look at part 2 first: the steps built a right solution, and is_solved() \
                             rejects it. `cargo course check part2` says more.";

pub enum Ending {
    Solved,
    NoSolution(Diagnosis),
    /// `refused` is the faulty step, if it could not be taken on the board.
    Fault {
        fault: Fault,
        refused: Option<Step>,
        advice: &'static str,
    },
    WrongSolution {
        /// Whether the board is right, and part 2 wrong.
        is_misjudged: bool,
    },
    LostSolution,
    /// It returned this many boards.
    IgnoredLimit(usize),
    Panicked(String),
    Overflowed,
    Exited(ExitStatus),
    Silent,
    TooLong,
    Interrupted,
}

impl Ending {
    /// What happened, in a sentence.
    pub fn headline(&self, replay: &Replay) -> String {
        let steps = counted(replay.tally().steps(), "step");
        let work = format!(
            "{steps}: {}, {}, greatest depth {}",
            counted(replay.tally().placements, "placement"),
            counted(replay.tally().undos, "undo"),
            replay.tally().greatest_depth
        );
        match self {
            Ending::Solved => format!("Solved in {work}."),
            Ending::NoSolution(_) => format!("No solution found in {work}."),
            Ending::Fault { fault, .. } => format!("Something is wrong: {fault}."),
            Ending::WrongSolution { .. } => {
                format!("After {steps}, search() returned a board that is_solved() rejects.")
            }
            Ending::LostSolution => {
                "The steps built a solution, but search() did not return it.".to_owned()
            }
            Ending::IgnoredLimit(boards) => {
                format!("search() returned {boards} boards, but its limit was {LIMIT}.")
            }
            Ending::Panicked(_) => format!("The search broke off after {steps}."),
            Ending::Overflowed => format!("The search overflowed its stack after {steps}."),
            Ending::Exited(how) => format!("The search ended the program after {steps} ({how})."),
            Ending::Silent => format!(
                "The search was stopped after {steps}: it reported none for {} seconds.",
                SILENCE_ALLOWED.as_secs()
            ),
            Ending::TooLong => format!("The search was stopped, unfinished, after {steps}."),
            Ending::Interrupted => format!("Interrupted after {work}."),
        }
    }

    /// What to look for in the solver, if anything may be wrong.
    pub fn advice(&self, replay: &Replay) -> Option<String> {
        let advice = match self {
            Ending::Solved | Ending::Interrupted => return None,
            Ending::NoSolution(diagnosis) => return diagnosis.advice.clone(),
            Ending::Fault { advice, .. } => advice,
            Ending::WrongSolution { is_misjudged: true } => MISJUDGED,
            Ending::WrongSolution { .. } => {
                "A full board is a solution only if none of its placements broke a rule."
            }
            Ending::LostSolution => {
                "When the board is full, keep a copy of it, and pass it up through every call."
            }
            Ending::IgnoredLimit(_) => {
                "After each recursive call, return if there are enough solutions."
            }
            Ending::Panicked(message) => message,
            Ending::Overflowed => {
                "The recursion never reaches its base case. Each call needs a board with one \
                 empty cell fewer than its caller's."
            }
            Ending::Exited(_) => "search() should return its solutions, and never exit.",
            Ending::Silent => {
                "Look for a loop that never ends, or for placements that on_step is not told of."
            }
            Ending::TooLong => {
                "Check that a digit is dropped as soon as it breaks a rule. If the solver is \
                 right but slow, try an easier puzzle or a higher --max-steps."
            }
        };
        let fell_silent = matches!(
            self,
            Ending::Overflowed | Ending::Exited(_) | Ending::Silent
        );
        if fell_silent && replay.tally().steps() >= STEPS_SENT_SINGLY {
            return Some(format!(
                "{advice}\nIts last thousand steps or so may be missing."
            ));
        }
        Some(advice.to_owned())
    }

    /// Where the search gave up too early, if it did.
    pub fn give_up(&self) -> Option<&GiveUp> {
        match self {
            Ending::NoSolution(diagnosis) => diagnosis.give_up.as_ref(),
            _ => None,
        }
    }

    /// The step that made no sense, if it could not be taken on the board.
    pub fn refused_step(&self) -> Option<Step> {
        match self {
            Ending::Fault { refused, .. } => *refused,
            _ => None,
        }
    }

    /// The cell to look at, if the steps made no sense.
    pub fn faulty_cell(&self, replay: &Replay) -> Option<(usize, usize)> {
        let Ending::Fault { fault, .. } = self else {
            return None;
        };
        let repeating = self.first_reached_at().and(replay.latest());
        fault.cell().or(repeating.map(Step::cell))
    }

    /// If the search repeated a position, the step at which it was there before.
    pub fn first_reached_at(&self) -> Option<u64> {
        match self {
            Ending::Fault { fault, .. } => match fault.kind {
                FaultKind::PositionRepeated { first_step_number } => Some(first_step_number),
                _ => None,
            },
            _ => None,
        }
    }

    /// The puzzle's status, or the error that ends the run.
    pub fn status(&self, replay: &Replay) -> Result<Status> {
        let headline = self.headline(replay);
        match (self, self.advice(replay)) {
            (Ending::Solved, _) => Ok(Status::Solved),
            (Ending::NoSolution(_), _) => Ok(Status::NoSolution),
            (_, Some(advice)) => Err(PartFailed(format!("{headline}\n{advice}")).into()),
            (_, None) => Err(Interrupted(headline).into()),
        }
    }
}
