//! What compiles for a student compiles for the grader. These tests are slow and `#[ignore]`d.

use std::path::Path;
use std::{env, fs};

use super::class::*;
use crate::common::*;
use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use pretty_assertions::assert_eq;
use serde_json::Value;
use sudoku_files::{Files, write_all};

fn with_start(mut files: Files, path: &str, start: &str) -> Files {
    files.get_mut(path).unwrap().splice(..0, start.bytes());
    files
}

#[test]
#[ignore = "slow"]
fn students_code_gets_what_cargo_and_their_disk_gave_it() {
    let class = Class::new("as cargo");
    // Cargo gives this test the same variables, and staff shares the parts' version and licence.
    let mut names: Vec<String> = env::vars().map(|(name, _)| name).collect();
    names.retain(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"));
    assert!(names.len() > 10);
    let others = "CARGO CARGO_BIN_NAME CARGO_CRATE_NAME CARGO_PRIMARY_PACKAGE";
    names.extend(others.split(' ').map(str::to_owned));
    let variables = names.iter().map(|name| format!("env!({name:?}),"));
    let main = format!(
        r#"const _: &[&str] = &[{}];
        const _: () = assert!(matches!(env!("CARGO_PKG_VERSION_MINOR").as_bytes(), b"{}"));
        const _: () = assert!(matches!(env!("CARGO_BIN_NAME").as_bytes(), b"part1-board"));
        const _: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../readme.md"));
        const _: &str = include_str!("..\\..\\data\\Data1.sdk");"#,
        variables.collect::<String>(),
        env!("CARGO_PKG_VERSION_MINOR"),
    );
    let mut files = right("plain");
    files.get_mut(MAIN).unwrap().extend(main.bytes());
    files.get_mut(BOARD).unwrap().extend(b"mod helpers;");
    let handout = "#![doc = include_str!(\"../../docs/part1.md\")]\n";
    let others = [
        ("part1-board/src/Board/Helpers.rs", "mod Inner;"),
        ("part1-board/src/Board/helpers/inner.rs", ""),
        ("part1-board/tests/yours.rs", "does not compile"),
        ("part1-board/practice/ownership.rs", "does not compile"),
    ];
    class.hand_in("own", &with(with_start(files, BOARD, handout), &others));
    let mut peeking = right("plain");
    let peek = b"const _: &str = include_str!(\"../tests/reference.rs\");";
    peeking.get_mut(BOARD).unwrap().extend(peek);
    class.hand_in("peeking", &peeking);

    let graded = class.grade("--part part1").success();
    graded.stderr(contains("look at").not());
    class.assert_marks(&[("own", "30,,,,30"), ("peeking", "0,,,,0")]);
    assert!(!class.feedback("own").contains("Ignored"));

    // Jenkins's schema has no `skipped` on the root, and no properties in a case.
    let junit = class.output("students/own/junit.xml");
    assert!(junit.contains(r#"<testsuites name="own" tests="6" failures="0" errors="0">"#));
    let (before_cases, cases) = junit.split_once("<testcase").unwrap();
    assert!(before_cases.contains(r#"<property name="points.main" value="3"/>"#));
    assert!(!cases.contains("<propert"));
}

/// The autograder keeps its kit, so a test can change the course without building it again.
fn autograder(stage: &str, dir: &Path) -> Command {
    let mut staff = staff();
    staff.args(["autograder", stage, "--seed=1", "--part=part2", "--kit"]);
    staff.arg(dir.join("kit"));
    staff
}

fn part_2_of(submission: &Files, dir: &Path) -> Value {
    let (folder, results) = (tempfile::tempdir().unwrap(), dir.join("results.json"));
    write_all(folder.path(), submission).unwrap();
    let mut run = autograder("run", dir);
    run.arg(folder.path()).arg(&results).assert().success();
    serde_json::from_slice(&fs::read(results).unwrap()).unwrap()
}

#[test]
#[ignore = "slow"]
fn a_function_of_an_optional_step_costs_no_other_step() {
    let dir = fresh_folder("optional step");
    autograder("setup", &dir).assert().success();
    let root = dir.join("kit/starter");
    let mut starter = read_folder(&root);
    let step = |name: &str, file: &str, todos: &str| {
        format!(
            "[[part.step]]\nname = '{name}'\ntitle = ''\nfile = '{file}'\npoints = 2\n\
             extra_credit = true\ntests = ['works']\nhints = ['', '', '']\n{todos}\n"
        )
    };
    let (file, lib) = ("tools/course/course.toml", "part2-rules/src/lib.rs");
    for (before, step) in [
        ("part2", step("turning", BOARD, "todo.turned = ''")),
        (
            "part3",
            step("more", RULES, "todo.spare = ''\ntodo.worst = ''"),
        ),
    ] {
        let part = format!("[[part]]\nname = \"{before}\"");
        starter = edited(starter, file, &part, &(step + &part));
    }
    for (path, after, new) in [
        (BOARD, "impl SudokuBoard {", "pub fn turned(&self) {}"),
        (
            RULES,
            "for SudokuBoard {",
            "fn worst(&self) -> Bound<u8> {}",
        ),
        (
            RULES,
            "use crate::",
            "Unit as _; use std::ops::Bound; pub fn spare() {} use crate::",
        ),
        (
            lib,
            "pub trait Rules {",
            "fn worst(&self) -> std::ops::Bound<u8>;",
        ),
        (lib, "mod rules;", "pub use rules::spare;"),
        (
            "part1-board/src/lib.rs",
            "mod board;",
            "const _: fn(&SudokuBoard) = SudokuBoard::turned;",
        ),
    ] {
        starter = edited(starter, path, after, &format!("{after}{new}"));
    }
    let tests = starter.get_mut("part2-rules/tests/steps.rs").unwrap();
    tests.extend(b"mod more { #[test] fn works() { super::supervised(part2_rules::spare); } }");
    write_all(&root, &starter).unwrap();

    let skipped = part_2_of(&right("plain"), &dir);
    assert_eq!(skipped["score"], 30, "{skipped}");
    assert!(contains("Not started").eval(&skipped["tests"][6].to_string()));

    assert!(!skipped["output"].to_string().contains("reference"));

    assert_eq!(skipped["tests"][0]["visibility"], "visible");

    let mut clashing = right("plain");
    (clashing.get_mut(RULES).unwrap()).extend(b"fn spare(_: u8) {}");
    let clashing = part_2_of(&clashing, &dir).to_string();
    assert!(clashing.contains("NOT GRADED") && clashing.contains("optional step more"));

    write_all(&root, &edited(starter, file, "todo.spare = ''", "")).unwrap();
    let unlisted = part_2_of(&right("plain"), &dir).to_string();
    assert!(unlisted.contains("NOT GRADED") && unlisted.contains("starter does not compile"));
}

#[test]
#[ignore = "slow"]
fn a_library_may_keep_its_metadata_in_a_file_of_its_own() {
    let dir = fresh_folder("metadata");
    autograder("setup", &dir).assert().success();
    let reference = dir.join("kit/reference/part1-board");
    assert!(reference.join("libpart1_board.rmeta").exists());
    let libraries = read_folder(&dir.join("kit/libraries"));
    let anyhow = libraries.keys().find(|name| name.starts_with("libanyhow"));
    // The flag is not stable yet, but it is what cargo is about to pass.
    Command::new("rustc")
        .current_dir(dir.join("kit/libraries"))
        .env("RUSTC_BOOTSTRAP", "1")
        .arg(course().root.join("part1-board/src/lib.rs"))
        .args([
            "--crate-type=lib",
            "--crate-name=part1_board",
            "--edition=2024",
        ])
        .args(["--emit=link,metadata", "-Zembed-metadata=no", "--out-dir"])
        .arg(&reference)
        .arg(format!("--extern=anyhow={}", anyhow.unwrap()))
        .assert()
        .success();

    let on_reference = part_2_of(&with(right("plain"), &[(BOARD, "fn oops(")]), &dir);
    assert_eq!(on_reference["score"], 30, "{on_reference}");
}
