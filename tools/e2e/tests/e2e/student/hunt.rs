//! `cargo course hunt`.

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use sudoku_files::Files;

use crate::common::*;
use crate::desk::{Desk, only};

/// Each part's `yours.rs`, and thorough tests to put in it.
const THOROUGH: [(&str, &str); 3] = [
    (
        "part1-board/tests/yours.rs",
        include_str!("../../../fixtures/hunt/part1.rs"),
    ),
    (
        "part2-rules/tests/yours.rs",
        include_str!("../../../fixtures/hunt/part2.rs"),
    ),
    (
        "part3-solver/tests/yours.rs",
        include_str!("../../../fixtures/hunt/part3.rs"),
    ),
];
const UNSOUND: &str = "count for nothing";

fn hunt_in_part1(desk: &Desk, mut work: Files, tests: &str) -> Assert {
    work.insert(THOROUGH[0].0.to_owned(), tests.into());
    desk.hold(&work);
    desk.cargo("course hunt part1")
}

/// These tests pass on every right solution, so whatever they catch breaks the contract.
#[test]
#[ignore = "slow"]
fn thorough_tests_catch_every_bug_in_solutions_that_are_unlike() {
    let desk = Desk::fresh();
    for name in ["chars", "bytes"] {
        let mut work = right(name);
        for (path, tests) in THOROUGH {
            let example = str::from_utf8(&desk.starter()[path]).unwrap();
            let both = format!("{tests}\nmod example {{\n{example}\n}}");
            work.insert(path.to_owned(), both.into_bytes());
        }
        desk.hold(&work);
        for part in course().parts {
            desk.cargo(&format!("course hunt {}", part.name))
                .append_context("solution", name)
                .success()
                .stdout(contains("Your tests catch 10 of 10 planted bugs."))
                .stdout(contains("None got away").and(contains(UNSOUND).not()));
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_example_of_the_latest_finished_part_catches_one_bug() {
    let desk = Desk::fresh();
    desk.cargo("course hunt")
        .code(2)
        .stderr(contains("part1 must pass its required steps first"))
        .stderr(contains("cargo course check cells"));

    let mut work = only(right("plain"), "part1");
    desk.hold(&work);
    desk.cargo("course hunt part2")
        .code(2)
        .stderr(contains("part2 must pass"));
    desk.cargo("course hunt part4")
        .code(2)
        .stderr(contains("the parts are part1, part2, part3"));

    for (part, caught, escaped) in [
        ("part1", "swaps rows and columns", "missing file"),
        ("part2", "only neighbouring cells", "two empty cells"),
        ("part3", "does not keep the givens", "never filled"),
    ] {
        work.extend(only(right("plain"), part));
        desk.hold(&work);
        desk.cargo("course hunt")
            .success()
            .stdout(contains(format!("Hunting with {part}")))
            .stdout(contains("Your tests catch 1 of 10 planted bugs."))
            .stdout(contains(caught).and(contains(escaped).not()))
            .stdout(contains("One that got away: "));
    }
}

#[test]
#[ignore = "slow"]
fn a_test_that_fails_on_right_code_is_named_and_counts_for_nothing() {
    let desk = Desk::fresh();
    let tests = r#"
        #[test] fn wrong() { assert!("".parse::<part1_board::SudokuBoard>().is_ok()) }
        #[test] fn loops() { loop {} }
        #[test] fn exits() { std::process::exit(3) }
        #[test] fn passes_once() { std::fs::create_dir(concat!(env!("CARGO_TARGET_TMPDIR"), "/a")).unwrap() }
        #[test] #[ignore] fn unfinished() { todo!() }
        #[test] #[should_panic] fn outside() { part1_board::SudokuBoard::empty().get(9, 0); }
    "#;
    hunt_in_part1(&desk, right("plain"), tests)
        .success()
        .stdout(contains(format!(
            "{UNSOUND}:\n  ✗ exits\n  ✗ loops (stopped after 2 seconds)\n  ✗ wrong\n  ✗ passes_once\n"
        )))
        .stdout(contains("Your tests catch 0 of 10 planted bugs."));

    hunt_in_part1(&desk, right("plain"), "\nfn half() -> u8 { 0.5 }")
        .code(2)
        .stderr(contains("yours.rs does not compile").and(contains("yours.rs:2:")));
}

#[test]
#[ignore = "slow"]
fn tests_may_use_the_students_program_and_whatever_else_their_board_has() {
    let extras = "impl SudokuBoard {
        pub fn of_rows(rows: &[&str]) -> Option<Self> { rows.concat().parse().ok() }
        pub fn into_bytes(self) -> [[u8; 9]; 9] { self.0 }";
    let work = edited(right("bytes"), BOARD, "impl SudokuBoard {", extras);
    let tests = r#"
        use assert_cmd::Command;
        use part1_board::SudokuBoard;

        #[test]
        fn extras() {
            let board = SudokuBoard::default();
            assert_eq!(board.into_bytes(), board.into_bytes());
            assert_eq!(SudokuBoard::of_rows(&[]), None);
        }

        #[test]
        fn loops_on_a_bug() {
            while ".........\r\n".repeat(9).parse::<SudokuBoard>().is_err() {}
        }

        #[test]
        fn found_when_compiled() {
            let mut program = assert_cmd::cargo::cargo_bin_cmd!("part1-board");
            program.arg("nowhere.sdk").assert().failure();
        }

        #[test]
        fn found_when_run() {
            let mut program = Command::cargo_bin("part1-board").unwrap();
            let run = program.arg("../data/bad-character.sdk").assert();
            run.stdout(predicates::str::contains("bad-character.sdk"));
        }
    "#;
    hunt_in_part1(&Desk::fresh(), work, tests)
        .success()
        .stdout(contains(UNSOUND).not())
        .stdout(contains("is accepted\n      caught by extras"))
        .stdout(contains("is refused\n      caught by loops_on_a_bug"))
        .stdout(contains("empty board\n      caught by found_when_compiled"))
        .stdout(contains("name the file\n      caught by found_when_run"));
}
