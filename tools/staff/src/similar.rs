//! `cargo staff similar`: lays out the graded sources for a program that looks for copies.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sudoku_course::archive::read_all;
use sudoku_course::course::{Course, Part};
use sudoku_files::Files;
use sudoku_files::write_whole;
use sudoku_words::counted;
use sudoku_words::printable;

use crate::mark::kit::reference_sources;
use crate::mark::marker::parts_to_grade;
use crate::store::{SIMILAR_PAIRS, Store};
use crate::{report, starter};

/// The one tool in a starter that has to know the rules.
const UNITS: &str = "tools/grid/src/units.rs";
const PLAIN_SOLUTION: &str = "tools/solutions/plain";
const OUR_SOLUTIONS: &str = "tools/solutions/right";

pub fn compare(course: &Course, marks: &Path, part: Option<&str>) -> Result<()> {
    let parts = parts_to_grade(course, part)?;
    let parts: Vec<&Part> = parts.iter().map(|&index| &course.parts[index]).collect();
    let store = Store::open_graded(marks)?;
    let dir = marks.join("similar");
    if dir.exists() {
        fs::remove_dir_all(&dir).with_context(|| format!("cannot clear {dir:?}"))?;
    }
    let students = lay_out(course, &parts, &store, &dir)?;
    eprintln!(
        "Wrote the sources of {} to {}.",
        counted(students as u64, "student"),
        dir.display()
    );

    let compared = run_compare50(&dir);
    report::link_similar_pairs(&store)?;
    if compared? {
        eprintln!(
            "Open {}, or follow the link in class.html.",
            marks.join(SIMILAR_PAIRS).display()
        );
        eprintln!("Short, guided solutions look alike, so a score is no proof.");
    } else {
        eprintln!("compare50 is not installed. Run `pipx install compare50`, and then this again.");
    }
    Ok(())
}

/// A folder for each entry, with no folders inside, since MOSS takes none. Returns how many
/// students have one.
fn lay_out(course: &Course, parts: &[&Part], store: &Store, dir: &Path) -> Result<usize> {
    let stubs = starter::files(course, 0)?;
    let write = |folder: &str, files: &Files| {
        let is_source = |path: &str| {
            let is_in_src = |part: &&Part| path.starts_with(&format!("{}/src/", part.package));
            path.ends_with(".rs") && parts.iter().any(is_in_src)
        };
        let mut has_any = false;
        for (path, contents) in files.iter().filter(|(path, _)| is_source(path)) {
            if folder == "base" || stubs.get(path) != Some(contents) {
                let name = harmless(&path.replace("/src/", "/"));
                write_whole(&dir.join(folder).join(name), contents)?;
                has_any = true;
            }
        }
        anyhow::Ok(has_any)
    };
    write("base", &stubs)?;
    let units =
        fs::read(course.root.join(UNITS)).with_context(|| format!("cannot read {UNITS}"))?;
    write_whole(&dir.join("ours/tools/units.rs"), units)?;
    write("ours/reference", &reference_sources(course)?)?;
    write("ours/plain", &read_all(&course.root.join(PLAIN_SOLUTION))?)?;
    for entry in fs::read_dir(course.root.join(OUR_SOLUTIONS))? {
        let entry = entry?;
        write(
            &format!("ours/{}", entry.file_name().display()),
            &read_all(&entry.path())?,
        )?;
    }

    let mut count = 0;
    for student in store.people()?.keys() {
        let leave_out =
            |why: &str| eprintln!("{}", printable(&format!("look at {student}: {why}")));
        let Ok(feedback) = store
            .load(student)
            .inspect_err(|error| leave_out(&error.to_string()))
        else {
            continue;
        };
        let mut files = Files::new();
        for part in parts {
            let mark = feedback
                .parts
                .get(&part.name)
                .and_then(|it| it.mark.as_ref());
            match mark.map(|mark| store.sources(student, part, mark)) {
                Some(Some(sources)) => files.extend(sources),
                Some(None) => leave_out(&format!(
                    "no sources are kept for {}; grade that week again",
                    part.name
                )),
                None => {}
            }
        }
        let mut folder = format!("students/{}", harmless(&feedback.who()));
        while dir.join(&folder).exists() {
            folder.push('_');
        }
        count += usize::from(write(&folder, &files)?);
    }
    ensure!(count > 0, "no student has sources to compare");
    Ok(count)
}

/// Other programs take a name as a pattern, or put it in a page.
fn harmless(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric() && !"._@".contains(c));
    let name = words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    if name.starts_with(char::is_alphanumeric) {
        name
    } else {
        format!("_{name}")
    }
}

/// compare50's launcher runs the first `python3` on the `PATH`. But pipx puts only a link to the
/// launcher there, and the Python that has compare50 is beside the real file.
fn path_with_its_python() -> Option<OsString> {
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH")?).collect();
    let mut launchers = folders.iter().map(|folder| folder.join("compare50"));
    let launcher = launchers.find(|it| it.is_file() && it.is_absolute());
    let own = launcher.filter(|it| it.is_symlink())?.canonicalize().ok()?;
    env::join_paths([own.parent()?.to_owned()].into_iter().chain(folders)).ok()
}

/// Whether it is installed.
fn run_compare50(dir: &Path) -> Result<bool> {
    let output = Command::new("compare50")
        .current_dir(dir)
        .args([
            "students/*",
            "--archive",
            "ours/*",
            "--distro",
            "base",
            "--output",
            "results",
        ])
        // It would ask the internet for its newest version. Without certificates it does not try.
        .env("REQUESTS_CA_BUNDLE", "no certificates")
        .envs(path_with_its_python().map(|path| ("PATH", path)))
        .stdin(Stdio::null())
        .output();
    let output = match output {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(false),
        output => output.context("cannot run compare50")?,
    };
    ensure!(
        output.status.success() && dir.join("results/index.html").exists(),
        "compare50 gave no result:\n{}",
        sudoku_words::safe_text(&String::from_utf8_lossy(
            &[output.stdout, output.stderr].concat()
        ))
    );
    Ok(true)
}
