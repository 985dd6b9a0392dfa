//! Says why rows do not make a grid, and where.

use super::arrange::Failure;
use super::row::{Doubt, numbered_rows};
use super::{Item, Row};
use crate::read::ReadError;
use crate::read::cell::{
    Cell, PENCIL_MARKS, UNEVEN, counted, most_common, other_board, wrong_total, wrong_width,
};
use crate::read::line::Line;
use crate::read::split::Style;
use crate::read::titles::stem;
use crate::read::unread::COORDINATES;

/// Names a grid of another size, or one of pencil marks.
pub(super) fn other_kind(items: &[Item]) -> Option<ReadError> {
    let rows = || {
        items
            .iter()
            .map(|item| &item.row)
            .filter(|row| row.is_sure())
    };
    let first = rows().next()?;
    let is_marked = |row: &&Row| {
        row.split
            .cells()
            .filter(|&cell| cell == Cell::Number)
            .count()
            > 1
    };
    if rows().all(|row| row.tokens().len() == 9 && !is_marked(&row)) {
        return None;
    }
    let widths: Vec<usize> = rows().map(width).collect();
    let width = most_common(widths.iter().copied())?;
    let is_usual = widths.iter().filter(|&&other| other != width).count() <= widths.len() / 10;
    let has_big_digits =
        rows().any(|row| row.split.cells().skip(1).any(|cell| cell == Cell::Number));
    let has_spare_columns = first.split.style == Style::Fields && width > 9 && !has_big_digits;
    let is_triple = |row: &Row| {
        row.split
            .cells()
            .filter(|&cell| cell != Cell::Blank)
            .count()
            == 3
    };
    let cause = if items.len() > 10 && rows().all(is_triple) && !rows().any(has_inner_blank) {
        COORDINATES.to_owned()
    } else if is_usual
        && items.len().is_multiple_of(width.max(1))
        && !has_spare_columns
        && let Some(board) = other_board(width)
    {
        board
    } else if rows().filter(is_marked).count() >= 3.max(items.len() / 3)
        || width == 27 && items.len() == 27
    {
        PENCIL_MARKS.to_owned()
    } else if width == 16 && !has_spare_columns && items.len() < 12 {
        wrong_total(width)
    } else {
        return None;
    };
    Some(ReadError::at(&first.line, first.line.indent(), cause))
}

fn has_inner_blank(row: &Row) -> bool {
    let mut cells = row.split.cells().skip(row.first_filled()).take(3);
    cells.any(|cell| cell == Cell::Blank)
}

/// The number of cells, for a row whose letters may be cells too.
fn width(row: &Row) -> usize {
    let is_lettered = row.tokens().len() <= 4 && row.split.cells().any(|cell| cell == Cell::Other);
    match is_lettered || row.split.style == Style::Packed {
        true => row
            .tokens()
            .iter()
            .map(|token| token.text(&row.line).chars().count())
            .sum(),
        false => row.tokens().len(),
    }
}

/// Why lines do not make whole grids.
pub(super) fn rows(items: &[Item], failure: Failure) -> ReadError {
    let at = |index: usize, cause| {
        ReadError::at(
            &items[index].row.line,
            items[index].row.line.indent(),
            cause,
        )
    };
    if let Failure::Ambiguous(index) = failure {
        let other = match items[index].row.doubt {
            Doubt::Labels => "a row or column labels",
            _ => "an empty row or a spacer",
        };
        let cause = format!(
            "this line is ambiguous: it may be {other}, and the two readings give different \
             boards; write empty cells as 0, and delete the lines that are not rows"
        );
        return at(index, cause);
    }
    let count = items.len();
    let sure: Vec<&Row> = items
        .iter()
        .map(|item| &item.row)
        .filter(|row| row.is_sure())
        .collect();
    let (first, last) = (items[0].row.line.number, items[count - 1].row.line.number);
    let found = match count {
        1 => "found 1 row".to_owned(),
        _ => format!("found {count} rows, from line {first} to line {last}"),
    };
    // A row of the wrong length is often two rows joined, or half of one, and so explains the count.
    if count < 18
        && let Some(error) = first_bad_row(&sure)
    {
        return error;
    }
    match count {
        0..=8 => at(count - 1, format!("{found}, but a grid has 9")),
        _ if count.is_multiple_of(9) => at(
            0,
            format!("{found}, but the rules or blank lines do not part them in threes or nines"),
        ),
        10..=13 => at(9, format!("{found}, but a grid has 9")),
        _ => at(
            0,
            format!(
                "{found}, but a grid has 9; there is no telling which grid has too few or too many, \
             so put a blank line after each"
            ),
        ),
    }
}

