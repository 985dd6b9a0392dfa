//! `can_place`: which question does it answer?

use sudoku_grid::{Cell, Grid, UnitKind, all_cells, are_peers};

use super::peers::{looks_at, wrong_box, wrong_cells};
use super::search::solved;
use super::{Finding, Work, answer, describe, stuck, units};
use crate::source::Role::{self, *};
use crate::{only, with};

/// The lines of `can_place`, or if they are many, those that lead to its answer.
pub const DECIDES: &[Role] = &[Any, Text(&["digit"]), Test, Answer, Origin, Store, Loop];

pub type CanPlace = fn(&Grid, Cell, u8) -> bool;

pub fn examine(work: &Work) -> Option<Finding> {
    let can_place = work.rules.as_ref()?.can_place;
    let is_affected = |kind: UnitKind| {
        let (cell, holder) = ((1, 4), [(1, 8), (8, 4), (0, 3)][kind as usize]);
        can_place(&only(5, &[holder]), cell, 5) && can_place(&Grid::EMPTY, cell, 5)
    };
    stuck::hangs_at_an_empty_cell("can_place", "can_place", &|grid| {
        _ = can_place(grid, (4, 4), solved().get(4, 4))
    });
    let panics = stuck::panics("can_place", &|cell, digit| {
        _ = can_place(&Grid::EMPTY, cell, digit)
    });
    let in_another_box = || {
        wrong_box(&looks_at(&|grid, cell, digit| {
            answer(|| can_place(grid, cell, digit)).unwrap_or(true)
        }))
    };
    let finding = panics
        .map(|panics| in_another_box().unwrap_or(panics))
        .or_else(|| units::examine(work, &is_affected));
    let of_its_tests = |text| Finding::new(text, DECIDES);
    let finding = finding
        .or_else(|| wrong_question(can_place).map(of_its_tests))
        .or_else(|| stops_at_an_empty_peer(can_place).map(of_its_tests))
        .or_else(|| wrong_cells(can_place))
        .or_else(|| distractions(can_place).map(of_its_tests))?;
    Some(finding.of("can_place"))
}

fn wrong_question(can_place: CanPlace) -> Option<String> {
    let (cell, peer) = ((0, 0), [(0, 1)]);
    Some(if !can_place(&Grid::EMPTY, cell, 5) {
        match can_place(&only(5, &[(0, 1), (1, 0), (1, 1)]), cell, 5) {
            true => {
                "can_place has its answers the wrong way round. It should be true when no peer \
                 holds the digit."
            }
            false if can_place(&only(5, &all_cells().collect::<Vec<_>>()), cell, 5) => {
                "can_place says no unless its peers hold the digit. So a comparison, or the use of \
                 a helper's answer, is the wrong way round."
            }
            false if can_place(&with(solved(), 0, &[cell]), cell, solved().get(0, 0)) => {
                "can_place is right when every peer is filled, but says no on an empty board. So \
                 it objects to an empty cell. Only a peer that holds the digit may forbid it."
            }
            false => {
                "can_place says no even on an empty board. So follow it there. Its condition for a \
                 peer must be false for every empty cell, and then it must end with true."
            }
        }
        .to_owned()
    } else if can_place(&only(5, &peer), cell, 5)
        && !can_place(&with(only(5, &peer), 6, &[cell]), cell, 5)
        && can_place(&only(6, &[cell]), cell, 5)
    {
        "can_place looks at the peers only if the cell is filled. For an empty cell it says yes at \
         once. What the cell itself holds makes no difference."
            .to_owned()
    } else if [(0, 8), (8, 0), (1, 1)]
        .iter()
        .all(|&peer| can_place(&only(5, &[peer]), cell, 5))
        && !can_place(&only(5, &[(0, 8), (8, 0), (1, 1)]), cell, 5)
    {
        "can_place says no only if several peers hold the digit. One is enough. So look at how it \
         joins what it finds, such as with an && where an || belongs."
            .to_owned()
    } else if peer
        .iter()
        .chain(&[(8, 0), (1, 1)])
        .all(|&peer| can_place(&only(5, &[peer]), cell, 5))
        && !can_place(&with(Grid::new([5; 81])?, 0, &[cell]), cell, 5)
    {
        match can_place(&only(5, &[(0, 1), (0, 2)]), cell, 5) {
            true => {
                "can_place says no only if every peer holds the digit. One is enough, so an `any` \
                 and an `all` are mixed up, or it says yes at the first peer without the digit."
            }
            false => {
                "can_place says yes if one peer holds the digit, and no if two in its row do. One \
                 is enough. So it looks for a repeat without counting the digit that it is asked \
                 about."
            }
        }
        .to_owned()
    } else if let Some(other) =
        (1..=9).find(|&other| other != 5 && !can_place(&only(other, &peer), cell, 5))
    {
        let forbidding: Vec<u8> = (other..=9)
            .filter(|&it| !can_place(&only(it, &peer), cell, 5))
            .collect();
        match forbidding.len() {
            8.. => "can_place says no when a peer holds any digit at all. Only the same digit \
                    matters."
                .to_owned(),
            _ => format!(
                "Asked about a 5, can_place says no when a peer holds {}. So it compares the \
                 wrong numbers, or not with ==.",
                describe::digits(&forbidding).replace(" and ", " or ")
            ),
        }
    } else {
        let digits =
            describe::only_some_digits(|digit| can_place(&only(digit, &peer), cell, digit))?;
        format!("can_place never sees {digits} in a peer.")
    })
}

/// The map of its peers is drawn on boards that are nearly empty, so it would mislead in this case.
fn stops_at_an_empty_peer(can_place: CanPlace) -> Option<String> {
    let (cell, others) = ((4, 4), Grid::new([6; 81])?);
    let is_seen = |board: Grid, peer| !can_place(&with(board, 5, &[peer]), cell, 5);
    let peers = || all_cells().filter(|&peer| are_peers(cell, peer));
    let is_so = can_place(&with(others, 0, &[cell]), cell, 5)
        && peers().all(|peer| is_seen(with(others, 0, &[cell]), peer))
        && !peers().all(|peer| is_seen(Grid::EMPTY, peer));
    is_so.then(|| {
        "can_place finds the digit in any peer if the other peers are filled, but not if they are \
         empty. So an empty cell ends its walk, or shifts the positions. It should only be passed \
         over."
            .to_owned()
    })
}

fn distractions(can_place: CanPlace) -> Option<String> {
    let text = if !can_place(&only(6, &[(4, 4)]), (4, 4), 5) {
        "can_place says no whenever the cell is filled. What the cell itself holds makes no \
         difference."
    } else if can_place(&only(5, &[(0, 4), (4, 4)]), (4, 4), 5) {
        "can_place says yes when the cell already holds the digit, even if a peer holds it too."
    } else if !can_place(&only(6, &[(0, 0), (0, 1)]), (4, 4), 5) {
        "can_place says no when the board has a conflict somewhere else. Only the cell's own peers \
         count, so is_valid cannot answer this question."
    } else if can_place(&with(solved(), 0, &[(4, 4)]), (4, 4), solved().get(4, 8)) {
        "can_place finds the digit in a peer when the other peers are empty, but not when they are \
         filled. So another digit ends its walk, or replaces its answer."
    } else {
        return None;
    };
    Some(text.to_owned())
}
