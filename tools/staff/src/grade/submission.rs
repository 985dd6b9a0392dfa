//! Finds the student's own files in whatever they handed in.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, bail};
use sudoku_course::archive::{Archive, BadArchive};
use sudoku_course::files::Files;
use sudoku_course::given::{GIVEN_LIST, MAX_SOURCE_BYTES, has_module};
use sudoku_testkit::course::Part;

use super::kit::Kit;

const MAX_IGNORED_SHOWN: usize = 20;

pub struct Submission {
    /// By their paths in the workspace. Where one was missing, this has the starter's.
    pub sources: Files,
    pub notes: Vec<String>,
}

/// An error means that a person has to look: the machine failed, or the submission is ambiguous.
/// A damaged or oversized one counts as empty, with a note.
pub fn read(kit: &Kit, path: &Path) -> Result<Submission> {
    let mut submission = match read_as_it_is(kit, path) {
        Err(error) if error.is::<BadArchive>() => Submission {
            sources: Files::new(),
            notes: vec![format!("Nothing could be used, because {error}.")],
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
    let mut root = "";
    for part in &kit.course.parts {
        let Some(folder) = source_folder(part, &paths)? else {
            continue;
        };
        root = folder
            .strip_suffix(&format!("{}/src/", part.package))
            .unwrap_or(root);
        for found in &paths {
            if let Some(path) = found
                .strip_prefix(folder)
                .and_then(|inner| workspace_path(kit, part, folder, inner))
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
        let path = found.strip_prefix(root).unwrap_or(found);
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
    Ok(Submission {
        sources,
        notes: ignored
            .iter()
            .map(|what| format!("Ignored: {what}"))
            .collect(),
    })
}

/// The folder that stands for a part's `src`, with its final slash: the part's real one if the
/// submission has it, and otherwise wherever the loose files are. The shallowest wins.
fn source_folder<'a>(part: &Part, paths: &'a [String]) -> Result<Option<&'a str>> {
    let real = format!("{}/src/", part.package);
    let mut candidates = BTreeSet::new();
    for name in part
        .owned
        .iter()
        .filter_map(|owned| owned.strip_prefix(&real))
    {
        let as_folder = name.replace(".rs", "/mod.rs");
        for folder in paths
            .iter()
            .filter_map(|path| folder_of(path, name).or_else(|| folder_of(path, &as_folder)))
        {
            let is_loose = !folder.ends_with(&real);
            let is_program = name == "main.rs";
            // Every package has a `src/main.rs`, and `cargo course update` keeps old work in `backup`.
            let is_something_else =
                (is_loose && is_program && folder.ends_with("src/")) || is_in_backup(folder);
            if !is_something_else {
                candidates.insert((
                    (
                        is_loose,
                        is_loose && is_program,
                        folder.matches('/').count(),
                    ),
                    folder,
                ));
            }
        }
    }
    let mut candidates = candidates.into_iter();
    match (candidates.next(), candidates.next()) {
        (Some((rank, one)), Some((same, other))) if rank == same => {
            bail!(
                "it holds two versions of {}, in {one:?} and {other:?}: remove one",
                part.name
            )
        }
        (best, _) => Ok(best.map(|(_, folder)| folder)),
    }
}

/// On Windows and macOS `Board.rs` works as `board.rs`, so it does here.
fn folder_of<'a>(path: &'a str, name: &str) -> Option<&'a str> {
    let (folder, last) = path.split_at_checked(path.len().checked_sub(name.len())?)?;
    (last.eq_ignore_ascii_case(name) && (folder.is_empty() || folder.ends_with('/')))
        .then_some(folder)
}

fn is_in_backup(folder: &str) -> bool {
    let names: Vec<&str> = folder.split('/').collect();
    names
        .windows(2)
        .any(|pair| pair[0] == "backup" && pair[1].parse::<u32>().is_ok())
}

/// Where a file from a part's source folder belongs, if it is the student's.
fn workspace_path(kit: &Kit, part: &Part, folder: &str, inner: &str) -> Option<String> {
    let path = format!("{}/src/{inner}", part.package);
    if let Some(owned) = part
        .owned
        .iter()
        .find(|owned| owned.eq_ignore_ascii_case(&path))
    {
        return Some(owned.clone());
    }
    // Loose files lie together with those of other parts.
    let belongs_here = folder.ends_with("src/") || part.owns(&path);
    // In a zip, `lib.rs/x` could take the place of the given `lib.rs`.
    let is_below_a_source = inner.to_lowercase().contains(".rs/");
    (belongs_here && !is_below_a_source && kit.given.is_students(part, &path)).then_some(path)
}
