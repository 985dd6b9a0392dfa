//! Which cells does the student take a unit to have? Most solutions list them in one helper, so
//! one slip there shows in several functions.

use sudoku_grid::{Cell, Grid, UnitKind};

use super::{Finding, Work, answer, describe};
use crate::only;
use crate::source::Role::{self, *};

/// The lines that say which cells a unit has.
pub const CELLS: &[Role] = &[Listing, Origin, Sum, Loop];

/// On a board of 81 fives, `conflicts` lists the cells of every unit. `is_affected` says whether
/// another function is wrong about that kind of unit too. Without that, the slip may be in `conflicts`.
pub fn examine(work: &Work, is_affected: &dyn Fn(UnitKind) -> bool) -> Option<Finding> {
    let conflicts = work.rules.as_ref()?.conflicts;
    let fives = Grid::new([5; 81])?;
    let listed = answer(|| conflicts(&fives))?;
    let is_right = |kind: UnitKind| {
        let mut units = listed.iter().filter(|it| it.unit == kind);
        units.all(|it| it.index < 9 && sorted(&it.cells) == kind.cells(it.index))
    };
    // If every kind is wrong, the slip is in `conflicts` itself.
    UnitKind::ALL.into_iter().any(is_right).then_some(())?;
    let kind = UnitKind::ALL
        .into_iter()
        .find(|&kind| !is_right(kind) && is_affected(kind))?;
    let units = listed.iter().filter(|it| it.unit == kind && it.index < 9);
    let unit = units.min_by_key(|it| (sorted(&it.cells) == kind.cells(it.index), it.index != 1))?;
    let (cells, right) = (sorted(&unit.cells), kind.cells(unit.index));
    let is_unit = |&(other, index): &(UnitKind, usize)| other.cells(index) == cells;
    let mut all_units = UnitKind::ALL
        .into_iter()
        .flat_map(|kind| (0..9).map(move |index| (kind, index)));
    let what = match all_units.find(is_unit) {
        Some((other, index))
            if other == kind
                && listed
                    .iter()
                    .all(|it| it.unit != kind || sorted(&it.cells) == cells) =>
        {
            format!(
                "the cells of Unit::{other:?}({index}), as it does for every {}. So the unit's \
                 number is not used",
                kind.name()
            )
        }
        Some((UnitKind::Box, index)) if kind == UnitKind::Box => {
            format!(
                "the cells of Unit::Box({index}). So the top row or the left column that it takes \
                 for that box is wrong. Boxes are numbered in reading order"
            )
        }
        Some((other, index)) if other != kind && kind != UnitKind::Box => {
            format!(
                "the cells of Unit::{other:?}({index}), so row and column are swapped in its pairs"
            )
        }
        _ => format!(
            "{cells:?}. They should be the nine from {:?} to {:?}",
            right[0], right[8]
        ),
    };
    Some(
        Finding::new(
            format!(
                "Look at the code that lists the cells of a {}, such as cells_of. For \
                 Unit::{kind:?}({}), it gives {what}.",
                kind.name(),
                unit.index
            ),
            CELLS,
        )
        .about(kind),
    )
}

/// The same for `is_valid`, whose step for that kind of unit is then at fault.
pub fn of_is_valid(work: &Work, kind: UnitKind) -> Option<Finding> {
    Some(examine(work, &|other| other == kind)?.of(describe::plural(kind)))
}

/// For a unit that `is_valid` overlooks. `can_place` needs a unit's cells too, but no list of units.
pub fn where_to_look(work: &Work, kind: UnitKind, index: usize) -> String {
    let (name, plural) = (kind.name(), describe::plural(kind));
    match is_unseen_by_can_place(work, kind, index) {
        true => format!(
            "can_place misses them too, so look at the code that gives a {name}'s cells: its \
             ranges, and where they start."
        ),
        false => format!(
            "Look at which {plural} its loop goes through, and at how it gets from a {name}'s \
             number to its first cell."
        ),
    }
}

pub fn is_unseen_by_can_place(work: &Work, kind: UnitKind, index: usize) -> bool {
    let cells = kind.cells(index);
    let can_place = work.rules.as_ref().map(|rules| rules.can_place);
    can_place.and_then(|can_place| answer(|| can_place(&only(5, &cells[..1]), cells[8], 5)))
        == Some(true)
}

pub fn sorted(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells.sort();
    cells
}
