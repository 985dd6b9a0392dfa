//! Chooses the files of the reference that students get.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result};
use sudoku_course::course::Course;
use sudoku_files::Files;

use super::{SUMMARY, manifest, read};

/// The homework's last crate, which is no part because the student writes none of it.
const PROGRAM: &str = "play-sudoku";
const COURSE_TOOL: &str = "tools/course";
/// Copied as they are. A name that ends in `/` is a folder.
const OUTSIDE_PACKAGES: [&str; 8] = [
    ".gitattributes",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE",
    "data/",
    "docs/assets/",
    "docs/book.toml",
    "docs/images/",
];
/// What students get of a homework crate, as far as it has them. Other tests may give answers away.
const OF_HOMEWORK: [&str; 7] = [
    "Cargo.toml",
    "practice/",
    "src/",
    "tests/steps.rs",
    "tests/program.rs",
    "tests/support/",
    "tests/yours.rs",
];
/// What they do not get of a tool.
const NOT_OF_TOOLS: [&str; 5] = ["benches", "examples", "fuzz", "target", "tests"];

/// The homework crates, `cargo course`, and every tool that those depend on.
pub fn given_files(course: &Course) -> Result<Files> {
    let mut wanted = OUTSIDE_PACKAGES.map(str::to_owned).to_vec();
    wanted.extend(course.parts.iter().map(|part| part.handout.clone()));
    wanted.extend(pages_of_the_book());
    let mut files = read(&course.root, &wanted)?;

    let mut waiting = vec![PROGRAM.to_owned(), COURSE_TOOL.to_owned()];
    waiting.extend(course.parts.iter().map(|part| part.package.clone()));
    let mut taken = BTreeSet::new();
    while let Some(package) = waiting.pop() {
        if taken.insert(package.clone()) {
            files.extend(match package.starts_with("tools/") {
                true => of_tool(course, &package)?,
                false => of_homework(course, &package)?,
            });
            manifest::prune_package(&mut files, &package)?;
            waiting.extend(manifest::packages_needed_by(&files, &package)?);
        }
    }
    Ok(files)
}

fn pages_of_the_book() -> impl Iterator<Item = String> {
    let links = SUMMARY.split("](").skip(1);
    links.filter_map(|link| Some(format!("docs/{}", link.split_once(')')?.0)))
}

fn of_homework(course: &Course, package: &str) -> Result<Files> {
    let mut wanted = OF_HOMEWORK.map(|name| format!("{package}/{name}")).to_vec();
    wanted.retain(|path| course.root.join(path).exists());
    let mut files = read(&course.root, &wanted)?;
    // An editor's `solver.rs~` or git's `solver.rs.orig` holds the answer.
    let sources = format!("{package}/src/");
    files.retain(|path, _| !path.starts_with(&sources) || path.ends_with(".rs"));
    Ok(files)
}

fn of_tool(course: &Course, package: &str) -> Result<Files> {
    let folder = course.root.join(package);
    let mut wanted = Vec::new();
    for entry in fs::read_dir(&folder).with_context(|| format!("cannot read {folder:?}"))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !NOT_OF_TOOLS.contains(&name.as_str()) && !name.starts_with('.') {
            let slash = if entry.path().is_dir() { "/" } else { "" };
            wanted.push(format!("{package}/{name}{slash}"));
        }
    }
    read(&course.root, &wanted)
}
