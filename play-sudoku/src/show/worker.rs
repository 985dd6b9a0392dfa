//! The second process: it calls the student's `search` and reports what that does.

use std::io::{self, Write};
use std::{env, process, thread};

use anyhow::Result;
use part3_solver::{Step, search};
use sudoku_formats::Grid;

use super::wire::{self, Answer, Note};
use super::words::clipped;
use crate::grids::{board_from, grid_from};
use crate::search::{follow, solves};
use crate::unfinished;

/// Set to a puzzle's 81 characters, this variable makes the program a worker.
pub const PUZZLE_VARIABLE: &str = "PLAY_SUDOKU_WORKER";

/// The search that is shown ends at its first solution.
pub const LIMIT: usize = 1;

/// This many steps are sent one by one, so that a crash or a hang loses none. A write for every
/// step would make a long search several times slower, so later ones go in batches.
pub const STEPS_SENT_SINGLY: u64 = 100_000;
const BATCH_BYTES: usize = 4096;

/// In a worker, runs the search and exits. Otherwise does nothing.
pub fn take_over_if_asked() {
    let Ok(Ok(puzzle)) = env::var(PUZZLE_VARIABLE).map(|text| text.parse::<Grid>()) else {
        return;
    };
    // Standard input closes when the first process ends, however it ends.
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::exit(0);
    });

    let mut outbox = Outbox::default();
    let note = match unfinished::guard(|| run_search(&puzzle, &mut outbox)) {
        Ok(answer) => Note::Returned(answer),
        Err(panic) => Note::Panicked(shortened(&panic.to_string())),
    };
    wire::encode_note(&note, &mut outbox.bytes);
    outbox.send();
    process::exit(0);
}

fn run_search(puzzle: &Grid, outbox: &mut Outbox) -> Result<Answer> {
    let mut position = *puzzle;
    let mut steps_built_a_solution = solves(&position, puzzle);
    let boards = search(&board_from(puzzle), LIMIT, &mut |step| {
        outbox.add(step);
        follow(&mut position, step);
        steps_built_a_solution |= solves(&position, puzzle);
    });
    let first = boards.first().map(grid_from);
    Ok(Answer {
        boards: boards.len(),
        first: first.map(|grid| grid.to_string()),
        first_solves_the_puzzle: first.is_some_and(|grid| solves(&grid, puzzle)),
        steps_built_a_solution,
    })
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
