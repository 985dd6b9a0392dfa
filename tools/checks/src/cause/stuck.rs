//! A function that panics or hangs: on which questions, and on which not?

use sudoku_grid::{Cell, Grid, UnitKind, all_cells};
use sudoku_runner::catch;

use super::search::{hopeless, solved};
use super::{Finding, REPEATS_ITSELF, Work, answer, describe, if_it_hangs};
use crate::runner::advice::after_a_panic;
use crate::source::Role::{self, *};
use crate::{source, with};

/// `ask` puts a question about one digit in one cell.
pub fn panics(name: &str, ask: &dyn Fn(Cell, u8)) -> Option<Finding> {
    let panics = |cell, digit| answer(|| ask(cell, digit)).is_none();
    if let Some(digits) = describe::only_some_digits(|digit| panics((4, 4), digit)) {
        let is_index = catch(|| ask((4, 4), 9)).is_err_and(|it| it.message.ends_with("index is 9"));
        let why = match is_index {
            true => {
                " So a digit is used as an index. Digits run from 1 to 9, so the array needs 10 \
                 places, or the index needs a - 1."
            }
            false => "",
        };
        return Some(Finding::new(
            format!("{name} panics only for {digits}.{why}"),
            &[Text(&["[", "unwrap"])],
        ));
    }
    let cells: Vec<Cell> = all_cells().filter(|&cell| panics(cell, 5)).collect();
    (1..81).contains(&cells.len()).then(|| {
        let goes_by_the_box = cells.iter().all(|&cell| {
            UnitKind::Box
                .cells(UnitKind::Box.of(cell))
                .iter()
                .all(|it| cells.contains(it))
        });
        let (why, roles): (_, &[Role]) = match goes_by_the_box {
            true => (
                "Those are whole boxes, so look at how it works out a cell's box: that comes out \
                 too large.",
                &[Sum, Origin],
            ),
            false => (
                "Work out that line's row and column for such a cell: each must stay below 9.",
                &[Sum, Loop],
            ),
        };
        let cells = describe::cells(&cells);
        Finding::new(
            format!("{name} does not always panic. It does for {cells} {why}"),
            roles,
        )
    })
}

/// Has no finding of its own, but leaves one behind if only an empty cell makes `ask` hang.
pub fn hangs_at_an_empty_cell(name: &str, step: &str, ask: &dyn Fn(&Grid)) {
    answer(|| ask(&solved()));
    let finding = Finding::new(
        format!(
            "{name} returns for a full board, but never for one with empty cells. So a loop does \
             not move on at an empty cell. Its counter must change in every round, even before a \
             `continue`."
        ),
        REPEATS_ITSELF,
    );
    if_it_hangs(&finding.of(step), || ask(&Grid::EMPTY));
}

/// The simplest board on which `search` panics.
pub fn search_panics(work: &Work) -> Option<Finding> {
    let (search, full) = (work.search?, solved());
    let panic_on = |board: &Grid, limit| catch(|| search(board, limit, &mut |_, _, _| {})).err();
    let broken = with(full, full.get(0, 1), &[(0, 0)]);
    let stages = [
        (
            full,
            1,
            "already on a solved board. There it should only look for an empty cell, find none, \
             record the board, and return at once",
        ),
        (
            broken,
            1,
            "on an invalid board, but not on a solved one. For that it should return an empty list",
        ),
        (
            full,
            0,
            "with a limit of 0. For that it should return an empty list",
        ),
        (
            full,
            2,
            "when there are fewer solutions than the limit. It should return those that there are",
        ),
        (
            with(full, 0, &[(4, 4)]),
            1,
            "as soon as it has a cell to fill",
        ),
        (
            hopeless(0),
            1,
            "when it reaches a cell that has no candidate",
        ),
    ];
    let (panic, when) = stages
        .iter()
        .find_map(|(board, limit, when)| Some((panic_on(board, *limit)?, when)))?;
    let line = source::line_at(&panic.place, &panic.message).unwrap_or_default();
    let text = format!(
        "{} search panics {when}.",
        after_a_panic(&panic.message, &line)
    );
    panic
        .todo()
        .is_none()
        .then(|| Finding::new(text.trim_start(), &[]))
}
