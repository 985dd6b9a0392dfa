//! The second process: it calls the student's `search` and reports what that does.

use std::env;
use std::io::{self, Write};
use std::process::{self, Command};

use anyhow::{Context, Result};
use part3_solver::{Step, search};
use sudoku_formats::Grid;
use sudoku_runner::Child;

use super::wire::{self, Answer};
use super::words::clipped;
use crate::solve::solves;
use crate::unfinished;
use crate::{board_from, grid_from};

/// Set to a puzzle's 81 characters, this variable makes the program a worker.
const PUZZLE_VARIABLE: &str = "PLAY_SUDOKU_WORKER";

/// The search that is shown ends at its first solution.
pub const LIMIT: usize = 1;

/// This many steps are sent one by one, so that a crash or a hang loses none. A write for every
/// step would make a long search several times slower, so later ones go in batches.
pub const STEPS_SENT_SINGLY: u64 = 100_000;
const BATCH_BYTES: usize = 4096;

/// Starts a second copy of this program on a puzzle.
pub fn start(puzzle: &Grid) -> Result<Child> {
    let child = env::current_exe().and_then(|program| {
        let mut command = Command::new(program);
        command.env(PUZZLE_VARIABLE, puzzle.to_string());
        Child::start_merged(command, b"")
    });
    child.context("cannot start the search")
}

/// In a worker, runs the search and exits. Otherwise does nothing.
pub fn take_over_if_asked() {
    let Ok(Ok(puzzle)) = env::var(PUZZLE_VARIABLE).map(|text| text.parse::<Grid>()) else {
        return;
    };
    sudoku_runner::end_with_parent();

    let mut outbox = Outbox::default();
    let end = unfinished::guard(|| Ok(run_search(&puzzle, &mut outbox)));
    let end = end.map_err(|panic| shortened(&panic.to_string()));
    wire::encode_end(end, &mut outbox.bytes);
    outbox.send();
    process::exit(0);
}

fn run_search(puzzle: &Grid, outbox: &mut Outbox) -> Answer {
    let puzzle = board_from(puzzle);
    let boards = search(&puzzle, LIMIT, &mut |step| outbox.add(step));
    Answer {
        boards: boards.len(),
        first: boards.first().map(grid_from),
        first_solves_the_puzzle: boards.first().is_some_and(|first| solves(first, &puzzle)),
    }
}

/// A failed `assert_eq!` on two boards makes a long message.
fn shortened(message: &str) -> String {
    let lines = message.trim().lines().take(12);
    let lines: Vec<String> = lines.map(|line| clipped(line, 400)).collect();
    lines.join("\n")
}

#[derive(Default)]
struct Outbox {
    bytes: Vec<u8>,
    steps: u64,
}

impl Outbox {
    fn add(&mut self, step: Step) {
        wire::encode_step(step, &mut self.bytes);
        self.steps += 1;
        if self.steps <= STEPS_SENT_SINGLY || self.bytes.len() >= BATCH_BYTES {
            self.send();
        }
    }

    fn send(&mut self) {
        if io::stderr().write_all(&self.bytes).is_err() {
            // Nobody is listening any more.
            process::exit(0);
        }
        self.bytes.clear();
    }
}
