//! What `cargo course` is built on, and shares with `cargo staff`: the course file, folders and
//! zips, given files, builds and checks.

pub mod archive;
mod broken;
pub mod build;
pub mod cargo;
pub mod check;
pub mod clean_copy;
pub mod course;
pub mod diagnostic;
pub mod fields;
mod fresh;
pub mod given;
pub mod json;
pub mod limited;
pub mod manifest;
pub mod originals;
mod own_tests;
pub mod parallel;
pub mod plain_tests;
pub mod rustc;
pub mod style;
pub mod zip;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

/// A folder for builds and notes. It is beside this program, so `cargo clean` removes it.
pub fn state_dir() -> Result<PathBuf> {
    let program = env::current_exe().context("cannot find this program")?;
    let folder = program.with_file_name("course-state");
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {folder:?}"))?;
    Ok(folder)
}
