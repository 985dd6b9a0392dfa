//! Printing, in any look: nine rows in order, with every cell once and in its place.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use sudoku_grid::{Cell, Grid, Picture, UnitKind, all_cells};
use sudoku_runner::{About, Call, Failure, ask};
use sudoku_words::{beside, cell_name, clipped, without_colour};

use super::code::BoardCode;
use super::look::{Place, SAMPLES, Text, cells_shown};
use crate::built::{only, with};
use crate::cases::{Kind, boards};
use crate::probe::{Map, Verbs, near_miss, traits_of_cell};

/// A board with a frame round every cell takes fewer.
const MAX_LINES_SHOWN: usize = 22;
const MAX_WIDTH_SHOWN: usize = 60;
/// The labels of rows may differ in width, but not by as much as a row takes.
const MAX_SHIFT: usize = 8;

/// A cell, and what is wrong with the way that it is printed.
type Flaw = (Cell, String);

impl BoardCode {
    pub fn must_print_full_boards(self) {
        let places = self.places();
        for board in SAMPLES.iter().chain(&boards(&[Kind::Solved])) {
            self.expect_in_place(board, &places);
        }
    }

    pub fn must_print_unfinished_boards(self) {
        let (places, full) = (self.places(), SAMPLES[0]);
        let mut all = boards(&[Kind::Unfinished, Kind::ManyConflicts]);
        for kind in UnitKind::ALL {
            all.extend((0..9).map(|index| with(full, 0, &kind.cells(index))));
        }
        all.extend(all_cells().flat_map(|cell| [with(full, 0, &[cell]), only(7, &[cell])]));
        for board in &all {
            self.expect_in_place(board, &places);
        }
    }

    pub(super) fn printed(self, board: &Grid) -> String {
        ask(Call::Function, "Printing this board", About::Board(board));
        without_colour(&(self.print)(board))
    }

    /// The place of each cell, in reading order. It fails the test unless they form a grid.
    fn places(self) -> Vec<Place> {
        let sample = &SAMPLES[0];
        if self.printed(sample).trim().is_empty() {
            let symptom = "format!(\"{board}\") gave no text for this board.";
            Failure::new(symptom, Picture::new(sample)).raise();
        }
        let prints = SAMPLES.map(|sample| Text::new(&self.printed(&sample)));
        let shown = cells_shown(prints);
        let places = one_place_each(&shown).and_then(|places| {
            check_order(&places)?;
            check_once(&places, &shown)?;
            check_columns(&places).map(|()| places)
        });
        places.unwrap_or_else(|flaw| {
            self.failure(sample, flaw)
                .with_facts(survey(&shown))
                .raise()
        })
    }

    /// A title may take more lines above one board than above another, so each height is tried.
    fn expect_in_place(self, board: &Grid, places: &[Place]) {
        let text = Text::new(&self.printed(board));
        let usual_top = places[0].0;
        let first_wrong = |top: usize| {
            let moved = places
                .iter()
                .map(|&(line, position)| (line - usual_top + top, position));
            let is_wrong =
                |&((row, col), place): &(Cell, Place)| text.digit_at(place) != board.get(row, col);
            all_cells().zip(moved).find(is_wrong)
        };
        let tops = (0..text.line_count()).chain([usual_top]);
        let Some(misses) = tops.map(first_wrong).collect::<Option<Vec<_>>>() else {
            return;
        };
        // The height that fits longest is the true one. On a tie it is the last: the usual one.
        let Some((cell, place)) = misses.into_iter().max_by_key(|&(cell, _)| cell) else {
            return;
        };
        let holds = match board.get(cell.0, cell.1) {
            0 => "is empty".to_owned(),
            digit => format!("holds {digit}"),
        };
        let found = text
            .at(place)
            .map_or("nothing".to_owned(), |c| format!("{c:?}"));
        let flaw = format!("{holds}, but the print has {found} in its place");
        let facts = format!(
            "Its place is where the prints of full boards have it: character {} of its line.",
            place.1 + 1
        );
        self.failure(board, (cell, flaw)).with_facts(facts).raise();
    }

