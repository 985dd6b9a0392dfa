use std::collections::{HashMap, HashSet};

use part1_board::{Digit, SudokuBoard};

use crate::{Fault, FaultKind, Step, Tally};

/// A long search reaches millions of positions. Remembering this many keeps memory bounded, and a
/// search that repeats itself starts to do so early.
const MAX_REMEMBERED: usize = 100_000;

/// The cells in reading order, with 0 for empty. Plain bytes are quick to hash, and do not depend
/// on how a `SudokuBoard` is stored.
type Position = [u8; 81];

/// Follows the steps of a search, and finds the first one that makes no sense.
///
/// ```
/// use part1_board::SudokuBoard;
/// use part3_solver::{Replay, Step};
///
/// let mut replay = Replay::new(&SudokuBoard::empty());
/// replay.step(Step::Undo { row: 0, col: 0 });
/// let fault = replay.fault().unwrap();
/// assert_eq!(fault.to_string(), "step 1 undoes r1c1, which is empty");
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    givens: Position,
    position: Position,
    stack: Vec<Step>,
    just_undone: Vec<(usize, usize)>,
    tally: Tally,
    first_reached_at: HashMap<Position, u64>,
    full_positions: HashSet<Position>,
    step_number: u64,
    fault: Option<Fault>,
}

impl Replay {
    /// Starts at the board that the search was given.
    pub fn new(puzzle: &SudokuBoard) -> Self {
        let givens = position_of(puzzle);
        let mut replay = Replay {
            givens,
            position: givens,
            stack: Vec::new(),
            just_undone: Vec::new(),
            tally: Tally::default(),
            first_reached_at: HashMap::new(),
            full_positions: HashSet::new(),
            step_number: 0,
            fault: None,
        };
        replay.remember_position();
        replay
    }

    /// Follows one step. After a fault, the replay stays where the fault was found.
    pub fn step(&mut self, step: Step) {
        if self.fault.is_none() {
            self.step_number += 1;
            let checked = self.follow(step);
            self.record(checked);
        }
    }

    /// Checks the end of the search: what it returned, and the limit that it was given.
    pub fn finish(&mut self, solutions: &[SudokuBoard], limit: usize) {
        if self.fault.is_none() {
            let checked = self.check_end(solutions, limit);
            self.record(checked);
        }
    }

    /// The first fault, if there has been one.
    pub fn fault(&self) -> Option<Fault> {
        self.fault
    }

    /// The digit in a cell of the current position. Panics outside the board.
    pub fn get(&self, row: usize, col: usize) -> Option<Digit> {
        assert!(row < 9 && col < 9, "({row}, {col}) is not on the board");
        Digit::new(self.position[row * 9 + col])
    }

    /// The current position.
    pub fn board(&self) -> SudokuBoard {
        let mut board = SudokuBoard::empty();
        for (cell, &value) in self.position.iter().enumerate() {
            board.set(cell / 9, cell % 9, Digit::new(value));
        }
        board
    }

    /// Whether the puzzle has a digit in this cell. Panics outside the board.
    pub fn is_given(&self, row: usize, col: usize) -> bool {
        self.get(row, col).is_some() && self.givens[row * 9 + col] != 0
    }

    /// How many empty cells the puzzle has.
    pub fn cells_to_fill(&self) -> usize {
        self.givens.iter().filter(|&&value| value == 0).count()
    }

    /// The placements that are still on the board, oldest first.
    pub fn stack(&self) -> &[Step] {
        &self.stack
    }

    /// How many placements are still on the board.
    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    /// The cells that have been emptied since the last placement.
    pub fn just_undone(&self) -> &[(usize, usize)] {
        &self.just_undone
    }

    /// The step that led to the current position.
    pub fn latest(&self) -> Option<Step> {
        match self.just_undone.last() {
            Some(&(row, col)) => Some(Step::Undo { row, col }),
            None => self.stack.last().copied(),
        }
    }

    /// The count of the steps that led to the current position.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    fn record(&mut self, checked: Result<(), FaultKind>) {
        let step_number = self.step_number;
        self.fault = checked.err().map(|kind| Fault { step_number, kind });
    }

    fn follow(&mut self, step: Step) -> Result<(), FaultKind> {
        let (row, col) = step.cell();
        if row >= 9 || col >= 9 {
            return Err(FaultKind::OffTheBoard { row, col });
        }
        if self.is_given(row, col) {
            return Err(FaultKind::GivenOverwritten { row, col });
        }
        match step {
            Step::Place { digit, .. } => self.place(row, col, digit),
            Step::Undo { .. } => self.undo(row, col),
        }
    }

    fn place(&mut self, row: usize, col: usize, digit: Digit) -> Result<(), FaultKind> {
        if self.get(row, col).is_some() {
            return Err(FaultKind::PlacedTwice { row, col });
        }
        let step = Step::Place { row, col, digit };
        self.position[row * 9 + col] = digit.get();
        self.stack.push(step);
        self.just_undone.clear();
        self.tally.count(step);
        if let Some(&first_step_number) = self.first_reached_at.get(&self.position) {
            return Err(FaultKind::PositionRepeated { first_step_number });
        }
        self.remember_position();
        Ok(())
    }

    fn undo(&mut self, row: usize, col: usize) -> Result<(), FaultKind> {
        if self.get(row, col).is_none() {
            return Err(FaultKind::NothingToUndo { row, col });
        }
        if let Some(latest) = self.stack.last()
            && latest.cell() != (row, col)
        {
            let (row, col) = latest.cell();
            return Err(FaultKind::UndoOutOfOrder { row, col });
        }
        self.position[row * 9 + col] = 0;
        self.stack.pop();
        self.just_undone.push((row, col));
        self.tally.count(Step::Undo { row, col });
        Ok(())
    }

    fn remember_position(&mut self) {
        if self.first_reached_at.len() < MAX_REMEMBERED {
            self.first_reached_at
                .insert(self.position, self.step_number);
        }
        let is_full = !self.position.contains(&0);
        if is_full && self.remembers_every_full_position() {
            self.full_positions.insert(self.position);
        }
    }

    fn remembers_every_full_position(&self) -> bool {
        self.full_positions.len() < MAX_REMEMBERED
    }

    fn check_end(&self, solutions: &[SudokuBoard], limit: usize) -> Result<(), FaultKind> {
        let was_built = |board| self.full_positions.contains(&position_of(board));
        if self.remembers_every_full_position() && !solutions.iter().all(was_built) {
            return Err(FaultKind::ResultNeverBuilt);
        }
        // A search that has reached its limit may stop without undoing.
        match self.stack.last().map(|step| step.cell()) {
            Some((row, col)) if solutions.len() < limit => Err(FaultKind::NeverUndone { row, col }),
            _ => Ok(()),
        }
    }
}

fn position_of(board: &SudokuBoard) -> Position {
    std::array::from_fn(|cell| board.get(cell / 9, cell % 9).map_or(0, Digit::get))
}
