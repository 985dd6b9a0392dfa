//! Gives a student's sources a mark: builds them against the kit, and runs the tests in the sandbox.

pub mod compile;
pub mod kit;
mod letter_case;
pub mod machine;
pub mod marker;
pub mod optional;
mod package;
mod scratch;
