//! `cargo course update`.

use std::fs;
use std::path::Path;

use predicates::prelude::*;
use predicates::str::contains;
use pretty_assertions::assert_eq;
use sudoku_course::zip::write_zip;
use sudoku_files::{Files, write_all};

use crate::common::*;
use crate::desk::*;

#[test]
#[ignore = "slow"]
fn update_replaces_given_files_and_loses_nothing() {
    let desk = Desk::fresh();
    let steps = "part2-rules/tests/steps.rs";
    let mut work = right("chars");
    work.insert("data/easy.sdk".to_owned(), b"my own notes".to_vec());
    work.insert(
        "data/hard.sdk".to_owned(),
        String::from_utf8_lossy(&desk.starter()["data/hard.sdk"])
            .replace('\n', "\r\n")
            .into(),
    );
    desk.hold(&work);
    desk.cargo("course check part2")
        .success()
        .stdout(contains("  data/easy.sdk").and(contains("hard.sdk").not()));

    let mut newer = edited(
        desk.starter().clone(),
        steps,
        "fn two_eights_in_a_row_are_invalid() {",
        "fn two_eights_in_a_row_are_invalid() { supervised(|| panic!(\"mended\"));",
    );
    // As `zip -r starter.zip *` would make it, from a folder that has been used.
    newer.retain(|path, _| !path.starts_with('.'));
    newer.insert("part1-board/src/stray.rs".to_owned(), Vec::new());
    let zip = fresh_folder("newer").join("starter.zip");
    write_zip(
        &zip,
        &newer
            .into_iter()
            .map(|(path, contents)| (format!("week 2/{path}"), contents))
            .collect(),
        "",
    )
    .unwrap();
    desk.update_from(&zip, &["--take", "part1"])
        .code(2)
        .stderr(contains("no solution for part1"));
    desk.update_from(&zip, &[])
        .success()
        .stdout(contains(format!("wrote    {steps}")));
    desk.cargo("course check part2")
        .code(1)
        .stdout(contains("mended").and(contains("Warning").not()));
    let now = read_folder(desk.root());
    assert_eq!(now["backup/1/data/easy.sdk"], b"my own notes");
    assert!(now.contains_key(".gitignore") && !now.contains_key("part1-board/src/stray.rs"));
    assert!(
        right("chars")
            .iter()
            .all(|(path, contents)| now[path] == *contents)
    );
    desk.update_from(&desk.root().join("docs"), &[])
        .code(2)
        .stderr(contains("as a starter"));
}

#[test]
#[ignore = "slow"]
fn a_student_who_fell_behind_can_take_a_solved_part() {
    let desk = Desk::fresh();
    let solved = generate("solved through part 2", &["--solved-through", "part2"]);
    assert_eq!(read_folder(&solved)[SOLVER], desk.starter()[SOLVER]);
    desk.hold(&right("bytes"));
    desk.update_from(&solved, &["--take", "part2"]).success();
    let now = read_folder(desk.root());
    assert_eq!(
        (&now[RULES], &now[BOARD]),
        (&read_folder(&solved)[RULES], &right("bytes")[BOARD])
    );
    assert_eq!(
        read_folder(&desk.root().join("backup/1")),
        only(right("bytes"), "part2")
    );
    desk.cargo("course check").success();
}

#[test]
#[ignore = "slow"]
fn the_workspace_itself_is_no_starter() {
    let desk = Desk::fresh();
    desk.hold(&Files::from([(
        "data/easy.sdk".to_owned(),
        b"edited".to_vec(),
    )]));
    let before = read_folder(desk.root());
    for itself in [Path::new("."), &desk.root().join("docs/..")] {
        desk.update_from(itself, &[])
            .code(2)
            .stderr(contains("this workspace itself"));
    }
    assert_eq!(desk.first_difference(&before), None);
}

#[test]
#[ignore = "slow"]
fn a_starter_that_is_older_or_mended_by_hand_is_taken_with_a_warning() {
    let desk = Desk::fresh();
    let (handout, mended, original) = (
        "docs/part2.md",
        fresh_folder("mended"),
        fresh_folder("as written"),
    );
    write_all(&original, desk.starter()).unwrap();
    write_all(&mended, desk.starter()).unwrap();
    fs::write(mended.join(handout), "by hand").unwrap();

    let named = contains(format!("changed by hand:\n  {handout}\n")).and(contains("older").not());
    desk.update_from(&mended, &[]).success().stdout(named);
    desk.update_from(&original, &[])
        .success()
        .stdout(contains("Warning").not());
    let now = read_folder(desk.root());
    assert_eq!(now[&format!("backup/1/{handout}")], desk.starter()[handout]);
    assert_eq!(now[&format!("backup/2/{handout}")], b"by hand");

    let newer = generate("written later", &[]);
    desk.update_from(&newer, &[])
        .success()
        .stdout("You are up to date.\n");
    desk.update_from(&original, &[])
        .success()
        .stdout(contains("is older"));
}

#[test]
#[ignore = "slow"]
#[cfg(unix)]
fn work_behind_a_link_is_backed_up_before_a_solution_is_taken() {
    let desk = Desk::fresh();
    let solved = generate("solved through part 1", &["--solved-through", "part1"]);
    desk.hold(&right("bytes"));
    let (sources, moved) = (
        desk.root().join("part1-board/src"),
        desk.root().join("synced"),
    );
    fs::rename(&sources, &moved).unwrap();
    std::os::unix::fs::symlink(&moved, &sources).unwrap();
    let updated = desk.update_from(&solved, &["--take", "part1"]);
    fs::remove_file(&sources).unwrap();
    fs::rename(&moved, &sources).unwrap();
    updated.success();
    let kept = read_folder(&desk.root().join("backup/1"));
    assert_eq!(kept, only(right("bytes"), "part1"));
}

/// The sample was written by commit 77078a1: do not write it anew with a later one.
#[test]
#[ignore = "slow"]
fn the_last_releases_starter_takes_this_one_with_its_own_updater() {
    let (desk, newer) = (Desk::fresh(), fresh_folder("successor"));
    write_all(&newer, desk.starter()).unwrap();
    let released = read_folder(
        &course()
            .root
            .join("tools/e2e/fixtures/release-2/starter.zip"),
    );
    let (yours, queens) = (
        "part3-solver/tests/yours.rs",
        "part3-solver/practice/queens.rs",
    );
    let mut work = right("chars");
    work.insert(yours.into(), [&released[yours][..], b"// Mine"].concat());
    let answer = fs::read(course().root.join("tools/solutions/practice/queens.rs"));
    work.insert(queens.into(), answer.unwrap());
    desk.hold_only(released.into_iter().chain(work.clone()).collect());

    desk.update_from(&newer, &[]).success();

    for gone in ["tools/guard", "tools/testkit", "backup"] {
        assert!(!desk.root().join(gone).exists(), "{gone}");
    }
    desk.cargo("course")
        .success()
        .stdout(contains("100 of 100 points").and(contains("Warning").not()))
        .stdout(
            contains("practice, passed")
                .count(1)
                .and(contains("not finished").not()),
        );
    desk.cargo("test --locked -p part3-solver --test yours")
        .success();
    let mut wanted = desk.starter().clone();
    wanted.extend(work);
    assert_eq!(desk.first_difference(&wanted), None);
}
