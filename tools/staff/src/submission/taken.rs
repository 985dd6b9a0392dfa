//! The student's own files from one hand-in, and what else was in it.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_course::course::Part;
use sudoku_course::manifest::NO_ADDED_CRATES;
use sudoku_files::Files;
use sudoku_words::listed;

use super::layout::Layout;
use crate::checksum::checksum_of_files;
use crate::site::names::original_and_copy;

const MAX_IGNORED_SHOWN: usize = 20;

#[derive(Default)]
pub struct Submission {
    /// By their paths in the workspace. Where one was missing, this has the starter's.
    pub sources: Files,
    /// Why it counts as empty, if it does.
    pub(super) unusable: Option<String>,
    pub(super) missing: Vec<String>,
    /// Crates that a part's manifest has beyond ours.
    pub(super) added_crates: BTreeSet<String>,
    /// Given files that differ from ours.
    pub(super) edited: Vec<String>,
    /// Files that are neither given nor the student's.
    pub(super) unknown: Vec<String>,
    /// What the archive passed over, each with the reason.
    pub(super) skipped: BTreeSet<String>,
    /// The name that each file was taken as, where it had a copy's.
    pub(super) renamed: BTreeMap<String, String>,
    /// Uploads that a newer one took the place of.
    pub(super) older: BTreeSet<String>,
}

impl Submission {
    pub fn lacks(&self, path: &String) -> bool {
        self.missing.contains(path)
    }

    /// Of all the sources that were handed in.
    pub fn checksum(&self) -> String {
        checksum_of_files(self.sources.iter().filter(|(path, _)| !self.lacks(path)))
    }

    /// Whether one of the part's files has fewer `todo!`s than the starter gave it.
    pub fn has_begun(&self, layout: &Layout, part: &Part) -> bool {
        let todos = |source: &Vec<u8>| {
            let source = String::from_utf8_lossy(source);
            let code = source.lines().filter_map(|line| line.split("//").next());
            code.filter(|code| code.contains("todo!")).count()
        };
        let is_begun =
            |path| self.sources.get(path).map_or(0, todos) < todos(&layout.starter[path]);
        part.owned.iter().any(is_begun)
    }

    /// For the student, if there is nothing of the part to test.
    pub fn why_empty(&self, part: &Part) -> Option<String> {
        let names = part.owned.iter().filter_map(|path| path.rsplit('/').next());
        let held = match &self.unknown[..self.unknown.len().min(3)] {
            [] => String::new(),
            others => format!(" It has {}, which cannot be graded.", listed(others, "and")),
        };
        let why = match &self.unusable {
            Some(why) => format!("Nothing in your hand-in could be used, because {why}."),
            None => format!("Your hand-in has no {}.", listed(names, "or")),
        };
        (part.owned.iter().all(|path| self.lacks(path)))
            .then(|| format!("{why}{held}\nHand in the zip that `cargo course submit` makes."))
    }

    /// The sources of these parts, without any that stand in for a missing one.
    pub fn handed_in(&self, parts: &[Part]) -> Files {
        let is_wanted = |path: &str| parts.iter().any(|part| part.contains(path));
        let mut files = self.sources.clone();
        files.retain(|path, _| is_wanted(path) && !self.lacks(path));
        files
    }

    /// For the student: what was missing from these parts, and what was ignored.
    pub fn notes(&self, parts: &[Part]) -> Vec<String> {
        let edited = (self.edited.iter())
            .map(|path| format!("{path} (differs from the given file, which was used instead)"));
        let unknown = (self.unknown.iter()).map(|path| format!("{path} (the tests do not use it)"));
        let older = self
            .older
            .iter()
            .map(|path| format!("{path} (a newer upload counts)"));
        let mut ignored: Vec<String> = older
            .chain(edited)
            .chain(unknown)
            .chain(self.skipped.clone())
            .collect();
        let more = ignored.len().saturating_sub(MAX_IGNORED_SHOWN);
        ignored.truncate(MAX_IGNORED_SHOWN);
        ignored.extend((more > 0).then(|| format!("{more} more")));

        let crates = (self.added_crates.iter())
            .map(|name| format!("Your Cargo.toml adds the crate {name}. {NO_ADDED_CRATES}"));
        let ignored = ignored.iter().map(|what| format!("Ignored: {what}"));
        let missing = (self.missing.iter())
            .filter(|path| self.unusable.is_none() && parts.iter().any(|part| part.owns(path)))
            .map(|path| format!("Missing, so the starter's was used: {path}"));
        let renamed = (self.renamed.iter()).map(|(name, copy)| format!("Taken as {name}: {copy}"));
        crates
            .chain(renamed)
            .chain(ignored)
            .chain(missing)
            .collect()
    }

    /// For the grader: why this part's mark may be lower than the work deserves.
    pub fn warning(&self, part: &Part) -> Option<String> {
        let renamed = |missing: &String| {
            let name = missing.rsplit('/').next()?;
            let is_alike = |path: &&String| {
                let other = path.rsplit('/').next().unwrap_or(path).to_lowercase();
                other.contains(name.trim_end_matches(".rs")) && other.contains(".rs")
            };
            let other = self.unknown.iter().find(is_alike)?;
            Some(format!("{name} is missing, and {other} was ignored"))
        };
        let library = format!("{}/src/lib.rs", part.package);
        let edited_library = || {
            let is_edited = self.edited.iter().any(|path| path.ends_with(&library));
            is_edited.then(|| format!("changes to {library} were ignored"))
        };
        let other_upload = || {
            let is_copy = |path: &&String| {
                let (original, copy) = original_and_copy(path.rsplit('/').next().unwrap_or(path));
                copy > 0
                    && part
                        .owned
                        .iter()
                        .any(|it| it.ends_with(&format!("/{original}")))
            };
            let is_lacking = part.owned.iter().any(|path| self.lacks(path));
            let other = self
                .unknown
                .iter()
                .find(is_copy)
                .or(self.older.first().filter(|_| is_lacking))?;
            Some(format!(
                "{other} was ignored, and may be the work that was meant"
            ))
        };
        (self.missing.iter().filter(|path| part.owns(path)))
            .find_map(renamed)
            .or_else(|| {
                Some(format!(
                    "counts as empty, because {}",
                    self.unusable.as_ref()?
                ))
            })
            .or_else(edited_library)
            .or_else(other_upload)
    }
}
