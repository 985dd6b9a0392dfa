//! Takes the student's own files out of whatever they handed in, and notes what was left.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, bail};
use sudoku_course::archive::{Archive, BadArchive};
use sudoku_course::files::Files;
use sudoku_course::given::{GIVEN_LIST, MAX_SOURCE_BYTES, has_module};

use super::kit::Kit;
use super::locate::{modules_of_main, source_folder, workspace_path};

/// How the note starts that says why a submission counts as empty.
pub const UNUSABLE: &str = "Nothing could be used, because ";
const MAX_IGNORED_SHOWN: usize = 20;

pub struct Submission {
    /// By their paths in the workspace. Where one was missing, this has the starter's.
    pub sources: Files,
    pub notes: Vec<String>,
}

impl Submission {
    pub fn why_unusable(&self) -> Option<&str> {
        self.notes.first()?.strip_prefix(UNUSABLE)
    }
}

/// An error means that a person has to look: the machine failed, or the submission is ambiguous.
/// A damaged or oversized one counts as empty, with a note.
pub fn read(kit: &Kit, path: &Path) -> Result<Submission> {
    let mut submission = match read_as_it_is(kit, path) {
        Err(error) if error.is::<BadArchive>() => Submission {
            sources: Files::new(),
            notes: vec![format!("{UNUSABLE}{error}.")],
        },
        read => read?,
    };
    for owned in kit.course.parts.iter().flat_map(|part| &part.owned) {
        if !has_module(&submission.sources, owned) {
            submission
                .sources
                .insert(owned.clone(), kit.starter[owned].clone());
            submission
                .notes
                .push(format!("Missing, so the starter's was used: {owned}"));
        }
    }
    Ok(submission)
}

fn read_as_it_is(kit: &Kit, path: &Path) -> Result<Submission> {
    let mut archive = Archive::open(path, MAX_SOURCE_BYTES)?;
    let paths = archive.paths();
    let mut sources = Files::new();
    let mut unused: BTreeSet<&String> = paths.iter().collect();
    let mut root = String::new();
    for part in &kit.course.parts {
        let Some(folder) = source_folder(kit, part, &mut archive)? else {
            continue;
        };
        let folder = folder.as_str();
        let modules = modules_of_main(part, folder, &mut archive)?;
        if let Some(above) = folder.strip_suffix(&format!("{}/src/", part.package)) {
            root = above.to_owned();
        }
        for found in &paths {
            if let Some(path) = found
                .strip_prefix(folder)
                .and_then(|inner| workspace_path(kit, part, folder, inner, &modules))
            {
                sources.insert(path, archive.read(found)?);
                unused.remove(found);
            }
        }
    }

    let zips: Vec<&String> = paths
        .iter()
        .filter(|path| path.to_lowercase().ends_with(".zip"))
        .collect();
    match zips.as_slice() {
        _ if !sources.is_empty() => {}
        [] => {}
        // Many course sites make a folder for each student, and put the upload in it.
        [only] if path.is_dir() => return read_as_it_is(kit, &path.join(only)),
        _ => bail!("it holds no sources, only zips: unpack it, or name each zip as a submission"),
    }

    let mut ignored: Vec<String> = Vec::new();
    for found in unused {
        let path = found.strip_prefix(&root).unwrap_or(found);
        if kit.given.contains(path) && path != "Cargo.lock" {
            if !archive
                .read(found)
                .is_ok_and(|contents| kit.given.is_unedited(path, &contents))
            {
                ignored.insert(
                    0,
                    format!("{found} (differs from the given file, which was used instead)"),
                );
            }
        } else if path != GIVEN_LIST && path != "Cargo.lock" {
            ignored.push(format!("{found} (not one of the student's files)"));
        }
    }
    ignored.extend(archive.skipped);
    let more = ignored.len().saturating_sub(MAX_IGNORED_SHOWN);
    ignored.truncate(MAX_IGNORED_SHOWN);
    ignored.extend((more > 0).then(|| format!("{more} more")));
    let nothing_found = sources.is_empty().then(|| {
        format!("{UNUSABLE}no file in it has the name of a student's file, such as board.rs.")
    });
    let ignored = ignored.iter().map(|what| format!("Ignored: {what}"));
    let notes = nothing_found.into_iter().chain(ignored).collect();
    Ok(Submission { sources, notes })
}
