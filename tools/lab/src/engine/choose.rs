//! Where to guess.
//!
//! A good guess has few alternatives and many consequences. So take a cell with two candidates
//! (failing that, three), and of those the one whose open peers weigh most:
//!
//! ```text
//! * 0 0 | 1 1 1 | 1 1 1      Peers in both its box and its line weigh nothing. On the hardest
//! 0 2 2 |       |            lists, that takes a fifth fewer guesses than equal weights do.
//! 0 2 2 |       |
//! ------+
//! 1     |                    and so on down the column
//! ```

use super::candidates::Candidates;
use super::guesses::Choice;
use super::lanes::{Lanes, for_each_of_three};
use super::number::{Number, three_and_four};

/// The best cell to guess at in each lane, with its candidates.
#[inline(always)]
pub fn choose<L: Lanes>(candidates: &Candidates<L>) -> Choice<L> {
    let settled = &candidates.settled;
    let none = settled[0][0].none();
    // `[row][stack]` and `[column][band]`.
    let (mut across, mut down) = ([[Number([none; 2]); 3]; 9], [[Number([none; 2]); 3]; 9]);
    for line in 0..9 {
        for third in 0..3 {
            let [a, b, c] = [3 * third, 3 * third + 1, 3 * third + 2];
            across[line][third] =
                Number::count(settled[line][a], settled[line][b], settled[line][c]);
            down[line][third] = Number::count(settled[a][line], settled[b][line], settled[c][line]);
        }
    }

    // Lower is better: the most significant bits say how many candidates there are, and the rest
    // is the weight of the peers that are settled.
    let mut best = Number([!none; 7]);
    let mut improves = [[none; 9]; 9];
    for band in 0..3 {
        for stack in 0..3 {
            let row_weights = weigh(&across.as_chunks().0[band], stack);
            let column_weights = weigh(&down.as_chunks().0[stack], band);
            for line in 0..3 {
                for_each_of_three!(offset, {
                    let (row, column) = (3 * band + line, 3 * stack + offset);
                    let Number([a, b, c, d, e]) = row_weights[line].plus(column_weights[offset]);
                    let (three, four) = three_and_four(candidates.of(row, column));
                    let score = Number([a, b, c, d, e, four, three]);
                    let better = best.exceeds(score) & !settled[row][column];
                    best.set(better, score);
                    improves[3 * band + stack][3 * line + offset] = better;
                });
            }
        }
    }
    last_of(&improves, candidates)
}

/// Takes the number of settled cells in each triad of a band or a stack, by line and box. Gives
/// each triad of one box the settled cells in the four others of its line and box, plus its own
/// open cells. Those of a cell's two triads add up to the weights in the picture, plus a constant.
#[inline(always)]
fn weigh<L: Lanes>(settled: &[[Number<L, 2>; 3]; 3], square: usize) -> [Number<L, 4>; 3] {
    let mut weights = [Number([settled[0][0].0[0]; 4]); 3];
    for_each_of_three!(line, {
        let in_line: Number<L, 3> =
            settled[line][(square + 1) % 3].plus(settled[line][(square + 2) % 3]);
        let in_box: Number<L, 3> =
            settled[(line + 1) % 3][square].plus(settled[(line + 2) % 3][square]);
        let others: Number<L, 4> = in_line.plus(in_box);
        let Number([low, high]) = settled[line][square];
        weights[line] = others.plus(Number([!low, !high]));
    });
    weights
}

/// The last of the cells that are marked, as `[box][cell of the box]`, in each lane.
#[inline(always)]
fn last_of<L: Lanes>(marked: &[[L; 9]; 9], candidates: &Candidates<L>) -> Choice<L> {
    let none = marked[0][0].none();
    let mut choice = Choice::new(none);
    let mut found = none;
    let mut at_spot = [none; 9];
    for square in (0..9).rev() {
        let found_before = found;
        for spot in (0..9).rev() {
            let chosen = marked[square][spot] & !found;
            found |= chosen;
            at_spot[spot] |= chosen;
            let digits = candidates.of(square / 3 * 3 + spot / 3, square % 3 * 3 + spot % 3);
            for digit in 0..9 {
                choice.untried[digit] |= chosen & digits[digit];
            }
        }
        choice
            .square
            .set(found & !found_before, Number::constant(square, !none));
    }
    for spot in 0..9 {
        choice
            .spot
            .set(at_spot[spot], Number::constant(spot, !none));
    }
    choice
}
