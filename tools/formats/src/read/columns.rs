//! What the name of a CSV column, a JSON key or an XML attribute says about its value.

use super::split::delimiter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// Surely the givens.
    Puzzle,
    /// A board, which may be the puzzle or a game in progress.
    Board,
    /// Something that may look like a board and is not the puzzle: a solution, notes, regions.
    Extra,
    Title,
    Unknown,
}

const PUZZLES: &[&str] = &[
    "puzzle", "quiz", "quizze", "question", "problem", "given", "clue", "initial", "original",
    "unsolved", "mission",
];
const BOARDS: &[&str] = &[
    "sudoku", "board", "grid", "data", "row", "cell", "value", "game",
];
const EXTRAS: &[&str] = &[
    "solution",
    "solved",
    "answer",
    "candidate",
    "pencil",
    "note",
    "mask",
    "region",
    "cage",
    "colo",
    "message",
];

impl Role {
    pub fn of(name: &str) -> Role {
        let name = name.trim().to_ascii_lowercase();
        let singular = name.strip_suffix('s').unwrap_or(&name);
        if PUZZLES.contains(&singular) || is_board_of_givens(singular) {
            Role::Puzzle
        } else if BOARDS.contains(&singular) {
            Role::Board
        } else if matches!(name.as_str(), "name" | "title") {
            Role::Title
        } else if EXTRAS.iter().any(|extra| name.contains(extra)) && !name.contains("unsolved") {
            Role::Extra
        } else {
            Role::Unknown
        }
    }
}

/// `initialBoard`, `starting_grid` or `puzzle string`.
fn is_board_of_givens(name: &str) -> bool {
    ["board", "grid", "state", "string"]
        .iter()
        .filter_map(|noun| name.strip_suffix(noun))
        .map(|stem| stem.trim_end_matches(['_', '-', ' ']))
        .any(|stem| PUZZLES.contains(&stem) || stem.starts_with("start"))
}

/// The first line of a table with a puzzle in each row.
#[derive(Debug)]
pub(super) struct Header {
    delimiter: char,
    roles: Vec<Role>,
}

impl Header {
    /// A line of column names, one of which stands for a board.
    pub fn of(text: &str) -> Option<Header> {
        let (delimiter, _) = delimiter(text);
        let roles: Vec<Role> = fields(text, delimiter).take(100).map(Role::of).collect();
        let names_a_board = roles
            .iter()
            .any(|role| matches!(role, Role::Puzzle | Role::Board));
        let names_a_solution = roles.len() > 1 && roles.contains(&Role::Extra);
        (names_a_board || names_a_solution).then_some(Header { delimiter, roles })
    }

    /// The fields of a row with their roles, if the row has about the header's shape.
    pub fn label<'a>(&self, row: &'a str) -> Option<Vec<(Role, &'a str)>> {
        let fields: Vec<&str> = fields(row, self.delimiter).take(self.roles.len()).collect();
        let fits = fields.len() == self.roles.len() && fields.len() > 1;
        fits.then(|| self.roles.iter().copied().zip(fields).collect())
    }
}

/// The fields of a CSV line, without their outer quotes.
fn fields(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let is_end = move |c| {
        quoted ^= c == '"';
        c == delimiter && !quoted
    };
    text.split(is_end).map(|field| unquoted(field.trim()))
}

pub(super) fn unquoted(field: &str) -> &str {
    field
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .unwrap_or(field)
}
