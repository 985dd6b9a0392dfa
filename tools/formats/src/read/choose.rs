//! Which of the boards in one line, object or element are puzzles, and which only belong to one.

use super::board::Board;
use super::split::is_listed;
use crate::Grid;

const PUZZLES: &str = "puzzle quiz quizze question problem given clue initial original unsolved \
     mission";
const BOARDS: &str = "sudoku board grid data row cell value game";
const EXTRAS: &str = "solution solved answer candidate pencil note mask region cage colo message";

/// A board in the text, good or bad.
#[derive(Debug)]
pub struct Found<'a> {
    /// A slice that starts where its cells do.
    pub at: &'a str,
    pub board: Board<'a>,
    pub name: Option<String>,
    pub role: Role,
}

impl<'a> Found<'a> {
    pub fn new(at: &'a str, board: Board<'a>) -> Found<'a> {
        Found {
            at,
            board,
            name: None,
            role: Role::Unknown,
        }
    }

    pub fn givens(&self) -> Option<usize> {
        self.board.as_ref().ok().map(Grid::givens)
    }
}

/// What the name of a CSV column, a JSON key or an XML element says about its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Surely the givens.
    Puzzle,
    /// A board, which may be the puzzle or a game in progress.
    Board,
    /// Something that may look like a board and is not the puzzle: a solution, notes, regions.
    Extra,
    Title,
    Unknown,
}

impl Role {
    pub fn of(name: &str) -> Role {
        let name = name.trim().to_ascii_lowercase();
        let singular = name.strip_suffix('s').unwrap_or(&name);

        // `initialBoard`, `starting_grid` or `puzzle string`.
        let nouns = ["board", "grid", "state", "string"];
        let stem = nouns.iter().find_map(|noun| singular.strip_suffix(noun));
        let is_start = stem.is_some_and(|stem| stem.starts_with("start"));
        let stem = stem.unwrap_or(singular).trim_end_matches(['_', '-', ' ']);
        match &*name {
            "name" | "title" => Role::Title,
            _ if is_start || is_listed(stem, PUZZLES) => Role::Puzzle,
            _ if is_listed(singular, BOARDS) => Role::Board,
            _ if name.contains("unsolved") => Role::Unknown,
            _ if EXTRAS.split(' ').any(|extra| name.contains(extra)) => Role::Extra,
            _ => Role::Unknown,
        }
    }
}

/// Keeps the puzzles of one line or one string. A damaged board is then all that is left, so that
/// a solution never stands in for its puzzle.
pub fn in_line(found: &mut Vec<Found>) {
    if let Some(damaged) = found.iter().position(|one| one.board.is_err()) {
        found.swap(0, damaged);
        found.truncate(1);
    }
    drop_extras(found);
    drop_beside_puzzle(found, |grid, puzzle, _| {
        extends(grid, puzzle) || grid.givens() == 81 && puzzle.givens() < 81
    });
}

/// Keeps the puzzles of one object, element or pair: not the solution, the game played further,
/// or the flags that say which cells are givens.
pub fn in_record(found: &mut Vec<Found>) {
    drop_beside_puzzle(found, |grid, puzzle, role| {
        let is_solution = grid.givens() == 81 && (1..81).contains(&puzzle.givens());
        let is_copy = (role == Role::Puzzle || is_solution) && extends(grid, puzzle);
        is_copy || is_flags(grid) && !is_flags(puzzle)
    });
}

fn is_flags(grid: &Grid) -> bool {
    grid.givens() > 9 && grid.cells().iter().all(|&cell| cell < 2)
}

/// Drops what is called a solution or the like, unless there is nothing else.
pub fn drop_extras(found: &mut Vec<Found>) {
    if found.iter().any(|one| one.role != Role::Extra) {
        found.retain(|one| one.role != Role::Extra);
    }
}

/// Finds the likeliest puzzle, and drops each board that `belongs` to a puzzle with that role.
fn drop_beside_puzzle(found: &mut Vec<Found>, belongs: fn(&Grid, &Grid, Role) -> bool) {
    if found.len() < 2 {
        return;
    }
    let has_flags = |it: &Found| it.board.iter().any(is_flags);
    let rank = |it: &&Found| (it.role != Role::Puzzle, has_flags(it), it.givens());
    let likeliest = found.iter().filter(|it| it.board.is_ok()).min_by_key(rank);
    if let Some((at, role, Ok(puzzle))) = likeliest.map(|it| (it.at, it.role, it.board.clone())) {
        let is_puzzle = |it: &Found| it.role == Role::Puzzle || it.at.as_ptr() == at.as_ptr();
        found.retain(|it| is_puzzle(it) || !it.board.iter().any(|it| belongs(it, &puzzle, role)));
    }
}

/// Whether `grid` has every given of `puzzle`.
pub fn extends(grid: &Grid, puzzle: &Grid) -> bool {
    let mut pairs = puzzle.cells().iter().zip(grid.cells());
    pairs.all(|(&given, &cell)| given == 0 || given == cell)
}
