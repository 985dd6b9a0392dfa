//! `conflicts`, on many boards.

use sudoku_grid::{Grid, Picture, Repeat, UnitKind, repeats};
use sudoku_runner::{About, Call, Failure, ask};
use sudoku_words::clipped;

use super::code::RulesCode;
use crate::built::{board_of, pairs};
use crate::cases::{Kind, boards};
use crate::names::{repeat_named, unit_word};
use crate::probe::{Map, Verbs, traits_of_repeat};

const MAX_LISTED: usize = 4;

impl RulesCode {
    pub fn must_list_nothing_for_valid_boards(self) {
        self.check_lists(boards(&[Kind::Unfinished, Kind::Solved]));
    }

    pub fn must_list_each_single_repeat(self) {
        let all = UnitKind::ALL.into_iter().flat_map(pairs);
        self.check_lists(all.map(|pair| board_of(&pair)).collect());
        self.check_lists(boards(&[
            Kind::RowConflict,
            Kind::ColumnConflict,
            Kind::BoxConflict,
        ]));
    }

    pub fn must_list_many_repeats_once_each(self) {
        self.check_lists(boards(&[Kind::ManyConflicts, Kind::FullButInvalid]));
    }

    fn list(self, board: &Grid) -> Vec<Repeat> {
        ask(Call::Function, "conflicts()", About::Board(board));
        (self.conflicts)(board)
    }

    fn check_lists(self, boards: Vec<Grid>) {
        for board in boards {
            let (expected, found) = (repeats(&board), self.list(&board));
            if let Some(repeat) = expected.iter().find(|repeat| !found.contains(repeat)) {
                self.lacks(&board, repeat.clone(), found).raise();
            }
            let is_surplus =
                |&(at, it): &(usize, &Repeat)| !expected.contains(it) || found[..at].contains(it);
            if let Some((_, surplus)) = found.iter().enumerate().find(is_surplus) {
                let how = if expected.contains(surplus) {
                    "more than once"
                } else {
                    "and should not"
                };
                let symptom = format!("conflicts() lists this, {how}:\n{}", as_in_code(surplus));
                let facts = format!(
                    "Its list has a length of {}. The right list has a length of {}.",
                    found.len(),
                    expected.len()
                );
                Failure::new(symptom, Picture::new(&board))
                    .with_facts(facts)
                    .raise();
            }
        }
    }

    fn lacks(self, board: &Grid, repeat: Repeat, mut found: Vec<Repeat>) -> Failure {
        // The most alike come first.
        found.sort_by_key(|it| {
            (
                it.digit != repeat.digit,
                it.unit != repeat.unit,
                it.index != repeat.index,
            )
        });
        let lines: Vec<String> = found.iter().map(as_in_code).collect();
        let returned = match lines.is_empty() {
            true => "nothing, since the list is empty".to_owned(),
            false => clipped(&lines.join("\n"), MAX_LISTED, 100).replace('\n', "\n          "),
        };
        let picture = Picture::new(board).marked(repeat.cells.clone());
        let failure = Failure::new(
            format!("conflicts() does not say that {}.", repeat_named(&repeat)),
            format!(
                "{picture}\nExpected: {}\nClosest:  {returned}",
                as_in_code(&repeat)
            ),
        );
        failure.with_probe(move || {
            let is_listed = |repeat: &Repeat| self.list(&board_of(repeat)).contains(repeat);
            if is_listed(&repeat) {
                return "It lists this conflict rightly when the rest of the board is empty."
                    .to_owned();
            }
            let answer = |pair: &Repeat| (traits_of_repeat(pair), is_listed(pair));
            let map: Map = pairs(repeat.unit).iter().map(answer).collect();
            let questions = format!("repeats of just two cells in a {}", unit_word(repeat.unit));
            map.sentence(
                &questions,
                "conflicts() is",
                Verbs("right about", "wrong about"),
            )
        })
    }
}

/// As the `Conflict` that it stands for.
fn as_in_code(
    Repeat {
        unit,
        index,
        digit,
        cells,
    }: &Repeat,
) -> String {
    format!("Conflict {{ unit: {unit:?}({index}), digit: {digit}, cells: {cells:?} }}")
}
