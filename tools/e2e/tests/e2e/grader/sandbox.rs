//! The sandbox as an older kernel has it, and as Gradescope's fallback uses it.

use std::fs;
use std::io::Write;
use std::os::unix::fs::MetadataExt;
use std::process::{Command, Stdio};

use crate::common::*;
use sudoku_files::write_all;

#[test]
#[ignore = "slow"]
fn the_first_landlock_marks_a_class_and_still_hides_the_reference() {
    let class = fresh_folder("first-landlock");
    let peek = format!("include_str!({:?});", course().root.join(RULES));
    let submissions = [
        ("honest", right("plain")),
        ("peeking", with_code_in_is_solved(&peek)),
    ];
    let mut grade = staff();
    grade.env("SUDOKU_FIRST_LANDLOCK", "1").arg("grade");
    for (name, files) in submissions {
        fs::create_dir(class.join(name)).unwrap();
        write_all(&class.join(name), &files).unwrap();
        grade.arg(class.join(name));
    }
    grade
        .args(["--part", "part2", "--out"])
        .arg(class.join("out"));
    grade.assert().success();

    let output = |file| fs::read_to_string(class.join("out").join(file)).unwrap();
    let grades = output("grades.csv");
    assert!(grades.contains("honest,,30,"), "{grades}");
    assert!(grades.contains("peeking,,0,"), "{grades}");
    assert!(output("students/peeking/feedback.md").contains("Permission denied"));
}

/// It starts no other process, which the test would leave behind.
const WAIT_A_MINUTE: &str = "echo started; read -t 60 <> <(:); echo survived";

#[test]
fn confined_work_ends_when_the_grader_does() {
    let scratch = tempfile::tempdir().unwrap();
    let is_root = fs::metadata(&scratch).unwrap().uid() == 0;
    // Only root can become the user nobody.
    for isolation in ["none"].into_iter().chain(is_root.then_some("nobody")) {
        // The shell stands in for the grader. It ends as soon as it has read a line.
        let mut grader = Command::new("sh")
            .args(["-c", r#""$@" & read line"#, "sh"])
            .args([env!("CARGO_BIN_EXE_staff"), "confine", isolation, "compile"])
            .arg(scratch.path())
            .args(["--", "bash", "-c", WAIT_A_MINUTE])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = lines_of(grader.stdout.take());
        assert_eq!(lines.next().as_deref(), Some("started"), "{isolation}");
        writeln!(grader.stdin.take().unwrap()).unwrap();
        grader.wait().unwrap();
        assert_eq!(lines.next(), None, "{isolation}");
    }
}
