//! What the starter holds.

use std::collections::BTreeMap;
use std::fs;

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use pretty_assertions::assert_eq;
use sudoku_course::given::{AGE_FILE, GIVEN_LIST};
use sudoku_course::originals::ORIGINALS;
use sudoku_files::write_all;

use crate::common::*;
use crate::desk::*;

#[test]
fn a_folder_that_is_not_empty_is_refused() {
    let folder = fresh_folder("occupied");
    fs::write(folder.join("notes.txt"), "mine").unwrap();
    staff()
        .arg("starter")
        .arg(&folder)
        .assert()
        .code(2)
        .stderr(contains("not empty"));
    assert_eq!(read_folder(&folder).len(), 1);
}

#[test]
#[ignore = "slow"]
fn it_holds_no_solution_and_nothing_for_staff() {
    let desk = Desk::fresh();
    let files = desk.starter();
    let forbidden = [
        "staff",
        "tools/lab",
        "reference.rs",
        "solver/choose",
        "benches",
        "grading",
        "formats/tests",
        "tools/solutions",
        "fuzz",
    ];
    assert_eq!(
        files
            .keys()
            .find(|path| forbidden.iter().any(|word| path.contains(word))),
        None
    );
    for path in [
        "docs/book.toml",
        "docs/SUMMARY.md",
        "docs/start.md",
        "play-sudoku/tests/program.rs",
    ] {
        assert!(files.contains_key(path), "{path}");
    }
    for name in ["sudoku-staff", "sudoku-lab", "landlock", "proptest"] {
        for manifest in ["Cargo.lock", "Cargo.toml"] {
            assert!(
                !String::from_utf8_lossy(&files[manifest]).contains(name),
                "{manifest} has {name}"
            );
        }
    }
    let originals = read_folder(&desk.root().join(ORIGINALS));
    for (path, contents) in files.iter().filter(|(path, _)| path.ends_with(".rs")) {
        let has_tests = String::from_utf8_lossy(contents)
            .lines()
            .any(|it| it.trim() == "#[test]");
        assert!(!(path.starts_with("tools/") && has_tests), "{path}");
        assert!(
            originals.get(path).is_none_or(|it| it == contents),
            "{path}"
        );
    }
    for path in [BOARD, MAIN, RULES, SOLVER] {
        let stub = String::from_utf8_lossy(&files[path]);
        let statements = stub
            .lines()
            .map(str::trim)
            .filter(|line| line.ends_with(';') && !line.starts_with("//"));
        let leaked = statements
            .into_iter()
            .find(|line| !line.starts_with("use ") && !line.starts_with("type "));
        assert_eq!(leaked, None);
        assert!(!stub.contains("`choose`"), "{path}");
        assert_eq!(
            stub.matches("fn ").count(),
            stub.matches("todo!(").count(),
            "{path}"
        );
    }
}

#[test]
#[ignore = "needs git"]
fn git_ignores_none_of_its_files() {
    let root = generate("in git", &[]);
    let git = |args: &str| {
        Command::new("git")
            .current_dir(&root)
            .args(args.split(' '))
            .assert()
            .success()
    };
    git("init");
    git("ls-files --others --ignored --exclude-per-directory=.gitignore").stdout("");
}

#[test]
#[ignore = "slow"]
fn it_builds_locked_and_formatted_without_a_warning() {
    let desk = Desk::fresh();
    desk.cargo("check --locked --workspace --all-targets")
        .success()
        .stderr(contains("warning").not());
    // Settings in a folder above it, such as the home folder, must make no difference.
    let above = fresh_folder("home");
    fs::write(above.join(".rustfmt.toml"), "hard_tabs = true").unwrap();
    write_all(&above.join("starter"), desk.starter()).unwrap();
    let mut format = Command::from_std(cargo_at(&above.join("starter"), "fmt --all --check"));
    format.assert().success();
}

#[test]
#[ignore = "slow"]
fn the_first_build_has_no_procedural_macro_and_builds_nothing_twice() {
    let desk = Desk::fresh();
    let mut features_of = BTreeMap::new();
    for packages in [
        "sudoku-course",
        "part1-board -p part2-rules -p part3-solver",
        "part1-board",
        "part3-solver",
    ] {
        let tree = format!("tree --no-dedupe --prefix none --format {{p}}|{{f}} -p {packages}");
        let tree = desk.cargo(&tree).success().get_output().stdout.clone();
        let tree = String::from_utf8(tree).unwrap();
        for (library, features) in tree.lines().filter_map(|line| line.split_once('|')) {
            let first = features_of.entry(library.to_owned());
            assert_eq!(first.or_insert(features.to_owned()), features, "{library}");
            assert!(!library.contains("(proc-macro)"), "{library}");
        }
    }
    assert!(
        features_of
            .keys()
            .any(|name| name.starts_with("assert_cmd"))
    );
}

#[test]
#[ignore = "slow"]
fn a_zip_holds_what_a_folder_does() {
    let zip = fresh_folder("zipped").join("starter.zip");
    staff().arg("starter").arg(&zip).assert().success();
    assert!(zip.is_file());
    let (zipped, desk) = (read_folder(&zip), Desk::fresh());
    let differs = |path: &&String| zipped.get(*path) != desk.starter().get(*path);
    let different: Vec<_> = desk.starter().keys().filter(differs).collect();
    assert_eq!(different, [GIVEN_LIST, ORIGINALS, AGE_FILE]);
    assert!(String::from_utf8_lossy(&zipped["README.md"]).contains("| 40, and 10 extra |"));
}
