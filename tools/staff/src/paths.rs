//! Keeps what a command writes out of what it was given.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// A mistyped name stops the run. A link to nothing is one student's problem, for later.
pub fn ensure_apart(submission: &Path, out: &Path) -> Result<()> {
    (submission.symlink_metadata()).with_context(|| format!("cannot open {submission:?}"))?;
    ensure!(
        !resolved(out)?.starts_with(resolved(submission)?),
        "the results would be written into the submission {submission:?}"
    );
    Ok(())
}

/// The real path of something that may not exist yet.
pub fn resolved(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let existing = path
        .ancestors()
        .find(|ancestor| ancestor.exists())
        .unwrap_or(&path);
    Ok(existing.canonicalize()?.join(path.strip_prefix(existing)?))
}
