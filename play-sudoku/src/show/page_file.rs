//! The file that the page goes to. It is written whole or not at all, and replaces only a page.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use sudoku_formats::{Input, printable};
use tempfile::NamedTempFile;

pub struct PageFile {
    as_typed: String,
    /// Where a symbolic link leads.
    path: PathBuf,
}

impl PageFile {
    /// Finds out now, before a long search, whether the page can go there.
    pub fn check(path: &Path, inputs: &[Input]) -> Result<PageFile> {
        let file = PageFile {
            as_typed: printable(&path.to_string_lossy()).into_owned(),
            path: fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()),
        };
        file.check_what_is_there(inputs)
            .and_then(|()| Ok(file.draft().map(drop)?))
            .with_context(|| format!("cannot write {file}"))?;
        Ok(file)
    }

    pub fn write(&self, html: &str) -> Result<()> {
        let write = || -> io::Result<()> {
            let mut draft = self.draft()?;
            draft.as_file_mut().write_all(html.as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(&self.path)?;
            Ok(())
        };
        write().with_context(|| format!("cannot write {self}"))
    }

    fn check_what_is_there(&self, inputs: &[Input]) -> Result<()> {
        let existing = match fs::metadata(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            other => other?,
        };
        let mut puzzle_files = inputs
            .iter()
            .filter_map(|input| input.path()?.canonicalize().ok());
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

    /// A new file beside the page, which is removed unless it takes the page's place.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        // Unlike the library's own, this file gets the usual permissions.
        tempfile::Builder::new().make_in(folder, |path| File::create_new(path))
    }
}

impl fmt::Display for PageFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.as_typed)
    }
}
