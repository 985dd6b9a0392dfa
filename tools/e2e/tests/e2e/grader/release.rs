//! What earlier releases stored still works. `fixtures/release-1` was written by commit 1b68a6c, and
//! `fixtures/release-2` by 77078a1: do not write them anew with a later one.

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use predicates::prelude::*;
use predicates::str::contains;
use pretty_assertions::assert_eq;
use sudoku_course::cargo::cargo_in;
use sudoku_course::course::Course;
use sudoku_files::write_all;

use super::class::Class;
use super::sites::canvas;
use crate::common::*;

fn stored(name: &str) -> PathBuf {
    let folder = course().root.join("tools/e2e/fixtures/release-1");
    folder.join(name)
}

/// Each student's name and points, as `grades.csv` begins its rows.
fn points_in(marks: &std::path::Path) -> Vec<String> {
    let table = fs::read_to_string(marks.join("grades.csv")).unwrap();
    let rows = table.trim_start_matches('\u{feff}').lines();
    rows.map(|row| row.split(',').take(7).collect::<Vec<_>>().join(","))
        .collect()
}

#[test]
fn their_course_files_open_and_name_only_tests_that_still_exist() {
    let course = course();
    for starter in ["starter.zip", "../release-2/starter.zip"] {
        let text = &read_folder(&stored(starter))["tools/course/course.toml"];
        let released = Course::parse(&course.root, str::from_utf8(text).unwrap()).unwrap();
        for (_, step) in released.steps() {
            let (_, now) = course.step(&step.name).unwrap();
            assert_eq!(now.points, step.points, "{}", step.name);
            let lost = step.tests.iter().find(|test| !now.tests.contains(test));
            assert_eq!(lost, None);
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_second_releases_marks_open_whole_and_its_upload_is_known_as_ours() {
    let class = Class::new("second release");
    let (marks, before) = (
        class.dir.join("out"),
        read_folder(&stored("../release-2/marks.zip")),
    );
    write_all(&marks, &before).unwrap();
    let download = stored("../release-2/submissions.zip");
    fs::copy(download, class.path("submissions.zip")).unwrap();
    let site = canvas(&[
        ("A", 1, 91, "28.00"),
        ("B", 2, 92, "30.00"),
        ("C", 3, 93, ""),
    ]);
    class.week("--part part1", &site).success();
    assert_eq!(class.output("grades.csv").as_bytes(), before["grades.csv"]);

    class.adjust("adjustments.csv", "2,part1,-1,");
    class.week("--part part1", &site).success();
    assert_eq!(class.uploaded("part1"), ["1: 30"]);
}

#[test]
fn a_seed_draws_the_hidden_cases_that_it_drew() {
    let cases = fs::read_to_string(stored("cases-of-seed-1.jsonl")).unwrap();
    staff()
        .args(["cases", "--seed", "1"])
        .assert()
        .stdout(predicates::str::starts_with(cases));
}

#[test]
#[ignore = "slow"]
fn its_marks_open_whole_and_its_right_work_keeps_its_points() {
    let marks = fresh_folder("released marks");
    write_all(&marks, &read_folder(&stored("marks"))).unwrap();
    let grade = |submissions: &[&str], options: &[&str]| {
        let submissions = submissions.iter().map(|name| stored(name));
        let mut grade = staff();
        grade.arg("grade").args(submissions).args(options);
        grade.arg("--out").arg(&marks).assert().success();
        // That student measures a row in bytes, which is wrong, and now costs the step `errors`.
        let mut expected = points_in(&stored("marks"));
        expected[1] = expected[1].replace("30,30,40,10,110", "25,30,40,10,105");
        assert_eq!(points_in(&marks), expected);
    };

    grade(&["finished.zip"], &["--part", "part1"]);
    let feedback = fs::read_to_string(marks.join("students/one-solution/feedback.md")).unwrap();
    assert!(feedback.contains("A day late") && feedback.contains("returned 1 of the"));

    grade(&["finished.zip", "one-solution.zip"], &[]);
}

#[test]
#[ignore = "slow"]
fn its_starter_takes_the_new_one_with_its_own_updater_and_works_afterwards() {
    let (desk, newer) = (fresh_folder("released starter"), fresh_folder("successor"));
    write_all(&desk, &read_folder(&stored("starter.zip"))).unwrap();
    write_all(&desk, &right("plain")).unwrap();
    staff().arg("starter").arg(&newer).assert().success();
    let cargo = |arguments: &str| {
        let mut cargo = Command::from_std(cargo_in(&desk));
        cargo.args(arguments.split(' '));
        // The released profile optimises the tools, which would only make this test slower.
        cargo.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
        cargo.env_remove("CARGO_TARGET_DIR");
        cargo
    };

    cargo("course update").arg(&newer).assert().success();

    let full_marks = contains("100 of 100 points").and(contains("Warning").not());
    cargo("course").assert().success().stdout(full_marks);
    cargo("test --locked").assert().success();
    let played = cargo("run -p play-sudoku data1.sdk").assert();
    played.success().stdout(contains("2 7 8 1 4 5 6 9 3"));
    let now = read_folder(&desk);
    assert!(right("plain").iter().all(|(path, work)| now[path] == *work));
}
