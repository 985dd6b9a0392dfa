//! Tells the gaps that part grids from those that part bands, and rules from empty rows.

use std::ops::Range;

use super::arrange::{arrange, is_spaced_evenly};
use super::row::{Doubt, Row};
use super::{Gap, Item};
use crate::read::cell::{Cell, most_common};
use crate::read::split::Style;

/// Turns the lines that cannot be rows of these grids into gaps.
pub(super) fn without_false_rows(mut items: Vec<Item>) -> Vec<Item> {
    // Above a grid, a row after a name may be its first.
    let last_plain = items
        .iter()
        .rposition(|item| !item.row.may_be_aside() && !item.row.split.follows_name);
    let or_named = |index, row: &Row| row.may_be_aside() || Some(index) > last_plain;
    if let Some(is_aside) =
        asides(&items, |_, row| row.may_be_aside()).or_else(|| asides(&items, or_named))
    {
        items = into_gaps(items, &is_aside);
    }
    if items.iter().all(|item| item.row.is_sure()) {
        return items;
    }
    let is_foreign = foreign_rows(&items);
    let items = into_gaps(items, &is_foreign);
    let is_spacer = spacers(&items);
    into_gaps(items, &is_spacer)
}

/// Numbers and code are no rows if they all stand outside whole grids, and are too few
/// to be a grid themselves.
fn asides(items: &[Item], may_be_aside: impl Fn(usize, &Row) -> bool) -> Option<Vec<bool>> {
    let flags: Vec<bool> = (0..items.len())
        .map(|index| may_be_aside(index, &items[index].row))
        .collect();
    let (mut all, mut sure, mut wide) = (0, 0, 0);
    for (index, item) in items.iter().enumerate() {
        let width = item.row.tokens().len();
        wide = if flags[index] {
            wide + usize::from(width >= 6)
        } else {
            0
        };
        if !flags[index] {
            (all, sure) = (all + 1, sure + usize::from(item.row.is_sure()));
        } else if all % 9 != 0 && sure % 9 != 0 || wide >= 5 {
            return None;
        }
    }
    (all < items.len() && (all % 9 == 0 || sure % 9 == 0)).then_some(flags)
}

/// Whether there are rows, and nine of them for each grid.
pub(super) fn are_whole_grids(items: &[Item]) -> bool {
    let rows = items
        .iter()
        .zip(foreign_rows(items))
        .filter(|(_, is_foreign)| !is_foreign);
    let (all, sure) = rows.fold((0, 0), |(all, sure), (item, _)| {
        (all + 1, sure + usize::from(item.row.is_sure()))
    });
    all > 0 && (sure.div_ceil(9).max(1) * 9) <= all
}

/// Which lines are written unlike the sure rows: in another style, or with a mark for empty that
/// those never use.
fn foreign_rows(items: &[Item]) -> Vec<bool> {
    let sure = || {
        items
            .iter()
            .map(|item| &item.row)
            .filter(|row| row.is_sure())
    };
    let Some(usual) = most_common(sure().map(look)) else {
        return vec![false; items.len()];
    };
    let mut marks = Vec::new();
    // One line of code must not speak for the grid beside it.
    let has_one_named = sure().filter(|row| row.split.follows_name).count() < 3;
    let voters = sure().filter(|row| !(has_one_named && row.split.follows_name));
    for cell in voters.flat_map(|row| row.split.cells()) {
        if matches!(cell, Cell::Mark(_)) && !marks.contains(&cell) {
            marks.push(cell);
        }
    }
    let is_native = |row: &Row| match row.split.cells().find(|&cell| cell != Cell::Blank) {
        Some(mark) => marks.contains(&mark) || marks.len() > 1,
        None => marks.len() != 1,
    };
    // Among just nine lines, one inside a band is no rule or spacer.
    let is_bare_grid = items.len() == 9
        && sure().count() == 8
        && items[1..].iter().all(|item| !item.gap.is_open());
    // Where spaces are empty cells, the full rows may be most, and they look packed.
    let is_drawn = |row: &&Row| row.split.style == Style::Drawn;
    let drawn = most_common(sure().filter(is_drawn).map(look));
    let is_drawn_like_a_sure_row = |row: &Row| is_drawn(&row) && Some(look(row)) == drawn;
    let is_foreign = |(index, item): (usize, &Item)| match item.row.doubt {
        Doubt::None => false,
        _ if look(&item.row) != usual && !is_drawn_like_a_sure_row(&item.row) => true,
        Doubt::Labels => false,
        Doubt::Spacer => {
            !(is_native(&item.row) || is_bare_grid && matches!(index, 1 | 2 | 4 | 5 | 7))
        }
    };
    items.iter().enumerate().map(is_foreign).collect()
}

/// What rows of one grid have in common.
fn look(row: &Row) -> (Style, usize, usize) {
    match row.split.style {
        Style::Fields => (Style::Fields, 0, 0),
        // A full row has no blank by which to know a drawn grid.
        Style::Drawn | Style::Spaced => (Style::Spaced, row.split.bars, row.tokens().len()),
        Style::Packed => (Style::Packed, row.split.bars, row.tokens().len()),
    }
}

