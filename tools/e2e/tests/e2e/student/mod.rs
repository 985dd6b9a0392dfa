//! `cargo course` in a starter, used as a student would.

mod accidents;
mod check;
mod hunt;
mod submit;
mod ungraded;
mod update;
mod why;
