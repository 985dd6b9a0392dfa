//! `sudoku-lab convert`.

use sudoku_formats::{Record, Status};

use crate::args;
use crate::bulk::Page;
use crate::progress::Progress;

pub fn run(args: &args::Convert) -> anyhow::Result<u8> {
    let inputs = args.files.inputs()?;
    let progress = Progress::through(&inputs);
    let mut page = Page::default();
    let mut entries = Vec::new();
    for (part, input) in inputs.iter().enumerate() {
        let mut reader = input.open();
        while reader.read_batch(&mut entries, 1024) > 0 {
            for entry in entries.drain(..) {
                match &entry.grid {
                    Ok(puzzle) => page
                        .writer(args.format)
                        .write_puzzle(entry.name.as_deref(), puzzle)?,
                    Err(error) => {
                        page.complain_unreadable(error);
                        page.writer(args.format).write(&Record {
                            name: entry.name,
                            line: entry.line,
                            puzzle: None,
                            status: Status::Unreadable,
                            solution: None,
                            message: Some(error.to_string()),
                        })?;
                    }
                }
                page.index += 1;
                progress.update(page.index, part, entry.line.unwrap_or(0));
            }
            if let Err(error) = page.print(&progress) {
                return Ok(page.tally.stopped_by(error)?.exit_code());
            }
            page.results.clear();
            page.messages.clear();
        }
    }
    Ok(page.tally.exit_code())
}
