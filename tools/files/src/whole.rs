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

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    filled_draft(path, contents)?.persist(path)?;
    Ok(())
}

/// Waits for the disk first, so that a crash of the machine, or a write error that is reported
/// late, leaves the old contents too. That is too slow for callers that write many files.
pub(crate) fn replace_synced(path: &Path, contents: &[u8]) -> io::Result<()> {
    let draft = filled_draft(path, contents)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

fn filled_draft(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    let mut draft = draft_beside(path)?;
    draft.as_file_mut().write_all(contents)?;
    Ok(draft)
}

/// A new file, which is removed unless it takes the place of `path`.
pub(crate) fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    // The library's own would be a file that only its owner can read.
    tempfile::Builder::new().make_in(folder_of(path), |path| File::create_new(path))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}
