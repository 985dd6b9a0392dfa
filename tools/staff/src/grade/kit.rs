//! The kit: everything that grading needs, built once. Using it takes neither cargo nor a network.
//!
//! ```text
//! kit.json      the compiler, its settings, and each part's dependencies
//! starter/      the files that a submission is laid over
//! libraries/    the dependencies, compiled
//! reference/    each part of the model answer, compiled, in a folder of its own
//! ```

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sudoku_course::archive::Archive;
use sudoku_course::cargo::{Message, Profile, cargo_in, json_lines};
use sudoku_course::course::Course;
use sudoku_course::files::{Files, write_all, write_whole};
use sudoku_course::given::Given;

use super::checksum::checksum_of_files;
use crate::starter;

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
    pub profile: Profile,
    /// In the course's order.
    pub packages: Vec<Package>,
    /// The file in `libraries/` for each crate name.
    pub libraries: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
pub struct Package {
    pub name: String,
    pub version: String,
    pub edition: String,
    pub dependencies: Vec<Dependency>,
    /// A checksum of all the course's code that a mark for this part depends on.
    #[serde(default)]
    pub checksum: String,
}

#[derive(Serialize, Deserialize)]
pub struct Dependency {
    pub name: String,
    /// `dev` for a dependency of the tests alone.
    pub kind: Option<String>,
}

/// What `cargo metadata` says about the reference.
#[derive(Deserialize)]
pub struct Metadata {
    packages: Vec<Package>,
    pub target_directory: PathBuf,
}

impl Metadata {
    pub fn of(course: &Course) -> Result<Metadata> {
        let json = stdout_of(cargo_in(&course.root).args([
            "metadata",
            "--no-deps",
            "--format-version=1",
        ]))?;
        Ok(serde_json::from_str(&json)?)
    }
}

impl Kit {
    pub fn build(course: &Course, metadata: Metadata, dir: &Path) -> Result<Kit> {
        let mut build = cargo_in(&course.root);
        build.args([
            "test",
            "--no-run",
            "--quiet",
            "--message-format=json-render-diagnostics",
            "--test=steps",
        ]);
        build.args(
            course
                .parts
                .iter()
                .map(|part| format!("--package={}", part.package)),
        );
        let messages = json_lines(&stdout_of(&mut build).context("the reference does not build")?);
        let (libraries, profile) = copy_libraries(course, messages, dir)?;

        let rustc = std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
        let ask_rustc = |flag| {
            let answer = stdout_of(Command::new(&rustc).current_dir(&course.root).arg(flag));
            answer.map(|text| text.trim().to_owned())
        };
        let mut packages = metadata.packages;
        let position = |package: &Package| course.part_index(&package.name).ok();
        packages.retain(|package| position(package).is_some());
        packages.sort_by_key(position);
        ensure!(
            packages.len() == course.parts.len(),
            "a part in the course file is not a package"
        );
        let solved = starter::files(course, course.parts.len())?;
        for (index, package) in packages.iter_mut().enumerate() {
            package.checksum = checksum_of_course(course, index, &solved);
        }

        let settings = Settings {
            sysroot: ask_rustc("--print=sysroot")?.into(),
            compiler: ask_rustc("--version")?,
            profile,
            packages,
            libraries,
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
        let mut folder = Archive::open(&course.root, u64::MAX)?;
        let read = |path: String| folder.read(&path).map(|contents| (path, contents));
        let starter: Files = Archive::open(&course.root, 0)?
            .paths()
            .into_iter()
            .map(read)
            .collect::<Result<_>>()?;
        let given = Given::of(&starter, &course);
        Ok(Kit {
            dir,
            course,
            starter,
            given,
            settings: serde_json::from_slice(&settings)?,
        })
    }

    pub fn libraries(&self) -> PathBuf {
        self.dir.join("libraries")
    }

    /// The model answer's compiled library for a part.
    pub fn reference(&self, package: &str) -> PathBuf {
        reference_library(&self.dir, package)
    }
}

pub fn crate_name(package: &str) -> String {
    package.replace('-', "_")
}

fn reference_library(dir: &Path, package: &str) -> PathBuf {
    dir.join("reference")
        .join(package)
        .join(format!("lib{}.rlib", crate_name(package)))
}

/// Copies, because cargo's own folder also holds the model answer, and may change at any time.
fn copy_libraries(
    course: &Course,
    messages: Vec<Message>,
    dir: &Path,
) -> Result<(BTreeMap<String, String>, Profile)> {
    let mut libraries = BTreeMap::new();
    let mut profile = None;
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
            .find(|part| crate_name(&part.package) == target.name)
        {
            Some(part) => {
                profile = message.profile;
                reference_library(dir, &part.package)
            }
            None => dir.join("libraries").join(&name),
        };
        write_whole(
            &copy,
            fs::read(file).with_context(|| format!("cannot read {file:?}"))?,
        )?;
        libraries.insert(target.name, name);
    }
    Ok((libraries, profile.context("cargo built none of the parts")?))
}

/// The part's given code and tests, the model answer before it, and the tools that they run on.
fn checksum_of_course(course: &Course, index: usize, solved: &Files) -> String {
    let packages = course.parts[..=index]
        .iter()
        .map(|part| part.package.as_str());
    let folders: Vec<String> = packages
        .chain(["tools/testkit", "tools/grid", "tools/guard"])
        .map(|name| format!("{name}/"))
        .collect();
    let counts = |path: &str| {
        let is_earlier_test =
            path.ends_with("/tests/steps.rs") && !path.starts_with(&folders[index]);
        folders.iter().any(|folder| path.starts_with(folder))
            && !course.parts[index].owns(path)
            && !is_earlier_test
    };
    checksum_of_files(
        solved.iter().filter(|(path, _)| {
            counts(path) || ["Cargo.toml", "Cargo.lock"].contains(&path.as_str())
        }),
    )
}

pub fn stdout_of(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_owned();
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {program:?}"))?;
    ensure!(output.status.success(), "{program:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}
