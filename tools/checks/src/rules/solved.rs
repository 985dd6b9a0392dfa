//! `is_solved`, on many boards.

use sudoku_grid::{Cell, Grid, Picture, all_cells, repeats};
use sudoku_runner::{About, Call, Failure, ask};

use super::code::RulesCode;
use crate::built::{empty_cells, with};
use crate::cases::{Kind, boards};
use crate::names::repeat_named;
use crate::probe::{Map, Verbs, traits_of_cell};

impl RulesCode {
    pub fn must_call_solved_boards_solved(self) {
        let solved = boards(&[Kind::Solved]);
        if let Some(&board) = solved.iter().find(|board| !self.calls_solved(board)) {
            let symptom = "is_solved() returned false, but this board is full and breaks no rule.";
            let failure = Failure::new(symptom, Picture::new(&board));
            failure
                .with_probe(move || self.beside_is_valid(&board))
                .raise();
        }
    }

    pub fn must_notice_every_empty_cell(self) {
        let full = boards(&[Kind::Solved]).pop().unwrap_or_default();
        let mut all: Vec<Grid> = all_cells().map(|cell| with(full, 0, &[cell])).collect();
        all.extend(boards(&[Kind::Unfinished]));
        let Some(board) = all.iter().find(|board| self.calls_solved(board)) else {
            return;
        };
        let probe = move || {
            let answer = |cell: Cell| {
                let traits = traits_of_cell(cell, full.get(cell.0, cell.1));
                (traits, !self.calls_solved(&with(full, 0, &[cell])))
            };
            let questions = "cells, each emptied alone in a solved board";
            let map: Map = all_cells().map(answer).collect();
            map.sentence(questions, "is_solved()", Verbs("notices", "misses"))
        };
        let empty = empty_cells(board);
        let which = if empty.len() == 1 {
            "cell is"
        } else {
            "cells are"
        };
        let symptom = format!("is_solved() returned true, but the marked {which} empty.");
        Failure::new(symptom, Picture::new(board).marked(empty))
            .with_probe(probe)
            .raise();
    }

    pub fn must_notice_repeats_in_full_boards(self) {
        let full = boards(&[Kind::Solved])[0];
        let mut all = boards(&[Kind::FullButInvalid]);
        all.extend(
            all_cells().map(|(row, col)| with(full, full.get(row, col) % 9 + 1, &[(row, col)])),
        );
        // A repeat that is_valid misses has its price in an earlier step, unless it misses them all.
        let is_passed_on = |board| self.accepts(board) && !all.iter().all(|it| self.accepts(it));
        if let Some(&board) = all
            .iter()
            .find(|board| self.calls_solved(board) && !is_passed_on(board))
        {
            let repeat = repeats(&board).remove(0);
            let symptom = format!("is_solved() returned true, but {}.", repeat_named(&repeat));
            let failure = Failure::new(symptom, Picture::new(&board).marked(repeat.cells));
            failure
                .with_probe(move || self.beside_is_valid(&board))
                .raise();
        }
    }

    fn calls_solved(self, board: &Grid) -> bool {
        ask(Call::Function, "is_solved()", About::Board(board));
        (self.is_solved)(board)
    }

    fn beside_is_valid(self, board: &Grid) -> String {
        let answer = self.accepts(board);
        let how = if answer == repeats(board).is_empty() {
            "right"
        } else {
            "wrong too"
        };
        format!("For this board is_valid() returns {answer}, which is {how}.")
    }
}
