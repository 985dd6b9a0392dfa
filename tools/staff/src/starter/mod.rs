//! The starter: the reference, less the solutions and everything that is only for staff.

pub mod manifest;
mod place;
mod points;
mod select;
mod stub;

use std::fs;
use std::path::Path;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use sudoku_course::archive::Archive;
use sudoku_course::course::Course;
use sudoku_course::given::{AGE_FILE, GIVEN_LIST, Given};
use sudoku_course::templates;
use sudoku_course::zip::write_zip;
use sudoku_files::{Files, with_lf};

/// The contents of the students' book. They get the pages that it links, and no others.
const SUMMARY: &str = include_str!("../../templates/SUMMARY.md");
/// What only the starter has.
const TEMPLATES: [(&str, &str); 5] = [
    ("docs/SUMMARY.md", SUMMARY),
    (
        ".cargo/config.toml",
        include_str!("../../templates/cargo-config.toml"),
    ),
    (
        ".github/workflows/check.yml",
        include_str!("../../templates/workflow.yml"),
    ),
    (".gitignore", include_str!("../../templates/gitignore")),
    ("README.md", include_str!("../../templates/README.md")),
];

/// Writes a folder, or a zip if the name ends in `.zip`.
pub fn write(course: &Course, dir: &Path, solved_through: Option<&str>) -> Result<()> {
    let is_zip = dir
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("zip"));
    if !is_zip {
        place::ensure_unused(dir)?;
    }
    let solved_parts = match solved_through {
        Some(name) => course.part_index(name)? + 1,
        None => 0,
    };
    let mut starter = files(course, solved_parts)?;
    manifest::prune_lock_file(&mut starter)?;
    let age = format!("{}\n", UNIX_EPOCH.elapsed()?.as_millis());
    starter.insert(AGE_FILE.to_owned(), age.into_bytes());
    starter.insert(
        GIVEN_LIST.to_owned(),
        Given::of(&starter, course).to_text().into_bytes(),
    );
    match is_zip {
        true => write_zip(dir, &starter, "Sudoku course starter"),
        false => place::in_folder(dir, &starter),
    }
}

/// The starter's files, with the reference's whole lock file.
pub fn files(course: &Course, solved_parts: usize) -> Result<Files> {
    let mut files = select::given_files(course)?;
    for part in &course.parts[solved_parts..] {
        let stubs = stub::of_part(part, &files)?;
        files.retain(|path, _| !part.owns(path));
        files.extend(stubs);
    }
    manifest::prune_manifests(&mut files)?;
    let mut ungraded = files.clone();
    ungraded.retain(|path, _| course.parts.iter().any(|part| part.is_ungraded(path)));
    for (path, contents) in ungraded {
        files.insert(format!("{}/{path}", templates::TEMPLATES), contents);
    }
    for (path, text) in TEMPLATES {
        let text = text.replace("@POINTS@", &points::table(course));
        files.insert(path.to_owned(), with_lf(text.as_bytes()));
    }
    Ok(files)
}

/// What it takes to build a package, in the form that [`read`] takes.
pub fn sources_of(package: &str) -> [String; 2] {
    [format!("{package}/Cargo.toml"), format!("{package}/src/")]
}

/// Files of the reference, and whole folders if their names end in `/`.
pub fn read(root: &Path, wanted: &[String]) -> Result<Files> {
    let mut files = Files::new();
    for name in wanted {
        let path = root.join(name);
        if name.ends_with('/') {
            let mut folder = Archive::open(&path, u64::MAX)?;
            for inner in folder.paths() {
                files.insert(format!("{name}{inner}"), with_lf(&folder.read(&inner)?));
            }
        } else {
            let contents = fs::read(&path).with_context(|| format!("cannot read {path:?}"))?;
            files.insert(name.clone(), with_lf(&contents));
        }
    }
    Ok(files)
}
