//! `--format`: results for other programs.

use std::io::{self, Stdout};

use anyhow::{Context, Result};
use sudoku_formats::{Format, Status, Writer};

use crate::Mode;
use crate::message::CANNOT_WRITE;
use crate::puzzle::Puzzle;
use crate::solve::{Solver, record};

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
        let record = self.solver.solve(puzzle, |_, solution| {
            if self.waits_for_status {
                return Ok(());
            }
            let so_far = record(puzzle, Status::Solved, Some(solution));
            self.writer.write(&so_far).context(CANNOT_WRITE)
        })?;
        if self.waits_for_status || record.solution.is_none() {
            self.writer.write(&record).context(CANNOT_WRITE)?;
        }
        Ok(record.status)
    }
}
