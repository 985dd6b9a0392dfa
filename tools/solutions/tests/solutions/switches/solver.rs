#![allow(warnings)]

use part1_board::SudokuBoard;

use crate::Step;

macro_rules! switch {
    ($($index:literal $version:ident $name:literal),*) => {
        $(mod $version;)*
        const NAMES: &[(usize, &str)] = &[$(($index, $name)),*];

        pub fn search(
            board: &SudokuBoard,
            limit: usize,
            on_step: &mut dyn FnMut(Step),
        ) -> Vec<SudokuBoard> {
            match chosen() {
                $($index => $version::solver::search(board, limit, on_step),)*
                _ => unreachable!(),
            }
        }
    };
}
