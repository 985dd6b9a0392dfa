//! Plain backtracking in reading order: what the handout teaches, with bit sets for speed.

use std::ops::ControlFlow;

use sudoku_formats::Grid;

/// How many placements the handout's backtracker makes on a puzzle, or `None` if more than `cap`.
///
/// That solver takes the first empty cell in reading order, tries 1 to 9, places a digit only if
/// no peer holds it, and stops at the first solution. Placements that it undoes count too.
pub fn backtracker_placements(puzzle: &Grid, cap: u64) -> Option<u64> {
    let mut placements = 0;
    backtrack(puzzle, |candidates| {
        placements += 1;
        (placements <= cap).then(|| candidates.trailing_zeros() as u8)
    });
    (placements <= cap).then_some(placements)
}

/// The first solution. Before each placement, `choose` picks one of a cell's untried candidates
/// (bit `n` stands for the digit `n`), or ends the search with `None`.
pub(crate) fn backtrack(puzzle: &Grid, choose: impl FnMut(u16) -> Option<u8>) -> Option<Grid> {
    let empty: Vec<_> = (0..81)
        .filter(|&cell| puzzle.cells()[cell] == 0)
        .map(Spot::of)
        .collect();
    let mut search = Search {
        cells: *puzzle.cells(),
        used: UsedDigits::of(puzzle),
        choose,
    };
    search.fill(&empty).break_value()?
}

/// A cell, and its row, column and box as indexes into [`UsedDigits`].
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    cell: u8,
    units: [u8; 3],
}

impl Spot {
    pub fn of(cell: usize) -> Spot {
        let (row, column) = (cell as u8 / 9, cell as u8 % 9);
        Spot {
            cell: cell as u8,
            units: [row, 9 + column, 18 + row / 3 * 3 + column / 3],
        }
    }
}

/// The digits that each unit holds: bit `n` stands for the digit `n`.
pub(crate) struct UsedDigits([u16; 27]);

impl UsedDigits {
    pub fn of(grid: &Grid) -> UsedDigits {
        let mut used = [0; 27];
        for (cell, digit) in grid.cells().iter().enumerate() {
            for unit in Spot::of(cell).units {
                used[usize::from(unit)] |= 1 << digit;
            }
        }
        UsedDigits(used)
    }

    /// The digits that no peer of an empty cell holds.
    pub fn candidates(&self, spot: Spot) -> u16 {
        let [row, column, square] = spot.units.map(|unit| self.0[usize::from(unit)]);
        !(row | column | square) & 0b11_1111_1110
    }

    /// Notes that the digit was placed, or that it was taken out again.
    pub fn toggle(&mut self, spot: Spot, digit: u8) {
        for unit in spot.units {
            self.0[usize::from(unit)] ^= 1 << digit;
        }
    }
}

struct Search<F> {
    cells: [u8; 81],
    used: UsedDigits,
    choose: F,
}

impl<F: FnMut(u16) -> Option<u8>> Search<F> {
    fn fill(&mut self, empty: &[Spot]) -> ControlFlow<Option<Grid>> {
        let Some((&spot, rest)) = empty.split_first() else {
            return ControlFlow::Break(Grid::new(self.cells));
        };
        let mut untried = self.used.candidates(spot);
        while untried != 0 {
            let Some(digit) = (self.choose)(untried) else {
                return ControlFlow::Break(None);
            };
            untried &= !(1 << digit);
            self.cells[usize::from(spot.cell)] = digit;
            self.used.toggle(spot, digit);
            self.fill(rest)?;
            self.used.toggle(spot, digit);
        }
        ControlFlow::Continue(())
    }
}
