//! Where a search stands after some steps, and what they have cost.

use part3_solver::Step;
use sudoku_formats::Grid;

use crate::search::follow;

pub struct Position {
    pub puzzle: Grid,
    pub grid: Grid,
    /// The placements that are still on the board, oldest first.
    pub stack: Vec<Step>,
    pub latest: Option<Step>,
    /// The cells that have been emptied since the last placement.
    pub just_undone: Vec<(usize, usize)>,
    pub placements: u64,
    pub undos: u64,
    pub greatest_depth: usize,
}

impl Position {
    pub fn new(puzzle: Grid) -> Position {
        Position {
            puzzle,
            grid: puzzle,
            stack: Vec::new(),
            latest: None,
            just_undone: Vec::new(),
            placements: 0,
            undos: 0,
            greatest_depth: 0,
        }
    }

    /// Takes a step that fills an empty cell, or undoes the latest placement.
    pub fn take(&mut self, step: Step) {
        follow(&mut self.grid, step);
        self.latest = Some(step);
        match step {
            Step::Place { .. } => {
                self.stack.push(step);
                self.just_undone.clear();
                self.placements += 1;
                self.greatest_depth = self.greatest_depth.max(self.depth());
            }
            Step::Undo { row, col } => {
                self.stack.pop();
                self.just_undone.push((row, col));
                self.undos += 1;
            }
        }
    }

    pub fn steps(&self) -> u64 {
        self.placements + self.undos
    }

    pub fn depth(&self) -> usize {
        self.stack.len()
    }
}

pub fn cell_of(step: Step) -> (usize, usize) {
    let (Step::Place { row, col, .. } | Step::Undo { row, col }) = step;
    (row, col)
}
