//! The first move of a search that cannot be right.

use sudoku_grid::{Cell, Grid, Picture, UnitKind, repeats};
use sudoku_moves::give_up::{GiveUp, GiveUps, Pattern, controls};

use super::search::{CANDIDATES, CHANGES, Move, Searched, run};
use super::{Finding, Work, describe, search_lacks};
use crate::source::Role::*;
use crate::text::indented;
use crate::{Kind, boards, differences, empty_cells};

/// A move's place in the list, and what is wrong with it.
pub type WrongMove = (usize, Wrong);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wrong {
    OffTheBoard,
    OnAGiven,
    /// It searches on below a digit that this peer holds too.
    BelowAClash(Cell),
    /// It repeats a placement that is still on the board.
    PlacedAgain,
    NotUndone,
    NothingToUndo,
    /// A later placement, in this cell, is still on the board.
    UndoOutOfOrder(Cell),
}

pub fn first_wrong(board: &Grid, moves: &[Move]) -> Option<WrongMove> {
    let (mut position, mut placed) = (*board, Vec::<Cell>::new());
    let mut clash = None;
    for (at, &(cell @ (row, col), digit)) in moves.iter().enumerate() {
        let wrong = if row > 8 || col > 8 {
            Some(Wrong::OffTheBoard)
        } else if board.get(row, col) != 0 {
            Some(Wrong::OnAGiven)
        } else {
            match (position.get(row, col), digit) {
                (0, 0) => Some(Wrong::NothingToUndo),
                (_, 0) => placed
                    .pop()
                    .filter(|&last| last != cell)
                    .map(Wrong::UndoOutOfOrder),
                // Some solvers place any digit, and look for a clash afterwards.
                (0, _) => clash.map(Wrong::BelowAClash),
                (there, _) if there == digit => Some(Wrong::PlacedAgain),
                _ => Some(Wrong::NotUndone),
            }
        };
        if let Some(wrong) = wrong {
            return Some((at, wrong));
        }
        // Asking are_peers about all 81 cells would take most of the time that there is.
        let unit_mates = |at: usize| {
            [
                (row, at),
                (at, col),
                (row / 3 * 3 + at / 3, col / 3 * 3 + at % 3),
            ]
        };
        clash = (0..9).filter(|_| digit != 0).find_map(|at| {
            unit_mates(at)
                .into_iter()
                .find(|&(row, col)| position.get(row, col) == digit)
        });
        placed.extend((digit != 0).then_some(cell));
        position.set(row, col, digit);
    }
    None
}

/// Wrong moves that are no slip in reporting: the search really does this.
pub fn of_the_search(work: &Work) -> Option<Finding> {
    let boards = boards(&[Kind::Forced, Kind::Puzzle]);
    let of_board = |board: Grid| {
        let Searched {
            mut moves,
            solutions,
            ..
        } = run(work, &board, 1)?;
        // A move that is only reported twice is not made twice.
        moves.dedup();
        let is_solution = |found: &Grid| {
            repeats(found).is_empty() && differences(found, &board) == empty_cells(&board)
        };
        let is_right = solutions.is_some_and(|found| found.first().is_some_and(is_solution));
        if is_right {
            // Only a position that is searched twice can matter then, and that shows before any undo.
            moves.truncate(moves.iter().take_while(|it| it.1 != 0).count());
        }
        let (at, wrong) = first_wrong(&board, &moves)?;
        let (cell, digit) = moves[at];
        let has_undone = moves[..at].iter().any(|it| it.1 == 0);
        Some(match wrong {
            Wrong::OnAGiven if has_undone && digit != 0 && !is_right => {
                wrong_cell_emptied(cell, &moves[..at])
            }
            Wrong::BelowAClash(peer) if !is_right => {
                below_a_clash(&board, moves[at - 1], peer, &moves[..at])
            }
            Wrong::PlacedAgain if !has_undone => Finding::new(
                format!(
                    "search reports the placement at {} a second time, with no undo in between. \
                     Either it searches the same position twice, or a second line reports it.",
                    describe::cell(cell)
                ),
                &[Recursion, Text(&["Step::Place"])],
            ),
            _ => return None,
        })
    };
    boards.into_iter().chain(controls()).find_map(of_board)
}

