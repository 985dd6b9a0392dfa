//! Takes the student's own files out of whatever they handed in, and notes what was left.

mod contents;
mod layout;
mod locate;
mod taken;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Context, Result, bail};
use sudoku_course::archive::is_plain;
use sudoku_course::course::Part;
use sudoku_course::given::{AGE_FILE, GIVEN_LIST, has_module};
use sudoku_course::manifest::added_crates;
use sudoku_course::zip::BadArchive;

pub use layout::Layout;
pub use taken::Submission;

use crate::site::download::Upload;
use contents::Contents;
use locate::{declared_modules, is_ungraded, modules_of_main, source_folder, workspace_path};

pub enum Source {
    Path(PathBuf),
    Upload(Upload),
}

/// An error means that a person has to look: the machine failed, or the submission is ambiguous.
/// A damaged or oversized one counts as empty.
pub fn take(layout: &Layout, source: &Source) -> Result<Submission, String> {
    // The student reads the error, and is not to learn the staff's folders from it.
    let without_folder = |error: anyhow::Error, path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let quoted = format!("{path:?}");
        format!("{error:#}").replace(quoted.trim_end_matches('"'), &format!("\"{name}"))
    };
    match source {
        Source::Path(path) => read(layout, path).map_err(|error| without_folder(error, path)),
        Source::Upload(upload) => read_upload(layout, upload).map_err(|error| format!("{error:#}")),
    }
}

fn read_upload(layout: &Layout, upload: &Upload) -> Result<Submission> {
    let dir = tempfile::tempdir().context("cannot make a temporary folder")?;
    let older = upload.unpack(dir.path())?;
    Ok(Submission {
        older,
        ..read(layout, dir.path())?
    })
}

fn read(layout: &Layout, path: &Path) -> Result<Submission> {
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

fn read_as_it_is(layout: &Layout, path: &Path) -> Result<Submission> {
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
            let is_its_manifest = |part: &Part| path == format!("{}/Cargo.toml", part.package);
            if layout.course.parts.iter().any(is_its_manifest) {
                let [theirs, ours] = [&contents.read(found)?, &layout.starter[path]]
                    .map(|manifest| String::from_utf8_lossy(manifest).into_owned());
                (submission.added_crates).extend(added_crates(&theirs, &ours).unwrap_or_default());
            }
        }
    }
    contents.renamed.retain(|path, _| !unused.contains(path));
    (submission.skipped, submission.renamed) = (contents.archive.skipped, contents.renamed);
    Ok(submission)
}
