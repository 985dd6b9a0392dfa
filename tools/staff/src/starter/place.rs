//! Puts a starter on the disk whole, or not at all.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sudoku_files::{Files, write_all};

pub fn ensure_unused(dir: &Path) -> Result<()> {
    if dir.exists() {
        let mut entries =
            fs::read_dir(dir).with_context(|| format!("cannot use {dir:?} as a folder"))?;
        ensure!(
            entries.next().is_none(),
            "{dir:?} is not empty; choose a new folder"
        );
    }
    Ok(())
}

/// Writes a draft on the same disk, and renames it.
pub fn in_folder(dir: &Path, files: &Files) -> Result<()> {
    let write = || -> Result<()> {
        let dir = std::path::absolute(dir)?;
        let nearest = dir.ancestors().find(|folder| folder.exists());
        let draft = tempfile::tempdir_in(nearest.unwrap_or(&dir))?;
        let whole = draft.path().join("starter");
        write_all(&whole, files)?;
        if !dir.exists() {
            fs::create_dir_all(dir.parent().unwrap_or(&dir))?;
            return Ok(fs::rename(whole, dir)?);
        }
        // An existing folder may be a link, a disk of its own or the current one, so it stays.
        let names = fs::read_dir(&whole)?.map(|entry| Ok(entry?.file_name()));
        let names = names.collect::<Result<Vec<_>>>()?;
        for (count, name) in names.iter().enumerate() {
            if let Err(error) = fs::rename(whole.join(name), dir.join(name)) {
                for moved in &names[..count] {
                    let _ = fs::rename(dir.join(moved), whole.join(moved));
                }
                return Err(error.into());
            }
        }
        Ok(())
    };
    write().with_context(|| format!("cannot write the starter to {dir:?}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_half_way_leaves_nothing() {
        let parent = tempfile::tempdir().unwrap();
        // The second needs the first to be a folder.
        let files = Files::from(["a", "a/b"].map(|path| (path.to_owned(), Vec::new())));
        for dir in [parent.path(), &parent.path().join("new/starter")] {
            assert!(in_folder(dir, &files).is_err());
            assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 0);
        }
    }
}
