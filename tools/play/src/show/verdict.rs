//! What is said about a search once it is over.

use anyhow::Result;
use sudoku_formats::Status;
use sudoku_grid::{Grid, Picture};
use sudoku_moves::{Fault, Move, Replay};
use sudoku_words::grouped;

use crate::failure::Stop;
use crate::message::{print_line, say};

pub struct Verdict {
    pub kind: Kind,
    /// What happened, in a sentence.
    pub headline: String,
    /// What else was seen, a sentence or two each.
    pub details: Vec<String>,
    /// The moment at which the search went wrong, if its moves show one.
    pub fault: Option<Fault>,
    pub solution: Option<Grid>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Solved,
    NoSolution,
    Interrupted,
    Wrong,
}

impl Kind {
    /// As the page knows it.
    pub fn name(self) -> &'static str {
        ["solved", "no-solution", "interrupted", "wrong"][self as usize]
    }
}

impl Verdict {
    pub fn new(kind: Kind, headline: String) -> Verdict {
        Verdict {
            kind,
            headline,
            details: Vec::new(),
            fault: None,
            solution: None,
        }
    }

    /// The step that made no sense, if it could not be taken on the board.
    pub fn refused_step(&self) -> Option<Move> {
        self.fault.as_ref()?.refused()
    }

    /// Prints it and returns the puzzle's status, or returns it as the error that ends the run.
    pub fn report(&self, replay: &Replay) -> Result<Status> {
        let mut details = self.details.clone();
        // An animation's last frame shows a fault that is in the last position.
        let is_earlier = |fault: &&Fault| fault.position != *replay.position();
        if let Some(fault) = self.fault.as_ref().filter(is_earlier) {
            let picture = Picture::new(&fault.position).filled_in_since(replay.puzzle());
            let picture = picture.marked(fault.cells()).coloured(true);
            let step = grouped(fault.step_number);
            details.push(format!("\nThe board after step {step}:\n\n{picture}"));
        }
        let whole = format!("{}\n{}", self.headline, details.join("\n"));
        let whole = whole.trim_end().to_owned();
        let status = match self.kind {
            Kind::Solved => Status::Solved,
            Kind::NoSolution => Status::NoSolution,
            Kind::Interrupted => return Err(Stop::Interrupted(whole).into()),
            Kind::Wrong => return Err(Stop::PartFailed(whole).into()),
        };
        print_line(&self.headline)?;
        details.iter().for_each(say);
        Ok(status)
    }
}

/// With its capital and its full stop.
pub fn sentence(fault: &Fault) -> String {
    let mut sentence = format!("{fault}.");
    sentence[..1].make_ascii_uppercase();
    sentence
}
