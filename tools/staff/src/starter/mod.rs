//! The starter: the reference, less the solutions and everything that is only for staff.

mod lists;
pub mod manifest;
mod pages;
mod place;
mod select;
mod sources;
mod steps;
mod stub;
mod trial;

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Result, ensure};
use sudoku_course::course::Course;
use sudoku_course::given::{AGE_FILE, GIVEN_LIST, Given};
use sudoku_course::originals::ORIGINALS;
use sudoku_course::rustc::FOLDER_VARIABLE;
use sudoku_course::style::with_notice;
use sudoku_course::zip::{pack, write_zip};
use sudoku_files::{Files, with_lf};

pub use sources::{read, sources_of};

const LABEL: &str = "Sudoku course starter";
/// What only the starter has.
const OWN_FILES: [(&str, &str); 4] = [
    (
        ".cargo/config.toml",
        include_str!("../../templates/cargo-config.toml"),
    ),
    (
        ".devcontainer/devcontainer.json",
        include_str!("../../templates/devcontainer.json"),
    ),
    (
        ".github/workflows/check.yml",
        include_str!("../../templates/workflow.yml"),
    ),
    (".gitignore", include_str!("../../templates/gitignore")),
];

#[derive(clap::Args)]
pub struct Options {
    /// A folder that is empty or does not exist yet, or a name that ends in .zip
    dir: PathBuf,
    /// Leave out the handouts, tests and hints of the parts after this one
    #[arg(long, value_name = "PART")]
    through: Option<String>,
    /// Include the reference up to this part, for a student who fell behind
    #[arg(long, value_name = "PART")]
    solved_through: Option<String>,
}

/// `cargo staff starter`.
pub fn hand_out(course: &Course, options: &Options) -> Result<()> {
    let count = |name: &Option<String>, otherwise| match name {
        Some(name) => course.part_index(name).map(|index| index + 1),
        None => Ok(otherwise),
    };
    let parts = count(&options.through, course.parts.len())?;
    let solved_parts = count(&options.solved_through, 0)?;
    ensure!(
        solved_parts <= parts,
        "--solved-through names a later part than --through"
    );
    select::ensure_every_part(course)?;
    for part in &course.parts[..parts] {
        steps::ensure_numbers_agree(part, &sources::read_text(&course.root, &part.handout)?)?;
    }
    let dir = &options.dir;
    let is_zip = dir
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("zip"));
    if !is_zip {
        place::ensure_unused(dir)?;
    }
    let starter = finished(course, parts, solved_parts)?;
    let notice = "Checking that the starter builds. Only the first time takes long...";
    with_notice(notice, || trial::ensure_it_builds(&starter))?;
    match is_zip {
        true => write_zip(dir, &starter, LABEL)?,
        false => place::in_folder(dir, &starter)?,
    }
    eprintln!("Wrote the starter to {}", dir.display());
    Ok(())
}

/// Writes a starter with every part into a new folder, for the staff's own use.
pub fn write(course: &Course, dir: &Path) -> Result<()> {
    place::ensure_unused(dir)?;
    place::in_folder(dir, &finished(course, course.parts.len(), 0)?)
}

/// The files of a starter with every part, and with the reference's whole lock file.
pub fn files(course: &Course, solved_parts: usize) -> Result<Files> {
    let unsolved = unsolved(course, course.parts.len())?;
    with_solutions(course, unsolved, solved_parts)
}

/// A starter with its own lock file, and with what `update` and `restore` go by.
fn finished(course: &Course, parts: usize, solved_parts: usize) -> Result<Files> {
    let mut files = unsolved(course, parts)?;
    manifest::prune_lock_file(&mut files)?;
    let age = format!("{}\n", UNIX_EPOCH.elapsed()?.as_millis());
    files.insert(AGE_FILE.to_owned(), age.into_bytes());
    files.insert(ORIGINALS.to_owned(), pack(&files, LABEL)?);
    let given = Given::of(&files, course).to_text();
    files.insert(GIVEN_LIST.to_owned(), given.into_bytes());
    with_solutions(course, files, solved_parts)
}

/// The first `parts` parts are handed out. Every homework file is a stub.
fn unsolved(course: &Course, parts: usize) -> Result<Files> {
    let mut files = select::given_files(course, parts)?;
    for part in &course.parts {
        files.extend(stub::of_part(part, &read(&course.root, &part.owned)?)?);
        if let Some(tests) = files.get_mut(&format!("{}/tests/steps.rs", part.package)) {
            *tests = steps::in_tests(part, str::from_utf8(tests)?)?.into_bytes();
        }
    }
    lists::cut_course_file(&mut files, parts)?;
    files.extend(lists::practice(course, parts)?);
    files.extend(pages::all(course, parts)?);
    manifest::prune_manifests(&mut files)?;
    tie_to_folder(course, &mut files);

    let packages: Vec<&str> = course.parts.iter().map(|it| &*it.package).collect();
    for (path, text) in OWN_FILES {
        let text = text.replace("@PACKAGES@", &packages[..parts].join(", "));
        files.insert(path.to_owned(), with_lf(text.as_bytes()));
    }
    Ok(files)
}

/// The one way by which an answer leaves the reference.
fn with_solutions(course: &Course, mut files: Files, solved_parts: usize) -> Result<Files> {
    for part in &course.parts[..solved_parts] {
        for owned in &part.owned {
            files.extend(sources::with_modules(&course.root, owned)?);
        }
    }
    Ok(files)
}

/// Every crate depends on the first part or is a tool, so all are compiled anew in another folder.
fn tie_to_folder(course: &Course, files: &mut Files) {
    let tie = format!(
        "\n// This keeps cargo from using a build that it made in another folder.\n\
         const _: Option<&str> = option_env!({FOLDER_VARIABLE:?});\n"
    );
    for (path, contents) in files {
        let package = path.strip_suffix("/src/lib.rs").unwrap_or_default();
        let is_a_base = package == course.parts[0].package || package.starts_with("tools/");
        if is_a_base && !contents.ends_with(tie.as_bytes()) {
            contents.extend(tie.bytes());
        }
    }
}
