//! A whole puzzle on one line: a `field` of 81 cells, or 81 `separated` cells. A `list` of such
//! lines may have other columns.

mod field;
mod list;
mod separated;

use std::ops::RangeInclusive;

pub(super) use field::{fault, long_fields};
pub(super) use list::List;
use separated::separated;

use super::Entry;
use super::cell::is_cell;
use super::columns::Role;
use super::line::Line;
use super::split::split;
use crate::Grid;

/// A run of cells this long is a puzzle, whole or not, and no row of any board.
pub(super) const LONG: usize = 26;
/// Separated cells are a puzzle from this many on; fewer may be grids side by side.
const MANY: usize = 50;
pub(super) const NEARLY_81: RangeInclusive<usize> = 70..=92;

/// The puzzles in a JSON string or an XML value.
pub(super) fn in_value(line: &Line, value: &str) -> Vec<Entry> {
    let mut fields = long_fields(value);
    let read = if !fields.is_empty() {
        Some(field::whole_fields(line, &mut fields))
    } else if value.len() >= MANY {
        separated(line, &split(line, value), 0)
    } else {
        None
    };
    match read.unwrap_or(Ok(Vec::new())) {
        Ok(mut grids) => {
            keep_puzzles(&mut grids);
            grids.into_iter().map(|grid| line.entry(Ok(grid))).collect()
        }
        Err(error) => vec![line.entry(Err(error))],
    }
}

/// Whether a value that is too short for a puzzle is what is left of one. Where its name does not
/// promise a puzzle, it must be longer than a date or a 64-bit id.
pub(super) fn is_fragment(value: &str, role: Role) -> bool {
    let has_length = match role {
        Role::Puzzle => value.is_empty() || value.len() > 8,
        Role::Board => value.len() > 19,
        _ => false,
    };
    has_length && value.chars().all(is_cell)
}

/// Drops the solutions, and the games in progress, that stand beside a puzzle.
pub(super) fn keep_puzzles(grids: &mut Vec<Grid>) {
    let Some(&sparsest) = grids.iter().min_by_key(|grid| grid.givens()) else {
        return;
    };
    let mut is_first = true;
    grids.retain(|grid| match *grid == sparsest {
        true => std::mem::take(&mut is_first),
        false => !(extends(grid, &sparsest) || grid.givens() == 81 && sparsest.givens() < 81),
    });
}

/// Whether `grid` has every given of `puzzle`.
pub(super) fn extends(grid: &Grid, puzzle: &Grid) -> bool {
    puzzle
        .cells()
        .iter()
        .zip(grid.cells())
        .all(|(&given, &cell)| given == 0 || given == cell)
}
