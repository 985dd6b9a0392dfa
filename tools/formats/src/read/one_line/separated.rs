//! 81 cells on one line, with something between them.

use super::{LONG, MANY, keep_puzzles};
use crate::Grid;
use crate::read::ReadError;
use crate::read::cell::{Cell, PENCIL_MARKS, Token, UNEVEN, doubtful_empty, grid_of, wrong_total};
use crate::read::line::Line;
use crate::read::split::{MAX_TOKENS, Split, Style};

/// The puzzles of a line of many separated cells, or `None` if it is no such line.
/// Its first `ids` fields are not cells.
pub fn separated(line: &Line, split: &Split, ids: usize) -> Option<Result<Vec<Grid>, ReadError>> {
    let is_word = |token: &Token| token.cell == Cell::Other && token.text(line).chars().count() > 1;
    if split.tokens.len() < MANY {
        return None;
    }
    let mut tokens = &split.tokens[ids..];
    while tokens.len() > 81 && is_word(&tokens[0]) {
        tokens = &tokens[1..];
    }
    let filled = tokens
        .iter()
        .rposition(|token| token.cell != Cell::Blank && !is_word(token))?
        + 1;
    // Empty fields at the end are cells only if others are.
    let has_blanks = tokens[..filled]
        .iter()
        .any(|token| token.cell == Cell::Blank);
    let end = tokens.iter().rposition(|token| !is_word(token))? + 1;
    let tokens = &tokens[..if has_blanks || end == 81 { end } else { filled }];

    let count = |wanted: fn(Cell) -> bool| tokens.iter().filter(|token| wanted(token.cell)).count();
    let is_rule = count(|cell| cell.may_be_rule() || cell.value().is_none()) == tokens.len();
    let is_wide_row = filled <= LONG && tokens.len() != 81;
    if tokens.len() < MANY
        || is_rule
        || is_wide_row
        || 4 * count(|cell| cell == Cell::Other) > tokens.len()
    {
        return None;
    }
    Some(separated_grids(line, split, tokens))
}

fn separated_grids(line: &Line, split: &Split, tokens: &[Token]) -> Result<Vec<Grid>, ReadError> {
    let numbers = tokens
        .iter()
        .filter(|token| token.cell == Cell::Number)
        .count();
    if split.tokens.len() >= MAX_TOKENS {
        let cause = "this line has far more than 81 cells; put each puzzle on a line of its own";
        return Err(ReadError::at(line, line.indent(), cause));
    }
    if tokens.len() == 81 && numbers >= 9 {
        return Err(ReadError::at(line, tokens[0].start(), PENCIL_MARKS));
    }
    let stray = tokens.iter().find(|token| token.cell.value().is_none());
    if let Some(stray) = stray.filter(|_| tokens.len() != 256) {
        return Err(stray.stray(line));
    }
    let cells = tokens.iter().map(|token| token.cell);
    if tokens.len() != 81 && tokens.len() != 162 {
        let at = tokens
            .get(81)
            .map_or(tokens[tokens.len() - 1].end(), |token| token.start());
        return Err(ReadError::at(line, at, wrong_total(tokens.len())));
    }
    if let Some(group) = split.uneven.filter(|_| split.style == Style::Packed) {
        return Err(ReadError::at(line, group.start(), UNEVEN));
    }
    if let Some((index, cause)) = doubtful_empty(cells) {
        return Err(ReadError::at(line, tokens[index].start(), cause));
    }
    let grid = |tokens: &[Token]| grid_of(tokens.iter().map(|token| token.cell));
    let mut grids = tokens.chunks(81).filter_map(grid).collect();
    keep_puzzles(&mut grids);
    Ok(grids)
}

/// If this is a header above 81 columns of cells, how many columns of ids come before those.
pub fn header_of_cells(line: &Line, split: &Split) -> Option<usize> {
    let ids = split.tokens.len().checked_sub(81).filter(|&ids| ids <= 3)?;
    let names = split.tokens[ids..].iter().map(|token| token.text(line));
    let numbers: Option<Vec<u32>> = names
        .map(|name| {
            name.trim_start_matches(|c: char| !c.is_ascii_digit())
                .parse()
                .ok()
        })
        .collect();
    numbers?.is_sorted_by(|a, b| a < b).then_some(ids)
}
