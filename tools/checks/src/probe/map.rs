//! A map of where a function is right and wrong: by cell, unit, digit and count.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_grid::{Cell, Repeat, UnitKind};
use sudoku_words::{grouped, listed};

use crate::names::{cells_named, unit_word, units_named};

/// A longer list is no pattern that a person would see.
const MAX_VALUES: usize = 4;

/// A way in which one question can differ from the next. Of two that describe the answers equally
/// briefly, the earlier is used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    /// The unit of this kind that it lies in.
    Unit(UnitKind),
    /// A unit of this kind that one of its cells lies in.
    Touches(UnitKind),
    /// One of its cells, numbered in reading order.
    Cell,
    /// Its digit, or 0 for none.
    Digit,
    /// The unit of this kind that holds the cell which the function is asked about.
    Asked(UnitKind),
    /// How many cells hold the digit.
    Count,
    /// How many places apart its two cells are, in their unit.
    Distance,
    /// The place of one of its cells in their unit.
    Place(UnitKind),
}

/// An aspect, and the value that one question has for it.
pub type Trait = (Aspect, usize);

/// What a function does when it is right and when it is wrong: `Verbs("finds", "misses")`.
pub struct Verbs(pub &'static str, pub &'static str);

/// Each question's traits, and whether it was answered rightly.
pub struct Map(Vec<(Vec<Trait>, bool)>);

impl FromIterator<(Vec<Trait>, bool)> for Map {
    fn from_iter<I: IntoIterator<Item = (Vec<Trait>, bool)>>(answers: I) -> Map {
        Map(answers.into_iter().collect())
    }
}

impl Map {
    pub fn is_all_right(&self) -> bool {
        self.count(false) == 0
    }

    /// `Of 243 repeats in a row, is_valid() misses those in row 9, and finds all the others.`
    pub fn sentence(&self, questions: &str, function: &str, Verbs(right, wrong): Verbs) -> String {
        let verb = |is_right| if is_right { right } else { wrong };
        let patterns = [false, true].map(|side| self.pattern(side).map(|it| (it, side)));
        let briefest = patterns
            .into_iter()
            .flatten()
            .min_by_key(|((_, values), _)| values.len());
        let finding = match briefest {
            _ if self.count(false) == 0 || self.count(true) == 0 => {
                format!("{} every one", verb(self.is_all_right()))
            }
            Some(((aspect, values), side)) => {
                let those = if self.count(side) == 1 {
                    "the one"
                } else {
                    "those"
                };
                let which = phrase(aspect, &values);
                format!(
                    "{} {those} {which}, and {} all the others",
                    verb(side),
                    verb(!side)
                )
            }
            None => {
                let [rights, wrongs] = [true, false].map(|side| grouped(self.count(side) as u64));
                format!("{right} {rights} and {wrong} {wrongs}")
            }
        };
        let total = grouped(self.0.len() as u64);
        format!("Of {total} {questions}, {function} {finding}.")
    }

    fn count(&self, side: bool) -> usize {
        self.0.iter().filter(|answer| answer.1 == side).count()
    }

    /// The fewest values of one aspect that pick out exactly the right answers, or the wrong ones.
    fn pattern(&self, side: bool) -> Option<(Aspect, Vec<usize>)> {
        let on = |side| self.0.iter().filter(move |it| it.1 == side).map(|it| &it.0);
        let all_traits = |side| on(side).flatten().copied().collect::<BTreeSet<Trait>>();
        let mut telling: BTreeMap<Aspect, Vec<usize>> = BTreeMap::new();
        for &(aspect, value) in all_traits(side).difference(&all_traits(!side)) {
            telling.entry(aspect).or_default().push(value);
        }
        telling.retain(|&aspect, values| {
            let has_one =
                |traits: &Vec<Trait>| values.iter().any(|&it| traits.contains(&(aspect, it)));
            values.len() <= MAX_VALUES && on(side).all(has_one)
        });
        telling.into_iter().min_by_key(|(_, values)| values.len())
    }
}

