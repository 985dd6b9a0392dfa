//! Moves grids into and out of the lanes.
//!
//! A packed grid is 12 words of 32 bits. The engine wants each of those bits in a
//! vector of its own, so 32 grids at a time go through a transpose of a square of bits:
//!
//! ```text
//!            bit 0 1 2 .. 31                grid 0 1 2 .. 31
//! grid 0         a b c ..            bit 0       a d g ..
//! grid 1         d e f ..     <->    bit 1       b e h ..
//! grid 2         g h i ..            bit 2       c f i ..
//! ```

use super::candidates::PerCell;
use super::digit::Digit;
use super::lanes::Lanes;
use super::number::Number;
use super::packed::{BYTES, Packed};

const WORDS: usize = BYTES / 4;

/// A packed grid for each lane: `[word of the grid][lane % 32]`, in word `lane / 32` of the vector.
pub struct Transfer<L>([[L; 32]; WORDS]);

impl<L: Lanes> Transfer<L> {
    pub fn new(none: L) -> Self {
        Transfer([[none; 32]; WORDS])
    }

    /// Sets a lane's grid.
    #[inline(always)]
    pub fn put(&mut self, lane: usize, grid: &Packed) {
        for (square, word) in self.0.iter_mut().zip(grid.0.as_chunks().0) {
            square[lane % 32].words_mut()[lane / 32] = u32::from_le_bytes(*word);
        }
    }

    /// Copies out a lane's grid.
    #[inline(always)]
    pub fn get(&self, lane: usize, grid: &mut Packed) {
        for (square, word) in self.0.iter().zip(grid.0.as_chunks_mut().0) {
            *word = square[lane % 32].words()[lane / 32].to_le_bytes();
        }
    }

    /// Copies every lane's digits, ready for [`get`](Self::get).
    #[inline(always)]
    pub fn read(&mut self, digits: &PerCell<Digit<L>>) {
        let places = self.0.as_flattened_mut().as_chunks_mut().0;
        for (cell, digit) in digits.as_flattened().iter().enumerate() {
            places[Packed::place_of(cell)] = digit.0;
        }
        for square in &mut self.0 {
            transpose(square);
        }
    }

    /// Copies the grids that were [`put`](Self::put) in the given lanes to their digits.
    #[inline(always)]
    pub fn write(&mut self, lanes: L, digits: &mut PerCell<Digit<L>>) {
        for square in &mut self.0 {
            transpose(square);
        }
        let places = self.0.as_flattened().as_chunks().0;
        for (cell, digit) in digits.as_flattened_mut().iter_mut().enumerate() {
            digit.set(lanes, Number(places[Packed::place_of(cell)]));
        }
    }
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
