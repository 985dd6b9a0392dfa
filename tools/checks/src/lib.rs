//! The graded sweeps, their stored boards, and the probes that describe a failure.
//!
//! A *sweep* puts one question to a student's code on many boards, and fails at the first wrong
//! answer. Its *probe* then asks a fixed number of like questions, and says where the answers are
//! right and wrong. No message guesses at a cause.
//!
//! This crate depends on no part, so it builds while a student's code does not. Each part's
//! `tests/support/mod.rs` hands it that code, as a [`BoardCode`], [`RulesCode`] or [`SearchCode`].

mod board;
mod built;
mod cases;
mod charge;
mod example;
mod names;
mod probe;
mod rules;
mod scratch;
mod search;
mod steps;
mod supervised;

pub use board::{BoardCode, Loaded, program_built_at};
pub use cases::{Case, Kind, VISIBLE as VISIBLE_CASES, cases};
pub use example::grid_in;
pub use rules::RulesCode;
pub use scratch::scratch_file;
pub use search::SearchCode;
pub use supervised::supervised;
