//! Ordinary accidents, which must cost a student nothing.

use std::fs::{self, File};
use std::process::Stdio;
use std::time::UNIX_EPOCH;

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use sudoku_files::write_all;

use crate::common::*;
use crate::desk::*;

#[test]
#[ignore = "slow"]
fn a_step_that_passes_tells_of_an_earlier_one_that_fails() {
    let desk = Desk::fresh();
    let told = |step: &str| {
        contains(format!("The earlier step `{step}` now fails"))
            .and(contains("That step passes").not())
    };
    let no_rows = "units.push(Unit::Row(index));";
    desk.hold(&edited(right("plain"), RULES, no_rows, ""));
    for step in ["columns", "2"] {
        let checked = desk.cargo(&format!("course check {step}"));
        checked.success().stdout(told("rows"));
    }
    desk.cargo("course check conflicts")
        .code(1)
        .stdout(contains("Start there: cargo course check rows"));

    let mut work = right("plain");
    work.insert(MAIN.to_owned(), b"fn main() {}".to_vec());
    desk.hold(&work);
    let checked = desk.cargo("course check rows");
    checked.success().stdout(told("main"));

    let stored = "self.cells[row][col] = digit";
    desk.hold(&edited(
        right("plain"),
        BOARD,
        stored,
        "self.cells[col][row] = digit",
    ));
    let failed = desk.cargo("course check can_place").code(1);
    failed.stdout(contains("Start there: cargo course check cells"));
}

#[test]
#[ignore = "slow"]
fn a_wrong_unit_test_does_not_keep_the_graded_tests_from_running() {
    let (desk, mut work) = (Desk::fresh(), right("plain"));
    let wrong = b"#[test] fn mine() { assert!(all_units().is_empty()) }";
    work.get_mut(RULES).unwrap().extend(wrong);
    desk.hold(&work);
    let graded = contains("test rows::two_eights_in_a_row_are_invalid ... ok");
    desk.cargo("test -p part2-rules").success().stdout(graded);
    let own = contains("mine ... FAILED");
    desk.cargo("test -p part2-rules --lib")
        .failure()
        .stdout(own);
}

#[test]
#[ignore = "slow"]
fn an_added_crate_is_refused_at_once_and_restore_takes_it_out() {
    let (desk, manifest) = (Desk::fresh(), "part2-rules/Cargo.toml");
    let work = with_code_in_is_solved("let _ = lexopt::Arg::Short('a');");
    let mut added = work.clone();
    added.extend(only(desk.starter().clone(), manifest));
    let (section, more) = ("\n[dependencies]", "\n[dependencies]\nlexopt = \"0.3\"");
    desk.hold(&edited(added, manifest, section, more));
    let refused = || contains("Added crates are not allowed");
    desk.cargo("course check part2")
        .code(1)
        .stdout(refused().and(contains("adds lexopt")))
        .stdout(contains(", 0 of 30 points"));
    desk.cargo("course submit").success().stdout(refused());

    desk.cargo("course restore").success();
    let now = read_folder(desk.root());
    assert!(now[manifest] == desk.starter()[manifest] && now[RULES] == work[RULES]);
    assert!(now.contains_key(&format!("backup/1/{manifest}")));
    desk.cargo("course check part2")
        .code(1)
        .stdout(refused().and(contains("Warning").not()));
}

#[test]
#[ignore = "slow"]
fn restore_brings_back_what_was_deleted_and_leaves_the_rest() {
    let desk = Desk::fresh();
    desk.hold(&right("chars"));
    let mut before = read_folder(desk.root());
    for path in [RULES, "docs/part1.md", "part1-board/tests/steps.rs"] {
        fs::remove_file(desk.root().join(path)).unwrap();
    }
    desk.cargo("course restore").success();
    before.extend(only(desk.starter().clone(), RULES));
    assert_eq!(desk.first_difference(&before), None);
    desk.cargo("course restore")
        .stdout("No given file was changed.\n");
}

#[test]
#[ignore = "slow"]
fn a_comment_in_windows_1252_is_found_in_the_students_own_file() {
    let desk = Desk::fresh();
    for file in [BOARD, MAIN] {
        let mut work = right("plain");
        work.get_mut(file).unwrap().splice(..0, *b"\n// caf\xe9\n");
        desk.hold(&work);
        let told = contains(format!("{file}:2: this file is not saved as UTF-8"));
        desk.cargo("course check")
            .code(1)
            .stdout(told.and(contains("given file").not()));
    }
}

