//! The kit: everything that grading needs, built once. Using it takes neither cargo nor a network.
//!
//! ```text
//! kit.json      the compiler, its settings, and each part's dependencies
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
use serde_json::Value;
use sudoku_course::archive::Archive;
use sudoku_course::cargo::{Message, Profile, cargo_in, json_lines};
use sudoku_course::course::{Course, Part};
use sudoku_course::given::Given;
use sudoku_files::{Files, write_all, write_whole};

use super::checksum::checksum_of_files;
use super::locate::is_ungraded;
use super::submission::Layout;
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
    #[serde(with = "StoredProfile")]
    pub profile: Profile,
    /// In the course's order.
    pub packages: Vec<Package>,
    /// The file in `libraries/` for each crate name.
    pub libraries: BTreeMap<String, String>,
}

/// `cargo course` does without serde, so its type is described here.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Profile")]
struct StoredProfile {
    opt_level: String,
    debug_assertions: bool,
    overflow_checks: bool,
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
    /// The rest of what cargo knows about it.
    #[serde(flatten)]
    manifest: BTreeMap<String, Value>,
}

impl Package {
    /// The variables that cargo sets from the manifest.
    pub fn variables(&self) -> Vec<(String, String)> {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let field = |name: &str| match self.manifest.get(name) {
            Some(Value::Array(list)) => list.iter().map(text).collect::<Vec<_>>().join(":"),
            value => value.map(text).unwrap_or_default(),
        };
        let release = self.version.split('+').next().unwrap_or_default();
        let (numbers, pre) = release.split_once('-').unwrap_or((release, ""));
        let fields =
            "authors description homepage license license_file readme repository rust_version";
        let variable = |name: &str| format!("CARGO_PKG_{}", name.to_uppercase());
        ["version_major", "version_minor", "version_patch"]
            .into_iter()
            .zip(numbers.split('.'))
            .chain([
                ("version_pre", pre),
                ("version", &self.version),
                ("name", &self.name),
            ])
            .map(|(name, value)| (variable(name), value.to_owned()))
            .chain(fields.split(' ').map(|name| (variable(name), field(name))))
            .collect()
    }
}

#[derive(Serialize, Deserialize)]
pub struct Dependency {
    pub name: String,
    /// `dev` for a dependency of the tests alone.
    pub kind: Option<String>,
}

fn packages_of(course: &Course) -> Result<Vec<Package>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Package>,
    }
    let mut cargo = cargo_in(&course.root);
    let json = stdout_of(cargo.args(["metadata", "--no-deps", "--format-version=1"]))?;
    Ok(serde_json::from_str::<Metadata>(&json)?.packages)
}

impl Kit {
    pub fn build(course: &Course, dir: &Path) -> Result<Kit> {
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
        // A student waits for these to compile. The grader runs them for everyone, so it optimises them.
        build.args(TEST_TOOLS.iter().flat_map(|tool| {
            ["opt-level=1", "debug-assertions=false"]
                .map(|setting| format!("--config=profile.dev.package.sudoku-{tool}.{setting}"))
        }));
        let messages = json_lines(&stdout_of(&mut build).context("the reference does not build")?);
        let (libraries, profile) = copy_libraries(course, messages, dir)?;

        let rustc = std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
        let ask_rustc = |flag| {
            let answer = stdout_of(Command::new(&rustc).current_dir(&course.root).arg(flag));
            answer.map(|text| text.trim().to_owned())
        };
        let mut packages = packages_of(course)?;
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
        let starter = read_folder(&course.root)?;
        let given = Given::of(&starter, &course);
        Ok(Kit {
            dir,
            course,
            starter,
            given,
            settings: serde_json::from_slice(&settings)?,
        })
    }

    pub fn layout(&self) -> Layout<'_> {
        Layout {
            course: &self.course,
            starter: &self.starter,
            given: &self.given,
        }
    }

    pub fn libraries(&self) -> PathBuf {
        self.dir.join("libraries")
    }

    /// The reference's compiled library for a part.
    pub fn reference(&self, part: &Part) -> PathBuf {
        reference_library(&self.dir, part)
    }
}

pub fn read_folder(path: &Path) -> Result<Files> {
    let mut folder = Archive::open(path, u64::MAX)?;
    let paths = folder.paths().into_iter();
    paths
        .map(|path| folder.read(&path).map(|contents| (path, contents)))
        .collect()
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
            .find(|part| part.crate_name() == target.name)
        {
            Some(part) => {
                profile = message.profile;
                reference_library(dir, part)
            }
            None => dir.join("libraries").join(&name),
        };
        // Cargo may leave a library's metadata out of its `.rlib`.
        let metadata = (file.with_extension("rmeta"), copy.with_extension("rmeta"));
        let metadata = Some(metadata).filter(|(file, _)| file.exists());
        for (file, copy) in metadata.into_iter().chain([(file.clone(), copy)]) {
            let contents = fs::read(&file).with_context(|| format!("cannot read {file:?}"))?;
            write_whole(&copy, contents)?;
        }
        libraries.insert(target.name, name);
    }
    Ok((libraries, profile.context("cargo built none of the parts")?))
}

/// The part's given code and tests, the reference before it, and the tools that they run on.
fn checksum_of_course(course: &Course, index: usize, solved: &Files) -> String {
    let packages = course.parts[..=index]
        .iter()
        .map(|part| part.package.as_str());
    let folders: Vec<String> = packages
        .chain(["data"])
        .map(|name| format!("{name}/"))
        .chain(TEST_TOOLS.map(|tool| format!("tools/{tool}/")))
        .collect();
    let counts = |path: &str| {
        let is_earlier_test =
            path.ends_with("/tests/steps.rs") && !path.starts_with(&folders[index]);
        folders.iter().any(|folder| path.starts_with(folder))
            && !course.parts[index].owns(path)
            && !is_earlier_test
            && !is_ungraded(path)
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
