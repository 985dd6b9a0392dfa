//! What `cargo course` shares with `cargo staff`: folders and zips, given files, and builds.

pub mod archive;
pub mod cargo;
pub mod files;
pub mod given;
