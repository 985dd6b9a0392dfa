//! `--check`: the rules alone, so it works before part 3 is written.

use anyhow::Result;
use part2_rules::Rules;
use sudoku_formats::Status;
use sudoku_grid::Picture;

use crate::convert::grid_from;
use crate::message::print_line;
use crate::mode::{Headings, Mode};
use crate::puzzle::Puzzle;
use crate::solve::sorted_conflicts;

#[derive(Default)]
pub struct Check {
    headings: Headings,
}

impl Mode for Check {
    fn handle(&mut self, puzzle: &Puzzle) -> Result<Status> {
        self.headings.print(puzzle.name.as_deref())?;
        let board = match &puzzle.board {
            Ok(board) => board,
            Err(error) => {
                error.say();
                print_line(Status::Unreadable)?;
                return Ok(Status::Unreadable);
            }
        };
        let picture = Picture::new(&grid_from(board)).coloured(true);
        if Rules::is_valid(board) {
            print_line(picture)?;
            print_line(if Rules::is_solved(board) {
                "solved"
            } else {
                "valid"
            })?;
            return Ok(Status::Solved);
        }

        let conflicts = sorted_conflicts(board);
        let cells = conflicts.iter().flat_map(|conflict| conflict.cells.clone());
        // An unfinished part 2 may name a cell that does not exist.
        print_line(picture.marked(cells.filter(|&(row, col)| row < 9 && col < 9)))?;
        print_line(Status::Invalid)?;
        for conflict in conflicts {
            print_line(conflict)?;
        }
        Ok(Status::Invalid)
    }
}
