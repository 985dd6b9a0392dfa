//! What `play-sudoku`'s `main` calls, and all that it does not do itself: the flags, files of many
//! puzzles, and the search viewer.

mod check;
mod cli;
mod convert;
mod export;
mod failure;
mod for_main;
mod message;
mod mode;
mod patience;
mod plain;
mod puzzle;
mod run;
mod show;
mod solve;
mod sum;

pub use convert::board_from;
pub use for_main::{
    check_for_a_second_solution, get_path, print_board, print_solution, report_unreadable,
    report_unsolved,
};
