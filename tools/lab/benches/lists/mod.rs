//! The puzzle lists named on a benchmark's command line.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use fastrand::Rng;
use sudoku_formats::{Grid, Input, Shuffle};

pub struct List {
    pub name: String,
    pub puzzles: Vec<Grid>,
}

/// `None` if this is not `cargo bench`: `cargo test --all-targets` starts benchmarks too.
pub fn from_arguments() -> Result<Option<Vec<List>>> {
    let (flags, files): (Vec<_>, Vec<_>) = env::args_os().skip(1).partition(|arg| arg == "--bench");
    if flags.is_empty() {
        return Ok(None);
    }
    // Cargo starts a benchmark in the crate's folder, but paths are typed at the project's root.
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    files
        .iter()
        .map(|file| read(root.join(file)))
        .collect::<Result<_>>()
        .map(Some)
}

fn read(path: PathBuf) -> Result<List> {
    let puzzles = Input::from_arg(&path)
        .open()
        .map(|entry| entry.grid)
        .collect::<Result<_, _>>()?;
    let name = path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    Ok(List { name, puzzles })
}

impl List {
    /// The list `copies` times over, each puzzle under a random symmetry of its own.
    pub fn shuffled(&self, copies: usize) -> impl Iterator<Item = Grid> {
        let mut random = Rng::with_seed(1);
        let puzzles = self
            .puzzles
            .iter()
            .cycle()
            .take(copies * self.puzzles.len());
        puzzles.map(move |puzzle| Shuffle::random(|count| random.usize(..count)).apply(puzzle))
    }
}
