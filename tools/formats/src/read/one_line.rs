//! A whole puzzle on one line: a field of 81 cells, or 81 separated cells.

use super::cell::{
    Cell, LOST_CELL, PENCIL_MARKS, Token, grid_of, is_cell, lone_blank, wrong_total,
};
use super::columns::{Header, Role};
use super::line::{Line, offset_in};
use super::split::{MAX_TOKENS, Split, Style, characters, is_separator, split};
use super::{Entry, ReadError, titles};
use crate::Grid;

/// A run of cells this long is a puzzle, whole or not, and no row of any board.
pub(super) const LONG: usize = 26;
/// Separated cells are a puzzle from this many on; fewer may be grids side by side.
const MANY: usize = 50;
pub(super) const NEARLY_81: std::ops::RangeInclusive<usize> = 70..=92;

/// Reads the lines of a list, and remembers what the lines above say about its columns.
#[derive(Debug, Default)]
pub(super) struct List {
    header: Option<Header>,
    /// The last line of text was a header, and no puzzle has come since.
    header_is_last: bool,
    /// A puzzle has been read under the header, which proves it to be one.
    in_table: bool,
    /// The last line had a solution beside its puzzle.
    has_solutions: bool,
    /// The last puzzle's mark for an empty cell, if rules are drawn with it too.
    rule_like_mark: Option<char>,
}

impl List {
    /// Takes a line of text, which may be a header.
    pub fn text(&mut self, line: &Line) {
        let header = Header::of(&line.text);
        self.header_is_last = header.is_some();
        if header.is_some() {
            (self.header, self.in_table) = (header, false);
        }
    }

    /// Whether the text just above the puzzle that has come is a header, and so not its title.
    pub fn follows_header(&mut self) -> bool {
        std::mem::take(&mut self.header_is_last)
    }

    /// The error for a line of text that fills the table's columns, all but the puzzle's.
    pub fn row_without_puzzle(&self, line: &Line) -> Option<ReadError> {
        let columns = self
            .header
            .as_ref()
            .filter(|_| self.in_table)?
            .label(&line.text)?;
        let text = column(&columns, Role::Puzzle).or(column(&columns, Role::Board))?;
        let filled = columns.iter().filter(|(_, text)| !text.is_empty()).count();
        (filled > 1 && Header::of(&line.text).is_none()).then(|| fault(line, text))
    }

    /// The puzzles of a line with long fields, or `None` if it has none.
    pub fn read(&mut self, line: &Line) -> Option<Vec<Entry>> {
        let mut fields = long_fields(&line.text);
        if fields.is_empty() {
            let text = line.text.trim();
            let is_empty_puzzle =
                text.len() == 81 && text.chars().all(|c| Some(c) == self.rule_like_mark);
            return is_empty_puzzle.then(|| vec![line.entry(Ok(Grid::EMPTY))]);
        }
        self.rule_like_mark = ['-', '_', '*']
            .into_iter()
            .find(|&mark| fields[0].contains(mark));
        let columns = self
            .header
            .as_ref()
            .and_then(|header| header.label(&line.text));
        self.in_table |= columns.is_some();
        let name = match &columns {
            Some(columns) => column(columns, Role::Title).and_then(titles::name),
            None => remark(&line.text, &fields),
        };
        let named = |grid| Entry {
            name: name.clone(),
            ..line.entry(grid)
        };

        let mut grids = match whole_fields(line, &mut fields) {
            Ok(grids) => grids,
            Err(error) => return Some(vec![named(Err(error))]),
        };
        let had_solutions = std::mem::replace(&mut self.has_solutions, grids.len() > 1);
        let in_column = columns
            .as_deref()
            .and_then(|columns| puzzle_column(columns, &fields));
        if let Some(text) = in_column {
            let whole = fields.iter().position(|field| is_inside(field, text));
            return Some(vec![named(
                whole.map(|at| grids[at]).ok_or_else(|| fault(line, text)),
            )]);
        }
        let has_company = line.text.trim().len() > fields[0].len();
        if had_solutions && has_company && grids.len() == 1 && grids[0].givens() == 81 {
            self.has_solutions = true;
            let cause = "this line has a solution, but not the puzzle that the line above has";
            return Some(vec![named(Err(ReadError::at(line, line.indent(), cause)))]);
        }
        keep_puzzles(&mut grids);
        Some(grids.into_iter().map(|grid| named(Ok(grid))).collect())
    }
}

fn column<'a>(columns: &[(Role, &'a str)], wanted: Role) -> Option<&'a str> {
    columns
        .iter()
        .find(|&&(role, _)| role == wanted)
        .map(|&(_, text)| text)
}

/// The field that the header calls the puzzle. Some tables number their puzzles in a column of
/// that name, so it counts only if it holds a board, or if nothing but the solution does.
fn puzzle_column<'a>(columns: &[(Role, &'a str)], fields: &[&str]) -> Option<&'a str> {
    let holds_board = |text: &str| fields.iter().any(|field| is_inside(field, text));
    let text = column(columns, Role::Puzzle).or(column(columns, Role::Board))?;
    let roles_of_boards = columns
        .iter()
        .filter(|(_, text)| holds_board(text))
        .map(|&(role, _)| role);
    let extras = roles_of_boards.filter(|&role| role == Role::Extra).count();
    (holds_board(text) || extras == fields.len()).then_some(text)
}

