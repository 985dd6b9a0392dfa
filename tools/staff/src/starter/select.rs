//! The list of what students get. A file that is not reached from here stays in the reference.

use anyhow::{Result, ensure};
use sudoku_course::course::Course;
use sudoku_files::{Files, read_tree, with_lf};

use super::sources::{read, with_modules};

/// The homework's last crate, which is no part because the student writes none of it.
const PROGRAM: &str = "play-sudoku";
/// Each homework crate, and the files of its `src` that hold no answer.
const HOMEWORK: [(&str, &[&str]); 4] = [
    ("part1-board", &["lib.rs", "digit.rs", "sdk.rs"]),
    ("part2-rules", &["lib.rs", "conflict.rs"]),
    ("part3-solver", &["lib.rs", "step.rs"]),
    (PROGRAM, &["main.rs"]),
];
/// Of each, students get the manifest and what its library and its program are compiled from.
const TOOLS: [&str; 11] = [
    "checks", "course", "files", "formats", "grid", "hunt", "moves", "play", "runner", "why",
    "words",
];
const OTHER_FILES: [&str; 7] = [
    ".gitattributes",
    ".rustfmt.toml",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE",
    "tools/course/course.toml",
    "tools/hunt/bugs/planted.rs",
];

/// Without its part in the course file, nothing says what a crate's stubs are.
pub fn ensure_every_part(course: &Course) -> Result<()> {
    for (package, _) in HOMEWORK {
        ensure!(
            package == PROGRAM || course.part_index(package).is_ok(),
            "the course file has no part for {package}, which {PROGRAM} needs. Put the part \
             back, and hand out the weeks before it with --through"
        );
    }
    Ok(())
}

/// Every starter has all the crates, since the program needs them. Only the first `parts` parts
/// come with their tests. No file that a student owns is among these.
pub fn given_files(course: &Course, parts: usize) -> Result<Files> {
    let mut plain = OTHER_FILES.map(str::to_owned).to_vec();
    let mut crate_roots = Vec::new();
    for (package, given) in HOMEWORK {
        plain.push(format!("{package}/Cargo.toml"));
        plain.extend(given.iter().map(|file| format!("{package}/src/{file}")));
    }
    for tool in TOOLS {
        plain.push(format!("tools/{tool}/Cargo.toml"));
        let roots = ["lib", "main", &format!("bin/sudoku-{tool}/main")];
        crate_roots.extend(roots.map(|root| format!("tools/{tool}/src/{root}.rs")));
    }
    for part in &course.parts[..parts] {
        plain.push(part.own_tests());
        plain.extend(["rs", "toml"].map(|kind| format!("tools/hunt/bugs/{}.{kind}", part.name)));
        crate_roots.push(format!("{}/tests/steps.rs", part.package));
    }
    if parts == course.parts.len() {
        crate_roots.push(format!("{PROGRAM}/tests/program.rs"));
    }

    let is_there = |path: &String| course.root.join(path).exists();
    plain.retain(is_there);
    let mut files = read(&course.root, &plain)?;
    for root in crate_roots.into_iter().filter(is_there) {
        files.extend(with_modules(&course.root, &root)?);
    }
    let is_board = |path: &str| path.ends_with(".sdk") || path.ends_with(".txt");
    let boards = read_tree(&course.root, "data", is_board)?.into_iter();
    files.extend(boards.map(|(path, contents)| (path, with_lf(&contents))));
    files.retain(|path, _| !course.parts.iter().any(|part| part.owns(path)));
    Ok(files)
}