#[test]
#[ignore = "slow"]
fn a_machine_that_denies_warnings_takes_no_points() {
    let desk = Desk::fresh();
    desk.hold(&with_code_in_is_solved("let forgotten = 1;"));
    desk.cargo("build -p sudoku-course").success();
    // Through cargo, the tools would first be built again with the flag.
    Command::new(built("sudoku-course"))
        .current_dir(desk.root())
        .envs(shared_build())
        .env("RUSTFLAGS", "-Dwarnings")
        .arg("submit")
        .assert()
        .success()
        .stdout(contains("part2: 30 of 30").and(contains("compile").not()));
}

#[test]
#[ignore = "slow"]
fn a_wait_for_another_cargo_is_told() {
    let desk = Desk::fresh();
    desk.cargo("build -p sudoku-course").success();
    let editor = File::create(built("sudoku-course").with_file_name(".cargo-lock")).unwrap();
    editor.lock().unwrap();
    let mut check = std::process::Command::new(built("sudoku-course"));
    check.current_dir(desk.root()).envs(shared_build());
    check.arg("check").stdout(Stdio::null());
    let mut check = check.stderr(Stdio::piped()).spawn().unwrap();
    let mut said = lines_of(check.stderr.take());
    let first = said.next();
    drop(editor);
    assert_eq!(check.wait().unwrap().code(), Some(1));
    assert!(first.unwrap().contains("Waiting for another cargo"));
}

#[test]
#[ignore = "slow"]
fn a_blank_starter_never_passes_on_the_build_of_another_folder() {
    let (desk, other) = (Desk::fresh(), fresh_folder("another student"));
    let test = "test -p part1-board --test steps cells";
    desk.hold(&right("plain"));
    desk.cargo(test).success();
    write_all(&other, desk.starter()).unwrap();
    for path in desk.starter().keys() {
        let file = File::options().write(true).open(other.join(path));
        file.unwrap().set_modified(UNIX_EPOCH).unwrap();
    }
    // Both share their whole build here, as they do with a cargo from before `build-dir`.
    let blank = Command::from_std(cargo_at(&other, test)).assert();
    blank.failure().stdout(contains(" 0 passed"));

    let mut metadata = Command::from_std(cargo_at(&other, "metadata --no-deps"));
    let metadata = metadata.env_remove("CARGO_BUILD_BUILD_DIR").unwrap().stdout;
    let metadata: serde_json::Value = serde_json::from_slice(&metadata).unwrap();
    let build = metadata["build_directory"].as_str();
    assert!(build.is_none_or(|build| build.contains("another student")));
}

#[test]
#[ignore = "slow"]
#[cfg(unix)]
fn an_update_that_stops_half_way_is_finished_by_running_it_again() {
    let (desk, newer) = (Desk::fresh(), fresh_folder("with another tool"));
    let manifest = "tools/zeta/Cargo.toml";
    let mut files: sudoku_files::Files = desk.starter().clone();
    files.insert(manifest.into(), "[package]\nname = \"zeta\"".into());
    files.insert("tools/zeta/src/lib.rs".into(), Vec::new());
    let listed = format!("0 {manifest}\n0 tools/zeta/src/lib.rs\n");
    let list = files.get_mut("tools/course/given.txt").unwrap();
    list.extend(listed.bytes());
    let (section, uses_it) = ("[dependencies]", "[dependencies]\nzeta.path = '../zeta'");
    let files = edited(files, "tools/course/Cargo.toml", section, uses_it);
    write_all(&newer, &files).unwrap();

    desk.hold(&right("plain"));
    // No folder can be made there, not even by root.
    let obstacle = desk.root().join("tools/zeta");
    std::os::unix::fs::symlink("nowhere", &obstacle).unwrap();
    let stopped = desk.update_from(&newer, &[]);
    let (loaded, status) = (desk.cargo("metadata --no-deps"), desk.cargo("course"));
    fs::remove_file(obstacle).unwrap();
    stopped.code(2).stderr(contains("tools/zeta"));
    loaded.failure();
    status
        .code(2)
        .stderr(contains("an update has not finished"));

    desk.update_from(&newer, &[]).success();
    let now = read_folder(desk.root());
    for path in [manifest, ".cargo/config.toml"] {
        assert!(now[path] == files[path], "{path}");
    }
    assert!(!desk.root().join(".course-update").exists() && now[RULES] == right("plain")[RULES]);
    desk.cargo("course check part1").success();
}
