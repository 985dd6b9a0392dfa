//! The one walk through a folder.

use std::fs::{self, FileType};
use std::path::Path;

use anyhow::{Context, Result};

/// Shows `visit` everything in `folder`, and goes into each entry for which it returns true.
///
/// An entry comes with its path from `folder`, which has `/` between names on every system, with
/// its path on the disk, and with its type. A link's type is that of the link itself.
pub fn walk(
    folder: &Path,
    mut visit: impl FnMut(&str, &Path, FileType) -> Result<bool>,
) -> Result<()> {
    let mut waiting = vec![(String::new(), folder.to_owned())];
    while let Some((prefix, folder)) = waiting.pop() {
        let failed = || format!("cannot read {folder:?}");
        for entry in fs::read_dir(&folder).with_context(failed)? {
            let entry = entry.with_context(failed)?;
            let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
            let kind = entry.file_type().with_context(failed)?;
            if visit(&path, &entry.path(), kind)? {
                waiting.push((path + "/", entry.path()));
            }
        }
    }
    Ok(())
}
