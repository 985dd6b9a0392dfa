//! Tests that cross several tools. They are one executable, so that they share one starter.
//!
//! Those that build a starter are `#[ignore]`d for being slow. `.ci/run` runs them.

mod common;
mod course_file;
mod desk;
#[cfg(target_os = "linux")]
mod grader;
mod own_course;
mod starter;
mod student;
