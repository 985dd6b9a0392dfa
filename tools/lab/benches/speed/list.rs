//! The puzzles to time.

use std::path::{Path, PathBuf};

use anyhow::Result;
use fastrand::Rng;
use sudoku_formats::{Grid, Input};
use sudoku_grid::Shuffle;
use sudoku_lab::{Generator, Level};

pub struct List {
    pub name: String,
    pub puzzles: Vec<Grid>,
}

impl List {
    pub fn read_all(files: &[PathBuf]) -> Result<Vec<List>> {
        // Cargo starts a benchmark in the crate's folder, but paths are typed at the project's root.
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        files
            .iter()
            .map(|file| List::read(&root.join(file)))
            .collect()
    }

    fn read(path: &Path) -> Result<List> {
        let entries = Input::file(path).open();
        Ok(List {
            name: path.file_stem().unwrap_or_default().display().to_string(),
            puzzles: entries.map(|entry| entry.grid).collect::<Result<_, _>>()?,
        })
    }

    pub fn generated(level: Level) -> List {
        let made = Generator::new(1).level(level).generate(10_000);
        List {
            name: format!("generated, {level}"),
            puzzles: made.map(|made| made.puzzle).collect(),
        }
    }

    /// The list `copies` times over, each puzzle under a random symmetry of its own.
    pub fn shuffled(&self, copies: usize) -> impl Iterator<Item = Grid> {
        let mut random = Rng::with_seed(1);
        let puzzles = (0..copies).flat_map(|_| &self.puzzles);
        puzzles.map(move |puzzle| Shuffle::random(|count| random.usize(..count)).apply(puzzle))
    }
}
