//! The second process: it calls the student's `search` and reports what that does.

use std::env;
use std::io::{self, Write};
use std::process::{self, Command};

use anyhow::{Context, Result};
use part3_solver::search;
use sudoku_grid::Grid;
use sudoku_moves::Move;
use sudoku_runner::Child;
use sudoku_words::{clipped, safe_text};

use super::wire::{self, Answer, LIMIT, STEPS_SENT_SINGLY};
use crate::convert::{board_from, grid_from, move_from};
use crate::failure::explain_panic;

/// Set to a puzzle's 81 characters, this variable makes the program a worker.
const PUZZLE_VARIABLE: &str = "PLAY_SUDOKU_WORKER";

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
    let end = sudoku_runner::catch(|| run_search(&puzzle, &mut outbox));
    let end = end.map_err(|panic| {
        // A failed `assert_eq!` on two boards makes a long message.
        let message = clipped(&safe_text(&panic.message), 12, 400);
        explain_panic(&panic.place, message.trim_end())
    });
    wire::encode_end(end, &mut outbox.bytes);
    outbox.send();
    process::exit(0);
}

fn run_search(puzzle: &Grid, outbox: &mut Outbox) -> Answer {
    let on_step = &mut |step| outbox.add(move_from(step));
    let boards = search(&board_from(puzzle), LIMIT, on_step);
    Answer {
        boards: boards.len(),
        first: boards.first().map(grid_from),
    }
}

#[derive(Default)]
struct Outbox {
    bytes: Vec<u8>,
    steps: u64,
}

impl Outbox {
    fn add(&mut self, step: Move) {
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