/// A search fills a given only after it has emptied it, and its undos show which cell it meant.
fn wrong_cell_emptied((row, col): Cell, before: &[Move]) -> Finding {
    let given = describe::cell((row, col));
    let text = match before.iter().rev().take(4).any(|it| *it == ((col, row), 0)) {
        true => format!(
            "After it undoes {}, search finds the given in {given} empty. So row and column are \
             swapped in the set() that empties a cell.",
            describe::cell((col, row))
        ),
        false => format!(
            "After an undo, search finds the given in {given} empty, and fills it. So it empties \
             a cell that it did not fill. The undo must empty just the one cell of the placement, \
             and never a given."
        ),
    };
    Finding::new(text, CHANGES)
}

fn below_a_clash(board: &Grid, (cell, digit): Move, peer: Cell, before: &[Move]) -> Finding {
    let is_given = board.get(peer.0, peer.1) != 0;
    let shared = UnitKind::ALL
        .into_iter()
        .find(|kind| kind.of(cell) == kind.of(peer));
    let (name, peer) = (describe::cell(cell), describe::cell(peer));
    let seen = format!(
        "search puts the digit {digit} in {name} and searches on, although {peer} holds it too."
    );
    let earlier_tries = before.iter().filter(|it| it.0 == cell && it.1 != 0).count() - 1;
    match (is_given, earlier_tries) {
        _ if search_lacks("can_place") => Finding::new(
            format!(
                "{seen} It does not ask can_place, and its own condition misses that cell of the \
                 {}.",
                shared.map_or("board", UnitKind::name)
            ),
            &[
                Text(&["ALL", "Digit::new", "is_valid"]),
                Beside(&["ALL", "Digit::new"]),
                Origin,
                Origin,
            ],
        ),
        (true, 0) => Finding::new(
            format!(
                "{seen} So can_place is not asked about just this cell and digit, or its answer \
                 is not obeyed."
            ),
            CANDIDATES,
        ),
        (true, _) => Finding::new(
            format!(
                "{seen} Its first digit there did fit, so the later ones are not checked. Ask \
                 can_place about every digit, and place only those that it allows."
            ),
            CANDIDATES,
        ),
        (false, _) => Finding::new(
            format!(
                "{seen} It placed that one itself. So can_place does not see it: it is asked \
                 about another board or not about every digit, or the earlier digit is not on the \
                 board during the call below."
            ),
            &[Text(&["can_place", ".set("]), Origin, Recursion],
        ),
    }
}

/// Where a search that reports its moves leaves a position too early.
pub fn give_up(work: &Work, board: &Grid) -> Option<Finding> {
    let give_ups = controls()
        .chain([*board])
        .filter_map(|board| first_give_up(work, &board));
    // The larger boards show a pattern more often.
    let give_up = give_ups.min_by_key(|give_up| give_up.pattern == Pattern::Unknown)?;
    let position = indented(Picture::new(&give_up.position).marked([give_up.cell]));
    let roles = match give_up.pattern {
        Pattern::Unknown => &[
            Text(&[".set("]),
            Text(&["can_place"]),
            Loop,
            Recursion,
            Test,
        ],
        _ => CHANGES,
    };
    let or_else = match give_up.pattern {
        Pattern::Unknown => {
            " So it misses a candidate. Either its board still holds a digit that it reported as \
             undone, or its loop leaves one out."
        }
        _ => "",
    };
    Some(Finding::new(
        format!(
            "Here is where it goes wrong on another puzzle that has a solution. \
             {give_up}{or_else}\n\n{position}"
        ),
        roles,
    ))
}

fn first_give_up(work: &Work, board: &Grid) -> Option<GiveUp> {
    let searched = run(work, board, 1)?;
    (searched.make_sense && searched.solutions?.is_empty()).then_some(())?;
    let mut give_ups = GiveUps::new(board);
    for ((row, col), digit) in searched.moves {
        match digit {
            0 => give_ups.undo(row, col),
            _ => give_ups.place(row, col, digit),
        }
    }
    give_ups.finish()
}
