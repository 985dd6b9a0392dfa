//! `search`, on boards so small that only one thing can go wrong. Until step 4 it reports no
//! moves, so these go by its answers.

use std::panic;

use sudoku_grid::{Cell, Grid, all_cells, are_peers, repeats};

use super::{Finding, Work, answer, describe, if_it_hangs, moves};
use crate::source::Role::{self, *};
use crate::{Kind, boards, cases, differences, empty_cells, with};

/// No board here takes a right solver nearly as many.
const MAX_MOVES: usize = 10_000;

const LEFT_OVER: &str = "search is right on boards that have no wrong turn. After a wrong turn, \
                         it returns a board that is no solution. So a digit that fails leaves a \
                         trace, on the board or in a variable. All that a round of the loop \
                         changes must be put back before the next, even if the digit did not fit.";

/// The lines of a search that change its board.
pub const CHANGES: &[Role] = &[Text(&[".set(", "::empty()"]), Recursion, Guard, Origin];
/// Those that find an empty cell, and hand it on.
pub const FINDS_A_CELL: &[Role] = &[
    Beside(&[".get("]),
    Text(&[".get("]),
    Text(&["== 8", ">= 8", "> 7"]),
    Origin,
    Guard,
    Sum,
    Origin,
    Recursion,
];
/// Those that choose the digits to try.
pub const CANDIDATES: &[Role] = &[Beside(ASKS), Text(ASKS), Guard, Origin, Loop];
const ASKS: &[&str] = &["can_place", "ALL", "Digit::new"];
/// Those that decide when it stops.
pub const LIMITS: &[Role] = &[Count, Recursion, Guard, Text(&["limit"]), Answer];
/// Those that keep its solutions.
pub const RECORDS: &[Role] = &[Record, Recursion, Guard];
const FULL_OR_STUCK: &str = "This gives a dead end the same answer as a full board.";
const GUARDS: &[Role] = &[
    Text(&[
        "is_valid",
        "is_solved",
        "limit =",
        "limit >",
        "limit <",
        "limit !",
    ]),
    Beside(&["is_valid"]),
];

/// A cell and its digit, which is 0 for an undo.
pub type Move = (Cell, u8);

pub struct Searched {
    /// `None` if the search had to be stopped.
    pub solutions: Option<Vec<Grid>>,
    pub moves: Vec<Move>,
    pub make_sense: bool,
}

/// `None` if the search panics.
pub fn run(work: &Work, board: &Grid, limit: usize) -> Option<Searched> {
    run_for(work, board, limit, MAX_MOVES)
}

pub fn run_for(work: &Work, board: &Grid, limit: usize, max_moves: usize) -> Option<Searched> {
    let search = work.search?;
    let (mut moves, mut make_sense) = (Vec::new(), true);
    let solutions = answer(|| {
        search(board, limit, &mut |cell, digit, makes_sense| {
            moves.push((cell, digit));
            make_sense = makes_sense;
            if moves.len() == max_moves {
                panic::resume_unwind(Box::new(()));
            }
        })
    });
    (solutions.is_some() || moves.len() == max_moves).then_some(Searched {
        solutions,
        moves,
        make_sense,
    })
}

pub fn solutions(work: &Work, board: &Grid, limit: usize) -> Option<Vec<Grid>> {
    run(work, board, limit)?.solutions
}

pub fn solved() -> Grid {
    boards(&[Kind::Solved])[0]
}

