//! Which files were given to the student, and which are the student's own.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sudoku_files::{Files, read_tree, with_lf};

use crate::archive::is_plain;
use crate::course::{Course, Part};
use crate::manifest::added_crates;
use crate::originals;

/// A starter's list of its given files. The reference has none.
pub const GIVEN_LIST: &str = "tools/course/given.txt";
/// When a starter was written, in milliseconds since 1970.
pub const AGE_FILE: &str = "tools/course/written.txt";
/// The given files that an update took although they differed from their starter's list.
pub const MENDED_LIST: &str = "tools/course/mended.txt";
/// A solution takes a few KiB.
pub const MAX_SOURCE_BYTES: u64 = 4 << 20;

/// A checksum for each given file, as it was handed out.
pub struct Given(BTreeMap<String, String>);

impl Given {
    /// All of a starter's files but the student's.
    pub fn of(starter: &Files, course: &Course) -> Given {
        let checksums = starter
            .iter()
            .map(|(path, contents)| (path.clone(), checksum(contents)));
        Given(checksums.collect()).without_owned(course)
    }

    pub fn without_owned(mut self, course: &Course) -> Given {
        let is_owned = |path: &str| {
            let owns = |part: &Part| part.owns(path) || part.is_ungraded(path);
            course.parts.iter().any(owns)
        };
        self.0
            .retain(|path, _| path != GIVEN_LIST && !is_owned(path));
        self
    }

    /// An instructor may have mended a file in the starter itself, after the list was written.
    pub fn as_they_are_in(mut self, starter: &Files) -> Given {
        for (path, sum) in &mut self.0 {
            if let Some(contents) = starter.get(path) {
                *sum = checksum(contents);
            }
        }
        self
    }

    pub fn load(root: &Path) -> Result<Given> {
        let text = match fs::read_to_string(root.join(GIVEN_LIST)) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            read => read.with_context(|| format!("cannot read {GIVEN_LIST}"))?,
        };
        Ok(Given::parse(&text))
    }

    pub fn parse(text: &str) -> Given {
        let entries = text
            .lines()
            .filter_map(|line| line.split_once(' '))
            .filter(|(_, path)| is_plain(path));
        Given(
            entries
                .map(|(sum, path)| (path.to_owned(), sum.to_owned()))
                .collect(),
        )
    }

    pub fn to_text(&self) -> String {
        self.0
            .iter()
            .map(|(path, sum)| format!("{sum} {path}\n"))
            .collect()
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn contains(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }

    pub fn is_unedited(&self, path: &str, contents: &[u8]) -> bool {
        self.0.get(path) == Some(&checksum(contents))
    }

    /// The given files that have been changed or deleted. Cargo itself rewrites the lock file.
    pub fn edited(&self, root: &Path) -> Vec<&str> {
        let is_intact =
            |path: &str| fs::read(root.join(path)).is_ok_and(|now| self.is_unedited(path, &now));
        self.paths()
            .filter(|&path| path != "Cargo.lock" && !is_intact(path))
            .collect()
    }

    /// The crates that the student has added to a part. A manifest that cannot be compared with
    /// its original still shows as edited.
    pub fn added_crates(&self, root: &Path, part: &Part) -> Vec<String> {
        let path = format!("{}/Cargo.toml", part.package);
        let compare = || {
            let manifest = fs::read_to_string(root.join(&path)).ok();
            let manifest = manifest.filter(|it| !self.is_unedited(&path, it.as_bytes()))?;
            let original = originals::read(root, &path)?;
            added_crates(&manifest, str::from_utf8(&original).ok()?).ok()
        };
        compare().unwrap_or_default()
    }

    /// Whether a file counts as the student's work on a part. Besides the owned paths, that is any
    /// file that they added to `src`, which is where the modules of a `main.rs` live.
    pub fn is_students(&self, part: &Part, path: &str) -> bool {
        let in_src = path
            .strip_prefix(&part.package)
            .is_some_and(|rest| rest.starts_with("/src/"));
        let is_added = in_src && !self.0.is_empty() && !self.contains(path);
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_editors_own = name.starts_with(['.', '#']) || name.ends_with('~');
        !is_editors_own && (part.owns(path) || is_added)
    }

    /// The student's sources of one part, from a workspace on disk.
    pub fn students_files(&self, root: &Path, part: &Part) -> Result<Files> {
        let mut folders = BTreeSet::from([format!("{}/src", part.package)]);
        let parents = part.owned.iter().filter_map(|file| file.rsplit_once('/'));
        folders.extend(parents.map(|(folder, _)| folder.to_owned()));
        let mut files = Files::new();
        for folder in folders {
            let is_wanted = |path: &str| is_plain(path) && self.is_students(part, path);
            files.extend(read_tree(root, &folder, is_wanted)?);
        }
        let bytes: usize = files.values().map(Vec::len).sum();
        ensure!(
            bytes as u64 <= MAX_SOURCE_BYTES,
            "your files in {} take more than {} MiB",
            part.package,
            MAX_SOURCE_BYTES >> 20
        );
        Ok(files)
    }
}

pub fn mended_by_hand(root: &Path) -> Vec<String> {
    let list = fs::read_to_string(root.join(MENDED_LIST)).unwrap_or_default();
    list.lines().map(str::to_owned).collect()
}

/// Whether the student has an owned file, either as `name.rs` or as `name/mod.rs`.
pub fn has_module(files: &Files, owned: &str) -> bool {
    files.contains_key(owned)
        || files.contains_key(&format!("{}/mod.rs", owned.trim_end_matches(".rs")))
}

/// Git on Windows changes line ends, which is not an edit.
fn checksum(contents: &[u8]) -> String {
    format!("{:08x}", rawzip::crc32(&with_lf(contents)))
}
