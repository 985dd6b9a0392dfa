//! The sweeps of part 2.

mod blame;
mod can_place;
mod code;
mod conflicts;
mod solved;
mod valid;

pub use code::RulesCode;
