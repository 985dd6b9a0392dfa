//! Makes a search's moves on a board of its own.

use std::collections::HashMap;

use sudoku_grid::{Cell, Grid, all_cells, repeats};

use crate::clue;
use crate::fault::{Fault, FaultKind};
use crate::moves::{Move, Tally};

/// A long search reaches millions of positions. Remembering this many keeps memory bounded, and a
/// search that repeats itself starts to do so early.
const MAX_POSITIONS: usize = 100_000;
/// Clues are looked for in this many moves. A mistake shows early.
const MAX_FIRST_MOVES: usize = 10_000;

/// Follows the moves of a search, and finds the first one that makes no sense.
///
/// ```
/// let mut replay = sudoku_moves::Replay::of_cells(|_row, _col| None);
/// replay.undo(0, 0);
/// assert_eq!(
///     replay.fault().unwrap().to_string(),
///     "step 1 is \"undo r1c1\", but no placement is there to undo"
/// );
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    puzzle: Grid,
    cells_to_fill: usize,
    position: Grid,
    stack: Vec<Move>,
    just_undone: Vec<Cell>,
    tally: Tally,
    first_moves: Vec<Move>,
    /// The number and the cell of the placement that first led to each position.
    reached: HashMap<Grid, (u64, Cell)>,
    /// The number of the move that led to each full position.
    filled: HashMap<Grid, u64>,
    /// What the search returned, if it ended before it had reached its limit.
    too_few: Option<Vec<Grid>>,
    fault: Option<Fault>,
}

impl Replay {
    /// Starts at the board that the search was given.
    pub fn new(puzzle: &Grid) -> Replay {
        let cells_to_fill = 81 - puzzle.givens();
        Replay {
            puzzle: *puzzle,
            cells_to_fill,
            position: *puzzle,
            stack: Vec::new(),
            just_undone: Vec::new(),
            tally: Tally::default(),
            first_moves: Vec::new(),
            reached: HashMap::new(),
            filled: HashMap::from_iter((cells_to_fill == 0).then_some((*puzzle, 0))),
            too_few: None,
            fault: None,
        }
    }

    /// Starts at the board that has `digit_in(row, col)` in each cell.
    pub fn of_cells(digit_in: impl Fn(usize, usize) -> Option<u8>) -> Replay {
        Replay::new(&Grid::from_fn(|row, col| digit_in(row, col).unwrap_or(0)))
    }

    /// Follows a placement of a digit from 1 to 9.
    pub fn place(&mut self, row: usize, col: usize, digit: u8) {
        self.step(Move::Place((row, col), digit));
    }

    /// Follows an undo.
    pub fn undo(&mut self, row: usize, col: usize) {
        self.step(Move::Undo((row, col)));
    }

    /// Follows one move. After a fault, the replay stays where the fault was found.
    pub fn step(&mut self, step: Move) {
        if self.fault.is_some() {
            return;
        }
        let step_number = self.tally.steps() + 1;
        if let Some(kind) = self.refusal(step).or_else(|| self.make(step)) {
            self.fault = Some(self.fault_here(step_number, kind));
        }
    }

    /// Checks the end of the search: what it returned, and the limit that it was given.
    pub fn finish(&mut self, solutions: &[Grid], limit: usize) {
        if self.fault.is_some() {
            return;
        }
        self.too_few = (solutions.len() < limit).then(|| solutions.to_vec());
        let is_known_unbuilt =
            |board: &&Grid| self.filled.len() < MAX_POSITIONS && !self.filled.contains_key(board);
        let kind = match (solutions.iter().find(is_known_unbuilt), self.stack.last()) {
            (Some(board), _) => {
                let stopped_at_it = solutions.len() == 1 && self.latest().is_some_and(is_placement);
                let difference = self.first_difference(board).filter(|_| stopped_at_it);
                FaultKind::ResultNeverBuilt(difference)
            }
            // A search that has reached its limit may stop without undoing.
            (None, Some(latest)) if self.too_few.is_some() => FaultKind::NeverUndone(latest.cell()),
            _ => return,
        };
        self.fault = Some(self.fault_here(self.tally.steps(), kind));
    }

