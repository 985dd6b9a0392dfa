//! `--format`: results for other programs.

use std::io::{self, Stdout};

use anyhow::{Context, Result};
use sudoku_formats::{Format, Status, Writer};

use crate::message::CANNOT_WRITE;
use crate::mode::Mode;
use crate::puzzle::Puzzle;
use crate::solve::{Solver, judge, record};

pub struct Export {
    solver: Solver,
    writer: Writer<Stdout>,
    /// JSON shows whether there is a second solution, so it cannot be written before that is known.
    waits_for_status: bool,
}

impl Export {
    pub fn new(solver: Solver, format: Format) -> Export {
        Export {
            solver,
            writer: Writer::new(io::stdout(), format),
            waits_for_status: format == Format::Json,
        }
    }
}

impl Mode for Export {
    fn handle(&mut self, puzzle: &Puzzle) -> Result<Status> {
        let mut written_early = None;
        let meanwhile = |solution: &_| {
            let so_far = record(puzzle, Status::Solved, Some(solution));
            written_early = (!self.waits_for_status).then(|| self.writer.write(&so_far));
        };
        let find = |board: &_| self.solver.both_at_once(puzzle, board, meanwhile);
        let record = judge(puzzle, find)?;
        let written = written_early.unwrap_or_else(|| self.writer.write(&record));
        written.context(CANNOT_WRITE)?;
        Ok(record.status)
    }
}
