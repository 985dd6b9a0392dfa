//! Picks the nine rows of each grid from lines of which some may be rules, spacers or labels.
//!
//! A file is regular, so there are few readings: how many lines to skip at the top, between
//! bands or rows, and between grids. It tries them all, and answers only if one is left.

use super::Item;
use super::row::Doubt;
use crate::read::split::Style;

/// Bit `n` is set if something stands between row `n` and the row above it.
type Breaks = u16;
const AT_BANDS: Breaks = 0b001_001_000;
const AT_ROWS: Breaks = 0b111_111_110;
const REGULAR: [Breaks; 3] = [0, AT_BANDS, AT_ROWS];

const MAX_BETWEEN_GRIDS: usize = 6;

/// The most lines that one grid takes in any plan.
pub(super) const LONGEST_GRID: usize = MAX_BETWEEN_GRIDS + 9 + 8;

/// For each grid, the indices of its rows.
pub(super) type Grids = Vec<[usize; 9]>;

#[derive(Clone, Copy, Debug)]
pub(super) enum Failure {
    /// No reading makes whole grids.
    Count,
    /// Two readings give different boards; one takes this item as a row, and one does not.
    Ambiguous(usize),
}

#[derive(Clone, Copy)]
struct Plan {
    top: usize,
    inside: Breaks,
    between: usize,
}

struct Reading {
    grids: Grids,
    is_irregular: bool,
}

pub(super) fn arrange(items: &[Item]) -> Result<Grids, Failure> {
    if !items.iter().any(|item| item.row.is_sure()) {
        let labels = items
            .iter()
            .filter(|item| item.row.doubt == Doubt::Labels)
            .count();
        return match items.len() {
            9 => Ok(vec![std::array::from_fn(|row| row)]),
            _ if labels <= 1 => Ok(Grids::new()),
            _ => Err(Failure::Count),
        };
    }
    // Spacers at even steps are no coincidence, so the reading with the fewest grids wins.
    let rank = |reading: &Reading| (reading.is_irregular, reading.grids.len());
    let mut readings: Vec<Reading> = plans(items)
        .filter_map(|plan| read(items, plan, false))
        .collect();
    readings.sort_by_key(rank);
    let (best, rivals) = readings.split_first().ok_or(Failure::Count)?;
    for rival in rivals.iter().filter(|rival| rank(rival) == rank(best)) {
        let rows = best
            .grids
            .iter()
            .flatten()
            .zip(rival.grids.iter().flatten());
        if let Some((one, other)) = rows.into_iter().find(|(one, other)| one != other) {
            return Err(Failure::Ambiguous(*one.min(other)));
        }
    }
    Ok(readings.swap_remove(0).grids)
}

/// The whole grids at the start of a long run that has not ended yet.
pub(super) fn arrange_start(items: &[Item]) -> Option<Grids> {
    let readings = plans(items).filter_map(|plan| read(items, plan, true));
    readings
        .map(|reading| reading.grids)
        .filter(|grids| !grids.is_empty())
        .min_by_key(Vec::len)
}

/// Whether the same number of spacers, at least one, stands between all grids.
pub(super) fn is_spaced_evenly(items: &[Item]) -> bool {
    plans(items).any(|plan| plan.between > 0 && read(items, plan, false).is_some())
}

fn plans(items: &[Item]) -> impl Iterator<Item = Plan> {
    let leading = items.iter().take_while(|item| !item.row.is_sure()).count();
    let has_doubt = items.iter().any(|item| !item.row.is_sure());
    let all = (leading.saturating_sub(8)..=leading).flat_map(|top| {
        REGULAR.into_iter().flat_map(move |inside| {
            (0..=MAX_BETWEEN_GRIDS).map(move |between| Plan {
                top,
                inside,
                between,
            })
        })
    });
    all.take(if has_doubt { usize::MAX } else { 1 })
}

fn read(items: &[Item], plan: Plan, is_unfinished: bool) -> Option<Reading> {
    let last_sure = items.iter().rposition(|item| item.row.is_sure())?;

    let stop = if is_unfinished {
        items.len().saturating_sub(LONGEST_GRID)
    } else {
        last_sure + 1
    };
    let (mut grids, mut next, mut all_breaks) = (Grids::new(), plan.top, None);
    while next < stop {
        if !grids.is_empty() {
            let skipped = items.get(next..next + plan.between)?;
            next += skipped
                .iter()
                .all(|item| !item.row.is_sure())
                .then_some(plan.between)?;
        }
        let (rows, breaks) = one_grid(items, next, plan.inside)?;
        if *all_breaks.get_or_insert(breaks) != breaks {
            return None;
        }
        grids.push(rows);
        next = rows[8] + 1;
    }
    let (top, bottom) = (
        &items[..plan.top],
        if is_unfinished { &[] } else { &items[next..] },
    );
    if !may_skip(top, bottom, plan, items, &grids) {
        return None;
    }
    let is_irregular = !REGULAR.contains(&all_breaks?);
    (!is_irregular || has_harmless_gaps(items, &grids)).then_some(Reading {
        grids,
        is_irregular,
    })
}

/// Whether the lines above and below the grids may be passed over, rather than rows too many.
fn may_skip(top: &[Item], bottom: &[Item], plan: Plan, items: &[Item], grids: &Grids) -> bool {
    let has_labels = |items: &[Item]| items.iter().any(|item| item.row.doubt == Doubt::Labels);
    let is_drawn =
        |item: &Item| item.row.doubt == Doubt::Spacer && item.row.split.style != Style::Fields;
    let drawn_edges = [top, bottom]
        .iter()
        .filter(|edge| edge.iter().any(is_drawn))
        .count();
    let drawn_rows = grids
        .iter()
        .flatten()
        .filter(|&&row| is_drawn(&items[row]))
        .count();
    // Skipping a rule at the edge must not shift later grids, or turn two band rules into rows.
    let is_suspect = if grids.len() > 1 {
        drawn_edges > 0
    } else {
        drawn_edges == 1 && drawn_rows > 1
    };
    let has_other_rules = plan.inside != 0 || plan.between != 0 && grids.len() > 1;
    (has_other_rules || !is_suspect) && (has_labels(top) || !has_labels(bottom))
}

fn one_grid(items: &[Item], mut next: usize, inside: Breaks) -> Option<([usize; 9], Breaks)> {
    let (mut rows, mut breaks) = ([0; 9], inside);
    for (row, index) in rows.iter_mut().enumerate() {
        if inside >> row & 1 == 1 {
            next += (items.get(next)?.row.doubt == Doubt::Spacer).then_some(1)?;
        }
        breaks |= Breaks::from(items.get(next)?.gap.is_open() && row > 0) << row;
        *index = next;
        next += 1;
    }
    Some((rows, breaks))
}

/// Stray blank lines and comments in a lone grid are harmless. Band rules out of place show a
/// lost row, and so does a gap that sets a line of labels apart.
fn has_harmless_gaps(items: &[Item], grids: &[[usize; 9]]) -> bool {
    let [rows] = grids else {
        return false;
    };
    let ruled: Vec<usize> = (1..9)
        .filter(|&row| items[rows[row]].gap.rules > 0)
        .collect();
    let labels_stand_apart =
        items[rows[0]].row.doubt == Doubt::Labels && items[rows[1]].gap.is_open();
    let may_hide_a_rule = rows
        .iter()
        .any(|&row| items[row].row.doubt == Doubt::Spacer);
    let are_rules_in_place = match ruled[..] {
        [] | [3, 6] => true,
        [_] => !may_hide_a_rule,
        _ => ruled.len() == 8,
    };
    are_rules_in_place && !labels_stand_apart
}