    fn failure(self, board: &Grid, (cell, flaw): Flaw) -> Failure {
        let print = clipped(&self.printed(board), MAX_LINES_SHOWN, MAX_WIDTH_SHOWN);
        let picture = Picture::new(board).marked([cell]);
        Failure::new(
            format!("The cell {} {flaw}.", cell_name(cell)),
            beside(("The board:", picture), ("Your print:", print)),
        )
    }
}

/// A title may show a cell too, so a row is on the first line that shows the most of its cells.
fn one_place_each(shown: &BTreeMap<Place, Cell>) -> Result<Vec<Place>, Flaw> {
    let mut counts: BTreeMap<(usize, usize), usize> = BTreeMap::new();
    for (&(line, _), &(row, _)) in shown {
        *counts.entry((line, row)).or_default() += 1;
    }
    let place_of = |cell: Cell| {
        let places = shown.iter().filter(|it| *it.1 == cell).map(|it| *it.0);
        let best = places.min_by_key(|place| Reverse(counts[&(place.0, cell.0)]));
        best.ok_or_else(|| {
            (
                cell,
                "is missing from the print: no place in the text follows its digit".to_owned(),
            )
        })
    };
    all_cells().map(place_of).collect()
}

fn check_order(places: &[Place]) -> Result<(), Flaw> {
    for (cell, neighbours) in all_cells().skip(1).zip(places.windows(2)) {
        let (before, place) = (neighbours[0], neighbours[1]);
        let wanted = match cell {
            (_, 0) if place.0 <= before.0 => "on a line below the row before it",
            (_, 1..) if place.0 != before.0 || place.1 < before.1 => {
                "to the right of the cell before it, on the same line"
            }
            _ => continue,
        };
        return Err((cell, format!("should be printed {wanted}")));
    }
    Ok(())
}

/// A title or a footer may mention some cells, but fewer than a row has.
fn check_once(places: &[Place], shown: &BTreeMap<Place, Cell>) -> Result<(), Flaw> {
    let is_of_the_board = |line: usize| {
        (places[0].0..=places[80].0).contains(&line)
            || shown.range((line, 0)..(line + 1, 0)).count() >= 9
    };
    let is_surplus =
        |(place, _): &(&Place, &Cell)| is_of_the_board(place.0) && !places.contains(place);
    let Some((_, &cell)) = shown.iter().find(is_surplus) else {
        return Ok(());
    };
    let count = shown.values().filter(|&&other| other == cell).count();
    Err((
        cell,
        format!("is printed {count} times, and should be printed once"),
    ))
}

fn check_columns(places: &[Place]) -> Result<(), Flaw> {
    let position = |row: usize, col: usize| places[row * 9 + col].1;
    let is_astray = |&(row, col): &Cell| match col {
        0 => position(row, 0).abs_diff(position(0, 0)) > MAX_SHIFT,
        _ => position(row, col) - position(row, 0) != position(0, col) - position(0, 0),
    };
    match all_cells().find(is_astray) {
        Some((row, col)) => Err((
            (row, col),
            format!("does not line up with {}", cell_name((0, col))),
        )),
        None => Ok(()),
    }
}

/// Which cells are printed once, or else in what order.
fn survey(shown: &BTreeMap<Place, Cell>) -> String {
    let count = |cell| shown.values().filter(|&&other| other == cell).count();
    let map_of = |is_right: fn(usize) -> bool| -> Map {
        all_cells()
            .map(|cell| (traits_of_cell(cell, 1), is_right(count(cell))))
            .collect()
    };
    let (present, single) = (map_of(|count| count > 0), map_of(|count| count == 1));
    if !present.is_all_right() {
        return present.sentence("cells", "the print", Verbs("shows", "lacks"));
    }
    if !single.is_all_right() {
        return single.sentence(
            "cells",
            "the print",
            Verbs("has one place for", "has several places for"),
        );
    }
    let order: Vec<Cell> = shown.values().copied().collect();
    let as_printed = |sample: Grid| {
        let digit = |(row, col): Cell| sample.get(row, col);
        (
            sample,
            Grid::from_fn(|row, col| digit(order[row * 9 + col])),
        )
    };
    near_miss("what is printed", &SAMPLES.map(as_printed)).unwrap_or_default()
}
