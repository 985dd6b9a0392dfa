//! `sudoku-lab count`.

use std::io::Write;

use sudoku_formats::Status;

use crate::bulk::{self, Bottleneck};
use crate::{args, output};

pub fn run(args: &args::Count) -> anyhow::Result<u8> {
    // The summary tells one solution from several, whatever the limit.
    let limit = args.limit.max(2);
    let tally = bulk::run(
        &args.files.inputs()?,
        &args.machine,
        limit,
        Bottleneck::Solving,
        |answer, page| match answer.outcome {
            Ok((puzzle, solutions)) => {
                page.tally.add(solutions.status(puzzle));
                writeln!(page.results, "{}", solutions.count().min(args.limit))
            }
            Err(error) => {
                page.complain_unreadable(error);
                writeln!(page.results, "{}", Status::Unreadable)
            }
        },
    )?;
    if !tally.cut_short {
        output::say(format_args!("{tally}; counting stops at {}", args.limit));
    }
    Ok(if tally.of(Status::Unreadable) > 0 {
        Status::Unreadable.exit_code()
    } else {
        0
    })
}
