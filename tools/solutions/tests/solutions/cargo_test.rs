//! What a student sees of plain `cargo test`.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::workspace::WORKSPACE;

fn output_of(tests: &mut Command) -> (bool, String) {
    let output = tests.output().unwrap();
    (
        output.status.success(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

/// The tests that have a message.
fn explained(output: &str) -> Vec<&str> {
    let headings = output.lines().filter_map(|line| line.strip_prefix("---- "));
    headings
        .map(|line| line.trim_end_matches(" stdout ----"))
        .collect()
}

#[test]
#[ignore = "slow"]
fn only_the_first_failure_of_the_course_is_explained() {
    for threads in ["--test-threads=1", "--test-threads=8"] {
        let mut tests = WORKSPACE.tests("the last column is skipped", "part2-rules");
        let (passed, output) = output_of(tests.arg(threads));
        assert!(
            !passed
                && output
                    .contains("test conflicts::a_repeat_gives_its_unit_digit_and_cells ... FAILED")
        );
        assert_eq!(
            explained(&output),
            ["columns::a_repeat_in_a_column_is_invalid"]
        );
        for words in [
            "Start here: `columns` is the first step that fails.",
            "misses those in column 9, and finds all the others.",
            "Read docs/part2.md, \"Columns\". If you are stuck: cargo course hint columns, or cargo course why",
        ] {
            assert_eq!(output.matches(words).count(), 1, "{words}\n{output}");
        }
        assert!(output.lines().count() < 80, "{output}");
    }
}

#[test]
#[ignore = "slow"]
fn a_step_or_a_test_that_is_run_alone_is_explained() {
    let example = "columns::other_digits_may_stand_between_the_two";
    for (filter, test) in [
        (
            "conflicts::",
            "conflicts::a_repeat_gives_its_unit_digit_and_cells",
        ),
        (example, example),
    ] {
        let mut tests = WORKSPACE.tests("the last column is skipped", "part2-rules");
        let (_, output) = output_of(tests.arg(filter));
        assert_eq!(explained(&output), [test]);
    }
}

#[test]
#[ignore = "slow"]
fn extra_credit_is_explained_when_it_is_asked_for() {
    let (passed, _) = output_of(&mut WORKSPACE.tests("plain", "part3-solver"));
    assert!(passed);
    let (_, output) = output_of(WORKSPACE.tests("plain", "part3-solver").arg("--ignored"));
    assert_eq!(
        explained(&output),
        ["fewest_candidates::a_hard_puzzle_takes_few_placements"]
    );
}

#[test]
#[ignore = "slow"]
fn tests_that_run_in_place_share_no_file() {
    let mut tests = WORKSPACE.tests("plain", "part1-board");
    let (passed, output) = output_of(tests.env("SUDOKU_NO_LIMITS", "1").arg("--test-threads=16"));
    assert!(passed, "{output}");
}

/// The copy's program is no program, so a test that passed would have run the one in the old place.
#[test]
#[ignore = "slow"]
fn tests_that_were_moved_run_the_program_that_moved_with_them() {
    let built = &WORKSPACE.executables["part1-board"];
    let moved = Path::new(env!("CARGO_TARGET_TMPDIR")).join("moved");
    let tests = moved.join("deps").join(built.file_name().unwrap());
    let _ = fs::remove_dir_all(&moved);
    fs::create_dir_all(moved.join("deps")).unwrap();
    fs::hard_link(built, &tests).unwrap();
    let program = moved.join(format!("part1-board{EXE_SUFFIX}"));
    fs::write(&program, "").unwrap();

    let (passed, output) = output_of(Command::new(tests).arg("main::the_program_prints_the_board"));
    assert!(
        !passed && output.contains(&format!("cannot run {program:?}")),
        "{output}"
    );
}
