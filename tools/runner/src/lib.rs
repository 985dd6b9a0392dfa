//! Runs a student's code in a process of its own, within limits.
//!
//! [`supervise`] does that for any command. [`Tests`] does it for the tests of a test executable,
//! each of which hands its body to [`serve`]. An endless loop, a stack overflow or `process::exit`
//! then costs that one test. `cargo test`, `cargo course` and the grader all go this way.

mod capture;
mod child;
mod excerpt;
mod failure;
mod group;
mod judge;
mod outcome;
mod panic;
mod protocol;
mod question;
mod serve;
mod supervise;
mod test;

pub use child::{Child, Heard, Stream, end_with_parent};
pub use excerpt::WORKSPACE;
pub use failure::{Failure, give_up};
pub use group::{Usage, was_killed};
pub use outcome::{Outcome, Verdict, where_to_read};
pub use panic::{Panic, catch};
pub use question::{About, Call, ask};
pub use serve::{added_input, serve};
pub use supervise::{Ending, Finished, Limit, Limits, supervise};
pub use test::{Launcher, TEST_LIMITS, Tests, deciding, run_step};
