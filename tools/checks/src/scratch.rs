//! A test's own temporary files.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use sudoku_runner::give_up;

thread_local! {
    /// Tests that run without the runner share a process, but each has a thread of its own.
    static FOLDER: TempDir = tempfile::tempdir()
        .unwrap_or_else(|error| give_up(format!("cannot make a temporary folder: {error}")));
}

/// A path in the test's own temporary folder, which is removed afterwards.
pub fn scratch_path(name: &str) -> PathBuf {
    FOLDER.with(|folder| folder.path().join(name))
}

/// Writes a file in the test's own temporary folder.
pub fn scratch_file(name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = scratch_path(name);
    if let Err(error) = fs::write(&path, contents) {
        give_up(format!("cannot write {path:?}: {error}"));
    }
    path
}
