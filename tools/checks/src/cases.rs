//! Boards with their stored solutions.

use std::fmt;
use std::sync::LazyLock;

use sudoku_grid::Grid;
use sudoku_runner::added_input;

/// The table that every student has.
pub static VISIBLE: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let lines = include_str!("cases.txt").lines();
    let case = |line| Case::from_line(line).expect("cases.txt is damaged");
    lines.map(case).collect()
});

/// What the grader added to this test's boards.
static ADDED: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let case = |line: &String| Case::from_line(line).expect("the grader sends cases");
    added_input().iter().map(case).collect()
});

/// A board and its solutions. It displays as its line in `cases.txt`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub kind: Kind,
    pub board: Grid,
    /// Every solution, for the kinds that part 3 is given.
    pub solutions: Vec<Grid>,
}

impl Case {
    /// A case without a stored solution.
    pub fn new(kind: Kind, board: Grid) -> Case {
        let solutions = Vec::new();
        Case {
            kind,
            board,
            solutions,
        }
    }

    fn from_line(line: &str) -> Option<Case> {
        let mut words = line.split(' ');
        let name = words.next()?;
        Some(Case {
            kind: KIND_NAMES.iter().find(|(_, known)| *known == name)?.0,
            board: words.next()?.parse().ok()?,
            solutions: words.map(|word| word.parse().ok()).collect::<Option<_>>()?,
        })
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind.name(), self.board)?;
        self.solutions
            .iter()
            .try_for_each(|grid| write!(f, " {grid}"))
    }
}

/// What a board is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Valid, with at least one empty cell.
    Unfinished,
    /// Valid and full.
    Solved,
    /// One conflict, in a row.
    RowConflict,
    /// One conflict, in a column.
    ColumnConflict,
    /// One conflict, in a box.
    BoxConflict,
    /// Some empty cells, and at least one conflict. Nearly always there are several.
    ManyConflicts,
    /// Full, but against the rules.
    FullButInvalid,
    /// Each empty cell has one candidate, so no search takes a wrong turn.
    Forced,
    /// One solution, and wrong turns on the way to it.
    Puzzle,
    /// Valid, but without a solution.
    NoSolution,
    /// A few solutions.
    Several,
    /// One solution, out of a plain solver's reach.
    Hard,
    /// Few givens and no solution, which counting a cell's candidates does not reveal.
    SparseNoSolution,
    /// Few givens, and three cells of one box with the same two candidates. A search that fills
    /// cells in a fixed order tries every way to fill the earlier ones before it can tell. There is
    /// a board for each box, so in any such order the three cells come late on one of them.
    DeadCorner,
}

/// In the order of [`Kind`].
const KIND_NAMES: [(Kind, &str); 14] = [
    (Kind::Unfinished, "unfinished"),
    (Kind::Solved, "solved"),
    (Kind::RowConflict, "row-conflict"),
    (Kind::ColumnConflict, "column-conflict"),
    (Kind::BoxConflict, "box-conflict"),
    (Kind::ManyConflicts, "many-conflicts"),
    (Kind::FullButInvalid, "full-but-invalid"),
    (Kind::Forced, "forced"),
    (Kind::Puzzle, "puzzle"),
    (Kind::NoSolution, "no-solution"),
    (Kind::Several, "several"),
    (Kind::Hard, "hard"),
    (Kind::SparseNoSolution, "sparse-no-solution"),
    (Kind::DeadCorner, "dead-corner"),
];

impl Kind {
    pub fn name(self) -> &'static str {
        KIND_NAMES[self as usize].1
    }
}

/// The cases of these kinds, in the order of the kinds.
///
/// # Panics
/// If a kind has none, since a test without boards could not fail.
pub fn cases(kinds: &[Kind]) -> Vec<Case> {
    let all = VISIBLE.iter().chain(ADDED.iter());
    let mut chosen = Vec::new();
    for &kind in kinds {
        let before = chosen.len();
        chosen.extend(all.clone().filter(|case| case.kind == kind).cloned());
        assert!(chosen.len() > before, "cases.txt has no {kind:?} board");
    }
    chosen
}

/// The boards of these kinds, without their solutions.
pub fn boards(kinds: &[Kind]) -> Vec<Grid> {
    cases(kinds).into_iter().map(|case| case.board).collect()
}
