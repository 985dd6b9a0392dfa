//! `cargo staff unpack`: a fresh starter with one student's files in it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use sudoku_course::archive::read_all;
use sudoku_course::course::Course;
use sudoku_course::given::has_module;
use sudoku_files::{Files, write_all};
use sudoku_words::printable;

use crate::mark::optional;
use crate::paths::{ensure_apart, resolved};
use crate::site::download::Download;
use crate::starter;
use crate::store::Store;
use crate::submission::{self, Layout, Source};

pub fn unpack(course: &Course, path: &Path, dir: &Path) -> Result<()> {
    ensure_apart(path, dir)?;
    ensure!(
        dir.extension()
            .is_none_or(|it| !it.eq_ignore_ascii_case("zip")),
        "{dir:?} must be a folder"
    );
    let layout = Layout::new(course, starter::files(course, 0)?);
    let mut sources = graded_sources(path)
        .transpose()
        .unwrap_or_else(|| handed_in_sources(&layout, path))
        .with_context(|| format!("cannot unpack {path:?}"))?;
    ensure!(
        !sources.is_empty(),
        "{path:?} has none of the student's files"
    );

    starter::write(course, dir)?;
    for part in &course.parts {
        optional::add_stubs(part, &layout.starter, &mut sources);
        // The stub `name.rs` would clash with the student's `name/mod.rs`.
        for owned in part
            .owned
            .iter()
            .filter(|owned| has_module(&sources, owned))
        {
            fs::remove_file(dir.join(owned))?;
        }
    }
    write_all(dir, &sources)?;
    for (path, contents) in &sources {
        // On the student's own disk, `mod helpers;` may have found `Helpers.rs`.
        let lower = dir.join(path.to_lowercase());
        if !lower.exists() {
            sudoku_files::write_whole(&lower, contents)?;
        }
    }
    eprintln!(
        "Wrote a starter with the student's sources, and our tests, to {}.",
        dir.display()
    );
    eprintln!(
        "warning: `cargo test -p {}` there runs their code outside the sandbox, with your rights. Read it first.",
        course.parts[0].package
    );
    Ok(())
}

/// The version that the latest part was graded on, if the path is a student's folder of results.
fn graded_sources(path: &Path) -> Result<Option<Files>> {
    let path = resolved(path)?;
    let (store, student) = match (path.ancestors().nth(2), path.file_name()) {
        (Some(marks), Some(student)) => (Store::view(marks), student.to_string_lossy()),
        _ => return Ok(None),
    };
    if store.folder_of(&student) != path || !store.has(&student) {
        return Ok(None);
    }
    let feedback = store.load(&student)?;
    let (part, mark) = feedback.marks().last().context("it has no mark")?;
    let version = store.version(&student, part, mark);
    ensure!(
        version.exists(),
        "no sources are kept for {part}; unpack the hand-in itself"
    );
    eprintln!(
        "This is the version that was graded for {part}. Others are in {}.",
        path.join("versions").display()
    );
    read_all(&version).map(Some)
}

fn handed_in_sources(layout: &Layout, path: &Path) -> Result<Files> {
    let source = match Download::open(path, &|_| false) {
        None => Source::Path(path.to_owned()),
        Some(mut download) => {
            let advice =
                "it is a whole class's download. Grade it, and then name a folder under students/";
            ensure!(download.uploads.len() == 1, advice);
            Source::Upload(download.uploads.remove(0))
        }
    };
    let submission = submission::take(layout, &source).map_err(Error::msg)?;
    for note in submission.notes(&layout.course.parts) {
        eprintln!("{}", printable(&note));
    }
    Ok(submission.handed_in(&layout.course.parts))
}
