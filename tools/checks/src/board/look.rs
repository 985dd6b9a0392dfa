//! Finds the cells in a printed board without knowing its look. Many full boards are printed, and
//! a cell is wherever the text follows its digit.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use sudoku_grid::{Cell, Grid, Shuffle, all_cells};

use crate::cases::{Kind, boards};

const SAMPLE_COUNT: usize = 16;
/// A place shows a cell if it has its digit in this many samples. No other cell and no label does,
/// and a print that is wrong for one digit still has its places.
const AGREEING_SAMPLES: usize = 10;

/// Solved boards, in which no two cells have the same digit often.
pub static SAMPLES: LazyLock<[Grid; SAMPLE_COUNT]> = LazyLock::new(|| {
    let (solved, mut random) = (boards(&[Kind::Solved])[0], fastrand::Rng::with_seed(1));
    [(); SAMPLE_COUNT]
        .map(|()| Shuffle::random(|bound| random.u8(..bound as u8).into()).apply(&solved))
});

/// A line of a text, and a position in that line.
pub type Place = (usize, usize);

/// A print, character by character.
pub struct Text(Vec<Vec<char>>);

impl Text {
    pub fn new(text: &str) -> Text {
        // An underline, say, that is drawn on the character before it.
        let takes_room = |c: &char| !('\u{300}'..='\u{36f}').contains(c);
        let characters = |line: &str| line.chars().filter(takes_room).collect();
        Text(text.lines().map(characters).collect())
    }

    pub fn at(&self, (line, position): Place) -> Option<char> {
        self.0.get(line)?.get(position).copied()
    }

    /// The digit at a place, or 0.
    pub fn digit_at(&self, place: Place) -> u8 {
        let digit = self.at(place).and_then(|c| c.to_digit(10));
        digit.unwrap_or(0) as u8
    }

    pub fn line_count(&self) -> usize {
        self.0.len()
    }

    /// The first line that has the digits of a board's first row, in their order.
    fn top_of(&self, board: &Grid) -> Option<usize> {
        self.0.iter().position(|line| {
            let mut digits = line.iter().filter_map(|c| c.to_digit(10));
            (0..9).all(|col| digits.any(|digit| digit == board.get(0, col).into()))
        })
    }

    fn places_of_digits(&self) -> impl Iterator<Item = Place> {
        let lines = self.0.iter().enumerate();
        let places = lines.flat_map(|(line, chars)| (0..chars.len()).map(move |at| (line, at)));
        places.filter(|&place| self.digit_at(place) != 0)
    }
}

/// Every place that shows a cell, in the order of the text. `prints` are those of the [`SAMPLES`].
pub fn cells_shown(mut prints: [Text; SAMPLE_COUNT]) -> BTreeMap<Place, Cell> {
    level(&mut prints);
    // Enough samples agree on a place that one of these has a digit there.
    let witnesses = &prints[..=SAMPLE_COUNT - AGREEING_SAMPLES];
    let mut places: Vec<Place> = witnesses.iter().flat_map(Text::places_of_digits).collect();
    places.sort();
    places.dedup();
    let digits_of = |(row, col): Cell| SAMPLES.map(|sample| sample.get(row, col));
    let cells: Vec<_> = all_cells().map(|cell| (cell, digits_of(cell))).collect();
    let cell_at = |place| {
        let shown: Vec<u8> = prints.iter().map(|text| text.digit_at(place)).collect();
        let found = cells.iter().find(|(_, digits)| agree(digits, &shown));
        found.map(|&(cell, _)| (place, cell))
    };
    places.into_iter().filter_map(cell_at).collect()
}

/// Titles may differ in height, so each is replaced by as many blank lines as the first one takes.
fn level(prints: &mut [Text]) {
    let tops = prints
        .iter()
        .zip(&*SAMPLES)
        .map(|(text, sample)| text.top_of(sample));
    if let Some(tops) = tops.collect::<Option<Vec<usize>>>() {
        for (text, &top) in prints.iter_mut().zip(&tops) {
            text.0.splice(..top, vec![Vec::new(); tops[0]]);
        }
    }
}

fn agree(a: &[u8], b: &[u8]) -> bool {
    a.iter().zip(b).filter(|(a, b)| a == b).count() >= AGREEING_SAMPLES
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_can_be_taken_for_another_cell_or_for_a_label() {
        let digits_of = |(row, col): Cell| SAMPLES.map(|sample| sample.get(row, col));
        for cell in all_cells() {
            let others = all_cells().filter(|&other| other != cell).map(digits_of);
            for other in others.chain((1..=9).map(|label| [label; SAMPLE_COUNT])) {
                assert!(!agree(&digits_of(cell), &other), "{cell:?}");
            }
        }
    }
}
