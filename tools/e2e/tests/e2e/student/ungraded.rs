//! Practice, the student's own tests, and the ending. None of it earns a point or costs one.

use std::fs;

use predicates::prelude::*;
use predicates::str::contains;
use pretty_assertions::assert_eq;
use sudoku_course::originals::ORIGINALS;
use sudoku_course::zip::pack;
use sudoku_files::{Files, write_all};

use crate::common::*;
use crate::desk::*;

const YOURS: &str = "part2-rules/tests/yours.rs";
const QUEENS: &str = "part3-solver/practice/queens.rs";

fn with(mut files: Files, path: &str, text: &str) -> Files {
    files.insert(path.to_owned(), text.into());
    files
}

#[test]
#[ignore = "slow"]
fn practice_is_shown_checked_and_hinted_and_earns_nothing() {
    let desk = Desk::fresh();
    desk.cargo("course check compiler")
        .code(1)
        .stdout(contains("compiler.rs: does not compile"));
    desk.cargo("course check queens")
        .code(1)
        .stdout(contains("queens.rs: not started"));
    desk.cargo("course hint queens --level 2")
        .success()
        .stdout(contains("The idea for \"Practice"));
    let skippable = contains("first   cargo course check compiler").and(contains("passed").not());
    desk.cargo("course").success().stdout(skippable);

    let answers = read_folder(&course().root.join("tools/solutions/practice"));
    let exercises = Files::from([(QUEENS.to_owned(), answers["queens.rs"].clone())]);
    desk.hold(&exercises);
    let status = contains("practice, passed").count(1);
    let unchanged = contains("0 of 100 points").and(contains("Warning").not());
    desk.cargo("course").success().stdout(status.and(unchanged));
    desk.cargo("course check queens").success();

    let endless = "fn f(n: u64) -> u64 { f(n + 1) + 1 }\n#[test]\nfn deep() { f(0); }";
    desk.hold(&with(exercises, QUEENS, endless));
    desk.cargo("course")
        .stdout(contains("practice, not finished").count(1));
    desk.cargo("course check queens")
        .code(1)
        .stdout(contains("The test deep overflowed the stack"));
}

#[test]
#[ignore = "slow"]
fn the_students_own_tests_get_a_line_when_there_is_news_and_never_change_the_verdict() {
    let desk = Desk::fresh();
    let example = String::from_utf8(desk.starter()[YOURS].clone()).unwrap();
    let silent = || contains("Your own tests").not();
    desk.hold(&right("plain"));
    desk.cargo("course check part2").success().stdout(silent());
    for (more, state) in [
        ("#[test] fn mine() { todo!() }", "mine reaches a todo!"),
        ("#[test] fn mine() {}", "all 2 pass"),
        ("#[test] fn mine() { assert_eq!(1, 2) }", "mine fails"),
        ("#[test] fn mine() { loop {} }", "mine: too slow"),
        ("oops", "they do not compile: part2-rules/tests/yours.rs:"),
    ] {
        desk.hold(&with(right("plain"), YOURS, &format!("{example}{more}")));
        let line = contains(format!("({YOURS}, not graded): {state}"));
        let verdict = contains("30 of 30 points").and(contains("Warning").not());
        desk.cargo("course check part2")
            .success()
            .stdout(line.and(verdict));
        if state.ends_with("pass") {
            desk.cargo("course check part2").stdout(silent());
        }
    }
    desk.cargo("course submit")
        .success()
        .stdout(contains("part2: 30 of 30"));
    assert!(read_folder(&desk.root().join("submission.zip"))[YOURS].ends_with(b"oops"));
}

#[test]
#[ignore = "slow"]
#[cfg(target_os = "linux")]
fn an_interrupted_check_leaves_none_of_the_students_tests_running() {
    let desk = Desk::fresh();
    let waits = "#[test] fn mine() { std::process::Command::new(\"sleep\").arg(\"987.6\").status().unwrap(); }";
    desk.hold(&with(right("plain"), YOURS, waits));
    let mut check = desk.command("-q course check part2").spawn().unwrap();
    eventually("the test started", || is_running("sleep\0987.6"));
    check.kill().and_then(|()| check.wait()).unwrap();
    eventually("the test ended", || !is_running("sleep\0987.6"));
}

#[test]
#[ignore = "slow"]
fn a_missing_file_comes_back_and_an_update_renews_only_untouched_ones() {
    let desk = Desk::fresh();
    desk.hold(&with(Files::new(), YOURS, "// Mine"));
    fs::remove_file(desk.root().join(QUEENS)).unwrap();
    desk.cargo("course hint cells").success();
    assert_eq!(read_folder(desk.root())[QUEENS], desk.starter()[QUEENS]);

    let mut originals = read_folder(&desk.root().join(ORIGINALS));
    for path in [YOURS, QUEENS] {
        originals = with(originals, path, "// New");
    }
    let mut newer = desk.starter().clone();
    newer.insert(ORIGINALS.to_owned(), pack(&originals, "").unwrap());
    let folder = fresh_folder("new practice");
    write_all(&folder, &newer).unwrap();
    desk.update_from(&folder, &[]).success();
    let now = read_folder(desk.root());
    assert_eq!(
        (&*now[YOURS], &*now[QUEENS]),
        (&b"// Mine"[..], &b"// New"[..])
    );
}

#[test]
#[ignore = "slow"]
fn the_ending_shows_the_students_placements_beside_those_of_the_extra_credit() {
    let desk = Desk::fresh();
    let rows = |work: &Files| -> Vec<Vec<String>> {
        desk.hold(work);
        let ran = desk
            .cargo("course")
            .success()
            .stdout(contains("docs/projects.md"));
        let text = String::from_utf8_lossy(&ran.get_output().stdout);
        let rows = text.lines().filter(|line| line.contains(".sdk"));
        rows.map(|row| row.split_whitespace().map(str::to_owned).collect())
            .collect()
    };
    let plain = rows(&right("first-empty-cell"));
    assert_eq!(plain[0], ["data1.sdk", "362", "45"]);
    assert_eq!(plain[3][..2], ["very-hard.sdk", "over"]);
    let clever = rows(&model_answer());
    assert!(
        clever.len() == 4 && clever.iter().all(|row| row[1] == row[2]),
        "{clever:?}"
    );
}

#[test]
#[ignore = "slow"]
fn a_damaged_list_of_practice_holds_nothing_up() {
    let desk = Desk::fresh();
    desk.hold(&with(
        Files::new(),
        "tools/course/practice.toml",
        "[[practice]]",
    ));
    let status = desk
        .cargo("course")
        .success()
        .stdout(contains("Next: Cells"));
    status.stderr(contains("practice.toml: line 1: `part` is missing"));
}
