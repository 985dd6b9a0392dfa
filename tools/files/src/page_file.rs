//! The file that a page goes to. It is written whole or not at all, and replaces only a page.

use std::fmt;
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sudoku_words::printable;

use crate::whole::{draft_beside, replace_synced};

pub struct PageFile {
    as_typed: String,
    /// Where a symbolic link leads.
    path: PathBuf,
}

impl PageFile {
    /// Finds out now, before long work, whether the page can go there.
    pub fn check(path: &Path, puzzle_files: &[&Path]) -> Result<PageFile> {
        let file = PageFile {
            as_typed: printable(&path.to_string_lossy()).into_owned(),
            path: fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()),
        };
        file.check_what_is_there(puzzle_files)
            .and_then(|()| Ok(draft_beside(&file.path).map(drop)?))
            .with_context(|| format!("cannot write {file}"))?;
        Ok(file)
    }

    pub fn write(&self, html: &str) -> Result<()> {
        replace_synced(&self.path, html.as_bytes()).with_context(|| format!("cannot write {self}"))
    }

    fn check_what_is_there(&self, puzzle_files: &[&Path]) -> Result<()> {
        let extension = Path::new(&self.as_typed).extension().unwrap_or_default();
        ensure!(
            ["html", "htm"]
                .iter()
                .any(|known| extension.eq_ignore_ascii_case(known)),
            "the name of a page must end in .html"
        );
        let existing = match fs::metadata(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            other => other?,
        };
        let mut puzzle_files = puzzle_files
            .iter()
            .filter_map(|path| path.canonicalize().ok());
        ensure!(
            puzzle_files.all(|path| path != self.path),
            "it is the puzzle file"
        );
        ensure!(existing.is_file(), "it is not a file");
        ensure!(!existing.permissions().readonly(), "it is read-only");

        let mut start = Vec::new();
        File::open(&self.path)?.take(1024).read_to_end(&mut start)?;
        let start = String::from_utf8_lossy(&start);
        let start = start.trim_start_matches('\u{feff}').trim_start();
        ensure!(
            start.is_empty() || start.starts_with('<'),
            "it holds something other than a page; choose another name, or delete it"
        );
        Ok(())
    }
}

impl fmt::Display for PageFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.as_typed)
    }
}
