//! One workspace, built once, that holds every known solution.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use sudoku_files::{Files, read_tree, with_lf, write_all};
use sudoku_runner::{Outcome, run_step};
use sudoku_solutions::{mistakes, variations};
use toml_edit::{Array, DocumentMut, value};

use crate::course::{COURSE, repository};
use crate::switch::{SOLUTION, switched};

/// The whole solutions in `right/`, and the steps of extra credit that each earns.
pub const STYLES: [(&str, &[&str]); 2] = [
    ("chars", &[]),
    ("bytes", &["fewest_candidates", "fewest_places"]),
];
/// What the graded tests need, beside the parts.
const TOOLS: [&str; 5] = ["checks", "grid", "moves", "runner", "words"];

pub static WORKSPACE: LazyLock<Workspace> = LazyLock::new(Workspace::build);

pub struct Workspace {
    pub root: PathBuf,
    /// The executable of each package's graded tests.
    pub executables: BTreeMap<String, PathBuf>,
}

impl Workspace {
    fn build() -> Workspace {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("solutions");
        let mut files = given_files();
        let solutions = solutions();
        for path in COURSE.parts.iter().flat_map(|part| &part.owned) {
            files.extend(switched(path, &solutions));
        }
        // Cargo builds again whatever was written, and it finds a file that is left over.
        let old = read_tree(&root, "", |path| path.starts_with("part"));
        for path in old
            .unwrap()
            .keys()
            .filter(|path| !files.contains_key(*path))
        {
            fs::remove_file(root.join(path)).unwrap();
        }
        files.retain(|path, contents| fs::read(root.join(path)).ok().as_ref() != Some(contents));
        write_all(&root, &files).unwrap();

        let mut workspace = Workspace {
            root,
            executables: BTreeMap::new(),
        };
        let mut build = workspace.cargo_test("plain");
        let built = build
            .args(["--no-run", "--message-format=json-render-diagnostics"])
            .output()
            .unwrap();
        assert!(
            built.status.success(),
            "{}",
            String::from_utf8_lossy(&built.stderr)
        );
        for message in serde_json::Deserializer::from_slice(&built.stdout).into_iter() {
            let message: serde_json::Value = message.unwrap();
            if message["target"]["name"] == "steps" {
                let manifest = Path::new(message["manifest_path"].as_str().unwrap());
                let package = manifest.parent().unwrap().file_name().unwrap();
                let executable = message["executable"].as_str().unwrap();
                workspace
                    .executables
                    .insert(package.display().to_string(), executable.into());
            }
        }
        workspace
    }

    fn cargo_test(&self, solution: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&self.root).env(SOLUTION, solution);
        cargo.env(
            "CARGO_TARGET_DIR",
            self.root.with_file_name("solutions-target"),
        );
        cargo.args(["test", "--offline", "--test=steps"]);
        cargo
    }

    /// A package's graded tests, as `cargo test` starts them.
    pub fn tests(&self, solution: &str, package: &str) -> Command {
        let mut command = Command::new(&self.executables[package]);
        command
            .current_dir(self.root.join(package))
            .env(SOLUTION, solution);
        command
    }

    pub fn check(&self, solution: &str, step: &str) -> Outcome {
        self.check_with(solution, step, &COURSE.step(step).1.tests)
    }

    pub fn check_with(&self, solution: &str, step: &str, tests: &[String]) -> Outcome {
        let launcher = |_: &Path| self.tests(solution, &COURSE.step(step).0.package);
        run_step(&launcher, step, tests, &[]).unwrap()
    }
}

/// Each by its name, with the plain one first.
fn solutions() -> Vec<(String, Files)> {
    let read = |folder: &str| {
        read_tree(
            &repository().join("tools/solutions").join(folder),
            "",
            |_| true,
        )
        .unwrap()
    };
    let plain = read("plain");
    let edited = |name: String, file: &str, edits: &[(String, String)]| {
        let mut text = String::from_utf8(with_lf(&plain[file])).unwrap();
        for (from, to) in edits {
            assert!(text.contains(from), "{name}: {file} has no {from:?}");
            text = text.replacen(from, to, 1);
        }
        let mut files = plain.clone();
        files.insert(file.to_owned(), text.into());
        (name, files)
    };
    let mut all = vec![("plain".to_owned(), plain.clone())];
    all.extend(STYLES.map(|(name, _)| (name.to_owned(), read(&format!("right/{name}")))));
    all.extend(
        variations()
            .into_iter()
            .map(|it| edited(it.name, &it.file, &it.edits)),
    );
    all.extend(
        mistakes()
            .into_iter()
            .map(|it| edited(it.name, &it.file, &it.edits)),
    );
    let names: BTreeMap<&String, ()> = all.iter().map(|it| (&it.0, ())).collect();
    assert_eq!(names.len(), all.len(), "two solutions have the same name");
    all
}

/// The parts without the reference's answers, and what their tests need.
fn given_files() -> Files {
    let root = repository();
    let owned = COURSE.parts.iter().flat_map(|part| &part.owned);
    let is_given = |path: &str| {
        !owned
            .clone()
            .any(|file| path.starts_with(file.trim_end_matches(".rs")))
    };
    let packages = COURSE.parts.iter().map(|part| part.package.clone());
    let folders = packages
        .clone()
        .chain(TOOLS.map(|tool| format!("tools/{tool}")));
    let mut files = Files::new();
    for folder in folders.chain(["data".to_owned()]) {
        files.extend(read_tree(&root, &folder, is_given).unwrap());
    }
    for path in ["Cargo.lock", "tools/course/course.toml"] {
        files.insert(path.to_owned(), fs::read(root.join(path)).unwrap());
    }
    let mut manifest: DocumentMut = fs::read_to_string(root.join("Cargo.toml"))
        .unwrap()
        .parse()
        .unwrap();
    for list in ["members", "default-members"] {
        manifest["workspace"][list] = value(Array::from_iter(packages.clone()));
    }
    files.insert("Cargo.toml".to_owned(), manifest.to_string().into());
    files
}
