use std::fmt;

use crate::step::{cell_name, counted};

/// The first thing in a search that made no sense, as found by a [`Replay`](crate::Replay).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fault {
    /// The step at fault, from 1. If the search's end is at fault, this is how many steps it took.
    pub step_number: u64,
    /// What was wrong.
    pub kind: FaultKind,
}

/// The ways in which the steps of a search can make no sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// The step names a cell that does not exist.
    OffTheBoard { row: usize, col: usize },
    /// The step changes a given.
    GivenOverwritten { row: usize, col: usize },
    /// The step places a digit on top of an earlier placement.
    PlacedTwice { row: usize, col: usize },
    /// The search ran out of things to try, but left this placement on the board.
    NeverUndone { row: usize, col: usize },
    /// The step undoes a cell that is empty.
    NothingToUndo { row: usize, col: usize },
    /// The step undoes another cell while this later placement is still on the board.
    UndoOutOfOrder { row: usize, col: usize },
    /// The step leads to a position that the search reached before, at this step.
    PositionRepeated { first_step_number: u64 },
    /// The search returned a board that its steps never reached.
    ResultNeverBuilt,
}

impl Fault {
    /// The cell to look at, if there is one on the board.
    pub fn cell(&self) -> Option<(usize, usize)> {
        match self.kind {
            FaultKind::GivenOverwritten { row, col }
            | FaultKind::PlacedTwice { row, col }
            | FaultKind::NeverUndone { row, col }
            | FaultKind::NothingToUndo { row, col }
            | FaultKind::UndoOutOfOrder { row, col } => Some((row, col)),
            FaultKind::OffTheBoard { .. }
            | FaultKind::PositionRepeated { .. }
            | FaultKind::ResultNeverBuilt => None,
        }
    }

    /// What to look for in the solver, as far as this one fault shows.
    pub fn advice(&self) -> &'static str {
        match self.kind {
            FaultKind::OffTheBoard { .. } => "Rows and columns in a Step count from 0 to 8.",
            FaultKind::GivenOverwritten { .. } => "Only an empty cell may be filled.",
            FaultKind::PlacedTwice { .. }
            | FaultKind::NeverUndone { .. }
            | FaultKind::UndoOutOfOrder { .. } => {
                "When a digit leads nowhere, empty its cell and report Step::Undo before you try \
                 the next digit or return."
            }
            FaultKind::NothingToUndo { .. } => {
                "Report one Step::Undo for each Step::Place, and none for a digit that you skipped."
            }
            FaultKind::PositionRepeated { .. } => {
                "When no digit works in a cell, return. Moving on to the next empty cell only \
                 tries the same boards again in another order."
            }
            FaultKind::ResultNeverBuilt if self.step_number == 0 => {
                "Report Step::Place to on_step for every digit that you put down."
            }
            FaultKind::ResultNeverBuilt => {
                "Report Step::Place for every digit that you put down, and return only full boards."
            }
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let step = self.step_number;
        match self.kind {
            FaultKind::OffTheBoard { row, col } => {
                let cell = cell_name(row, col);
                write!(f, "step {step} names {cell}, which is not on the board")
            }
            FaultKind::GivenOverwritten { row, col } => {
                let cell = cell_name(row, col);
                write!(f, "step {step} changes {cell}, which is a given")
            }
            FaultKind::PlacedTwice { row, col } => write!(
                f,
                "step {step} fills {}, but the placement there was never undone",
                cell_name(row, col)
            ),
            FaultKind::NeverUndone { row, col } => write!(
                f,
                "the search ended after {}, but the placement at {} was never undone",
                counted(step, "step"),
                cell_name(row, col)
            ),
            FaultKind::NothingToUndo { row, col } => {
                let cell = cell_name(row, col);
                write!(f, "step {step} undoes {cell}, which is empty")
            }
            FaultKind::UndoOutOfOrder { row, col } => write!(
                f,
                "step {step} is an undo out of order: the later placement at {} is still there",
                cell_name(row, col)
            ),
            FaultKind::PositionRepeated { first_step_number } => write!(
                f,
                "step {step} reaches the same position as step {first_step_number}"
            ),
            FaultKind::ResultNeverBuilt => write!(
                f,
                "the search returned a board that its {} never built",
                counted(step, "step")
            ),
        }
    }
}
