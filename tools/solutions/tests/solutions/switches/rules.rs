#![allow(warnings)]

use part1_board::{Digit, SudokuBoard};

use crate::{Conflict, Rules};

macro_rules! switch {
    ($($index:literal $version:ident $name:literal),*) => {
        $(mod $version;)*
        const NAMES: &[(usize, &str)] = &[$(($index, $name)),*];

        impl Rules for SudokuBoard {
            fn is_valid(&self) -> bool {
                match chosen() {
                    $($index => $version::Rules::is_valid(self),)*
                    _ => unreachable!(),
                }
            }

            fn is_solved(&self) -> bool {
                match chosen() {
                    $($index => $version::Rules::is_solved(self),)*
                    _ => unreachable!(),
                }
            }

            fn conflicts(&self) -> Vec<Conflict> {
                match chosen() {
                    $($index => $version::Rules::conflicts(self),)*
                    _ => unreachable!(),
                }
            }

            fn can_place(&self, row: usize, col: usize, digit: Digit) -> bool {
                match chosen() {
                    $($index => $version::Rules::can_place(self, row, col, digit),)*
                    _ => unreachable!(),
                }
            }
        }
    };
}
