//! Keeps `cargo course` working while an update changes the files that it is built from.
//!
//! Half-way through, cargo may be unable to load the workspace. So the command's alias first leads
//! to a whole copy of the starter. Each change of the alias is one rename.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sudoku_files::{Files, write_all, write_whole};

const CONFIG: &str = ".cargo/config.toml";
const COPY: &str = ".course-update";
/// Where the workspace's own configuration waits.
const PARKED: &str = ".course-update/parked.toml";
const DETOUR: &str = "# An update has not finished. Run it again, and this file is put back.\n\
                      [alias]\n\
                      course = \"run --manifest-path .course-update/Cargo.toml \
                      --target-dir target/course-update --package sudoku-course --\"\n";

pub fn is_open(root: &Path) -> bool {
    fs::read_to_string(root.join(CONFIG)).is_ok_and(|config| config == DETOUR)
}

/// Where a file of the workspace is just now.
pub fn place_of(root: &Path, path: &str) -> PathBuf {
    let is_parked = path == CONFIG && is_open(root);
    root.join(if is_parked { PARKED } else { path })
}

pub fn open(root: &Path, starter: &Files) -> Result<()> {
    if is_open(root) {
        return Ok(());
    }
    remove_copy(root)?;
    write_all(&root.join(COPY), starter)?;
    let config = match fs::read(root.join(CONFIG)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        read => read.with_context(|| format!("cannot read {CONFIG}"))?,
    };
    write_whole(&root.join(PARKED), config)?;
    write_whole(&root.join(CONFIG), DETOUR)
}

pub fn close(root: &Path) -> Result<()> {
    fs::rename(root.join(PARKED), root.join(CONFIG))
        .with_context(|| format!("cannot write {CONFIG}"))?;
    remove_copy(root)
}

fn remove_copy(root: &Path) -> Result<()> {
    match fs::remove_dir_all(root.join(COPY)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.with_context(|| format!("cannot remove {COPY}")),
    }
}
