//! Runs the solver over whole files, on every core, in flat memory.
//!
//! Every thread does the same: it takes a chunk of puzzles, solves them, formats a page of
//! results, and hands that to the printer. It takes its next chunk before the last one is done,
//! so its lanes never run dry.

mod answer;
mod page;
mod printer;
mod source;

use std::collections::VecDeque;
use std::io;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use sudoku_formats::{Entry, Input};
use sudoku_lab::{InstructionSet, Solver};

use crate::args::Machine;
use crate::progress::Progress;
use crate::tally::Tally;
pub use answer::Answer;
pub use page::Page;
use printer::Printer;
pub use source::Bottleneck;
use source::{Chunk, Source};

/// How many puzzles may be read and not yet printed. This is what keeps memory flat. Each thread
/// may hold an equal share of them, but no fewer than fill its lanes.
const MOST_IN_HAND: usize = 48_000;
const SMALLEST_SHARE: usize = 640;
const SMALLEST_CHUNK: usize = 64;
const LARGEST_CHUNK: usize = 1024;

/// Counts each puzzle's solutions up to `limit`, and prints what `report` makes of them.
pub fn run(
    inputs: &[Input],
    machine: &Machine,
    limit: u64,
    bottleneck: Bottleneck,
    report: impl Fn(Answer, &mut Page) -> io::Result<()> + Sync,
) -> anyhow::Result<Tally> {
    let threads = machine.threads();
    let share = SMALLEST_SHARE.max(MOST_IN_HAND / threads);
    let shared = Shared {
        inputs,
        source: Mutex::new(Source::new(inputs, bottleneck)),
        bottleneck,
        printer: Printer::new(Progress::through(inputs)),
        share,
        most_in_hand: share * threads,
    };
    let work = || Worker::new(&shared, limit, machine.instructions()).run(&report);
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no more threads to give, the others do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    shared.printer.finish()
}

struct Shared<'a> {
    inputs: &'a [Input],
    source: Mutex<Source<'a>>,
    printer: Printer,
    bottleneck: Bottleneck,
    share: usize,
    most_in_hand: usize,
}

struct Worker<'a, 'inputs> {
    shared: &'a Shared<'inputs>,
    solver: Solver,
    /// The chunks whose puzzles are in the solver, oldest first.
    chunks: VecDeque<Chunk>,
    /// The oldest chunk's page, and how many of its entries that covers.
    page: Page,
    reported: usize,
    /// Memory from earlier chunks. Asking the system for it again would cost a tenth of the time.
    spare: Vec<Vec<Entry>>,
    chunk_size: usize,
    last_read: Instant,
}

impl<'a, 'inputs> Worker<'a, 'inputs> {
    fn new(shared: &'a Shared<'inputs>, limit: u64, instructions: InstructionSet) -> Self {
        Worker {
            shared,
            solver: Solver::with_instructions(limit, instructions),
            chunks: VecDeque::new(),
            page: Page::default(),
            reported: 0,
            spare: Vec::new(),
            chunk_size: SMALLEST_CHUNK,
            last_read: Instant::now(),
        }
    }

    fn run(mut self, report: &impl Fn(Answer, &mut Page) -> io::Result<()>) {
        loop {
            while self.solver.wants_more()
                && let Some(chunk) = self.read_chunk()
            {
                for puzzle in chunk.entries.iter().flat_map(|entry| &entry.grid) {
                    self.solver.push(puzzle);
                }
                self.chunks.push_back(chunk);
            }
            if self.chunks.is_empty() {
                return;
            }
            self.solver.work();
            while self.report_oldest_chunk(report).is_some() {}
        }
    }

    /// A thread with work in hand never waits: not for a pipe, a lock or the printer.
    fn read_chunk(&mut self) -> Option<Chunk> {
        let Shared {
            source,
            printer,
            most_in_hand,
            ..
        } = self.shared;
        let may_wait = self.chunks.is_empty();
        let held: usize = self.chunks.iter().map(|chunk| chunk.entries.len()).sum();
        if held >= self.shared.share
            || (!may_wait && self.shared.bottleneck == Bottleneck::Reporting)
        {
            return None;
        }
        let mut source = if may_wait {
            source.lock().ok()?
        } else {
            source.try_lock().ok()?
        };
        if !printer.has_printed(
            source.puzzles_read().saturating_sub(*most_in_hand),
            may_wait,
        ) {
            return None;
        }
        let chunk = source.next(
            self.chunk_size,
            may_wait,
            self.spare.pop().unwrap_or_default(),
        )?;

        // Large chunks save system calls on easy puzzles, and small ones share out hard puzzles.
        let was_quick = self.last_read.elapsed() < Duration::from_micros(500);
        let size = if was_quick {
            self.chunk_size * 2
        } else {
            self.chunk_size / 2
        };
        self.chunk_size = size.clamp(SMALLEST_CHUNK, LARGEST_CHUNK.min(self.shared.share / 4));
        self.last_read = Instant::now();
        Some(chunk)
    }

    /// Reports the answers that are ready. Returns `None` unless that finishes a chunk.
    fn report_oldest_chunk(
        &mut self,
        report: &impl Fn(Answer, &mut Page) -> io::Result<()>,
    ) -> Option<()> {
        let chunk = self.chunks.front()?;
        if self.reported == 0 {
            self.page.index = chunk.first;
            self.page.results.reserve(82 * chunk.entries.len());
        }
        let input = &self.shared.inputs[chunk.input];
        for entry in &chunk.entries[self.reported..] {
            let outcome = match &entry.grid {
                Ok(puzzle) => Ok((puzzle, self.solver.pop()?)),
                Err(error) => Err(error),
            };
            report(
                Answer {
                    input,
                    entry,
                    outcome,
                },
                &mut self.page,
            )
            .expect("a page is in memory");
            self.page.index += 1;
            self.reported += 1;
        }
        self.page = self
            .shared
            .printer
            .submit(chunk, std::mem::take(&mut self.page));
        self.spare.push(self.chunks.pop_front()?.entries);
        self.reported = 0;
        Some(())
    }
}
