//! `is_valid`, on many boards.

use sudoku_grid::{Grid, Picture, Repeat, UnitKind, repeats};
use sudoku_runner::Failure;

use super::code::RulesCode;
use crate::built::{board_of, larger_repeats, lone_pairs, pairs, with};
use crate::cases::{Kind, boards};
use crate::names::{repeat_named, unit_word};
use crate::probe::{Map, Verbs, traits_of_repeat, with_fewest_digits};

/// Draws the board on which a repeat is shown.
type Setting = fn(&Repeat) -> Grid;

impl RulesCode {
    /// `step` is the kind of unit that the step is about. Another step's fault does not fail it.
    pub fn must_accept_valid_boards(self, step: UnitKind) {
        let valid = boards(&[
            Kind::Unfinished,
            Kind::Solved,
            Kind::NoSolution,
            Kind::Puzzle,
        ]);
        let Some(board) = valid.into_iter().find(|board| !self.accepts(board)) else {
            return;
        };
        if self.is_to_blame(step) {
            let symptom =
                "is_valid() returned false, but no row, column or box holds a digit twice.";
            let probe = move || self.false_alarms(board);
            Failure::new(symptom, Picture::new(&board))
                .with_probe(probe)
                .raise();
        }
    }

    /// From the simplest boards to the fullest, so that the first failure is the easiest to read.
    pub fn must_find_every_repeat_in_a(self, unit: UnitKind) {
        self.expect_found(
            pairs(unit),
            board_of,
            lone_pairs,
            "of an otherwise empty board",
        );
        self.expect_found(
            larger_repeats(unit),
            board_of,
            far_apart,
            "that has its digit three times or more",
        );
        self.expect_found(
            lone_pairs(unit),
            among_other_digits,
            lone_pairs,
            "that is full",
        );
        self.expect_found(
            lone_pairs(unit),
            with_a_second_repeat,
            lone_pairs,
            "that has a second repeat",
        );

        let stored = [Kind::RowConflict, Kind::ColumnConflict, Kind::BoxConflict];
        let mut stored = boards(&[&stored[..], &[Kind::FullButInvalid]].concat());
        stored.retain(|board| repeats(board).iter().all(|repeat| repeat.unit == unit));
        self.expect_refused(&stored);
    }

    pub fn must_refuse_boards_with_many_repeats(self) {
        self.expect_refused(&boards(&[Kind::ManyConflicts, Kind::FullButInvalid]));
    }

    /// `probed` lists the repeats that the probe tries in the same setting, which `such` describes.
    fn expect_found(
        self,
        all: Vec<Repeat>,
        setting: Setting,
        probed: fn(UnitKind) -> Vec<Repeat>,
        such: &'static str,
    ) {
        if let Some(repeat) = all
            .into_iter()
            .find(|repeat| self.accepts(&setting(repeat)))
        {
            let failure = miss(&setting(&repeat), &repeat);
            failure
                .with_probe(move || self.finds(probed(repeat.unit), setting, such))
                .raise();
        }
    }

    fn expect_refused(self, boards: &[Grid]) {
        if let Some(board) = boards.iter().find(|board| self.accepts(board)) {
            let repeat = repeats(board).remove(0);
            let failure = miss(board, &repeat);
            let probe = move || match self.accepts(&board_of(&repeat)) {
                true => "It misses this repeat on an otherwise empty board too.".to_owned(),
                false => "It finds the same repeat when the rest of the board is empty.".to_owned(),
            };
            failure.with_probe(probe).raise();
        }
    }

    fn finds(self, repeats: Vec<Repeat>, setting: Setting, such: &str) -> String {
        let answer = |repeat| (traits_of_repeat(repeat), !self.accepts(&setting(repeat)));
        let map: Map = repeats.iter().map(answer).collect();
        let questions = format!("repeats in a {} {such}", unit_word(repeats[0].unit));
        map.sentence(&questions, "is_valid()", Verbs("finds", "misses"))
    }

    fn false_alarms(self, board: Grid) -> String {
        let refuses = |board: &Grid| !self.accepts(board);
        let solved = match boards(&[Kind::Solved]).iter().any(refuses) {
            true => "",
            false => " It accepts solved boards, which have no empty cell.",
        };
        (with_fewest_digits(board, &refuses) + solved)
            .trim_start()
            .to_owned()
    }
}

fn miss(board: &Grid, repeat: &Repeat) -> Failure {
    Failure::new(
        format!("is_valid() returned true, but {}.", repeat_named(repeat)),
        Picture::new(board).marked(repeat.cells.clone()),
    )
}

/// The repeats of which no other unit holds exactly two cells, since a pair is already known to be
/// found.
fn far_apart(unit: UnitKind) -> Vec<Repeat> {
    let mut all = larger_repeats(unit);
    all.retain(|repeat| {
        repeats(&board_of(repeat))
            .iter()
            .all(|it| it.cells.len() > 2)
    });
    all
}

/// The rest of the repeat's unit holds different digits.
fn among_other_digits(repeat: &Repeat) -> Grid {
    let others = (1..=9).filter(|&digit| digit != repeat.digit);
    let rest = repeat
        .unit
        .cells(repeat.index)
        .into_iter()
        .filter(|cell| !repeat.cells.contains(cell));
    rest.zip(others)
        .fold(board_of(repeat), |board, (cell, digit)| {
            with(board, digit, &[cell])
        })
}

/// The first and the last free cell of the repeat's unit hold another digit.
fn with_a_second_repeat(repeat: &Repeat) -> Grid {
    let mut rest = repeat.unit.cells(repeat.index);
    rest.retain(|cell| !repeat.cells.contains(cell));
    with(board_of(repeat), repeat.digit % 9 + 1, &[rest[0], rest[6]])
}
