//! Picks the nine columns of a grid from among labels, frames, spacers and notes.

use super::row::numbered_rows;
use super::{Row, diagnose};
use crate::Grid;
use crate::read::ReadError;
use crate::read::cell::{Cell, LOST_CELL, Token, doubtful_empty, grid_of};
use crate::read::split::Style;

/// How far from the left edge a grid is looked for.
const MAX_MARGIN: usize = 30;

/// The indices of nine tokens in each row.
type Columns = [usize; 9];

/// `first_label` is the field in which the column labels start, if there are any.
pub(super) fn read(rows: &[&Row; 9], first_label: Option<usize>) -> Result<Grid, ReadError> {
    if let Some(row) = rows[1..]
        .iter()
        .find(|row| row.split.follows_name && !rows[0].split.follows_name)
    {
        let cause = "this line of code stands in place of a row of the grid above";
        return Err(ReadError::at(&row.line, row.line.indent(), cause));
    }
    let narrowest = rows.iter().map(|row| row.tokens().len()).min().unwrap_or(0);
    let together = |start| std::array::from_fn(|col| start + col);
    let with_spacers = |start| std::array::from_fn(|col| start + col + col / 3);
    let mut readings: Vec<(Columns, Grid)> = (0..narrowest.saturating_sub(8).min(MAX_MARGIN))
        .flat_map(|start| [together(start), with_spacers(start)])
        .filter(|columns: &Columns| columns[8] < narrowest && is_only_margin_outside(rows, columns))
        .filter_map(|columns| Some((columns, grid_of(cells(rows, &columns))?)))
        .collect();
    if let Some(under_labels) = readings
        .iter()
        .position(|(columns, _)| Some(columns[0]) == first_label)
    {
        readings = vec![readings[under_labels]];
    }

    let is_even = rows.iter().all(|row| row.split.uneven.is_none());
    let Some(&(columns, grid)) = readings.first().filter(|_| is_even) else {
        return Err(diagnose::cells(rows));
    };
    check_blanks(rows, &columns)?;
    if readings.iter().any(|&(_, other)| other != grid) {
        let cause = "this grid is ambiguous: more than one choice of nine columns fits, and they \
                     give different boards; write its empty cells as 0, or delete the spare columns";
        return Err(ReadError::at(&rows[0].line, 0, cause));
    }
    Ok(grid)
}

fn cells(rows: &[&Row; 9], columns: &Columns) -> impl Iterator<Item = Cell> + Clone {
    (0..81).map(|index| rows[index / 9].tokens()[columns[index % 9]].cell)
}

/// Blank cells have no sign of their own, so a lost one shows only in the rest of the grid.
fn check_blanks(rows: &[&Row; 9], columns: &Columns) -> Result<(), ReadError> {
    let cells = cells(rows, columns);
    let first_blank = cells.clone().position(|cell| cell == Cell::Blank);
    if first_blank.is_some()
        && rows
            .iter()
            .any(|row| row.tokens().len() != rows[0].tokens().len())
    {
        return Err(diagnose::cells(rows));
    }
    check_places(rows, columns)?;
    let has_marks = || cells.clone().any(|cell| matches!(cell, Cell::Mark(_)));
    // Without a frame, a row that has lost a digit looks like one that ends in a space.
    let is_unframed_and_alone = |index: usize| {
        rows[index / 9].split.bars == 2
            && !cells
                .clone()
                .skip(index + 1)
                .any(|cell| cell == Cell::Blank)
    };
    let lost = first_blank
        .filter(|index| rows[index / 9].split.style == Style::Drawn)
        .filter(|&index| has_marks() || is_unframed_and_alone(index))
        .map(|index| (index, LOST_CELL));
    match lost.or_else(|| doubtful_empty(cells)) {
        Some((index, cause)) => {
            let row = rows[index / 9];
            Err(ReadError::at(
                &row.line,
                row.tokens()[columns[index % 9]].start(),
                cause,
            ))
        }
        None => Ok(()),
    }
}

/// Where only its place says which cell a digit is, every row must line up with the others.
fn check_places(rows: &[&Row; 9], columns: &Columns) -> Result<(), ReadError> {
    let is_placed = |row: &&&Row| row.split.style == Style::Drawn && row.split.bars <= 4;
    let Some(placed) = rows.iter().find(is_placed) else {
        return Ok(());
    };
    let is_shifted = |row: &&&Row| row.bar_columns().ne(placed.bar_columns());
    let (row, at, fault) = if let Some(row) = rows.iter().find(is_shifted) {
        (row, row.line.indent(), "bars are not in line with")
    } else if let Some(row) = rows.iter().find(|row| row.overhangs()) {
        (
            row,
            row.tokens()[columns[6]].start(),
            "last box is wider than",
        )
    } else {
        return Ok(());
    };
    let cause = format!("this row's {fault} the others, so its spaces cannot be counted as cells");
    Err(ReadError::at(&row.line, at, cause))
}

fn is_only_margin_outside(rows: &[&Row; 9], columns: &Columns) -> bool {
    let widest = rows.iter().map(|row| row.tokens().len()).max().unwrap_or(0);
    let has_spacers = columns[8] - columns[0] > 8;
    let is_word = |row: &Row, token: &Token| {
        token.cell == Cell::Other && token.text(&row.line).matches(char::is_alphabetic).count() > 1
    };
    // A note starts with a word to the right of the cells, and may then hold anything.
    let notes = rows.map(|row| {
        (columns[8] + 1..row.tokens().len())
            .find(|&col| is_word(row, &row.tokens()[col]))
            .unwrap_or(widest)
    });
    (0..widest).filter(|col| !columns.contains(col)).all(|col| {
        let cell = |row: usize| match rows[row].tokens().get(col) {
            Some(token) if col < notes[row] => token.cell,
            _ => Cell::Blank,
        };
        let all_are = |wanted| (0..9).all(|row| cell(row) == wanted);
        all_are(Cell::Blank)
            || all_are(Cell::Other)
            || has_spacers && all_are(Cell::Mark(b'*'))
            || numbered_rows(rows, col) == 9
            || (0..9).all(|row| cell(row) == Cell::Digit(9 - row as u8))
    })
}
