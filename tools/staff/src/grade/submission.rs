//! Takes the student's own files out of whatever they handed in, and notes what was left.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, bail};
use sudoku_course::archive::{Archive, BadArchive};
use sudoku_course::course::Part;
use sudoku_course::files::Files;
use sudoku_course::given::{GIVEN_LIST, MAX_SOURCE_BYTES, has_module};

use super::kit::Kit;
use super::locate::{is_ungraded, modules_of_main, source_folder, workspace_path};

const MAX_IGNORED_SHOWN: usize = 20;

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
}

impl Submission {
    /// For the student: what was missing from these parts, and what was ignored.
    pub fn notes(&self, parts: &[Part]) -> Vec<String> {
        let edited = (self.edited.iter())
            .map(|path| format!("{path} (differs from the given file, which was used instead)"));
        let unknown =
            (self.unknown.iter()).map(|path| format!("{path} (not one of the student's files)"));
        let mut ignored: Vec<String> = edited.chain(unknown).chain(self.skipped.clone()).collect();
        let more = ignored.len().saturating_sub(MAX_IGNORED_SHOWN);
        ignored.truncate(MAX_IGNORED_SHOWN);
        ignored.extend((more > 0).then(|| format!("{more} more")));

        let unusable =
            (self.unusable.iter()).map(|why| format!("Nothing could be used, because {why}."));
        let ignored = ignored.iter().map(|what| format!("Ignored: {what}"));
        let missing = (self.missing.iter())
            .filter(|path| parts.iter().any(|part| part.owns(path)))
            .map(|path| format!("Missing, so the starter's was used: {path}"));
        unusable.chain(ignored).chain(missing).collect()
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
        (self.missing.iter().filter(|path| part.owns(path)))
            .find_map(renamed)
            .or_else(|| {
                Some(format!(
                    "counts as empty, because {}",
                    self.unusable.as_ref()?
                ))
            })
            .or_else(edited_library)
    }
}

/// An error means that a person has to look: the machine failed, or the submission is ambiguous.
/// A damaged or oversized one counts as empty.
pub fn read(kit: &Kit, path: &Path) -> Result<Submission> {
    if path.is_file() && path.extension().is_some_and(|extension| extension == "rs") {
        bail!("it is one source file: put each student's files in a folder with their name");
    }
    let mut submission = match read_as_it_is(kit, path) {
        Err(error) if error.is::<BadArchive>() => Submission {
            unusable: Some(error.to_string()),
            ..Submission::default()
        },
        read => read?,
    };
    if submission.sources.is_empty() {
        let why = "it has none of the student's files, such as board.rs";
        submission.unusable.get_or_insert(why.to_owned());
    }
    for owned in kit.course.parts.iter().flat_map(|part| &part.owned) {
        if !has_module(&submission.sources, owned) {
            submission
                .sources
                .insert(owned.clone(), kit.starter[owned].clone());
            submission.missing.push(owned.clone());
        }
    }
    Ok(submission)
}

fn read_as_it_is(kit: &Kit, path: &Path) -> Result<Submission> {
    let mut archive = Archive::open(path, MAX_SOURCE_BYTES)?;
    let paths = archive.paths();
    let mut submission = Submission::default();
    let mut unused: BTreeSet<&String> = paths.iter().collect();
    let mut workspace = None;
    for part in &kit.course.parts {
        let Some(folder) = source_folder(kit, part, &mut archive)? else {
            continue;
        };
        let modules = modules_of_main(part, &folder, &mut archive)?;
        if let Some(above) = folder.strip_suffix(&format!("{}/src/", part.package)) {
            workspace = Some(above.to_owned());
        }
        for found in &paths {
            if let Some(path) = found
                .strip_prefix(&folder)
                .and_then(|inner| workspace_path(kit, part, &folder, inner, &modules))
            {
                submission.sources.insert(path, archive.read(found)?);
                unused.remove(found);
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
        [only] if path.is_dir() => return read_as_it_is(kit, &path.join(only)),
        _ => bail!("it holds no sources, only zips: unpack it, or name each zip as a submission"),
    }

    let root = workspace.unwrap_or_default();
    for found in unused {
        let path = found.strip_prefix(&root).unwrap_or(found);
        let is_unedited = |contents: Vec<u8>| kit.given.is_unedited(path, &contents);
        if path == GIVEN_LIST || path == "Cargo.lock" || is_ungraded(path) {
            continue;
        } else if !kit.given.contains(path) {
            submission.unknown.push(found.clone());
        } else if !archive.read(found).is_ok_and(is_unedited) {
            submission.edited.push(found.clone());
        }
    }
    submission.skipped = archive.skipped;
    Ok(submission)
}
