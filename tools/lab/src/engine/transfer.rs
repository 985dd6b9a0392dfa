//! Moves grids into and out of the lanes.
//!
//! A grid is 81 digits of 4 bits, which fit in 11 words. The engine wants each of those bits in a
//! vector of its own, so 32 grids at a time go through a transpose of a square of bits:
//!
//! ```text
//!            bit 0 1 2 .. 31                grid 0 1 2 .. 31
//! grid 0         a b c ..            bit 0       a d g ..
//! grid 1         d e f ..     <->    bit 1       b e h ..
//! grid 2         g h i ..            bit 2       c f i ..
//! ```

use super::board::Digit;
use super::candidates::PerCell;
use super::lanes::Lanes;
use super::number::Number;

const CELLS_IN_A_WORD: usize = 8;
const WORDS: usize = 81usize.div_ceil(CELLS_IN_A_WORD);

/// A packed grid for each lane: `[word of the grid][lane % 32]`, in word `lane / 32` of the vector.
pub struct Transfer<L>([[L; 32]; WORDS]);

impl<L: Lanes> Transfer<L> {
    pub fn new(none: L) -> Self {
        Transfer([[none; 32]; WORDS])
    }

    /// Sets a lane's grid.
    #[inline(always)]
    pub fn put(&mut self, lane: usize, cells: &[u8; 81]) {
        let (fours, last) = cells.as_chunks::<4>();
        for word in 0..WORDS - 1 {
            let (low, high) = (fours[2 * word], fours[2 * word + 1]);
            self.0[word][lane % 32].words_mut()[lane / 32] =
                u32::from_le_bytes(low) | u32::from_le_bytes(high) << 4;
        }
        self.0[WORDS - 1][lane % 32].words_mut()[lane / 32] = last[0].into();
    }

    /// A lane's grid.
    #[inline(always)]
    pub fn get(&self, lane: usize) -> [u8; 81] {
        let mut cells = [0; 81];
        let (eights, last) = cells.as_chunks_mut::<8>();
        for word in 0..WORDS - 1 {
            let packed = u64::from(self.0[word][lane % 32].words()[lane / 32]);
            eights[word] = ((packed | packed << 28) & 0x0f0f_0f0f_0f0f_0f0f).to_le_bytes();
        }
        last[0] = self.0[WORDS - 1][lane % 32].words()[lane / 32] as u8 & 0x0f;
        cells
    }

    /// Copies every lane's digits, ready for [`get`](Self::get).
    #[inline(always)]
    pub fn read(&mut self, digits: &PerCell<Digit<L>>) {
        for (square, digits) in self
            .0
            .iter_mut()
            .zip(digits.as_flattened().chunks(CELLS_IN_A_WORD))
        {
            for (cell, digit) in digits.iter().enumerate() {
                square[first_bit(cell)..][..4].copy_from_slice(&digit.0);
            }
            transpose(square);
        }
    }

    /// Copies the grids that were [`put`](Self::put) in the given lanes to their digits.
    #[inline(always)]
    pub fn write(&mut self, lanes: L, digits: &mut PerCell<Digit<L>>) {
        for (square, digits) in self
            .0
            .iter_mut()
            .zip(digits.as_flattened_mut().chunks_mut(CELLS_IN_A_WORD))
        {
            transpose(square);
            for (cell, digit) in digits.iter_mut().enumerate() {
                let bits = &square[first_bit(cell)..];
                digit.set(lanes, Number([bits[0], bits[1], bits[2], bits[3]]));
            }
        }
    }
}

/// Of a word's eight cells, the first four are in the low halves of its bytes.
#[inline(always)]
fn first_bit(cell: usize) -> usize {
    cell % 4 * 8 + cell / 4 * 4
}

/// Swaps the square's upper right and lower left quarters, then those of each quarter, and so on.
#[inline(always)]
fn transpose<L: Lanes>(square: &mut [L; 32]) {
    for first in 0..8 {
        let mut rows = [
            square[first],
            square[first + 8],
            square[first + 16],
            square[first + 24],
        ];
        swap_corners::<L, 16>(&mut rows, 2, 0x0000_ffff);
        swap_corners::<L, 8>(&mut rows, 1, 0x00ff_00ff);
        [
            square[first],
            square[first + 8],
            square[first + 16],
            square[first + 24],
        ] = rows;
    }
    for eight in square.as_chunks_mut::<8>().0 {
        let mut rows = *eight;
        swap_corners::<L, 4>(&mut rows, 4, 0x0f0f_0f0f);
        swap_corners::<L, 2>(&mut rows, 2, 0x3333_3333);
        swap_corners::<L, 1>(&mut rows, 1, 0x5555_5555);
        *eight = rows;
    }
}

#[inline(always)]
fn swap_corners<L: Lanes, const SIZE: u32>(rows: &mut [L], apart: usize, left_bits: u32) {
    let left = rows[0].filled(left_bits);
    for pair in 0..rows.len() / 2 {
        let upper = pair / apart * 2 * apart + pair % apart;
        let (above, below) = (rows[upper], rows[upper + apart]);
        rows[upper] = left.pick(above, below << SIZE);
        rows[upper + apart] = left.pick(above >> SIZE, below);
    }
}
