//! Prints pages in input order, whichever thread finishes them first.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::Page;
use super::source::Chunk;
use crate::progress::Progress;
use crate::tally::Tally;

pub struct Printer {
    state: Mutex<State>,
    printed_more: Condvar,
    progress: Progress,
}

#[derive(Default)]
struct State {
    /// Pages that wait for their turn, by their first puzzle.
    waiting: BTreeMap<usize, Finished>,
    /// How many puzzles have been printed.
    printed: usize,
    /// The memory of printed pages.
    spare: Vec<Vec<u8>>,
    tally: Tally,
    failure: Option<anyhow::Error>,
}

struct Finished {
    page: Page,
    input: usize,
    last_line: usize,
}

impl Printer {
    pub fn new(progress: Progress) -> Printer {
        Printer {
            state: Mutex::default(),
            printed_more: Condvar::new(),
            progress,
        }
    }

    /// Prints the chunk's page if its turn has come, and any that waited for it. Returns a blank
    /// page, which reuses a printed one's memory if there is one.
    pub fn submit(&self, chunk: &Chunk, page: Page) -> Page {
        let last_line = chunk
            .entries
            .last()
            .and_then(|entry| entry.line)
            .unwrap_or(0);
        let mut state = self.lock();
        state.waiting.insert(
            chunk.first,
            Finished {
                page,
                input: chunk.input,
                last_line,
            },
        );
        // Only the thread that takes the next page out can move `printed` on, so it need not hold
        // the lock while it prints.
        while state.failure.is_none()
            && let Some(next) = state.take_next()
        {
            drop(state);
            let outcome = next.page.print(&self.progress);
            self.progress
                .update(next.page.index, next.input, next.last_line);
            state = self.lock();
            state.printed = next.page.index;
            state.tally += next.page.tally;
            state.failure = outcome.err();
            self.printed_more.notify_all();
            state.spare.push(next.page.results);
        }
        let mut results = state.spare.pop().unwrap_or_default();
        results.clear();
        Page {
            results,
            ..Page::default()
        }
    }

    /// Whether `count` puzzles have been printed. If it `may_wait`, it waits until they have.
    /// After a failed write, the answer is no.
    pub fn has_printed(&self, count: usize, may_wait: bool) -> bool {
        let must_wait =
            |state: &mut State| may_wait && state.printed < count && state.failure.is_none();
        let state = self.printed_more.wait_while(self.lock(), must_wait);
        state.is_ok_and(|state| state.printed >= count && state.failure.is_none())
    }

    pub fn finish(self) -> anyhow::Result<Tally> {
        let state = self
            .state
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        match state.failure {
            Some(error) => state.tally.stopped_by(error),
            None => Ok(state.tally),
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn take_next(&mut self) -> Option<Finished> {
        self.waiting.remove(&self.printed)
    }
}
