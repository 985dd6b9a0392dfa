//! `can_place`, on many boards.

use sudoku_grid::{Cell, Grid, Picture, Repeat, UnitKind, all_cells, are_peers, fitting_digits};
use sudoku_runner::{About, Call, Failure, ask};
use sudoku_words::cell_name;

use super::code::RulesCode;
use crate::built::{filled_cells, lone_pairs, only, pairs, with};
use crate::cases::{Kind, boards};
use crate::names::unit_word;
use crate::probe::{Aspect, Map, Verbs, traits_of_cell, with_fewest_digits};

impl RulesCode {
    pub fn must_see_every_peer(self) {
        for pair in UnitKind::ALL.into_iter().flat_map(pairs) {
            for (cell, peer) in both_ways(&pair) {
                self.expect(&only(pair.digit, &[peer]), cell, pair.digit, false);
            }
        }
    }

    pub fn must_judge_each_digit_in_each_empty_cell(self) {
        self.check_cells(|_, in_cell| in_cell == 0);
    }

    pub fn must_ignore_what_the_cell_itself_holds(self) {
        // Its own digit and two others: all nine would keep a slow but right answer too long.
        self.check_cells(|digit, in_cell| in_cell != 0 && digit % 3 == in_cell % 3);
    }

    fn check_cells(self, is_wanted: fn(u8, u8) -> bool) {
        for board in boards(&[Kind::Unfinished, Kind::Solved, Kind::ManyConflicts]) {
            for (row, col) in all_cells() {
                let fitting = fitting_digits(&board, (row, col));
                for digit in (1..=9).filter(|&digit| is_wanted(digit, board.get(row, col))) {
                    self.expect(&board, (row, col), digit, fitting.contains(&digit));
                }
            }
        }
    }

    fn allows(self, board: &Grid, cell: Cell, digit: u8) -> bool {
        ask(Call::Function, &call(cell, digit), About::Cell(board, cell));
        (self.can_place)(board, cell, digit)
    }

    fn expect(self, board: &Grid, cell: Cell, digit: u8, fits: bool) {
        if self.allows(board, cell, digit) == fits {
            return;
        }
        let (board, call, name) = (*board, call(cell, digit), cell_name(cell));
        let forbids = |&peer: &Cell| are_peers(cell, peer) && board.get(peer.0, peer.1) == digit;
        let Some(peer) = filled_cells(&board).into_iter().find(forbids) else {
            let symptom = format!(
                "{call} returned false for {name}, but no other cell of its row, column or box \
                 holds the digit {digit}."
            );
            let probe = move || with_fewest_digits(board, &|it| !self.allows(it, cell, digit));
            Failure::new(symptom, Picture::new(&board).marked([cell]))
                .with_probe(probe)
                .raise();
        };
        let is_shared = |kind: &UnitKind| kind.of(cell) == kind.of(peer);
        let unit = UnitKind::ALL
            .into_iter()
            .find(is_shared)
            .expect("peers share a unit");
        let symptom = format!(
            "{call} returned true for {name}, but its {} already holds the digit {digit}, at {}.",
            unit_word(unit),
            cell_name(peer)
        );
        let probe = move || match self.allows(&with(Grid::EMPTY, digit, &[peer]), cell, digit) {
            true => self.peers_seen(unit),
            false => format!(
                "It rightly returns false when that {digit} is the only digit on the board."
            ),
        };
        Failure::new(symptom, Picture::new(&board).marked([cell, peer]))
            .with_probe(probe)
            .raise();
    }

    fn peers_seen(self, unit: UnitKind) -> String {
        let answer = |(cell, peer): (Cell, Cell), digit| {
            let mut traits = traits_of_cell(peer, digit);
            traits.extend(UnitKind::ALL.map(|kind| (Aspect::Asked(kind), kind.of(cell))));
            (traits, !self.allows(&only(digit, &[peer]), cell, digit))
        };
        let answers = |pair: &Repeat| both_ways(pair).map(|cells| answer(cells, pair.digit));
        let map: Map = lone_pairs(unit).iter().flat_map(answers).collect();
        let questions = format!("peers that share only a {} with the cell", unit_word(unit));
        map.sentence(&questions, "can_place()", Verbs("sees", "misses"))
    }
}

/// Each cell of a pair, with the other as its peer.
fn both_ways(pair: &Repeat) -> [(Cell, Cell); 2] {
    let (first, second) = (pair.cells[0], pair.cells[1]);
    [(first, second), (second, first)]
}

fn call((row, col): Cell, digit: u8) -> String {
    format!("can_place({row}, {col}, {digit})")
}
