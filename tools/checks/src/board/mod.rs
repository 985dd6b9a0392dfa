//! The sweeps of part 1.

mod cells;
mod code;
mod errors;
mod files;
mod loading;
mod look;
mod print;
mod program;
mod texts;

pub use code::{BoardCode, Loaded};
pub use program::program_built_at;