    /// The first thing that no right search reports, if there has been one.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// What the moves show of a search that is known to have failed, by a wrong answer or by taking
    /// too long. Ask about no other search: a clever solver may have reasons that it does not report.
    pub fn clue(&self) -> Option<Fault> {
        let clash = clue::first_clash(&self.puzzle, &self.first_moves);
        let lost = self.lost_solution();
        lost.or(clash).or_else(|| self.fault.clone()).or_else(|| {
            self.too_few.as_ref()?;
            let is_whole = self.first_moves.len() as u64 == self.tally.steps();
            clue::give_up(&self.puzzle, &self.first_moves, is_whole)
        })
    }

    /// The board that the search was given.
    pub fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// How many empty cells the puzzle has.
    pub fn cells_to_fill(&self) -> usize {
        self.cells_to_fill
    }

    /// The board that the moves have built.
    pub fn position(&self) -> &Grid {
        &self.position
    }

    /// The placements that are still on the board, oldest first.
    pub fn stack(&self) -> &[Move] {
        &self.stack
    }

    /// The cells that have been emptied since the last placement.
    pub fn just_undone(&self) -> &[Cell] {
        &self.just_undone
    }

    /// The move that led to the current position.
    pub fn latest(&self) -> Option<Move> {
        match self.just_undone.last() {
            Some(&cell) => Some(Move::Undo(cell)),
            None => self.stack.last().copied(),
        }
    }

    /// The first 10,000 of the moves that led to the current position.
    pub fn first_moves(&self) -> &[Move] {
        &self.first_moves
    }

    /// The number of the move that first led to a full board, if one did.
    pub fn built_at(&self, board: &Grid) -> Option<u64> {
        self.filled.get(board).copied()
    }

    /// The count of the moves that led to the current position.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Why a move cannot be made, if it cannot.
    fn refusal(&self, step: Move) -> Option<FaultKind> {
        let (row, col) = step.cell();
        if row >= 9 || col >= 9 {
            return Some(FaultKind::OffTheBoard(step));
        }
        if self.puzzle.get(row, col) != 0 {
            return Some(FaultKind::OnAGiven(step));
        }
        if is_placement(step) != (self.position.get(row, col) == 0) {
            return Some(FaultKind::NotUndoneOrNotPlaced(step));
        }
        let later = self.stack.last()?.cell();
        (!is_placement(step) && later != (row, col))
            .then_some(FaultKind::UndoOutOfOrder { undo: step, later })
    }

    /// Makes a move. It is at fault if it leads to a position that was reached before.
    fn make(&mut self, step: Move) -> Option<FaultKind> {
        let cell @ (row, col) = step.cell();
        self.position.set(row, col, step.digit());
        self.tally.count(step);
        if self.first_moves.len() < MAX_FIRST_MOVES {
            self.first_moves.push(step);
        }
        if !is_placement(step) {
            self.stack.pop();
            self.just_undone.push(cell);
            return None;
        }
        self.stack.push(step);
        self.just_undone.clear();

        let step_number = self.tally.steps();
        if self.stack.len() == self.cells_to_fill && self.filled.len() < MAX_POSITIONS {
            self.filled.entry(self.position).or_insert(step_number);
        }
        let (first_step_number, first_cell) = if self.reached.len() < MAX_POSITIONS {
            *(self.reached.entry(self.position)).or_insert((step_number, cell))
        } else {
            *self.reached.get(&self.position)?
        };
        (first_step_number < step_number).then_some(FaultKind::PositionRepeated {
            cell,
            first_cell,
            first_step_number,
        })
    }

    fn fault_here(&self, step_number: u64, kind: FaultKind) -> Fault {
        Fault {
            step_number,
            position: self.position,
            kind,
        }
    }

    fn first_difference(&self, board: &Grid) -> Option<(Cell, u8)> {
        let mut digits = all_cells().zip(board.cells().iter().copied());
        digits.find(|&((row, col), digit)| digit != self.position.get(row, col))
    }

    fn lost_solution(&self) -> Option<Fault> {
        let returned = self.too_few.as_ref()?;
        let mut lost: Vec<_> = (self.filled.iter())
            .filter(|&(board, &step_number)| step_number > 0 && !returned.contains(board))
            .map(|(&board, &step_number)| (step_number, board))
            .collect();
        lost.sort();
        let is_solution = |(_, board): &(u64, Grid)| repeats(board).is_empty();
        let (step_number, position) = lost.into_iter().find(is_solution)?;
        Some(Fault {
            step_number,
            position,
            kind: FaultKind::SolutionLost,
        })
    }
}

fn is_placement(step: Move) -> bool {
    matches!(step, Move::Place(..))
}
