//! What one chunk of puzzles prints.

use std::fmt::Write;

use sudoku_formats::{Format, ReadError, Status, Writer};

use super::Answer;
use crate::output;
use crate::progress::Progress;
use crate::tally::Tally;

#[derive(Default)]
pub struct Page {
    /// How many puzzles come before the next one, in all inputs.
    pub index: usize,
    /// For standard output.
    pub results: Vec<u8>,
    /// For standard error.
    pub messages: String,
    pub tally: Tally,
}

impl Page {
    /// A writer for the next puzzle.
    #[inline]
    pub fn writer(&mut self, format: Format) -> Writer<&mut Vec<u8>> {
        let coloured = format == Format::Pretty && output::has_colour();
        Writer::new(&mut self.results, format)
            .starting_at(self.index)
            .coloured(coloured)
    }

    /// Counts the answer's status and returns it. If there is no solution, a message says why.
    #[inline]
    pub fn note_status(&mut self, answer: &Answer) -> Status {
        match &answer.outcome {
            Ok((puzzle, solutions)) => {
                let status = solutions.status(puzzle);
                self.tally.add(status);
                if solutions.count() == 0 {
                    let (place, message) = (answer.place(), answer.message().unwrap_or_default());
                    let _ = writeln!(self.messages, "{place}: {message}");
                }
                status
            }
            Err(error) => {
                self.complain_unreadable(error);
                Status::Unreadable
            }
        }
    }

    /// Counts a puzzle as unreadable, and says why.
    pub fn complain_unreadable(&mut self, error: &ReadError) {
        self.tally.add(Status::Unreadable);
        let _ = writeln!(self.messages, "{error}");
        if let Some(excerpt) = error.excerpt() {
            let _ = writeln!(self.messages, "{excerpt}");
        }
    }

    pub fn print(&self, progress: &Progress) -> anyhow::Result<()> {
        if output::is_terminal() {
            progress.make_room(|| output::print(&self.results))?;
        } else {
            output::print(&self.results)?;
        }
        if let Some(messages) = self.messages.strip_suffix('\n') {
            progress.make_room(|| output::say(messages));
        }
        Ok(())
    }
}
