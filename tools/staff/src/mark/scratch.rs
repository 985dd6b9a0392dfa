//! The folder for a run's builds.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::checksum::checksum;

/// Its name follows from the output folder, which is locked, so the
/// next run clears away whatever an interrupted one left. It is not under `target`, because the
/// sandbox does not work on the Windows drive of WSL, where the repository may be.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new(out: &Path) -> Result<Scratch> {
        let name = checksum([out.canonicalize()?.as_os_str().as_encoded_bytes()]);
        let dir = std::path::absolute(env::temp_dir())?.join(format!("sudoku-grading-{name}"));
        let _ = fs::remove_dir_all(&dir);
        let builder = &mut fs::DirBuilder::new();
        #[cfg(unix)]
        let builder = std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        let made = builder.create(&dir);
        made.with_context(|| format!("cannot make the temporary folder {dir:?}"))?;
        Ok(Scratch(dir))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
