//! The generated starter, used as a student would. These tests build it, so they are slow and
//! `#[ignore]`d; `.ci/run` runs them.

mod check;
#[path = "../common/mod.rs"]
mod common;
mod contents;
mod desk;
mod hunt;
mod submit;
mod ungraded;
mod update;
