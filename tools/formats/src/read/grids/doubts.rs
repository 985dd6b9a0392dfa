//! Decides by its neighbours whether a doubtful line is a row at all.

use std::borrow::Cow;
use std::collections::HashSet;

use super::row::{Gap, Row, are_whole};
use crate::read::classify::Doubt;
use crate::read::split::Style;

/// The rows without numbers, code and rules. The doubts that are left are of lines that look just
/// like rows, and only their places can settle those.
pub fn settle(rows: &[Row]) -> Cow<'_, [Row]> {
    if rows.iter().all(Row::is_sure) {
        return Cow::Borrowed(rows);
    }
    let mut rows = without_unlike(rows);
    let lacks_rows = !are_whole(&rows);
    let found = (0..rows.len()).filter(|&at| rows[at].is_aside() && is_row(&rows, at, lacks_rows));
    for index in Vec::from_iter(found) {
        rows[index].doubt = Doubt::None;
    }
    Cow::Owned(without_unlike(&without(&rows, Row::is_aside)))
}

/// Whether a number or a line of code is a row: because the lines around it are enough like it for
/// a board, or because the rows beside it lack one.
fn is_row(rows: &[Row], index: usize, lacks_rows: bool) -> bool {
    let (row, next) = (rows[index], rows.get(index + 1));
    let near = &rows[index.saturating_sub(4)..rows.len().min(index + 5)];
    let is_alike = |other: &&Row| other.doubt == row.doubt && other.look.width == row.look.width;
    // At the edge of several grids, a date must not make up for a row that one of them has lost.
    let may_shift = rows.len() > 13 && (index == 0 || next.is_none());
    match (row.doubt, next) {
        _ if row.look.width < 4 => false,
        _ if near.iter().filter(is_alike).count() >= 4 => true,
        // A name may stand before a grid's first row, but not before a later one alone.
        (Doubt::Code, Some(next)) => !next.is_aside() && (lacks_rows || !next.gap.is_open()),
        (Doubt::Code, None) => false,
        _ => lacks_rows && !may_shift && near.iter().any(Row::is_sure),
    }
}

/// Drops the spacers and labels that are written unlike every sure row: in another style, or with
/// a mark for empty that those never use.
fn without_unlike(rows: &[Row]) -> Vec<Row> {
    let shape = |row: &Row| match row.look.style {
        Style::Fields => (Style::Fields, 0),
        style => (style, row.look.width),
    };
    let sure = || rows.iter().filter(|row| row.is_sure());
    let marks = sure().fold(0, |marks, row| marks | row.look.marks);
    let shapes: HashSet<_> = sure().map(shape).collect();
    without(rows, |row| match (row.doubt, row.look.marks) {
        _ if row.is_sure() || row.is_aside() => false,
        _ if !shapes.contains(&shape(row)) => !shapes.is_empty(),
        (Doubt::Spacer, 0) => marks.count_ones() == 1,
        (doubt, own) => doubt == Doubt::Spacer && own & !marks != 0,
    })
}

/// Makes each row that `is_gap` a part of the gap above the next.
fn without(rows: &[Row], is_gap: impl Fn(&Row) -> bool) -> Vec<Row> {
    let (mut kept, mut gap) = (Vec::new(), Gap::default());
    for row in rows {
        gap.add(row.gap.texts, row.gap.blanks, row.gap.rules);
        if is_gap(row) {
            match (row.is_aside(), row.look.width) {
                (true, 0) => gap.add(0, 1, 0),
                (true, _) => gap.add(1, 0, 0),
                (false, _) => gap.add(0, 0, 1),
            }
        } else {
            let gap = std::mem::take(&mut gap);
            kept.push(Row { gap, ..*row });
        }
    }
    kept
}
