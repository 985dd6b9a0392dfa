//! The kit: everything that grading needs, built once. Using it takes neither cargo nor a network.
//!
//! ```text
//! kit.json      the compiler, and the libraries' names
//! starter/      the files that a submission is laid over
//! libraries/    the dependencies, compiled
//! reference/    each part of the reference, compiled, in a folder of its own
//! ```

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sudoku_course::archive::read_all;
use sudoku_course::cargo::{Message, cargo_in};
use sudoku_course::course::{Course, Part};
use sudoku_course::given::Given;
use sudoku_course::json::json_lines;
use sudoku_course::rustc;
use sudoku_files::{Files, write_all, write_whole};

use super::package::Package;
use crate::checksum::checksum_of_files;
use crate::starter;

/// The crates in `tools/` that the graded tests run on.
const TEST_TOOLS: [&str; 5] = ["checks", "grid", "moves", "runner", "words"];

pub struct Kit {
    dir: PathBuf,
    pub course: Course,
    pub starter: Files,
    pub given: Given,
    pub settings: Settings,
}

#[derive(Serialize, Deserialize)]
pub struct Settings {
    pub sysroot: PathBuf,
    /// What `rustc --version` prints.
    pub compiler: String,
    /// In the course's order.
    pub packages: Vec<Package>,
    /// For each part, a checksum of all the course's code that its mark depends on.
    pub checksums: Vec<String>,
    /// The file in `libraries/` for each crate name.
    libraries: BTreeMap<String, String>,
}

impl Kit {
    pub fn build(course: &Course, dir: &Path) -> Result<Kit> {
        let solved = starter::files(course, course.parts.len())?;
        let built = build_reference(course, &solved).context("the reference does not build")?;
        let checksum = |index| checksum_of_course(course, index, &solved);
        let settings = Settings {
            sysroot: ask_rustc(course, "--print=sysroot")?.into(),
            compiler: ask_rustc(course, "--version")?,
            packages: packages_of(course)?,
            checksums: (0..course.parts.len()).map(checksum).collect(),
            libraries: copy_libraries(course, built, dir)?,
        };
        write_whole(&dir.join("kit.json"), serde_json::to_string(&settings)?)?;
        write_all(&dir.join("starter"), &starter::files(course, 0)?)?;
        Kit::open(dir)
    }

    pub fn open(dir: &Path) -> Result<Kit> {
        let dir = std::path::absolute(dir)?;
        let settings = fs::read(dir.join("kit.json"))
            .with_context(|| format!("there is no kit in {dir:?}"))?;
        let course = Course::load(&dir.join("starter"))?;
        let starter = read_all(&course.root)?;
        let given = Given::of(&starter, &course);
        Ok(Kit {
            dir,
            course,
            starter,
            given,
            settings: serde_json::from_slice(&settings)?,
        })
    }

    /// By crate name. No part is among them.
    pub fn libraries(&self) -> BTreeMap<String, PathBuf> {
        let folder = self.dir.join("libraries");
        let files = self.settings.libraries.iter();
        (files.map(|(name, file)| (name.clone(), folder.join(file)))).collect()
    }

    /// The reference's compiled library for a part.
    pub fn reference(&self, part: &Part) -> PathBuf {
        reference_library(&self.dir, part)
    }
}

/// The files of the reference that are the answer.
pub fn reference_sources(course: &Course) -> Result<Files> {
    let (given, mut sources) = (Given::load(&course.root)?, Files::new());
    for part in &course.parts {
        sources.extend(given.students_files(&course.root, part)?);
    }
    Ok(sources)
}

/// Cargo calls a build fresh by its files' dates, even one that it made of a student's workspace.
/// So the reference is built in a folder of its own, which is named after its sources.
fn build_reference(course: &Course, solved: &Files) -> Result<Vec<Message>> {
    let builds = course.root.join("target/grader");
    let folders = folders_of_code(&course.parts);
    let is_compiled = |path: &str| is_in(&folders, path) || path.starts_with("Cargo.");
    let own = builds.join(checksum_of_files(
        solved.iter().filter(|it| is_compiled(it.0)),
    ));
    if !own.exists() {
        let _ = fs::remove_dir_all(&builds);
        fs::create_dir_all(&own).with_context(|| format!("cannot make {own:?}"))?;
    }

    let mut cargo = cargo_in(&course.root);
    cargo.env("CARGO_TARGET_DIR", &own);
    cargo.env("CARGO_BUILD_BUILD_DIR", &own);
    cargo.args(["test", "--no-run", "--quiet", "--test=steps"]);
    cargo.arg("--message-format=json-render-diagnostics");
    cargo.args((course.parts.iter()).map(|part| format!("--package={}", part.package)));
    // A student waits for these to compile. The grader runs them for everyone, so it optimises them.
    cargo.args(TEST_TOOLS.iter().flat_map(|tool| {
        ["opt-level=1", "debug-assertions=false"]
            .map(|setting| format!("--config=profile.dev.package.sudoku-{tool}.{setting}"))
    }));
    Ok(json_lines(&stdout_of(&mut cargo)?))
}

