//! A starter's files as they were handed out. They are kept in a zip, which is itself a given file.
//!
//! So new practice reaches a workspace through any updater, which need only copy given files.

use std::fs;
use std::path::Path;

use anyhow::Result;
use sudoku_files::{with_lf, write_whole};

use crate::archive::Archive;
use crate::course::Course;

/// Its homework files are stubs, even in a starter that has solved them. The reference has none.
pub const ORIGINALS: &str = "tools/course/originals.zip";
pub const MAX_STARTER_BYTES: u64 = 64 << 20;

pub fn read(root: &Path, path: &str) -> Option<Vec<u8>> {
    let originals = Archive::open(&root.join(ORIGINALS), MAX_STARTER_BYTES);
    originals.ok()?.read(path).ok()
}

/// Whether the file is there, and is no longer as it was handed out.
pub fn is_begun(root: &Path, path: &str) -> bool {
    fs::read(root.join(path)).is_ok_and(|now| Some(with_lf(&now)) != read(root, path))
}

/// Puts back the practice files and the files for the student's own tests that are not there.
pub fn create_missing(course: &Course) -> Result<()> {
    let zip = course.root.join(ORIGINALS);
    if !zip.exists() {
        return Ok(());
    }
    let mut originals = Archive::open(&zip, MAX_STARTER_BYTES)?;
    for path in originals.paths() {
        let copy = course.root.join(&path);
        let is_ungraded = course.parts.iter().any(|part| part.is_ungraded(&path));
        if is_ungraded && copy.symlink_metadata().is_err() {
            write_whole(&copy, originals.read(&path)?)?;
        }
    }
    Ok(())
}
