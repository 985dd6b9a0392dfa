//! Takes the student's own files out of whatever they handed in, and notes what was left.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::slice;

use anyhow::{Context, Result, bail};
use sudoku_course::archive::{BadArchive, is_plain};
use sudoku_course::course::{Course, Part};
use sudoku_course::given::{AGE_FILE, GIVEN_LIST, Given, has_module};
use sudoku_files::Files;

use super::contents::Contents;
use super::locate::{
    declared_modules, is_ungraded, modules_of_main, source_folder, workspace_path,
};
use super::roster::Source;
use crate::site::names::original_and_copy;

const MAX_IGNORED_SHOWN: usize = 20;

/// The workspace that a submission is laid over.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub course: &'a Course,
    pub starter: &'a Files,
    pub given: &'a Given,
}

#[derive(Default)]
pub struct Submission {
    /// By their paths in the workspace. Where one was missing, this has the starter's.
    pub sources: Files,
    /// Why it counts as empty, if it does.
    unusable: Option<String>,
    missing: Vec<String>,
    /// Given files that differ from ours.
    edited: Vec<String>,
    /// Files that are neither given nor the student's.
    unknown: Vec<String>,
    /// What the archive passed over, each with the reason.
    skipped: BTreeSet<String>,
    /// The name that each file was taken as, where it had a copy's.
    renamed: BTreeMap<String, String>,
    /// Uploads that a newer one took the place of.
    older: BTreeSet<String>,
}

impl Submission {
    pub fn lacks(&self, path: &String) -> bool {
        self.missing.contains(path)
    }

    /// The sources of these parts, without any that stand in for a missing one.
    pub fn handed_in(&self, parts: &[Part]) -> Files {
        let is_wanted = |path: &str| {
            parts
                .iter()
                .any(|part| path.starts_with(&format!("{}/", part.package)))
        };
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

        let unusable =
            (self.unusable.iter()).map(|why| format!("Nothing could be used, because {why}."));
        let ignored = ignored.iter().map(|what| format!("Ignored: {what}"));
        let missing = (self.missing.iter())
            .filter(|path| parts.iter().any(|part| part.owns(path)))
            .map(|path| format!("Missing, so the starter's was used: {path}"));
        let renamed = (self.renamed.iter()).map(|(name, copy)| format!("Taken as {name}: {copy}"));
        unusable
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

/// An error means that a person has to look: the machine failed, or the submission is ambiguous.
/// A damaged or oversized one counts as empty.
pub fn take(layout: Layout<'_>, source: &Source) -> Result<Submission> {
    match source {
        Source::Path(path) => read(layout, path),
        Source::Upload(upload) => {
            let dir = tempfile::tempdir().context("cannot make a temporary folder")?;
            let older = upload.unpack(dir.path())?;
            Ok(Submission {
                older,
                ..read(layout, dir.path())?
            })
        }
    }
}

fn read(layout: Layout<'_>, path: &Path) -> Result<Submission> {
    if path.is_file() && path.extension().is_some_and(|extension| extension == "rs") {
        bail!("it is one source file: put each student's files in a folder with their name");
    }
    let mut submission = match read_as_it_is(layout, path) {
        Err(error) if error.is::<BadArchive>() => Submission {
            unusable: Some(error.to_string()),
            ..Submission::default()
        },
        read => read?,
    };
    if submission.sources.is_empty() {
        let why = "it has none of the files that are graded, such as board.rs";
        submission.unusable.get_or_insert(why.to_owned());
    }
    for owned in layout.course.parts.iter().flat_map(|part| &part.owned) {
        if !has_module(&submission.sources, owned) {
            submission
                .sources
                .insert(owned.clone(), layout.starter[owned].clone());
            submission.missing.push(owned.clone());
        }
    }
    Ok(submission)
}

fn read_as_it_is(layout: Layout<'_>, path: &Path) -> Result<Submission> {
    let mut contents = Contents::open(path, layout.course)?;
    let paths = contents.paths.clone();
    let mut submission = Submission::default();
    let mut unused: BTreeSet<&String> = paths.iter().collect();
    let mut workspace = None;
    for part in &layout.course.parts {
        let Some(folder) = source_folder(layout, part, &mut contents)? else {
            continue;
        };
        let modules = modules_of_main(part, &folder, &mut contents)?;
        if let Some(above) = folder.strip_suffix(&format!("{}/src/", part.package)) {
            workspace = Some(above.to_owned());
        }
        for found in &paths {
            if let Some(path) = found
                .strip_prefix(&folder)
                .and_then(|inner| workspace_path(layout, part, &folder, inner, &modules))
            {
                submission.sources.insert(path, contents.read(found)?);
                unused.remove(found);
            }
        }
        // A site may take no folders, so that `solver/choose.rs` lies beside `solver.rs`.
        let mut parents: Vec<String> = submission
            .handed_in(slice::from_ref(part))
            .into_keys()
            .collect();
        while let Some(parent) = parents.pop() {
            let below = ["/main.rs", "/mod.rs", ".rs"]
                .iter()
                .find_map(|end| parent.strip_suffix(end));
            for module in below.map_or(Vec::new(), |_| {
                declared_modules(&submission.sources[&parent])
            }) {
                let path = format!("{}/{module}.rs", below.unwrap_or_default());
                let loose = format!("{folder}{module}.rs");
                if let Some(&found) = unused.iter().find(|it| it.eq_ignore_ascii_case(&loose))
                    && is_plain(&path)
                    && layout.given.is_students(part, &path)
                    && !has_module(&submission.sources, &path)
                {
                    submission
                        .sources
                        .insert(path.clone(), contents.read(found)?);
                    unused.remove(found);
                    parents.push(path);
                }
            }
        }
    }

    let zips: Vec<&String> = paths
        .iter()
        .filter(|path| path.to_lowercase().ends_with(".zip"))
        .collect();
    match zips.as_slice() {
        [] => {}
        // `cargo course submit` leaves its zip in the workspace.
        _ if workspace.is_some() => {}
        [zip, ..] if !submission.sources.is_empty() => {
            bail!("it holds both loose sources and {zip:?}: remove the older")
        }
        // Many course sites make a folder for each student, and put the upload in it.
        [only] if path.is_dir() => return read_as_it_is(layout, &path.join(only)),
        _ => bail!("it holds no sources, only zips: unpack it, or name each zip as a submission"),
    }

    let root = workspace.unwrap_or_default();
    for &found in &unused {
        let path = found.strip_prefix(&root).unwrap_or(found);
        let is_unedited = |contents: Vec<u8>| layout.given.is_unedited(path, &contents);
        if [AGE_FILE, GIVEN_LIST, "Cargo.lock"].contains(&path) || is_ungraded(path) {
            continue;
        } else if !layout.given.contains(path) {
            submission
                .unknown
                .push(contents.renamed.get(found).unwrap_or(found).clone());
        } else if !contents.read(found).is_ok_and(is_unedited) {
            submission.edited.push(found.clone());
        }
    }
    contents.renamed.retain(|path, _| !unused.contains(path));
    (submission.skipped, submission.renamed) = (contents.archive.skipped, contents.renamed);
    Ok(submission)
}
