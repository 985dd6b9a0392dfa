//! `sudoku-lab generate`.

use std::hash::{BuildHasher, RandomState};

use sudoku_formats::{Format, Record, Status};
use sudoku_lab::{Generated, Generator};

use crate::bulk::Page;
use crate::progress::Progress;
use crate::{args, output, sheet};

/// Results are printed once there are this many bytes of them.
const PAGE_SIZE: usize = 1 << 15;

pub fn run(args: &args::Generate) -> anyhow::Result<u8> {
    let check = |path| sheet::check(path, args.count);
    let sheet_file = args.sheet.as_deref().map(check).transpose()?;
    let seed = args.seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        output::say(format_args!("Using --seed {seed}"));
        seed
    });
    let count = args.count;
    let progress = Progress::start(move || Some(vec![count as u64]));
    let puzzles = Generator::new(seed)
        .level(args.level)
        .symmetry(args.symmetry)
        .threads(args.machine.threads())
        .instructions(args.machine.instructions())
        .generate(count)
        .zip(1..)
        .map(|(generated, made)| {
            progress.update(made, 0, made);
            generated
        });

    if let Some(file) = &sheet_file {
        // The sheet comes first, so that a closed pipe cannot cut it short.
        let puzzles: Vec<_> = puzzles.collect();
        sheet::write(file, &puzzles, seed)?;
        print(puzzles.into_iter(), args.format, &progress)?;
    } else {
        print(puzzles, args.format, &progress)?;
    }
    Ok(0)
}

fn print(
    puzzles: impl Iterator<Item = Generated>,
    format: Format,
    progress: &Progress,
) -> anyhow::Result<()> {
    let mut page = Page::default();
    for Generated {
        puzzle, solution, ..
    } in puzzles
    {
        if format == Format::Json {
            page.writer(format).write(&Record {
                name: None,
                line: None,
                puzzle: Some(puzzle),
                status: Status::Solved,
                solution: Some(solution),
                message: None,
            })?;
        } else {
            page.writer(format).write_puzzle(None, &puzzle)?;
        }
        page.index += 1;
        if page.results.len() >= PAGE_SIZE {
            page.print(progress)?;
            page.results.clear();
        }
    }
    page.print(progress)
}
