#![allow(warnings)]

use std::{fmt, path::Path, str::FromStr};

use crate::Digit;

macro_rules! switch {
    ($($index:literal $version:ident $name:literal),*) => {
        $(mod $version;)*
        const NAMES: &[(usize, &str)] = &[$(($index, $name)),*];

        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum SudokuBoard {
            $($version($version::board::SudokuBoard)),*
        }

        impl SudokuBoard {
            pub fn empty() -> Self {
                match chosen() {
                    $($index => Self::$version($version::board::SudokuBoard::empty()),)*
                    _ => unreachable!(),
                }
            }

            pub fn get(&self, row: usize, col: usize) -> Option<Digit> {
                match self { $(Self::$version(board) => board.get(row, col)),* }
            }

            pub fn set(&mut self, row: usize, col: usize, digit: Option<Digit>) {
                match self { $(Self::$version(board) => board.set(row, col, digit)),* }
            }

            pub fn from_file(path: impl AsRef<Path>) -> anyhow::Result<Self> {
                Self::from_path(path.as_ref())
            }

            fn from_path(path: &Path) -> anyhow::Result<Self> {
                match chosen() {
                    $($index => $version::board::SudokuBoard::from_file(path).map(Self::$version),)*
                    _ => unreachable!(),
                }
            }
        }

        impl FromStr for SudokuBoard {
            type Err = anyhow::Error;

            fn from_str(text: &str) -> anyhow::Result<Self> {
                match chosen() {
                    $($index => text.parse().map(Self::$version),)*
                    _ => unreachable!(),
                }
            }
        }

        impl fmt::Display for SudokuBoard {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(Self::$version(board) => fmt::Display::fmt(board, f)),* }
            }
        }
    };
}
