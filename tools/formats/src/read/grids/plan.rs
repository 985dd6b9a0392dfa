//! Picks the nine rows of each grid from lines of which some may be spacers or labels.
//!
//! A file is regular, so there are few plans: how many lines to skip at the top, inside a grid,
//! and between grids. All are tried, and there is an answer only if those that fit agree.

use super::row::Row;
use crate::read::cell::Cell;
use crate::read::classify::Doubt;
use crate::read::split::Style;

/// Where gaps may stand in a grid: nowhere, between its bands, or between all its rows. Bit `n` is
/// set if something stands between row `n` and the row above it.
const REGULAR: [u16; 3] = [0, 0b001_001_000, 0b111_111_110];
const MAX_BETWEEN: usize = 6;

#[derive(Clone, Copy)]
pub struct Plan {
    pub grids: usize,
    top: usize,
    /// A spacer follows each group of this many rows inside a grid: 9 for none, 3 or 1.
    group: usize,
    /// How far it is from the top of one grid to the top of the next.
    stride: usize,
}

/// The plan for these rows. If two give different boards, the error has a line that only one of
/// them takes as a row.
pub fn find(rows: &[Row]) -> Result<Plan, Option<usize>> {
    let leading = rows.iter().take_while(|row| !row.is_sure()).count();
    // Without a sure row, nine lines are an empty board, and any other number are no board.
    let last_sure = rows.iter().rposition(Row::is_sure);
    let end = last_sure.map_or(usize::from(rows.len() == 9), |last| last + 1);
    let has_doubt = last_sure.is_some() && !rows.iter().all(Row::is_sure);
    let plain = Plan::new(0, 9, 0, end);
    if end == 0 || !has_doubt && plain.fits(rows) {
        return Ok(plain);
    }
    let mut plans = Vec::new();
    for top in (leading.saturating_sub(8)..=leading).filter(|_| has_doubt) {
        for group in [9, 3, 1] {
            plans.extend((0..=MAX_BETWEEN).map(|between| Plan::new(top, group, between, end)));
        }
    }
    plans.retain(|plan| plan.fits(rows));
    // Spacers at even steps are no coincidence, so the plan with the fewest grids wins.
    let best = *plans.iter().min_by_key(|plan| plan.grids).ok_or(None)?;
    let rivals = plans.iter().filter(|rival| rival.grids == best.grids);
    let mut pairs = rivals.flat_map(|rival| best.all_rows().zip(rival.all_rows()));
    let differing = pairs.find(|(one, other)| one != other);
    differing.map_or(Ok(best), |(one, other)| Err(Some(one.min(other))))
}

impl Plan {
    /// A plan with as many grids as it takes to reach line `end`.
    fn new(top: usize, group: usize, between: usize, end: usize) -> Plan {
        let stride = 9 + 8 / group + between;
        let grids = (end - top).div_ceil(stride);
        Plan {
            grids,
            top,
            group,
            stride,
        }
    }

    /// The indices of a grid's rows.
    pub fn rows(self, grid: usize) -> [usize; 9] {
        std::array::from_fn(|row| self.top + grid * self.stride + row + row / self.group)
    }

    fn all_rows(self) -> impl Iterator<Item = usize> {
        (0..self.grids).flat_map(move |grid| self.rows(grid))
    }

    fn fits(self, rows: &[Row]) -> bool {
        // Where each grid has its gaps, and where those have rules.
        let (mut next, mut gaps, mut rules) = (self.top, 0, 0);
        for (count, index) in self.all_rows().enumerate() {
            let (Some(line), row) = (rows.get(index), count % 9) else {
                return false;
            };
            let skipped = &rows[next..index];
            let is_spacer = |it: &Row| it.doubt == Doubt::Spacer || row == 0 && !it.is_sure();
            if !skipped.iter().all(is_spacer) || line.gap.texts > 0 && row > 0 {
                return false;
            }
            let has_rule = row > 0 && (line.gap.rules > 0 || !skipped.is_empty());
            rules |= u16::from(has_rule) << row;
            gaps |= u16::from(has_rule || row > 0 && line.gap.is_open()) << row;
            next = index + 1;
        }
        // Stray blank lines in a lone grid are harmless, and so is one rule among sure rows, such
        // as Markdown needs. More rules out of place show a lost row.
        let are_sure = || self.all_rows().all(|index| rows[index].is_sure());
        let is_harmless = REGULAR.contains(&rules) || rules.count_ones() == 1 && are_sure();
        let is_regular = REGULAR.contains(&gaps) || self.grids == 1 && is_harmless;
        // With no other rules, two lines like `---|---|---` a band apart are no empty rows.
        let dashes = (Style::Barred, Cell::Mark('-').mark_bit());
        let is_rule = |it: &Row| it.may_be_rule() && (it.look.style, it.look.marks) == dashes;
        let has_bands = rules == 0 && rows.windows(5).any(|it| is_rule(&it[0]) && is_rule(&it[4]));
        is_regular && !has_bands && self.may_skip(&rows[..self.top], &rows[next..])
    }

    /// Whether the lines above and below the grids may be passed over, rather than rows too many.
    fn may_skip(self, top: &[Row], bottom: &[Row]) -> bool {
        let has_labels = |edge: &[Row]| edge.iter().any(|row| row.doubt == Doubt::Labels);
        let has_rule = |edge: &[Row]| edge.iter().any(Row::may_be_rule);
        // A rule at the edge is a row too many, unless the grids have other rules.
        let are_rules_usual = self.group != 9 || self.stride > 9 && self.grids > 1;
        let is_framed = self.grids == 1 && has_rule(top) && has_rule(bottom);
        (are_rules_usual || is_framed || !has_rule(top) && !has_rule(bottom))
            && !bottom.iter().any(Row::is_sure)
            && (has_labels(top) || !has_labels(bottom))
    }
}
