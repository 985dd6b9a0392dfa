//! The puzzle lists that a benchmark runs on.

use std::path::{Path, PathBuf};

use sudoku_formats::{Grid, Input};

/// Each file named on the command line with its puzzles, or `default` if there is none.
/// Cargo runs a benchmark in its package, so a relative path is taken from the workspace's root.
pub fn lists(default: &str) -> anyhow::Result<Vec<(String, Vec<Grid>)>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let arguments = std::env::args_os().skip(1).filter(|arg| arg != "--bench");
    let mut paths: Vec<PathBuf> = arguments.map(PathBuf::from).collect();
    if paths.is_empty() {
        paths.push(default.into());
    }
    let read = |path: &PathBuf| {
        let entries = Input::file(root.join(path)).open();
        let puzzles = entries.map(|entry| entry.grid).collect::<Result<_, _>>()?;
        let name = path.file_name().unwrap_or_default();
        Ok((name.to_string_lossy().into_owned(), puzzles))
    };
    paths.iter().map(read).collect()
}
