//! A submission's files, under the names that the student gave them. A second upload of `board.rs`
//! arrives as `board-1.rs`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use sudoku_course::archive::Archive;
use sudoku_course::course::Course;
use sudoku_course::given::MAX_SOURCE_BYTES;

use crate::site::names::original_and_copy;

pub struct Contents {
    pub archive: Archive,
    /// The name in the archive, for each name that was restored.
    pub renamed: BTreeMap<String, String>,
    pub paths: Vec<String>,
}

impl Contents {
    /// A name is restored only if no other file could have a claim to it.
    pub fn open(path: &Path, course: &Course) -> Result<Contents> {
        let archive = Archive::open(path, MAX_SOURCE_BYTES)?;
        let mut paths = archive.paths();
        let mut claims: BTreeMap<String, usize> = BTreeMap::new();
        for path in &paths {
            *claims
                .entry(original_and_copy(path).0.to_lowercase())
                .or_default() += 1;
        }
        let mut renamed = BTreeMap::new();
        for path in &mut paths {
            let (original, _) = original_and_copy(path);
            let name = original.rsplit('/').next().unwrap_or_default();
            let mut owned = course.parts.iter().flat_map(|part| &part.owned);
            // In a workspace, `#[path]` may ask for any other file by the name that it has.
            let is_source = name.ends_with(".rs")
                && (!original.contains("src/")
                    || owned.any(|it| it.ends_with(&format!("/{name}"))));
            if original != *path && is_source && claims[&original.to_lowercase()] == 1 {
                renamed.insert(original.clone(), std::mem::replace(path, original));
            }
        }
        Ok(Contents {
            archive,
            renamed,
            paths,
        })
    }

    pub fn read(&mut self, path: &str) -> Result<Vec<u8>> {
        self.archive
            .read(self.renamed.get(path).map_or(path, String::as_str))
    }
}