fn phrase(aspect: Aspect, values: &[usize]) -> String {
    let any = listed(values, "or");
    match aspect {
        Aspect::Unit(kind) => format!("in {}", units_named(kind, values)),
        Aspect::Touches(kind) => format!("with a cell in {}", units_named(kind, values)),
        Aspect::Cell => {
            let cells: Vec<Cell> = values.iter().map(|at| (at / 9, at % 9)).collect();
            format!("at {}", cells_named(&cells))
        }
        Aspect::Digit => match values {
            [0] => "with no digit".to_owned(),
            [0, rest @ ..] => format!("with no digit or the digit {}", listed(rest, "or")),
            _ => format!("with the digit {any}"),
        },
        Aspect::Asked(kind) => format!("of a cell in {}", units_named(kind, values)),
        Aspect::Count => format!("in which the digit appears {any} times"),
        Aspect::Distance if values == [1] => "whose cells come one after the other".to_owned(),
        Aspect::Distance => format!("whose cells are {any} places apart"),
        Aspect::Place(kind) => {
            let places = listed(values.iter().map(|place| place + 1), "or");
            format!(
                "that involve cell {places} of the {}'s nine",
                unit_word(kind)
            )
        }
    }
}

pub fn traits_of_cell(cell: Cell, digit: u8) -> Vec<Trait> {
    let units = UnitKind::ALL.map(|kind| (Aspect::Unit(kind), kind.of(cell)));
    let own = [
        (Aspect::Cell, cell.0 * 9 + cell.1),
        (Aspect::Digit, digit.into()),
    ];
    [&units[..], &own].concat()
}

pub fn traits_of_repeat(repeat: &Repeat) -> Vec<Trait> {
    let members = repeat.unit.cells(repeat.index);
    let places = (0..9).filter(|&place| repeat.cells.contains(&members[place]));
    let places: Vec<usize> = places.collect();
    let mut traits = vec![
        (Aspect::Unit(repeat.unit), repeat.index),
        (Aspect::Digit, repeat.digit.into()),
        (Aspect::Count, places.len()),
    ];
    if let [first, second] = places[..] {
        traits.push((Aspect::Distance, second - first));
    }
    for (&(row, col), place) in repeat.cells.iter().zip(places) {
        traits.extend([
            (Aspect::Touches(UnitKind::Row), row),
            (Aspect::Touches(UnitKind::Column), col),
            (Aspect::Cell, row * 9 + col),
            (Aspect::Place(repeat.unit), place),
        ]);
    }
    traits
}

#[cfg(test)]
mod tests {
    use sudoku_grid::all_cells;

    use super::*;

    fn sentence(is_right: fn(Cell) -> bool) -> String {
        let answers = all_cells().map(|cell| (traits_of_cell(cell, 1), is_right(cell)));
        Map::from_iter(answers).sentence("cells", "f()", Verbs("sees", "misses"))
    }

    #[test]
    fn the_briefer_side_is_named() {
        assert_eq!(
            sentence(|cell| cell != (8, 8)),
            "Of 81 cells, f() misses the one at r9c9, and sees all the others."
        );
        assert_eq!(
            sentence(|cell| [0, 4].contains(&UnitKind::Box.of(cell))),
            "Of 81 cells, f() sees those in boxes 1 and 5, and misses all the others."
        );
    }

    #[test]
    fn a_pattern_with_one_exception_is_not_claimed() {
        assert_eq!(
            sentence(|cell| cell.0 != 8 && cell != (0, 0)),
            "Of 81 cells, f() sees 71 and misses 10."
        );
    }

    #[test]
    fn answers_that_are_all_alike_need_no_pattern() {
        assert_eq!(sentence(|_| false), "Of 81 cells, f() misses every one.");
        assert_eq!(sentence(|_| true), "Of 81 cells, f() sees every one.");
    }
}