/// Where doubtful lines cut a run into blocks of nine rows, give or take one, they part grids, and
/// must not make up for a row that one has lost.
fn spacers(items: &[Item]) -> Vec<bool> {
    let is_same_block = |a: &Item, b: &Item| a.row.is_sure() == b.row.is_sure() && !b.gap.is_open();
    let blocks: Vec<&[Item]> = items.chunk_by(is_same_block).collect();
    let is_grid = |index: usize| {
        blocks
            .get(index)
            .is_some_and(|block| block.len() == 9 && block[0].row.is_sure())
    };
    let touches_above = |index: usize| !blocks[index][0].gap.is_open();
    let flags = blocks.iter().enumerate().flat_map(|(index, block)| {
        let is_beside_grid = is_grid(index.wrapping_sub(1)) && touches_above(index)
            || is_grid(index + 1) && touches_above(index + 1);
        std::iter::repeat_n(is_beside_grid, block.len())
    });
    let mut flags: Vec<bool> = flags.collect();
    let is_near_nine = |rows: &[bool]| rows.is_empty() || (8..=10).contains(&rows.len());
    let are_spacers = (0..blocks.len()).filter(|&index| is_grid(index)).count() >= 2
        && flags.split(|&is_spacer| is_spacer).all(is_near_nine)
        && !is_spaced_evenly(items);
    if !are_spacers {
        flags.fill(false);
    }
    flags
}

fn into_gaps(items: Vec<Item>, is_gap: &[bool]) -> Vec<Item> {
    let mut rows = Vec::with_capacity(items.len());
    let mut above: Option<Item> = None;
    for (mut item, &is_gap) in items.into_iter().zip(is_gap) {
        if let Some(above) = above.take() {
            item.gap = Gap {
                blanks: item.gap.blanks.saturating_add(above.gap.blanks),
                rules: item
                    .gap
                    .rules
                    .saturating_add(above.gap.rules)
                    .saturating_add(1),
                has_comment: item.gap.has_comment || above.gap.has_comment,
            };
            item.name = item.name.or(above.name);
            item.first_label = item.first_label.or(above.first_label);
        }
        if is_gap {
            above = Some(item);
        } else {
            rows.push(item);
        }
    }
    rows
}

/// Cuts a run into pieces that should each be whole grids. Of the ways in which files part their
/// grids, it takes the one that leaves the fewest rows missing or over.
pub(super) fn divide(items: &[Item]) -> Vec<Range<usize>> {
    let every: Vec<usize> = (1..items.len())
        .filter(|&index| items[index].gap.is_open())
        .collect();
    if every.is_empty() || !items.iter().any(|item| item.row.is_sure()) {
        return pieces(items.len(), &[]);
    }
    let usual = most_common(
        every
            .iter()
            .map(|&index| std::cmp::Reverse(items[index].gap)),
    );
    let is_unusual = |&index: &usize| Some(std::cmp::Reverse(items[index].gap)) != usual;
    let unusual: Vec<usize> = every.iter().copied().filter(is_unusual).collect();
    let bands = pieces(items.len(), &every);
    let are_bands =
        bands.len().is_multiple_of(3) && bands.iter().all(|band| (2..=4).contains(&band.len()));
    let every_third: Vec<usize> = every
        .iter()
        .copied()
        .skip(2)
        .step_by(3)
        .filter(|_| are_bands)
        .collect();

    let ways = [&every[..], &unusual, &[], &every_third]
        .map(|cuts| rejoin(items, pieces(items.len(), cuts)));
    ways.into_iter()
        .min_by_key(|pieces| misfit(items, pieces))
        .unwrap_or_default()
}

/// How many rows are missing or over. Cuts that leave whole bands over are in the wrong places,
/// even if some of their pieces have nine rows.
fn misfit(items: &[Item], pieces: &[Range<usize>]) -> usize {
    let failed = pieces
        .iter()
        .filter(|&piece| arrange(&items[piece.clone()]).is_err());
    let lengths: Vec<usize> = failed.map(Range::len).collect();
    if lengths.iter().filter(|&&length| length == 3).count() > 1 {
        return usize::MAX;
    }
    lengths.iter().map(|length| length.abs_diff(9).max(1)).sum()
}

fn pieces(length: usize, cuts: &[usize]) -> Vec<Range<usize>> {
    let starts = [0].iter().chain(cuts);
    let ends = cuts.iter().chain([&length]);
    starts
        .zip(ends)
        .map(|(&start, &end)| start..end)
        .filter(|piece| !piece.is_empty())
        .collect()
}

/// Joins the two halves of a grid with a stray blank line in it. Only after a whole grid is it
/// known where the next one starts.
fn rejoin(items: &[Item], pieces: Vec<Range<usize>>) -> Vec<Range<usize>> {
    let is_whole = |piece: Range<usize>| arrange(&items[piece]).is_ok();
    let mut joined: Vec<Range<usize>> = Vec::with_capacity(pieces.len());
    for piece in pieces {
        match &mut joined[..] {
            [before @ .., half]
                if piece.end - half.start == 9
                    && is_whole(half.start..piece.end)
                    && before.last().cloned().is_none_or(is_whole) =>
            {
                half.end = piece.end;
            }
            _ => joined.push(piece),
        }
    }
    joined
}
