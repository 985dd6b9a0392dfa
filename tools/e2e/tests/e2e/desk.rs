//! A student's folder, in which the tests take turns.

use std::fs;
use std::path::{Path, PathBuf};
use std::process;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use sudoku_course::cargo::cargo_in;
use sudoku_course::rustc::executable;
use sudoku_files::{Files, walk, write_all};

use crate::common::*;

/// One starter serves all tests in turn, so that its tools are built once.
static STARTER: LazyLock<Mutex<(PathBuf, Files)>> = LazyLock::new(|| {
    let root = generate("the élève's starter", &[]);
    let files = read_folder(&root);
    Mutex::new((root, files))
});

pub fn generate(name: &str, options: &[&str]) -> PathBuf {
    let root = fresh_folder(name);
    staff()
        .arg("starter")
        .arg(&root)
        .args(options)
        .assert()
        .success();
    root
}

pub struct Desk(MutexGuard<'static, (PathBuf, Files)>);

impl Desk {
    pub fn fresh() -> Desk {
        let desk = Desk(STARTER.lock().unwrap_or_else(PoisonError::into_inner));
        desk.hold(&Files::new());
        desk
    }

    pub fn root(&self) -> &Path {
        &self.0.0
    }

    /// The files as they were handed out.
    pub fn starter(&self) -> &Files {
        &self.0.1
    }

    /// Makes it the starter with these files laid over it, and touches only what has to change.
    pub fn hold(&self, work: &Files) {
        let mut wanted = self.0.1.clone();
        wanted.retain(|path, _| {
            !work.contains_key(&path.replace(".rs", "/mod.rs")) || !path.ends_with(".rs")
        });
        wanted.extend(work.clone());
        self.hold_only(wanted);
    }

    /// Nothing that an earlier test made is left, not even a link or an empty folder.
    pub fn hold_only(&self, mut wanted: Files) {
        let is_a_folder = |path: &str| wanted.keys().any(|it| it.starts_with(&format!("{path}/")));
        let mut same = Vec::new();
        walk(self.root(), |path, place, kind| {
            if kind.is_dir() && (path == "target" || is_a_folder(path)) {
                return Ok(path != "target");
            } else if kind.is_dir() {
                fs::remove_dir_all(place)?;
            } else if kind.is_file() && wanted.get(path) == Some(&fs::read(place)?) {
                same.push(path.to_owned());
            } else {
                fs::remove_file(place)?;
            }
            Ok(false)
        })
        .unwrap();
        wanted.retain(|path, _| !same.contains(path));
        write_all(self.root(), &wanted).unwrap();
    }

    /// A path at which the folder is not as expected.
    pub fn first_difference(&self, expected: &Files) -> Option<String> {
        let now = read_folder(self.root());
        let differs = |path: &&String| now.get(*path) != expected.get(*path);
        now.keys().chain(expected.keys()).find(differs).cloned()
    }

    pub fn command(&self, arguments: &str) -> process::Command {
        cargo_at(self.root(), arguments)
    }

    pub fn cargo(&self, arguments: &str) -> Assert {
        Command::from_std(self.command(arguments)).assert()
    }

    pub fn update_from(&self, starter: &Path, options: &[&str]) -> Assert {
        Command::from_std(self.command("course update"))
            .arg(starter)
            .args(options)
            .assert()
    }
}

/// Every folder builds in one place, so that the libraries from outside are compiled once.
pub fn shared_build() -> [(&'static str, PathBuf); 2] {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("starter-target");
    ["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"].map(|name| (name, folder.clone()))
}

/// One of the starter's programs.
pub fn built(program: &str) -> PathBuf {
    shared_build()[0].1.join("debug").join(executable(program))
}

pub fn cargo_at(root: &Path, arguments: &str) -> process::Command {
    let mut cargo = cargo_in(root);
    cargo
        .args(arguments.split_whitespace())
        .envs(shared_build());
    cargo.envs([("CARGO_TERM_COLOR", "never"), ("RUST_BACKTRACE", "1")]);
    cargo
}

pub fn only(files: Files, prefix: &str) -> Files {
    files
        .into_iter()
        .filter(|(path, _)| path.starts_with(prefix))
        .collect()
}
