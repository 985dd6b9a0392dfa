//! `is_solved`: which simpler question does it answer?

use sudoku_grid::{Cell, Grid, UnitKind, all_cells, repeats};

use super::search::solved;
use super::{Finding, REPEATS_ITSELF, Work, describe, if_it_hangs};
use crate::source::Role::*;
use crate::{Kind, boards, with};

pub fn examine(work: &Work) -> Option<Finding> {
    let rules = work.rules.as_ref()?;
    (rules.is_solved)(&with(solved(), 0, &[(0, 0)]));
    (rules.is_valid)(&solved());
    let endless = Finding::new(
        "is_solved returns if the first cell is empty, but never for a full board. So a loop does \
         not move on, or it calls itself where it should call is_valid.",
        REPEATS_ITSELF,
    );
    if_it_hangs(&endless.of("solved"), || (rules.is_solved)(&solved()));
    let mut probes = boards(&[
        Kind::Solved,
        Kind::FullButInvalid,
        Kind::Unfinished,
        Kind::RowConflict,
    ]);
    let full = probes[0];
    probes.extend(all_cells().map(|cell| with(full, 0, &[cell])));
    let answers: Vec<bool> = probes.iter().map(rules.is_solved).collect();
    let is_so = |rule: &dyn Fn(&Grid) -> bool| probes.iter().map(rule).eq(answers.iter().copied());
    let (is_valid, is_full) = (rules.is_valid, |grid: &Grid| grid.givens() == 81);
    // If it only passes on what is_valid says, the fault is there.
    if is_so(&|grid| is_full(grid) && is_valid(grid))
        || is_so(&|grid| is_full(grid) && repeats(grid).is_empty())
    {
        return None;
    }
    let count = |grid: &Grid, digit| grid.cells().iter().filter(|&&cell| cell == digit).count();
    let sum = |grid: &Grid| {
        grid.cells()
            .iter()
            .map(|&cell| u32::from(cell))
            .sum::<u32>()
    };
    type Rule<'a> = &'a dyn Fn(&Grid) -> bool;
    let near_misses: [(Rule, &str); 9] = [
        (
            &|grid| grid.givens() == 0,
            "is_solved is true only for the empty board. It objects to a cell that is filled, \
             where it should object to one that is empty.",
        ),
        (
            &is_valid,
            "is_solved says just what is_valid says. So follow an empty cell through it: that \
             must be noticed, and must lead to false.",
        ),
        (
            &is_full,
            "is_solved asks only whether the board is full. It has to be valid too, so the answer \
             of is_valid must count.",
        ),
        (
            &|grid| is_full(grid) || is_valid(grid),
            "is_solved is true if the board is valid or full. It has to be both.",
        ),
        (
            &|grid| is_full(grid) && !is_valid(grid),
            "is_solved is true for a full board that is not valid, which is the wrong way round.",
        ),
        (
            &|grid| !is_full(grid) && is_valid(grid),
            "is_solved is true for a valid board that has an empty cell, which is the wrong way \
             round.",
        ),
        (
            &|grid| sum(grid) == 405,
            "is_solved adds up the digits. A board can come to 405 and still break the rules, so \
             ask is_valid.",
        ),
        (
            &|grid| (1..=9).all(|digit| count(grid, digit) == 9),
            "is_solved counts the digits. A board can have nine of each and still break the \
             rules, so ask is_valid.",
        ),
        (
            &|_| false,
            "is_solved returns false for every board, even a solved one. So its condition for a \
             full board never succeeds. Look at what it takes for an empty cell, at the value \
             that it starts or ends with, and at any count: a board has 81 cells.",
        ),
    ];
    let one_empty = all_cells().zip(&answers[answers.len() - 81..]);
    let unnoticed: Vec<Cell> = one_empty
        .filter(|(_, answer)| **answer)
        .map(|(cell, _)| cell)
        .collect();
    let text = match near_misses.iter().find(|(rule, _)| is_so(rule)) {
        Some((_, text)) => (*text).to_owned(),
        None if !answers[0] && (rules.is_valid)(&full) => {
            "is_solved refuses a solved board, but accepts some that are not. So its condition for \
             a full board is off: look for a comparison that is the wrong way round, or a count \
             other than 81."
                .to_owned()
        }
        None if unnoticed.len() == 81 => "is_solved lets any one empty cell pass. All 81 cells \
                                          must hold a digit, not just some of them. Look at what \
                                          it answers when it meets an empty cell, for an `any` \
                                          where `all` belongs, and for a count that is too low."
            .to_owned(),
        None if !unnoticed.is_empty() => format!(
            "is_solved notices an empty cell, {}",
            describe::overlooked(&unnoticed)
        ),
        None => {
            let mut accepted = probes.iter().zip(&answers).filter(|(_, answer)| **answer);
            let (board, _) = accepted.find(|(grid, _)| !is_full(grid) || !is_valid(grid))?;
            match is_full(board) {
                true => {
                    let is_noticed = |&kind: &UnitKind| {
                        !probes.iter().zip(&answers).any(|(grid, &is_solved)| {
                            is_solved && repeats(grid).iter().any(|it| it.unit == kind)
                        })
                    };
                    let missed = UnitKind::ALL
                        .into_iter()
                        .filter(|kind| !is_noticed(kind))
                        .map(describe::plural);
                    format!(
                        "is_solved accepts full boards that your own is_valid refuses, with \
                         repeats in {}. So it has a weaker check of its own. Let is_valid decide \
                         that half of the question.",
                        describe::list(missed)
                    )
                }
                false => "is_solved accepts some boards that have empty cells. Look at each of \
                          the 81 cells."
                    .to_owned(),
            }
        }
    };
    Some(Finding::new(text, &[Any, Text(&[".get("]), Answer, Origin, Test]).of("solved"))
}