fn packages_of(course: &Course) -> Result<Vec<Package>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Package>,
    }
    let mut cargo = cargo_in(&course.root);
    let json = stdout_of(cargo.args(["metadata", "--no-deps", "--format-version=1"]))?;
    let mut packages = serde_json::from_str::<Metadata>(&json)?.packages;
    let position = |package: &Package| course.part_index(&package.name).ok();
    packages.retain(|package| position(package).is_some());
    packages.sort_by_key(position);
    ensure!(
        packages.len() == course.parts.len(),
        "a part in the course file is not a package"
    );
    Ok(packages)
}

fn reference_library(dir: &Path, part: &Part) -> PathBuf {
    let file = format!("lib{}.rlib", part.crate_name());
    dir.join("reference").join(&part.package).join(file)
}

/// Copies, because cargo's own folder also holds the reference, and may change at any time.
fn copy_libraries(
    course: &Course,
    messages: Vec<Message>,
    dir: &Path,
) -> Result<BTreeMap<String, String>> {
    let mut libraries = BTreeMap::new();
    for message in messages {
        let Some(target) = message.target else {
            continue;
        };
        let is_library = |file: &&PathBuf| {
            file.extension().is_some_and(|extension| {
                extension == "rlib" || extension == std::env::consts::DLL_EXTENSION
            })
        };
        let Some(file) = message.filenames.iter().find(is_library) else {
            continue;
        };
        let name = file
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let copy = match course
            .parts
            .iter()
            .find(|part| part.crate_name() == target.name)
        {
            Some(part) => reference_library(dir, part),
            None => {
                libraries.insert(target.name, name.clone());
                dir.join("libraries").join(name)
            }
        };
        // Cargo may leave a library's metadata out of its `.rlib`.
        let metadata = (file.with_extension("rmeta"), copy.with_extension("rmeta"));
        let metadata = Some(metadata).filter(|(file, _)| file.exists());
        for (file, copy) in metadata.into_iter().chain([(file.clone(), copy)]) {
            let contents = fs::read(&file).with_context(|| format!("cannot read {file:?}"))?;
            write_whole(&copy, contents)?;
        }
    }
    Ok(libraries)
}

/// The part's given code and tests, the reference before it, and the tools that they run on.
fn checksum_of_course(course: &Course, index: usize, solved: &Files) -> String {
    let (parts, part) = (&course.parts[..=index], &course.parts[index]);
    let folders = folders_of_code(parts);
    let counts = |path: &str| {
        let is_earlier_test = path.ends_with("/tests/steps.rs") && !path.starts_with(&part.package);
        let is_ungraded = parts.iter().any(|part| part.is_ungraded(path));
        let is_given = is_in(&folders, path) && !part.owns(path);
        (is_given && !is_earlier_test && !is_ungraded) || path.starts_with("Cargo.")
    };
    checksum_of_files(solved.iter().filter(|(path, _)| counts(path)))
}

/// Where the parts' tests take their code and boards from.
fn folders_of_code(parts: &[Part]) -> Vec<String> {
    let packages = parts.iter().map(|part| part.package.as_str());
    (packages.chain(["data"]).map(|name| format!("{name}/")))
        .chain(TEST_TOOLS.map(|tool| format!("tools/{tool}/")))
        .collect()
}

fn is_in(folders: &[String], path: &str) -> bool {
    folders.iter().any(|folder| path.starts_with(folder))
}

pub fn ask_rustc(course: &Course, flag: &str) -> Result<String> {
    let answer = stdout_of(rustc::compiler().current_dir(&course.root).arg(flag))?;
    Ok(answer.trim().to_owned())
}

fn stdout_of(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_owned();
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {program:?}"))?;
    ensure!(output.status.success(), "{program:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}