fn is_inside(part: &str, whole: &str) -> bool {
    whole.as_bytes().as_ptr_range().contains(&part.as_ptr())
}

/// The words before or after the boards of a line, if there are any besides ids and ratings.
fn remark(text: &str, fields: &[&str]) -> Option<String> {
    let (first, last) = (fields.first()?, fields.last()?);
    let around = [
        &text[..offset_in(text, first)],
        &text[offset_in(text, last) + last.len()..],
    ];
    let is_word = |word: &str| word.chars().count() > 1 && word.chars().all(char::is_alphabetic);
    let remark = around
        .into_iter()
        .find(|text| text.split(|c: char| !c.is_alphanumeric()).any(is_word))?;
    let is_edge = |c: char| c.is_whitespace() || "#:;,|=/\"'".contains(c);
    titles::name(remark.trim_matches(is_edge))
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

/// The fields of `text` that look like puzzles, whole or damaged.
pub(super) fn long_fields(text: &str) -> Vec<&str> {
    if text.len() < LONG {
        return Vec::new();
    }
    let is_end =
        |c: char| !c.is_ascii_digit() && (is_separator(c) || matches!(c, '#' | '<' | '>' | '&'));
    text.split(is_end)
        .filter(|field| field.len() >= LONG && looks_like_puzzle(field))
        .collect()
}

fn looks_like_puzzle(field: &str) -> bool {
    let (mut length, mut cells, mut digits, mut rule) = (0, 0, 0, 0);
    for c in field.chars() {
        let cell = Cell::of_char(c);
        length += 1;
        // HoDoKu puts a plus before each placement.
        cells += usize::from(cell != Cell::Other || c == '+');
        digits += usize::from(matches!(cell, Cell::Digit(_) | Cell::Mark(b'0')));
        rule += usize::from(cell.may_be_rule() || c == '+');
    }
    let is_rule = digits == 0 && 2 * rule > length;
    // Boards with letters, for empty cells or for digits above 9.
    let has_board_length = NEARLY_81.contains(&length) || length == 256 || length == 625;
    length >= LONG && !is_rule && (10 * cells >= 9 * length || has_board_length && digits >= 17)
}

/// The grids of the whole fields, which alone stay in `fields`. Beside a puzzle, a field far
/// from 81 cells is an id; beside a mere solution, it is what is left of the puzzle.
fn whole_fields(line: &Line, fields: &mut Vec<&str>) -> Result<Vec<Grid>, ReadError> {
    let parsed: Vec<Option<Grid>> = fields.iter().map(|field| parse(field)).collect();
    let has_puzzle = parsed.iter().flatten().any(|grid| grid.givens() < 81);
    for (field, _) in fields
        .iter()
        .zip(&parsed)
        .filter(|(_, grid)| grid.is_none())
    {
        if !has_puzzle || NEARLY_81.contains(&field.chars().count()) {
            return Err(fault(line, field));
        }
    }
    let mut is_whole = parsed.iter().map(Option::is_some);
    fields.retain(|_| is_whole.next() == Some(true));
    Ok(parsed.into_iter().flatten().collect())
}

fn parse(field: &str) -> Option<Grid> {
    let clean = field.as_bytes().try_into().ok().and_then(Grid::from_ascii);
    clean.or_else(|| grid_of(field.chars().map(Cell::of_char)))
}

/// What is wrong with a field that is not 81 cells.
pub(super) fn fault(line: &Line, field: &str) -> ReadError {
    let field = mended(&line.text, field).unwrap_or(field);
    let length = field.chars().count();
    match characters(field).find(|c| !c.starts_with(is_cell)) {
        Some(stray) if length != 256 && length != 625 => {
            Token::new(line, stray, Cell::Other).stray(line)
        }
        _ => {
            let at = field
                .char_indices()
                .nth(81)
                .map_or(field.len(), |(at, _)| at);
            ReadError::at(line, offset_in(&line.text, field) + at, wrong_total(length))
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

/// The puzzle in a JSON string or an XML value, if that looks like one.
pub(super) fn in_value(line: &Line, value: &str) -> Option<Result<Grid, ReadError>> {
    match long_fields(value).first() {
        Some(field) => Some(parse(field).ok_or_else(|| fault(line, field))),
        None if value.len() < MANY => None,
        None => separated(line, &split(line, value)).map(|grids| grids.map(|grids| grids[0])),
    }
}

/// The puzzles of a line of many separated cells, or `None` if it is no such line.
pub(super) fn separated(line: &Line, split: &Split) -> Option<Result<Vec<Grid>, ReadError>> {
    let is_word = |token: &Token| token.cell == Cell::Other && token.text(line).chars().count() > 1;
    let mut tokens = &split.tokens[..];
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
        return Err(ReadError::at(line, group.start(), super::cell::UNEVEN));
    }
    if let Some(index) = lone_blank(cells) {
        return Err(ReadError::at(line, tokens[index].start(), LOST_CELL));
    }
    let grid = |tokens: &[Token]| grid_of(tokens.iter().map(|token| token.cell));
    let mut grids = tokens.chunks(81).filter_map(grid).collect();
    keep_puzzles(&mut grids);
    Ok(grids)
}
