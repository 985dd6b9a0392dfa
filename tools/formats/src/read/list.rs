//! A list with a puzzle on each line, and perhaps a header, names and solutions.

use super::board::fault;
use super::choose::{self, Found, Role};
use super::classify::{Kind, classify, is_summary};
use super::field::{self, header_of_cells, in_long_fields, in_separated};
use super::names::{name, unquoted};
use super::split::{MAX_TOKENS, delimiter, offset_in, split};
use crate::Status;

/// The fields of a table's row, each with its column's role.
type Columns<'a> = [(Role, &'a str)];

/// What the lines above say about a list's columns.
#[derive(Debug, Default)]
pub struct List {
    /// The role of each column, if the list has a header.
    roles: Vec<Role>,
    delimiter: char,
    /// How many columns of ids come before 81 columns of cells.
    ids: usize,
    /// The last line had a solution beside its puzzle.
    has_solutions: bool,
    /// A puzzle, a comma and a solution would be read as that puzzle, without a name.
    pub expects_pairs: bool,
}

impl List {
    /// Looks for a header in the text `above` a puzzle. Says if the last text is part of the
    /// table, and so no title.
    pub fn find_header(&mut self, above: &str) -> bool {
        let mut is_last = false;
        for line in above.lines().filter(|line| classify(line) == Kind::Text) {
            let (roles, ids) = (header(line), header_of_cells(&split(line)));
            let is_total = !self.roles.is_empty() && is_summary(line);
            is_last = roles.is_some() || ids.is_some() || is_total;
            self.ids = ids.unwrap_or(self.ids);
            if let Some(roles) = roles {
                (self.roles, self.delimiter) = (roles, delimiter(line));
            }
        }
        is_last
    }

    /// The puzzles of a line that has some.
    pub fn read<'a>(&mut self, line: &'a str) -> Vec<Found<'a>> {
        let (mut found, columns) = (in_long_fields(line), self.columns(line));
        let title = match (found.first(), found.last()) {
            _ if !columns.is_empty() => column(&columns, Role::Title).and_then(name),
            (Some(first), Some(last)) => remark(&line[..offset_in(line, first.at)])
                .or_else(|| remark(&line[offset_in(line, last.at) + last.at.len()..])),
            _ => None,
        };
        if found.is_empty() {
            found = in_separated(&split(line), self.ids);
        }
        give_roles(&mut found, &columns);
        let is_solution_alone = matches!(&found[..], [only]
            if only.givens() == Some(81) && only.role != Role::Puzzle && only.at != line.trim());
        if is_solution_alone && self.has_solutions || found.is_empty() {
            let cause = "this line does not have the puzzle that the line above has";
            return vec![Found::new(line, fault(line, cause))];
        }
        self.has_solutions = found.len() > 1;
        self.expects_pairs = matches!(&found[..], [one, other]
            if one.role != Role::Extra && other.role != Role::Puzzle && title.is_none());
        choose::in_line(&mut found);
        found.iter_mut().for_each(|one| one.name.clone_from(&title));
        found
    }

    /// The error for a line of text that stands where a puzzle should: a status that an earlier
    /// run wrote, or a table's row with all but its puzzle.
    pub fn missing_puzzle<'a>(&self, line: &'a str) -> Option<Found<'a>> {
        let (word, columns) = (line.trim(), self.columns(line));
        let failures = [Status::Invalid, Status::NoSolution, Status::Unreadable];
        if failures.map(Status::word).contains(&word) {
            let cause = format!("the word '{word}' stands in place of a puzzle");
            return Some(Found::new(line, fault(word, cause)));
        }
        let text = puzzle_column(&columns)?;
        let filled = columns.iter().filter(|(_, text)| !text.is_empty()).count();
        let is_record = filled > 1 && header(line).is_none() && !is_summary(line);
        is_record.then(|| Found::new(line, field::read(text)))
    }

    /// The columns of a row, if it has about the header's shape.
    fn columns<'a>(&self, line: &'a str) -> Vec<(Role, &'a str)> {
        let roles = self.roles.iter().copied();
        let columns = Vec::from_iter(roles.zip(fields(line, self.delimiter)));
        let fits = columns.len() == self.roles.len() && columns.len() > 1;
        if fits { columns } else { Vec::new() }
    }
}

/// The roles in a line of column names, if one of them stands for a board.
fn header(line: &str) -> Option<Vec<Role>> {
    let names = fields(line, delimiter(line)).take(MAX_TOKENS);
    let roles: Vec<Role> = names.map(Role::of).collect();
    let has = |role| roles.contains(&role);
    (has(Role::Puzzle) || has(Role::Board) || has(Role::Extra) && roles.len() > 1).then_some(roles)
}

/// Gives each board its column's role. Some tables number their puzzles in a column of that name,
/// so the puzzle is missing only if nothing but its solution is there.
fn give_roles<'a>(found: &mut Vec<Found<'a>>, columns: &Columns<'a>) {
    let puzzle = puzzle_column(columns);
    for one in found.iter_mut() {
        let holds_it = |text: &str| text.as_bytes().as_ptr_range().contains(&one.at.as_ptr());
        one.role = match columns.iter().find(|(_, text)| holds_it(text)) {
            _ if puzzle.is_some_and(holds_it) => Role::Puzzle,
            column => column.map_or(Role::Unknown, |&(role, _)| role),
        };
    }
    if let Some(text) = puzzle.filter(|_| found.iter().all(|one| one.role == Role::Extra)) {
        *found = vec![Found::new(text, field::read(text))];
    }
}

fn column<'a>(columns: &Columns<'a>, wanted: Role) -> Option<&'a str> {
    Some(columns.iter().find(|(role, _)| *role == wanted)?.1)
}

fn puzzle_column<'a>(columns: &Columns<'a>) -> Option<&'a str> {
    column(columns, Role::Puzzle).or(column(columns, Role::Board))
}

/// The text before or after the boards of a line, if it has words besides ids and ratings.
fn remark(text: &str) -> Option<String> {
    let is_word = |word: &str| word.chars().count() > 1 && word.chars().all(char::is_alphabetic);
    let is_edge = |c: char| c.is_whitespace() || "#:;,|=/\"'".contains(c);
    let has_word = text.split(|c: char| !c.is_alphanumeric()).any(is_word);
    has_word.then(|| name(text.trim_matches(is_edge)))?
}

/// The fields of a CSV line, without their outer quotes.
fn fields(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let is_end = move |c| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    };
    line.split(is_end).map(|field| unquoted(field.trim()))
}
