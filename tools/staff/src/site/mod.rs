//! Canvas and Moodle: what they give an instructor.

pub mod download;
pub mod export;
pub mod names;

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Canvas,
    Moodle,
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
