//! What the flags choose between.

use anyhow::Result;
use sudoku_formats::Status;
use sudoku_words::printable;

use crate::message::print_line;
use crate::puzzle::Puzzle;

/// Something to do with each puzzle of a run.
pub trait Mode {
    fn handle(&mut self, puzzle: &Puzzle) -> Result<Status>;

    fn has_had_enough(&self) -> bool {
        false
    }

    fn finish(&mut self) -> Result<()> {
        Ok(())
    }
}

/// What goes above each board: a gap after the one before, and the puzzle's name.
#[derive(Default)]
pub struct Headings {
    started: bool,
}

impl Headings {
    pub fn print(&mut self, name: Option<&str>) -> Result<()> {
        if self.started {
            print_line("")?;
        }
        self.started = true;
        name.map_or(Ok(()), |name| print_line(printable(name)))
    }
}
