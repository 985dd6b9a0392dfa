//! Runs a student's code in a process of its own, within limits.

mod child;
mod group;
mod panic;

pub use child::{Child, Heard, Stream, end_with_parent};
pub use group::{Usage, was_killed};
pub use panic::{Panic, catch, catch_with_trace};
