//! A list with a puzzle on each line, and perhaps a header, names and solutions.

use super::field::{fault, long_fields, rounded_to_a_number, whole_fields};
use super::separated::{header_of_cells, separated};
use super::{extends, keep_puzzles};
use crate::Grid;
use crate::read::columns::{Header, Role};
use crate::read::line::{Line, offset_in};
use crate::read::split::Split;
use crate::read::{Entry, ReadError, titles};

/// Reads the lines of a list, and remembers what the lines above say about its columns.
#[derive(Debug, Default)]
pub struct List {
    header: Option<Header>,
    /// The last line of text was a header, and no puzzle has come since.
    header_is_last: bool,
    /// A puzzle has been read under the header, which proves it to be one.
    in_table: bool,
    /// The last line had a solution beside its puzzle.
    has_solutions: bool,
    /// The last puzzle's mark for an empty cell, if rules are drawn with it too.
    rule_like_mark: Option<char>,
    /// How many columns come before 81 columns of cells.
    ids: usize,
    expects_pairs: bool,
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

    /// A grid has begun, so the lines below are no longer the table's.
    pub fn end_table(&mut self) {
        self.in_table = false;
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

    /// The puzzles of a line of many separated cells, of which its header has none.
    pub fn read_separated(&mut self, line: &Line, split: &Split) -> Option<Vec<Entry>> {
        if let Some(ids) = header_of_cells(line, split) {
            self.ids = ids;
            return Some(Vec::new());
        }
        Some(match separated(line, split, self.ids)? {
            Ok(grids) => grids.into_iter().map(|grid| line.entry(Ok(grid))).collect(),
            Err(error) => vec![line.entry(Err(error))],
        })
    }

    /// Whether a puzzle, a comma and a solution would be read as that puzzle, without a name,
    /// and change nothing here.
    #[inline]
    pub fn expects_pairs(&self) -> bool {
        self.expects_pairs
    }

    /// The puzzles of a line with long fields, or `None` if it has none.
    pub fn read(&mut self, line: &Line) -> Option<Vec<Entry>> {
        self.expects_pairs = false;
        let mut fields = long_fields(&line.text);
        if fields.is_empty() {
            let text = line.text.trim();
            let is_empty_puzzle =
                text.len() == 81 && text.chars().all(|c| Some(c) == self.rule_like_mark);
            let grid = rounded_to_a_number(line)
                .map(Err)
                .or(is_empty_puzzle.then_some(Ok(Grid::EMPTY)));
            return grid.map(|grid| vec![line.entry(grid)]);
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
        self.expects_pairs = grids.len() == 2
            && line.text.len() == 163
            && line.text.as_bytes()[81] == b','
            && name.is_none()
            && in_column.is_none_or(|text| is_inside(fields[0], text))
            && role_of(fields[1], columns.as_deref().unwrap_or(&[])) != Role::Puzzle;
        if let (Some(text), Some(columns)) = (in_column, &columns) {
            let Some(at) = fields.iter().position(|field| is_inside(field, text)) else {
                return Some(vec![named(Err(fault(line, text)))]);
            };
            let puzzle = grids[at];
            let is_puzzle = |&(field, grid): &(&&str, Grid)| match role_of(field, columns) {
                Role::Puzzle => true,
                Role::Extra => false,
                _ => is_inside(field, text) || grid.givens() < 81 && !extends(&grid, &puzzle),
            };
            let puzzles = fields.iter().zip(grids).filter(is_puzzle);
            return Some(puzzles.map(|(_, grid)| named(Ok(grid))).collect());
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
    let is_extra = |field: &&str| role_of(field, columns) == Role::Extra;
    (holds_board(text) || fields.iter().all(is_extra)).then_some(text)
}

fn role_of(field: &str, columns: &[(Role, &str)]) -> Role {
    let column = columns.iter().find(|(_, text)| is_inside(field, text));
    column.map_or(Role::Unknown, |&(role, _)| role)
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
