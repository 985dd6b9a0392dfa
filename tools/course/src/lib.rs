//! What `cargo course` shares with `cargo staff`: the course file, folders and zips, and builds.

pub mod archive;
pub mod cargo;
pub mod course;
pub mod fields;
pub mod files;
pub mod given;
mod json;
mod zip;
