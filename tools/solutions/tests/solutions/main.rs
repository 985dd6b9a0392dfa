//! What the graded tests say to right solutions and to wrong ones. These tests build a workspace,
//! so they are slow and `#[ignore]`d.
//!
//! To read the failures of the mistakes whose names hold some words:
//! `MISTAKE="these words|or those" cargo test -p sudoku-solutions every_mistake -- --ignored --nocapture`

mod cargo_test;
mod course;
mod marks;
mod switch;
mod workspace;
