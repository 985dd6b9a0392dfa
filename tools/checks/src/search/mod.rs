//! The sweeps of part 3.

mod code;
mod facts;
mod run;
mod sweeps;

pub use code::SearchCode;
