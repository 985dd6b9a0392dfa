//! What was seen in a search's moves, and the sentence that says so.

use std::fmt;

use sudoku_grid::{Cell, Grid};
use sudoku_words::{cell_name, counted, grouped, listed};

use crate::moves::Move;

/// A moment at which a search went wrong. It displays as a sentence without capital or full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The move at fault, from 1. If no single move is at fault, this many had been made.
    pub step_number: u64,
    /// The board that the moves had built by then, without a [`refused`](Self::refused) move.
    pub position: Grid,
    pub kind: FaultKind,
}

/// The first seven come from [`Replay::fault`](crate::Replay::fault), and the rest only from
/// [`Replay::clue`](crate::Replay::clue).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// The move names a cell that does not exist.
    OffTheBoard(Move),
    /// The move names a given.
    OnAGiven(Move),
    /// The move places a digit on top of an earlier one, or undoes an empty cell.
    NotUndoneOrNotPlaced(Move),
    /// The move undoes another cell while this later placement is still on the board.
    UndoOutOfOrder { undo: Move, later: Cell },
    /// A placement in `cell` led to the position that one in `first_cell` had led to before.
    PositionRepeated {
        cell: Cell,
        first_cell: Cell,
        first_step_number: u64,
    },
    /// The search ran out of things to try, but left the placement in this cell on the board.
    NeverUndone(Cell),
    /// The search returned a board that its moves never built. If it stopped at a placement, this
    /// is the first cell in which the two differ, with the returned board's digit.
    ResultNeverBuilt(Option<(Cell, u8)>),
    /// The search went deeper from a placement whose digit a peer holds too.
    WentOnFromAClash { cell: Cell, peer: Cell },
    /// The search left a cell in which it had tried some digits, although others fitted.
    GaveUpOnACell {
        cell: Cell,
        tried: Vec<u8>,
        untried: Vec<u8>,
    },
    /// The search tried nothing from a position that was no dead end. The moves do not show which
    /// cell it had in view, so none is marked.
    TurnedBack,
    /// The moves built a solution that the search did not return.
    SolutionLost,
}

impl Fault {
    /// The cells of the position that show the fault. All of them are on the board.
    pub fn cells(&self) -> Vec<Cell> {
        use FaultKind::*;
        match self.kind {
            OnAGiven(step) | NotUndoneOrNotPlaced(step) => vec![step.cell()],
            UndoOutOfOrder { later: cell, .. }
            | NeverUndone(cell)
            | ResultNeverBuilt(Some((cell, _)))
            | GaveUpOnACell { cell, .. } => vec![cell],
            PositionRepeated {
                cell, first_cell, ..
            } if cell == first_cell => vec![cell],
            PositionRepeated {
                cell,
                first_cell: other,
                ..
            }
            | WentOnFromAClash { cell, peer: other } => vec![cell, other],
            OffTheBoard(_) | ResultNeverBuilt(None) | TurnedBack | SolutionLost => Vec::new(),
        }
    }

    /// The move at fault, if it could not be made on the board.
    pub fn refused(&self) -> Option<Move> {
        use FaultKind::*;
        match self.kind {
            OffTheBoard(step) | OnAGiven(step) | NotUndoneOrNotPlaced(step) => Some(step),
            UndoOutOfOrder { undo, .. } => Some(undo),
            _ => None,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use FaultKind::*;
        let step = format!("step {}", grouped(self.step_number));
        let steps = counted(self.step_number, "step");
        let held_in = |(row, col): Cell| self.position.get(row, col);
        f.write_str(&match self.kind {
            OffTheBoard(it) => format!("{step} is \"{it}\", but that cell is not on the board"),
            OnAGiven(it) => format!("{step} is \"{it}\", but that cell holds a given"),
            NotUndoneOrNotPlaced(it @ Move::Undo(_)) => {
                format!("{step} is \"{it}\", but no placement is there to undo")
            }
            NotUndoneOrNotPlaced(it) => format!(
                "{step} is \"{it}\", but the {} that was placed there was never undone",
                held_in(it.cell())
            ),
            UndoOutOfOrder { undo, later } => format!(
                "{step} is \"{undo}\", but the later placement at {} was never undone",
                cell_name(later)
            ),
            PositionRepeated {
                cell,
                first_cell,
                first_step_number,
            } => {
                let (first, name) = (grouped(first_step_number), cell_name(cell));
                let how = if cell == first_cell {
                    format!("Both place {} at {name}", held_in(cell))
                } else {
                    let first_name = cell_name(first_cell);
                    format!("That time it filled {name} before {first_name}, and this time after")
                };
                format!("{step} reaches the same position as step {first}. {how}")
            }
            NeverUndone(cell) => format!(
                "the search ended after {steps}, but the placement at {} was never undone",
                cell_name(cell)
            ),
            ResultNeverBuilt(None) => {
                format!("the search returned a board that its {steps} never built")
            }
            ResultNeverBuilt(Some((cell, returned))) => format!(
                "the search returned a board that its {steps} never built. That board has {} at \
                 {}, where the steps left {}",
                contents(returned),
                cell_name(cell),
                contents(held_in(cell))
            ),
            WentOnFromAClash { cell, peer } => format!(
                "{step} places {} at {} although {} holds that digit too, and the search goes \
                 deeper from there",
                held_in(cell),
                cell_name(cell),
                cell_name(peer)
            ),
            GaveUpOnACell {
                cell,
                ref tried,
                ref untried,
            } => format!(
                "after {step}, the search gave up on {}. It had tried {} there, but {} also fitted",
                cell_name(cell),
                listed(tried, "and"),
                listed(untried, "and")
            ),
            TurnedBack => format!(
                "after {step}, the search turned back, although every empty cell still had a \
                 candidate"
            ),
            SolutionLost => format!("{step} completes a solution, which the search did not return"),
        })
    }
}

fn contents(digit: u8) -> String {
    match digit {
        0 => "no digit".to_owned(),
        _ => format!("the digit {digit}"),
    }
}
