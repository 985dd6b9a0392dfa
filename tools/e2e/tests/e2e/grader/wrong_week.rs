//! A download and a `--part` of different weeks.

use predicates::prelude::*;
use predicates::str::contains;
use sudoku_files::Files;

use super::class::*;
use crate::common::*;

const STUDENTS: [&str; 5] = ["a", "b", "c", "d", "e"];

fn through(part: &str, mut files: Files) -> Files {
    files.retain(|path, _| path[..5] <= *part);
    files
}

#[test]
fn last_weeks_download_writes_nothing_though_one_student_is_ahead() {
    let class = Class::new("last week");
    for student in STUDENTS {
        class.hand_in(student, &through("part1", right("plain")));
    }
    class.hand_in("a", &right("plain"));
    let stopped = class.grade("--part part2").code(2);
    stopped.stderr(contains("4 of the 5 hand-ins have not begun part2").and(contains("--confirm")));
    assert!(!class.dir.join("out").exists());
}

#[test]
#[ignore = "slow"]
fn next_weeks_download_needs_confirming_and_can_be_taken_back() {
    let class = Class::new("next week");
    let week_1 = || {
        std::fs::remove_dir_all(class.dir.join("in")).unwrap();
        for student in STUDENTS {
            class.hand_in(student, &through("part1", right("plain")));
        }
        std::fs::remove_file(class.path("a").join(MAIN)).unwrap();
    };
    week_1();
    class.grade("--part part1").success();
    let stored = read_folder(&class.dir.join("out"));

    STUDENTS
        .iter()
        .for_each(|student| class.hand_in(student, &right("plain")));
    class.hand_in("a", &through("part1", model_answer()));
    let stopped = class.grade("--part part1").code(2);
    stopped.stderr(contains("behind 5 of the 5 stored marks"));
    assert!(read_folder(&class.dir.join("out")) == stored);

    let confirmed = class.grade("--part part1 --confirm").success();
    confirmed
        .stderr(contains("look at a: part1 rose from 27 to 30").and(contains("look at b").not()));

    week_1();
    std::fs::remove_dir_all(class.path("e")).unwrap();
    let taken_back = class.grade("--part part1 --confirm").success();
    taken_back.stderr(contains("look at e: is not in this run"));
    assert_eq!(class.marks()["a"], "27,,,,27");
}