pub fn base_case(work: &Work) -> Option<Finding> {
    let returns = |board: &Grid, limit| Some(solutions(work, board, limit)?.len());
    let broken = with(solved(), solved().get(0, 1), &[(0, 0)]);
    let (text, roles): (_, &[Role]) = match (returns(&solved(), 1)?, returns(&broken, 1)?) {
        (0, 0) if returns(&solved(), 0)? > 0 => (
            "search returns a solved board only if the limit is 0. That condition is the wrong \
             way round.",
            GUARDS,
        ),
        (0, 0) if solutions(work, &with(solved(), 0, &[(0, 0)]), 1) == Some(vec![solved()]) => (
            "search solves a board with one empty cell, but returns nothing for one that is \
             already solved. So follow a full board from the first line of search: it must be \
             recorded before anything returns.",
            &[
                Clue(
                    "if _ . is_solved ( ) return _",
                    "A solved board leaves here, so it must be in the list by then.",
                ),
                Record,
                Text(&["is_solved", "is_full"]),
                Guard,
                Recursion,
                Test,
            ],
        ),
        (0, 0) => (
            "search returns nothing for a board that is already solved. So follow such a board \
             through your code: when no cell is empty, a copy of it must get into the very list \
             that search returns.",
            &[Record, Text(&["is_valid"]), Guard, Recursion, Answer],
        ),
        (0, _) => (
            "search returns a full board if it is invalid, and not if it is valid. That condition \
             is the wrong way round.",
            GUARDS,
        ),
        (2.., _) if solutions(work, &hopeless(0), 1)?.contains(&hopeless(0)) => (
            "search always returns the board that it was given, beside any solution. The list \
             must start empty, and only the base case adds to it.",
            &[Record, Text(&["vec!["])],
        ),
        (2.., _)
            if solutions(work, &solved(), 1)?
                .iter()
                .any(|found| *found != solved()) =>
        {
            (
                "Given a solved board, search returns other boards too. The list must start \
                 empty, and only the base case adds to it.",
                &[Text(&["vec!["]), Record],
            )
        }
        (2.., _) => ("search records a full board more than once.", &[Record]),
        _ if solutions(work, &solved(), 1)? != [solved()] => (
            "Given a solved board, search returns another board. It must start from a clone of \
             the board that it is given, and record that.",
            CHANGES,
        ),
        (_, 1..)
            if solutions(work, &with(broken, 0, &[(8, 8)]), 1)? == [with(broken, 0, &[(8, 8)])] =>
        {
            (
                "search hands an invalid board back just as it is. When it refuses to search, it \
                 must return an empty list.",
                GUARDS,
            )
        }
        (_, 1..) if returns(&solved(), 0)? > 0 && returns(&broken, 0)? == 0 => (
            "search starts if the limit is above 0 or the board is valid. Either fault alone must \
             stop it, so an && and an || are mixed up.",
            GUARDS,
        ),
        (_, 1..) => (
            "search does not check the givens of a full board, or does not act on the answer. Ask \
             Rules::is_valid once, before anything else, and return nothing if it says no.",
            GUARDS,
        ),
        _ if returns(&with(broken, 0, &[(8, 8)]), 1)? > 0 => (
            "search does not check the givens before it starts. Ask Rules::is_valid once, before \
             you search.",
            GUARDS,
        ),
        _ if returns(&solved(), 0)? + returns(&with(solved(), 0, &[(8, 8)]), 0)? > 0 => (
            "search records a solution before it looks at the limit. With a limit of 0, it should \
             not search at all.",
            GUARDS,
        ),
        _ => return None,
    };
    Some(Finding::new(text, roles))
}

