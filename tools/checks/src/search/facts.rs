//! The probes of a search that gave a wrong answer.

use sudoku_grid::{Cell, Grid, Picture, all_cells, fitting_digits, repeats};
use sudoku_runner::catch;
use sudoku_words::{counted, indented, listed};

use super::code::SearchCode;
use crate::built::{empty_cells, with};
use crate::cases::{Case, Kind, cases};
use crate::probe::{Map, Verbs, shrunk, traits_of_cell};

/// A probe's search is cut off after this many moves.
const MAX_MOVES: usize = 20_000;

impl SearchCode {
    /// `has_clue` tells whether the search's own moves already show something.
    pub(super) fn facts_about(self, case: &Case, limit: usize, has_clue: bool) -> String {
        if let Ok(Some(fault)) = catch(|| self.fault_of_part_2(&case.board)) {
            return fault;
        }
        match case.solutions[..] {
            [solution] if case.board.givens() == 80 => self.single_cells(solution, limit),
            [solution] if !has_clue && limit > 0 => {
                self.without_wrong_turns().to_owned()
                    + &self.simplest_failure(case.board, solution, limit)
            }
            [_, _, ..] => self.counts(case),
            _ => String::new(),
        }
    }

    fn fault_of_part_2(self, board: &Grid) -> Option<String> {
        let answer = (self.is_valid)(board);
        if answer != repeats(board).is_empty() {
            return Some(format!(
                "Part 2's is_valid() returns {answer} for this puzzle, which is wrong."
            ));
        }
        empty_cells(board).into_iter().find_map(|cell @ (row, col)| {
            let fitting = fitting_digits(board, cell);
            let is_wrong = |digit: &u8| (self.can_place)(board, cell, *digit) != fitting.contains(digit);
            let digit = (1..=9).find(is_wrong)?;
            let answer = !fitting.contains(&digit);
            Some(format!(
                "Part 2's can_place({row}, {col}, {digit}) returns {answer} for this puzzle, which is wrong."
            ))
        })
    }

    fn single_cells(self, solution: Grid, limit: usize) -> String {
        let answer = |cell: Cell| {
            let found = self.answer(&with(solution, 0, &[cell]), limit);
            (
                traits_of_cell(cell, solution.get(cell.0, cell.1)),
                found == Some(vec![solution]),
            )
        };
        let map: Map = all_cells().map(answer).collect();
        let questions = "cells, each emptied alone in a solved board";
        map.sentence(
            questions,
            "search() is",
            Verbs("right about", "wrong about"),
        )
    }

    fn without_wrong_turns(self) -> &'static str {
        let is_solved = |case: &Case| self.answer(&case.board, 1).as_ref() == Some(&case.solutions);
        match cases(&[Kind::Forced]).iter().all(is_solved) {
            true => {
                "It solves the stored puzzles in which every empty cell has only one candidate. "
            }
            false => "",
        }
    }

    /// Fills in cells of the solution, for as long as the answer stays wrong.
    fn simplest_failure(self, puzzle: Grid, solution: Grid, limit: usize) -> String {
        let is_wrong = |board: &Grid| {
            self.answer(board, limit)
                .is_some_and(|found| found != [solution])
        };
        let simplest = shrunk(puzzle, &solution, &is_wrong);
        match empty_cells(&simplest) {
            _ if simplest == puzzle => String::new(),
            empty if empty.is_empty() => "Its answer is wrong for the solved board too.".to_owned(),
            empty => format!(
                "Its answer is still wrong when all but {} are filled in for it:\n\n{}",
                counted(empty.len() as u64, "cell"),
                indented(Picture::new(&simplest).marked(empty))
            ),
        }
    }

    fn counts(self, case: &Case) -> String {
        let count = case.solutions.len();
        let lengths = (1..=count + 1).map(|limit| Some(self.answer(&case.board, limit)?.len()));
        let Some(lengths) = lengths.collect::<Option<Vec<_>>>() else {
            return String::new();
        };
        format!(
            "This puzzle has {count} solutions. With limits of {}, search() returns {} boards.",
            listed(1..=count + 1, "and"),
            listed(lengths, "and")
        )
    }

    /// What the search returns, unless it panics or goes on for too long.
    fn answer(self, board: &Grid, limit: usize) -> Option<Vec<Grid>> {
        let mut moves = 0;
        let mut count = |_| {
            moves += 1;
            assert!(moves <= MAX_MOVES);
        };
        catch(|| (self.search)(board, limit, &mut count)).ok()
    }
}
