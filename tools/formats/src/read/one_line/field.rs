//! Fields of 81 cells among other text, and what is wrong with those that are not quite that.

use super::{LONG, NEARLY_81};
use crate::Grid;
use crate::read::ReadError;
use crate::read::cell::{Cell, Token, grid_of, is_cell, wrong_total};
use crate::read::line::{Line, offset_in};
use crate::read::split::is_separator;

/// The fields of `text` that look like puzzles, whole or damaged.
pub fn long_fields(text: &str) -> Vec<&str> {
    if text.len() < 16 {
        return Vec::new();
    }
    let is_end =
        |c: char| !c.is_ascii_digit() && (is_separator(c) || matches!(c, '#' | '<' | '>' | '&'));
    text.split(is_end)
        .filter(|field| field.len() >= LONG && looks_like_puzzle(field) || is_four_by_four(field))
        .collect()
}

/// No row repeats a digit, which tells it from an id or a time.
fn is_four_by_four(field: &str) -> bool {
    let is_given = |byte: &u8| (b'1'..=b'4').contains(byte);
    let is_row = |row: &[u8]| (1..4).all(|at| !is_given(&row[at]) || !row[..at].contains(&row[at]));
    field.len() == 16
        && field
            .matches(|c| is_cell(c) && !('5'..='9').contains(&c))
            .count()
            == 16
        && field.bytes().filter(is_given).count() >= 3
        && field.as_bytes().chunks(4).all(is_row)
}

fn looks_like_puzzle(field: &str) -> bool {
    if clean(field).is_some() {
        return true;
    }
    let (mut length, mut cells, mut digits, mut rule) = (0, 0, 0, 0);
    for c in field.chars() {
        let cell = Cell::of_char(c);
        length += 1;
        cells += usize::from(cell != Cell::Other || c == '+');
        digits += usize::from(matches!(cell, Cell::Digit(_) | Cell::Mark(b'0')));
        rule += usize::from(cell.may_be_rule() || c == '+');
    }
    let is_rule = digits == 0 && 2 * rule > length;
    // Boards with letters, for empty cells or for digits above 9.
    let has_board_length = NEARLY_81.contains(&length) || length == 256 || length == 625;
    length >= LONG && !is_rule && (10 * cells >= 9 * length || has_board_length && digits >= 17)
}

/// The grids of the whole fields, which alone stay in `fields`. Beside a puzzle, a number far
/// from 81 cells is an id; beside a mere solution, it is what is left of the puzzle.
pub fn whole_fields(line: &Line, fields: &mut Vec<&str>) -> Result<Vec<Grid>, ReadError> {
    let parsed: Vec<Option<Grid>> = fields.iter().map(|field| parse(field)).collect();
    let has_puzzle = parsed.iter().flatten().any(|grid| grid.givens() < 81);
    for (field, _) in fields
        .iter()
        .zip(&parsed)
        .filter(|(_, grid)| grid.is_none())
    {
        if !has_puzzle || NEARLY_81.contains(&cells(field).count()) || field.contains("..") {
            return Err(fault(line, field));
        }
    }
    let mut is_whole = parsed.iter().map(Option::is_some);
    fields.retain(|_| is_whole.next() == Some(true));
    Ok(parsed.into_iter().flatten().collect())
}

pub fn parse(field: &str) -> Option<Grid> {
    clean(field).or_else(|| grid_of(cells(field).map(|(_, cell)| cell)))
}

/// Each cell with its text. HoDoKu's `+7` is a digit that the player placed, and so no given,
/// unless the pluses stand just where they would part the boxes, rows or bands.
fn cells(field: &str) -> impl Iterator<Item = (&str, Cell)> {
    let parts = || field.split('+');
    let is_frame = matches!(parts().count(), 3 | 9 | 27)
        && parts().all(|part| part.len() == 81 / parts().count());
    let texts = field.split_inclusive(move |c| c != '+' || is_frame);
    texts.map(|text| match text.as_bytes() {
        [b'+', b'1'..=b'9'] => (text, Cell::Blank),
        _ => (text, text.chars().next().map_or(Cell::Other, Cell::of_char)),
    })
}

fn clean(field: &str) -> Option<Grid> {
    Grid::from_ascii(field.as_bytes().try_into().ok()?)
}

/// The error for a line with a field such as `2.00105E+80`.
pub fn rounded_to_a_number(line: &Line) -> Option<ReadError> {
    let is_rounded = |field: &&str| {
        field.contains("E+")
            && field
                .parse()
                .is_ok_and(|number: f64| (1e60..1e81).contains(&number))
    };
    let field = line
        .text
        .contains('+')
        .then(|| line.text.split(is_separator).find(is_rounded))??;
    let cause = "a spreadsheet has rounded this puzzle to a number; use the file from before it was saved there";
    Some(ReadError::at(line, offset_in(&line.text, field), cause))
}

/// What is wrong with a field that is not 81 cells.
pub fn fault(line: &Line, field: &str) -> ReadError {
    let field = mended(&line.text, field).unwrap_or(field);
    let length = cells(field).count();
    match cells(field).find(|&(_, cell)| cell == Cell::Other) {
        Some((stray, cell)) if length != 256 && length != 625 => {
            Token::new(line, stray, cell).stray(line)
        }
        _ => {
            let over = cells(field)
                .nth(81)
                .map_or(&field[field.len()..], |(text, _)| text);
            ReadError::at(line, offset_in(&line.text, over), wrong_total(length))
        }
    }
}

/// The 81 characters around `field`, if a stray separator in place of a cell has cut them in two.
fn mended<'a>(text: &'a str, field: &str) -> Option<&'a str> {
    let start = offset_in(text, field);
    let end = start + field.len();
    let is_two_halves =
        |whole: &&str| whole[1..80].matches(|c| !is_cell(c)).count() == 1 || whole.starts_with('#');
    let stands_alone = |at: &usize| {
        let (before, after) = (text.get(..*at), text.get(at + 81..));
        before.is_some_and(|s| !s.ends_with(is_cell))
            && after.is_some_and(|s| !s.starts_with(is_cell))
    };
    let starts = [Some(start), end.checked_sub(81)]
        .into_iter()
        .flatten()
        .filter(stands_alone);
    starts
        .map(|at| &text[at..at + 81])
        .filter(|whole| whole.is_ascii())
        .find(is_two_halves)
}
