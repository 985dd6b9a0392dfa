//! The starter leaves these tests out, since they hold solvers.

mod clues;
mod faults;
mod solver;
