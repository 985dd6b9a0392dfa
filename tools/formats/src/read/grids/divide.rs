//! Cuts a run into grids, so that a bad one gives one error and spares its neighbours.

use super::row::{Row, without_rules};
use super::{columns, plan};
use crate::read::board::{self, Board, Fault, fault, most_common};
use crate::read::classify::{Doubt, Kind, classify};

const AMBIGUOUS: &str = "this line is ambiguous: it may be a row, or only a gap or the columns' \
     labels; write empty cells as 0, and delete the lines that are not rows";

/// Calls `give` with the rows and the board of each grid, good or bad.
pub fn each_grid<'a>(rows: &[Row], text: &'a str, give: &mut impl FnMut(&[Row], Board<'a>)) {
    match plan::find(rows) {
        Ok(plan) if plan.grids == 0 || rows[0].look.width > 6 || check_size(rows, text).is_ok() => {
            for indices in (0..plan.grids).map(|grid| plan.rows(grid)) {
                let nine = indices.map(|index| rows[index]);
                let above = &text[..nine[0].start as usize];
                let board = columns::read(nine.map(|row| row.line(text)), above);
                give(&nine, board);
            }
        }

        plan => match pieces(rows, text)[..] {
            [_] => give(rows, diagnose(rows, text, plan.err().flatten())),
            ref pieces => pieces.iter().for_each(|piece| each_grid(piece, text, give)),
        },
    }
}

/// Names the square boards of another size that the rows make, if they do.
fn check_size<'a>(rows: &[Row], text: &'a str) -> Result<(), Fault<'a>> {
    let width = most_common(rows.iter().map(|row| row.look.width));
    let side = width.map_or(9, usize::from);
    let is_square = rows.len().is_multiple_of(side);
    board::check_side(if is_square { side } else { 9 }, rows[0].line(text))
}

/// Cuts rows that are not whole grids at their greatest gaps, or else at their spacers. Parts too
/// small for a grid stay together: where one starts is known only after a whole one.
fn pieces<'r>(rows: &'r [Row], text: &str) -> Vec<&'r [Row]> {
    // One stray gap in a grid does not part it, if a whole grid follows.
    let gaps = (1..rows.len().min(18)).filter(|&at| rows[at].gap.is_open());
    if rows.len() == 18 && matches!(Vec::from_iter(gaps)[..], [_, 9]) {
        return rows.chunks(9).collect();
    }
    let greatest = rows[1..].iter().map(|row| row.gap).max();
    let Some(greatest) = greatest.filter(|gap| gap.is_open()) else {
        let mut grids = Vec::from_iter(rows.split(|row| !row.is_sure()));
        grids.retain(|grid| !grid.is_empty());
        let are_grids = grids.len() > 1 && grids.iter().all(|it| (8..=10).contains(&it.len()));
        return if are_grids { grids } else { vec![rows] };
    };
    let parts = Vec::from_iter(rows.chunk_by(|_, next| next.gap < greatest));
    let is_part = |part: &[Row]| check_size(part, text).is_ok();
    let is_band = |part: &&[Row]| (2..=4).contains(&part.len()) && is_part(part);
    // A gap beside whole bands that are no grid stands between bands.
    let are_bands = |part: &[Row]| matches!(part.len() % 9, 3 | 6) && greatest.texts == 0;
    let is_small = |a, b| without_rules(a) + without_rules(b) <= 9;
    let are_one = |a, b| (is_small(a, b) || are_bands(a) || are_bands(b)) && is_part(a);
    let groups: Vec<&[&[Row]]> = match parts.len() % 3 {
        0 if parts.iter().all(is_band) && greatest.texts == 0 => parts.chunks(3).collect(),
        _ => parts.chunk_by(|&a, &b| are_one(a, b)).collect(),
    };
    let mut rest = rows;
    let take = |group: &[&[Row]]| rest.split_off(..group.iter().map(|part| part.len()).sum());
    groups.into_iter().filter_map(take).collect()
}

/// Why rows that belong together are not whole grids.
fn diagnose<'a>(rows: &[Row], text: &'a str, ambiguous: Option<usize>) -> Board<'a> {
    let (count, line) = (rows.len(), |at: usize| rows[at].line(text).trim_start());
    if let Some(index) = ambiguous {
        return fault(line(index), AMBIGUOUS);
    }
    check_size(rows, text)?;
    // A row of the wrong length is often two rows joined, or half of one, and so explains the count.
    if count < 18 {
        let sure = rows.iter().filter(|row| row.is_sure());
        columns::check_rows(&Vec::from_iter(sure.map(|row| row.line(text))))?;
    }
    let is_no_row = |line: &&str| match classify(line) {
        Kind::Comment => line.len() == 9,
        kind => matches!(kind, Kind::Text | Kind::Row(_, Doubt::Number)),
    };
    let among_rows = &text[rows[0].start as usize..rows[count - 1].start as usize];
    if let Some(line) = among_rows.lines().find(is_no_row).filter(|_| count <= 9) {
        return fault(line, "this should be a row, but it is not nine cells");
    }
    let (at, but) = match count {
        _ if count % 9 == 0 => (0, "the gaps and rules do not show which nine are a grid"),
        ..14 => (9.min(count - 1), "a grid has 9"),
        _ => (0, "a grid has 9; titles would show which is wrong"),
    };
    let rows = sudoku_words::counted(count as u64, "row");
    fault(line(at), format!("found {rows}, but {but}"))
}
