//! A grid in 48 bytes, so that thousands of them stay in the cache.
//!
//! ```text
//! byte          0   1   2  ...  32  33  ...  47
//! low 4 bits    0   1   2  ...  32  33  ...  47     which cell's digit is there
//! high 4 bits  48  49  50  ...  80   -  ...   -
//! ```

use sudoku_formats::Grid;

pub const BYTES: usize = 48;

#[derive(Clone, Copy)]
pub struct Packed(pub [u8; BYTES]);

impl Packed {
    pub const EMPTY: Packed = Packed([0; BYTES]);

    #[inline]
    pub fn new(grid: &Grid) -> Packed {
        let (low, high) = grid.cells().split_at(BYTES);
        let mut bytes = [0; BYTES];
        bytes.copy_from_slice(low);
        for (byte, digit) in bytes.iter_mut().zip(high) {
            *byte |= digit << 4;
        }
        Packed(bytes)
    }

    #[inline]
    pub fn unpack(&self) -> Grid {
        let mut cells = [0; 81];
        let (low, high) = cells.split_at_mut(BYTES);
        for (digit, byte) in low.iter_mut().zip(&self.0) {
            *digit = byte & 0x0f;
        }
        for (digit, byte) in high.iter_mut().zip(&self.0) {
            *digit = byte >> 4;
        }
        Grid::new(cells).expect("only digits are packed")
    }

    /// Which group of four bits holds a cell's digit, counting from the lowest.
    #[inline(always)]
    pub fn place_of(cell: usize) -> usize {
        cell % BYTES * 2 + cell / BYTES
    }
}