pub fn dead_ends(work: &Work) -> Option<Finding> {
    if let Some(found) = solutions(work, &hopeless(3), 1)?.first() {
        let puzzle = boards(&[Kind::NoSolution])[0];
        return Some(Finding::new(
            match (found.get(0, 0), found.get(3, 3)) {
                _ if solutions(work, &puzzle, 1) == Some(vec![puzzle]) => {
                    "When a board has no solution, search returns that board, unfinished. It must \
                     return only what the base case has recorded, which is then an empty list."
                }
                (0, 0) => {
                    "search records a board as a solution when it meets a cell with no candidate. \
                     That is a dead end, where it should record nothing. Only a board with no \
                     empty cell is a solution."
                }
                (0, _) => {
                    "When no digit fits in a cell, search leaves it empty, fills the others, and \
                     calls that a solution. A cell with no candidate is a dead end: do not skip \
                     it, but return with nothing."
                }
                _ => {
                    "When no digit fits in a cell, search puts one there all the same. That is a \
                     dead end, where it should return with nothing."
                }
            },
            &[
                Clue("is_empty ~ None beside can_place", FULL_OR_STUCK),
                Clue("len ( ) == 0 ~ None beside can_place", FULL_OR_STUCK),
                Clue("is_empty ~ then_some beside can_place", FULL_OR_STUCK),
                Record,
                Text(&["is_empty", "None"]),
                Origin,
            ],
        ));
    }
    let moves_on = Finding::new(
        "When no digit works in a cell, search goes on to the next empty cell, and tries the same \
         boards in every order. Nothing placed elsewhere can help that cell, so return instead.",
        &[
            Record,
            Text(&["is_empty", "continue", ".get("]),
            Guard,
            Recursion,
        ],
    );
    // This mistake makes every move slow, so MAX_MOVES would use up the time. In the worst order of
    // cells a right search meets 95 positions, with at most nine placements and undos in each.
    let searched = if_it_hangs(&moves_on, || run_for(work, &hopeless(16), 1, 2_000))??;
    searched.solutions.is_none().then_some(moves_on)
}

pub fn backtracking(work: &Work) -> Option<Finding> {
    let full = solved();
    // In each of these, a wrong digit fits in one cell, and then nothing fits in any other.
    let cell = (0, 1);
    for wrong in (1..=9).filter(|&digit| digit != full.get(0, 1)) {
        let mut empty: Vec<Cell> = all_cells()
            .filter(|&(row, col)| full.get(row, col) == wrong && are_peers(cell, (row, col)))
            .collect();
        empty.push(cell);
        let searched = run(work, &with(full, 0, &empty), 1)?;
        if searched.solutions.as_deref() == Some(&[])
            && solutions(work, &with(full, 0, &empty), 100) == Some(vec![full])
        {
            let text = "search gets over a wrong turn if the limit is high, but not if it is 1. \
                        So it takes the limit for reached before it has a solution. Look at what \
                        it compares with the limit, and at which limit each call is given.";
            return Some(Finding::new(text, LIMITS));
        } else if searched.solutions.as_deref() != Some(&[full]) {
            let left_over = || Finding::new(LEFT_OVER, CHANGES);
            let finding =
                after_one_wrong_turn(work, &searched).or_else(|| moves::of_the_search(work));
            return finding.or_else(|| searched.solutions.is_some().then(left_over));
        }
    }
    if let Some(finding) = moves::of_the_search(work) {
        return Some(finding);
    }
    for case in cases(&[Kind::Puzzle, Kind::Several]) {
        let searched = run(work, &case.board, 1)?;
        let changes_a_given =
            |found: &Grid| differences(found, &case.board).len() > empty_cells(&case.board).len();
        let text = match searched.solutions.as_deref()? {
            [found, ..] if case.solutions.contains(found) => continue,
            [found, ..] if changes_a_given(found) => {
                "search changes givens, but only on boards with wrong turns. An undo must empty \
                 just the one cell that the placement filled."
            }
            [found, ..] if !repeats(found).is_empty() => LEFT_OVER,
            _ => match moves::give_up(work, &case.board) {
                Some(finding) => return Some(finding),
                None => {
                    "search gets over a wrong digit that fails at once, but not one that fails \
                     further down. So follow a call whose candidates all fail. It must try them \
                     all, and leave its cell empty again with set(row, col, None)."
                }
            },
        };
        let finding = Finding::new(text, CHANGES);
        let has_an_undo = super::count_in_search(". set (") > 1;
        return Some(finding.not_started_unless(has_an_undo || !searched.moves.is_empty()));
    }
    None
}

