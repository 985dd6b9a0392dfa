//! The starter that an update takes its files from.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sudoku_course::archive::{Archive, read_all};
use sudoku_course::course::{COURSE_FILE, Course};
use sudoku_course::given::{AGE_FILE, GIVEN_LIST, Given, MENDED_LIST, mended_by_hand};
use sudoku_course::originals::{MAX_STARTER_BYTES, ORIGINALS};
use sudoku_files::Files;
use tempfile::NamedTempFile;

pub struct Starter {
    pub files: Files,
    /// Its given files, as they are now.
    pub given: Given,
    /// Those that were changed after its list was written.
    pub mended: BTreeSet<String>,
}

impl Starter {
    /// Finds the starter's root wherever in the folder or zip it is.
    pub fn read(path: &Path, course: &Course) -> Result<Starter> {
        let mut archive = Archive::open(path, MAX_STARTER_BYTES)?;
        let paths = archive.paths();
        let prefix = paths
            .iter()
            .filter_map(|path| path.strip_suffix(GIVEN_LIST))
            .min_by_key(|prefix| prefix.len());
        let lacks_list = || format!("it has no {GIVEN_LIST}");
        let prefix = prefix.with_context(lacks_list)?;
        ensure!(
            fs::canonicalize(path.join(prefix)).ok() != Some(fs::canonicalize(&course.root)?),
            "that is this workspace itself; name the new starter that you were given"
        );
        let mut files = Files::new();
        for path in &paths {
            if let Some(inner) = path.strip_prefix(prefix) {
                files.insert(inner.to_owned(), archive.read(path)?);
            }
        }
        // Half a starter would have the other half deleted as no longer given.
        let list = files.get(GIVEN_LIST).with_context(lacks_list)?;
        let listed = Given::parse(&String::from_utf8_lossy(list));
        ensure!(listed.contains(COURSE_FILE), "its {GIVEN_LIST} is damaged");
        for path in listed.paths().filter(|path| !path.starts_with('.')) {
            ensure!(files.contains_key(path), "it lacks {path:?}");
        }

        let listed = listed.without_owned(course);
        // A copy of a workspace passes on what that workspace took.
        let inherited = String::from_utf8_lossy(files.get(MENDED_LIST).map_or(&[], Vec::as_slice));
        let is_mended = |path: &&str| {
            let differs = |contents: &Vec<u8>| !listed.is_unedited(path, contents);
            files.get(*path).is_some_and(differs) || inherited.lines().any(|line| line == *path)
        };
        let mended = listed
            .paths()
            .filter(is_mended)
            .map(str::to_owned)
            .collect();
        Ok(Starter {
            given: listed.as_they_are_in(&files),
            mended,
            files,
        })
    }

    /// The starter that this workspace came from, as it keeps it.
    pub fn kept_in(root: &Path) -> Result<Starter> {
        let given = Given::load(root)?;
        ensure!(given.contains(COURSE_FILE), "its {GIVEN_LIST} is damaged");
        let mut files = read_all(&root.join(ORIGINALS))?;
        files.insert(ORIGINALS.to_owned(), fs::read(root.join(ORIGINALS))?);
        Ok(Starter {
            files,
            given,
            mended: mended_by_hand(root).into_iter().collect(),
        })
    }

    /// `None` if only the starter's own, newer tools can read its course file.
    pub fn course(&self, root: &Path) -> Option<Course> {
        Course::parse(root, str::from_utf8(self.files.get(COURSE_FILE)?).ok()?).ok()
    }

    /// The student's files as they are before any work, even if this starter has solved them.
    pub fn blanks(&self) -> Result<Files> {
        let Some(originals) = self.files.get(ORIGINALS) else {
            return Ok(Files::new());
        };
        let zip = NamedTempFile::new().context("cannot make a temporary file")?;
        fs::write(&zip, originals)?;
        let mut originals = Archive::open(zip.path(), MAX_STARTER_BYTES)?;
        let mut blanks = originals.paths();
        blanks.retain(|path| !self.given.contains(path));
        let read = |path: String| originals.read(&path).map(|blank| (path, blank));
        blanks.into_iter().map(read).collect()
    }

    /// The first starters did not note their age, so one without it is the oldest.
    pub fn is_older_than(&self, root: &Path) -> bool {
        let age = |text: &[u8]| str::from_utf8(text).ok()?.trim().parse::<u128>().ok();
        let workspaces = fs::read(root.join(AGE_FILE)).ok();
        self.files.get(AGE_FILE).and_then(|text| age(text)) < workspaces.and_then(|text| age(&text))
    }
}
