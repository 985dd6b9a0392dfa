//! `sudoku-lab solve`.

use std::io;

use sudoku_formats::{Format, Record, Status};

use crate::bulk::{self, Answer, Bottleneck, Page};
use crate::{args, output};

pub fn run(args: &args::Solve) -> anyhow::Result<u8> {
    let tally = bulk::run(
        &args.files.inputs()?,
        &args.machine,
        2,
        Bottleneck::Solving,
        |answer, page| report(&answer, args.format, page),
    )?;
    if !tally.cut_short {
        output::say(tally);
    }
    Ok(tally.exit_code())
}

#[inline]
fn report(answer: &Answer, format: Format, page: &mut Page) -> io::Result<()> {
    let status = page.note_status(answer);
    let outcome = answer.outcome.as_ref().ok();
    let solution = outcome.and_then(|(_, solutions)| solutions.first());
    if let (Some(solution), Format::Line) = (solution, format) {
        // The same line, without copying two grids into a record first.
        return page.writer(format).write_puzzle(None, solution);
    }
    let record = Record {
        name: answer.entry.name.clone(),
        line: answer.entry.line,
        puzzle: outcome.map(|(puzzle, _)| **puzzle),
        status,
        solution: solution.copied(),
        message: (format == Format::Json && status != Status::Solved)
            .then(|| answer.message())
            .flatten(),
    };
    page.writer(format).write(&record)
}
