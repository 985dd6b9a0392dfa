//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

/// Replaces a file in one step, so that an interruption leaves the old contents or the new.
/// It makes the file's folder if there is none.
pub fn write_whole(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace(path, contents.as_ref()).with_context(|| format!("cannot write {path:?}"))
}

pub(crate) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    let mut draft = draft_beside(path)?;
    draft.as_file_mut().write_all(contents)?;
    draft.persist(path)?;
    Ok(())
}

/// A new file, which is removed unless it takes the place of `path`.
pub(crate) fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    // The library's own would be a file that only its owner can read.
    tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}
