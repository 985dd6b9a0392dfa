//! A digit as a binary number, and the way to and from a cell's nine candidates.

use super::lanes::Lanes;
use super::number::Number;

/// 1 to 9, or 0 for an empty cell.
pub type Digit<L> = Number<L, 4>;

/// The digit of a cell that has one candidate.
#[inline(always)]
pub fn encode<L: Lanes>([d1, d2, d3, d4, d5, d6, d7, d8, d9]: [L; 9]) -> Digit<L> {
    Number([
        d1 | d3 | d5 | d7 | d9,
        d2 | d3 | d6 | d7,
        d4 | d5 | d6 | d7,
        d8 | d9,
    ])
}

/// The candidates of a cell: its digit, or all nine if it is empty.
#[inline(always)]
pub fn decode<L: Lanes>(digit: Digit<L>) -> [L; 9] {
    let Number([one, two, four, eight]) = digit;
    let empty = digit.is_zero();
    [
        empty | (one & !two & !four & !eight),
        empty | (!one & two & !four),
        empty | (one & two & !four),
        empty | (!one & !two & four),
        empty | (one & !two & four),
        empty | (!one & two & four),
        empty | (one & two & four),
        empty | (!one & eight),
        empty | (one & eight),
    ]
}