fn after_one_wrong_turn(work: &Work, searched: &Searched) -> Option<Finding> {
    let found = searched.solutions.as_deref().unwrap_or_default();
    let undoes_after_a_solution =
        || Some(run(work, &with(solved(), 0, &[(0, 0)]), 2)?.moves.len() == 2);
    let first = searched.moves.first().copied();
    let tries_the_right_digit = searched.moves.iter().any(|&(cell @ (row, col), digit)| {
        first.is_some_and(|it| it.0 == cell) && solved().get(row, col) == digit
    });
    let (why, roles): (_, &[Role]) = match (found, searched.moves.last()) {
        ([first, _, ..], _) if *first == solved() => {
            let text = "search finds the right solution, but then goes on to other digits, \
                        although the limit is 1. Once it has enough solutions, every waiting call \
                        must return.";
            return Some(Finding::new(text, LIMITS));
        }
        ([], Some((_, 1..))) if searched.solutions.is_some() && undoes_after_a_solution()? => (
            "At its first dead end the whole search stops, without an undo. So it takes that for \
             a reason to stop, although there is no solution yet. Look at its condition for \
             stopping, and at what a call answers or sets when no digit works.",
            &[Recursion, Guard, Answer, Origin],
        ),
        ([], _) if first.is_some() && searched.moves.get(2) == first.as_ref() => (
            "After a digit has failed, it tries that same digit again. So its loop does not move \
             on to the next candidate, or a call starts that cell again. To go back, a call \
             should just return.",
            &[Text(&[".set("]), Recursion, Loop, Origin],
        ),
        _ if searched.solutions.is_none() => return None,
        ([], _) if tries_the_right_digit => (
            "It reports the right digit next, but that fails too. So the digit that it sets is \
             not that round's own, or the failed one has left a trace on the board.",
            CHANGES,
        ),
        ([], None)
            if !run(work, &with(solved(), 0, &[(0, 0)]), 1)?
                .moves
                .is_empty() =>
        {
            let text = "search fills a cell that has one candidate, but tries nothing in a cell \
                        that has two. It must try each in turn.";
            return Some(Finding::new(text, CANDIDATES));
        }
        ([], _) => (
            "After a digit has failed, it tries no other in that cell. So follow a cell with two \
             candidates. Both must be listed, and only enough solutions may end the loop that \
             tries them.",
            &[Recursion, Guard, Text(ASKS), Answer, Loop],
        ),
        _ => return None,
    };
    let text = "search finds a solution only if the first digit that it tries in each cell is the \
                right one.";
    Some(Finding::new(format!("{text} {why}"), roles))
}

/// A valid board whose first cell has no candidate, with this many more empty cells far from it.
pub fn hopeless(more: usize) -> Grid {
    let (full, moved_to) = (solved(), (0, 1));
    let digit = full.get(0, 0);
    let mut empty: Vec<Cell> = all_cells()
        .filter(|&(row, col)| full.get(row, col) == digit && are_peers(moved_to, (row, col)))
        .collect();
    let far = all_cells().filter(|&cell| cell.0 > 2 && cell.1 > 2 && (cell.0 + cell.1) % 2 == 0);
    empty.extend(far.take(more));
    with(with(full, 0, &empty), digit, &[moved_to])
}

/// A solver that chooses cleverly may pick a filled cell, but only on boards with few givens.
pub fn overwrites(work: &Work) -> Option<Finding> {
    let names_the_right_cell = run(work, &with(solved(), 0, &[(0, 5)]), 1)?.make_sense;
    for board in boards(&[Kind::Hard, Kind::SparseNoSolution]) {
        let moves = run_for(work, &board, 1, 200)
            .filter(|_| names_the_right_cell)?
            .moves;
        let is_given = |(row, col): Cell| row < 9 && col < 9 && board.get(row, col) != 0;
        if let Some((cell, _)) = moves
            .iter()
            .find(|&&(cell, digit)| digit != 0 && is_given(cell))
        {
            return Some(Finding::new(
                format!(
                    "On a hard board, search puts a digit in {}, which holds a given. can_place \
                     does not ask whether a cell is empty, so check that for every placement that \
                     you list.",
                    describe::cell(*cell)
                ),
                &[Text(&["can_place", "is_none", "is_some"])],
            ));
        }
    }
    None
}
