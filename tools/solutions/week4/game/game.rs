use part1_board::{Digit, SudokuBoard};
use part2_rules::Rules;
use part3_solver::solve;

use crate::GameError;

/// A puzzle, and the player's moves on it. A move that fails changes nothing.
pub struct Game {
    /// It never changes, so it tells which cells are givens.
    puzzle: SudokuBoard,
    board: SudokuBoard,
    /// The board before each move, with the latest last.
    earlier: Vec<SudokuBoard>,
}

impl Game {
    pub fn new(puzzle: SudokuBoard) -> Self {
        Game {
            board: puzzle.clone(),
            puzzle,
            earlier: Vec::new(),
        }
    }

    pub fn board(&self) -> &SudokuBoard {
        &self.board
    }

    pub fn place(&mut self, row: usize, col: usize, digit: Digit) -> Result<(), GameError> {
        if self.puzzle.get(row, col).is_some() {
            return Err(GameError::Given);
        }
        if !Rules::can_place(&self.board, row, col, digit) {
            return Err(GameError::Conflict(digit));
        }
        self.earlier.push(self.board.clone());
        self.board.set(row, col, Some(digit));
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), GameError> {
        let Some(board) = self.earlier.pop() else {
            return Err(GameError::NothingToUndo);
        };
        self.board = board;
        Ok(())
    }

    /// Fills the first empty cell.
    pub fn hint(&mut self) -> Result<(), GameError> {
        let Ok(solution) = solve(&self.board) else {
            return Err(GameError::NoHint);
        };
        for row in 0..9 {
            for col in 0..9 {
                if let (None, Some(digit)) = (self.board.get(row, col), solution.get(row, col)) {
                    return self.place(row, col, digit);
                }
            }
        }
        Err(GameError::NoHint)
    }
}
