//! Tests of the reference and the given code. The starter leaves them out.

#[allow(dead_code, reason = "most of it serves `steps.rs`")]
mod support;

use part1_board::Digit;
use part2_rules::Rules;
use pretty_assertions::assert_eq;
use sudoku_checks::{Kind, cases};
use sudoku_grid::{Grid, Shuffle, all_cells};
use support::board_from;

type Cell = (usize, usize);

fn units_shared(a: Cell, b: Cell) -> usize {
    let same = [
        a.0 == b.0,
        a.1 == b.1,
        (a.0 / 3, a.1 / 3) == (b.0 / 3, b.1 / 3),
    ];
    same.into_iter().filter(|&same| same && a != b).count()
}

/// How many times a peer of `cell` holds `digit`, counting a peer once for each unit they share.
fn clashes(grid: &Grid, cell: Cell, digit: u8) -> usize {
    let holders = all_cells().filter(|&(row, col)| digit != 0 && grid.get(row, col) == digit);
    holders.map(|other| units_shared(cell, other)).sum()
}

#[test]
fn the_rules_agree_with_a_naive_check_of_every_two_cells() {
    let mut random = fastrand::Rng::with_seed(2);
    let solved = cases(&[Kind::Solved])[0].board;
    let mut verdicts = Vec::new();
    for round in 0..600 {
        let mut grid = Shuffle::random(|n| random.usize(..n)).apply(&solved);
        for _ in 0..[0, 1, 40, 150][round % 4] {
            grid.set(random.usize(..9), random.usize(..9), 0);
        }
        for _ in 0..[0, 1, 6][round % 3] {
            grid.set(random.usize(..9), random.usize(..9), random.u8(1..=9));
        }
        let board = board_from(&grid);
        let all_clashes: usize = all_cells()
            .map(|cell| clashes(&grid, cell, grid.get(cell.0, cell.1)))
            .sum();
        let verdict = (all_clashes == 0, all_clashes == 0 && grid.givens() == 81);
        assert_eq!(
            (Rules::is_valid(&board), Rules::is_solved(&board)),
            verdict,
            "{grid}"
        );
        let listed = Rules::conflicts(&board)
            .into_iter()
            .map(|conflict| conflict.cells.len());
        assert_eq!(
            listed.map(|cells| cells * (cells - 1)).sum::<usize>(),
            all_clashes,
            "{grid}"
        );
        for (row, col) in all_cells() {
            let digit = Digit::ALL[random.usize(..9)];
            let expected = clashes(&grid, (row, col), digit.get()) == 0;
            assert_eq!(
                Rules::can_place(&board, row, col, digit),
                expected,
                "{grid}"
            );
        }
        verdicts.push(verdict);
    }
    verdicts.sort();
    verdicts.dedup();
    assert_eq!(
        verdicts.len(),
        3,
        "the boards must include invalid, valid and solved ones"
    );
}

#[test]
fn a_conflict_reads_as_a_sentence_that_counts_from_one() {
    let mut grid = Grid::EMPTY;
    for (row, col) in [(3, 4), (3, 5), (3, 8), (8, 8)] {
        grid.set(row, col, 7);
    }
    let sentences: Vec<String> = Rules::conflicts(&board_from(&grid))
        .iter()
        .map(ToString::to_string)
        .collect();
    assert_eq!(
        sentences,
        [
            "row 4 holds the digit 7 three times, at r4c5, r4c6 and r4c9",
            "column 9 holds the digit 7 twice, at r4c9 and r9c9",
            "box 5 holds the digit 7 twice, at r4c5 and r4c6",
        ]
    );
}