/// The error for a line of text that stands where one grid's row should, after `before` rows.
pub(super) fn text_among_rows(items: &[Item], before: usize, line: &Line) -> Option<ReadError> {
    let is_next_title = || {
        items[0]
            .name
            .as_deref()
            .is_some_and(|name| stem(name) == stem(&line.text))
    };
    let sure = items.iter().filter(|item| item.row.is_sure()).count();
    let is_inside = before < items.len() && items.len() >= 8 && sure <= 9;
    let is_cut_last_row = items.len() == 8 && !line.text.contains(char::is_alphabetic);
    (sure > 0 && (is_inside || is_cut_last_row) && !is_next_title()).then(|| {
        let cause = format!(
            "this should be row {} of the grid, but it is not nine cells",
            before + 1
        );
        ReadError::at(line, line.indent(), cause)
    })
}

/// Why nine rows have no nine good columns.
pub(super) fn cells(rows: &[&Row; 9]) -> ReadError {
    first_bad_row(rows).unwrap_or_else(|| {
        let is_too_long = |row: &&&Row| row.split.cells().skip(9).any(|cell| cell != Cell::Blank);
        let row = rows.iter().find(is_too_long).unwrap_or(&rows[0]);
        width_error(row, 0, row.tokens().len())
    })
}

fn first_bad_row(rows: &[&Row]) -> Option<ReadError> {
    let lettered = rows
        .iter()
        .filter(|row| row.split.cells().next() == Some(Cell::Other))
        .count();
    let usual = most_common(rows.iter().map(|row| row.tokens().len()))?;
    let is_labelled = usual > 9 && lettered.max(numbered_rows(&rows[..rows.len().min(9)], 0)) >= 7;
    let margin = usize::from(is_labelled);
    // Where most rows have more than nine tokens, the rest are labels, empty columns or a frame.
    let has_spare = is_labelled || rows[0].split.style == Style::Fields || usual == 13;
    let spare = if has_spare {
        usual.saturating_sub(9)
    } else {
        0
    };
    rows.iter().find_map(|row| {
        let count = row.tokens().len().saturating_sub(spare);
        let mut tokens = row
            .tokens()
            .iter()
            .skip(margin)
            .take(10 - usize::from(spare > 0));
        if let Some(stray) = tokens.find(|token| token.cell.value().is_none()) {
            Some(stray.stray(&row.line))
        } else if count != 9 {
            Some(width_error(row, margin, count))
        } else {
            row.split
                .uneven
                .map(|group| ReadError::at(&row.line, group.start(), UNEVEN))
        }
    })
}

fn has_only_digits_and_spaces(row: &Row) -> bool {
    row.line.text.contains("  ") && row.split.cells().all(|cell| matches!(cell, Cell::Digit(_)))
}

/// Points at the tenth cell, or at where the next one should be.
fn width_error(row: &Row, margin: usize, count: usize) -> ReadError {
    let end = row.tokens().last().map_or(0, |token| token.end());
    let tenth = row.tokens().get(margin + 9).filter(|_| count > 9);
    let cause = match count {
        0..=8 if has_only_digits_and_spaces(row) => {
            format!(
                "{}; if spaces are empty cells, write them as . or 0",
                wrong_width(count)
            )
        }
        0..=18 => wrong_width(count),
        _ => format!(
            "this line has {}, but a row has 9 and a puzzle 81",
            counted(count, "cell")
        ),
    };
    ReadError::at(&row.line, tenth.map_or(end, |token| token.start()), cause)
}
