//! What the graded tests say to wrong solutions, and to right ones. These tests build each in a
//! starter, so they are slow and `#[ignore]`d; `.ci/run` runs them.
//!
//! To read the messages of the mistakes whose names hold some words:
//! `MISTAKE="these words|or those" cargo test -p sudoku-staff --test mistakes every_mistake -- --ignored --nocapture`

mod common;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use assert_cmd::prelude::*;
use common::*;
use predicates::str::contains;
use sudoku_checks::runner::{Outcome, Verdict, run_step};
use sudoku_course::cargo::cargo_in;
use sudoku_course::files::{Files, write_all};

/// One starter serves all tests in turn, so that its tools are built once.
static STARTER: LazyLock<Mutex<PathBuf>> = LazyLock::new(|| {
    let root = fresh_folder("mistakes");
    staff().arg("starter").arg(&root).assert().success();
    Mutex::new(root)
});

struct Desk(MutexGuard<'static, PathBuf>);

impl Desk {
    fn with(work: &Files) -> Desk {
        let root = STARTER.lock().unwrap_or_else(PoisonError::into_inner);
        let mut changed = work.clone();
        changed.retain(|path, contents| fs::read(root.join(path)).ok().as_ref() != Some(contents));
        write_all(&root, &changed).unwrap();
        Desk(root)
    }

    fn cargo_test(&self, package: &str) -> Command {
        let mut cargo = cargo_in(&self.0);
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("starter-target");
        cargo.env("CARGO_TARGET_DIR", target);
        cargo.args(["test", "--test=steps", "--package", package]);
        cargo
    }

    /// Runs the steps of one part.
    fn check(&self, steps: &[&str]) -> Vec<Outcome> {
        let course = course();
        let package = &course.step(steps[0]).unwrap().0.package;
        let mut build = self.cargo_test(package);
        let built = build
            .args(["--no-run", "--message-format=json-render-diagnostics"])
            .assert()
            .success();
        let messages = serde_json::Deserializer::from_slice(&built.get_output().stdout).into_iter();
        let mut messages = messages.map(Result::<serde_json::Value, _>::unwrap);
        let tests = messages
            .find(|message| message["target"]["name"] == "steps")
            .unwrap();
        let launcher = |_: &Path| {
            let mut command = Command::new(tests["executable"].as_str().unwrap());
            command.current_dir(self.0.join(package));
            command
        };
        let run = |name: &&str| run_step(&launcher, name, &course.step(name).unwrap().1.tests, &[]);
        steps.iter().map(|name| run(name).unwrap()).collect()
    }
}

fn required_steps_beside(step: &str) -> Vec<String> {
    let course = course();
    let steps = course.step(step).unwrap().0.steps.iter();
    steps
        .filter(|step| !step.extra_credit)
        .map(|step| step.name.clone())
        .collect()
}

#[test]
#[ignore = "slow"]
fn every_mistake_is_shown_with_its_cause_and_no_other() {
    let (all, wanted) = (mistakes(), env::var("MISTAKE").unwrap_or_default());
    let mut faults = Vec::new();
    for mistake in all
        .iter()
        .filter(|mistake| wanted.split('|').any(|words| mistake.name.contains(words)))
    {
        let desk = Desk::with(&mistake.solution());
        let mut outcome = desk.check(&[&mistake.step]).remove(0);
        // A shared machine can be three times slower for a moment, which cuts a diagnosis off.
        // Only silence gets another try: a wrong cause fails at once.
        for _ in 0..2 {
            let said = outcome.to_string();
            if all.iter().any(|it| said.contains(&it.cause)) {
                break;
            }
            outcome = desk.check(&[&mistake.step]).remove(0);
        }
        let said = outcome.to_string();
        println!("==== {}: {}\n{said}\n", mistake.name, outcome.verdict);
        let mut expect = |holds: bool, what: String| {
            faults.extend((!holds).then(|| format!("{}: {what}", mistake.name)));
        };
        expect(outcome.verdict != Verdict::Passed, "it passes".to_owned());
        expect(said.contains(&mistake.symptom), "no symptom".to_owned());
        let needs_no_line = mistake.unquoted || mistake.not_started;
        expect(
            needs_no_line || mistake.is_quoted_in(&said),
            "its line is not quoted".to_owned(),
        );
        for Mistake { cause, .. } in &all {
            let is_its_own = *cause == mistake.cause;
            expect(
                said.contains(cause) == is_its_own,
                format!("wrong about {cause:?}"),
            );
        }
        expect(
            outcome.at_fault == mistake.at_fault,
            format!("it blames {:?}", outcome.at_fault),
        );
        let is_not_started = outcome.verdict == Verdict::NotStarted;
        expect(
            is_not_started == mistake.not_started,
            format!("it is called {}", outcome.verdict),
        );
        if !mistake.costs.is_empty() {
            let mut steps = required_steps_beside(&mistake.step);
            let outcomes = desk.check(&steps.iter().map(String::as_str).collect::<Vec<_>>());
            let mut outcomes = outcomes.iter();
            steps.retain(|_| outcomes.next().unwrap().verdict != Verdict::Passed);
            expect(steps == mistake.costs, format!("it costs {steps:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// No step of a right solution fails, so each test is made to.
#[test]
#[ignore = "slow"]
fn no_right_solution_gets_a_diagnosis() {
    for name in ["plain", "chars", "bytes"] {
        let mut work = right(name);
        let solver = work.remove("part3-solver/src/solver/mod.rs");
        work.extend(solver.map(|contents| (SOLVER.to_owned(), contents)));
        let desk = Desk::with(&work);
        for part in &course().parts {
            let steps = format!("{}/tests/steps.rs", part.package);
            let given = fs::read_to_string(desk.0.join(&steps)).unwrap();
            let failing = given.replace("supervised(", "(|_: fn()| supervised(|| panic!()))(");
            fs::write(desk.0.join(&steps), failing).unwrap();
            let names = required_steps_beside(&part.steps[0].name);
            let outcomes = desk.check(&names.iter().map(String::as_str).collect::<Vec<_>>());
            fs::write(desk.0.join(&steps), given).unwrap();
            for outcome in outcomes {
                assert_eq!(
                    (outcome.verdict, outcome.diagnosis),
                    (Verdict::Wrong, None),
                    "{name}"
                );
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn cargo_test_shows_the_cause_and_where_to_read() {
    let desk = Desk::with(&edited(right("plain"), RULES, "cell.is_some() && ", ""));
    let course = course();
    let (part, step) = course.step("rows").unwrap();
    let failure = desk
        .cargo_test(&part.package)
        .arg("rows::")
        .assert()
        .failure();
    failure
        .stdout(contains("counts empty cells as repeats"))
        .stdout(contains(part.where_to_read(step)));
}

#[test]
#[ignore = "slow"]
fn a_dbg_before_each_can_place_costs_nothing() {
    let call = "if Rules::can_place";
    let desk = Desk::with(&edited(
        right("plain"),
        SOLVER,
        call,
        &format!("dbg!(&board);\n{call}"),
    ));
    for outcome in desk.check(&["base_case", "recurse", "backtrack", "report", "several"]) {
        assert_eq!(outcome.verdict, Verdict::Passed, "{outcome}");
    }
}

#[test]
#[ignore = "slow"]
fn a_print_that_never_ends_is_to_be_removed() {
    let desk = Desk::with(&with_code_in_is_solved("loop { println!(\"{self}\"); }"));
    let outcome = desk.check(&["solved"]).remove(0);
    assert_eq!(outcome.verdict, Verdict::EndlessOutput);
    assert!(
        outcome.to_string().contains("Remove that println!"),
        "{outcome}"
    );
}

/// The wait outlasts the search for a cause, but not the test.
#[test]
#[ignore = "slow"]
fn a_slow_wrong_answer_is_not_said_to_hang() {
    let slow_and_wrong = "
        if (0..81).all(|at| self.get(at / 9, at % 9).is_none()) {
            std::thread::sleep(std::time::Duration::from_secs(2));
        }
        for unit in all_units().into_iter().skip(1) {
            if has_repeat";
    let right_loop = "for unit in all_units() {\n            if has_repeat";
    let desk = Desk::with(&edited(right("plain"), RULES, right_loop, slow_and_wrong));
    let outcome = desk.check(&["rows"]).remove(0);
    assert_eq!((outcome.verdict, outcome.diagnosis), (Verdict::Wrong, None));
}

#[test]
#[ignore = "slow"]
fn only_a_cast_of_a_char_is_said_to_give_its_code() {
    let (parse, store) = ("Digit::from_char(c);", "board.set(row, col, digit);");
    let of_a_char = "Digit::new(c as u8);";
    let of_a_number = "{ let n = c as i32 - 48; Digit::new(n as u8) };";
    for (cast, is_said) in [(of_a_char, true), (of_a_number, false)] {
        let mut work = edited(right("plain"), BOARD, parse, cast);
        work = edited(
            work,
            BOARD,
            "digit.is_none() && c",
            "!c.is_ascii_digit() && c",
        );
        work = edited(work, BOARD, store, "board.clone().set(row, col, digit);");
        let said = Desk::with(&work).check(&["parse"]).remove(0).to_string();
        assert!(said.contains("returns an empty board"), "{said}");
        assert_eq!(said.contains("gives its code"), is_said, "{said}");
    }
    let get = "let cell = self.grid[row][col];\nDigit::new(cell as u8)";
    let chars = edited(
        right("chars"),
        BOARD,
        "Digit::from_char(self.grid[row][col])",
        get,
    );
    let numbers = edited(
        chars.clone(),
        BOARD,
        "Digit::to_char",
        "|it| it.get().into()",
    );
    let numbers = edited(
        numbers,
        BOARD,
        "self.grid[row][col] = ",
        "self.grid[col][row] = ",
    );
    for (mut work, is_said) in [(chars, true), (numbers, false)] {
        work.retain(|path, _| path == BOARD);
        let said = Desk::with(&work).check(&["cells"]).remove(0).to_string();
        assert!(said.contains("of board.rs:"), "{said}");
        assert_eq!(said.contains("gives its code"), is_said, "{said}");
    }
}

#[test]
#[ignore = "slow"]
fn a_println_in_fmt_passes_with_a_remark() {
    for (code, has_remark) in [("", false), ("println!();", true)] {
        let desk = Desk::with(&edited(
            right("plain"),
            BOARD,
            "for row in 0..9",
            &format!("{code} for row in 0..9"),
        ));
        let outcome = desk.check(&["print"]).remove(0);
        assert_eq!(
            (outcome.verdict, outcome.remark.is_some()),
            (Verdict::Passed, has_remark)
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_garbled_print_keeps_its_points_and_gets_a_remark() {
    let rows = "for row in 0..9 {";
    let divided = format!("{rows} if row == 3 {{ write!(f, \"---------\")?; }}");
    let labelled = format!("{rows} write!(f, \"{{}} \", [\"top\", \"further\"][row.min(1)])?;");
    let repeated = "for last in 0..9 { for row in 0..=last {";
    let end = (
        "}\n            writeln!(f)?;",
        "}}\n            writeln!(f)?;",
    );
    let plain_with = |code: &str| edited(right("plain"), BOARD, rows, code);
    for (work, expected) in [
        (plain_with(&divided), Some("row 4 starts far to the right")),
        (
            edited(plain_with(repeated), BOARD, end.0, end.1),
            Some("shows the first row 9 times"),
        ),
        (plain_with(&labelled), None),
        (right("chars"), None),
    ] {
        let work = Files::from_iter(work.into_iter().filter(|file| file.0 == BOARD));
        let outcome = Desk::with(&work).check(&["print"]).remove(0);
        assert_eq!(outcome.verdict, Verdict::Passed, "{outcome}");
        match (outcome.remark, expected) {
            (Some(remark), Some(words)) => assert!(remark.contains(words), "{remark}"),
            (remark, _) => assert_eq!(remark.as_deref(), expected),
        }
    }
}

#[test]
#[ignore = "slow"]
fn tests_that_run_in_place_share_no_file() {
    let desk = Desk::with(&right("plain"));
    let mut tests = desk.cargo_test("part1-board");
    tests
        .env("SUDOKU_NO_LIMITS", "1")
        .args(["--", "--test-threads=16"])
        .assert()
        .success();
}

#[test]
#[ignore = "slow"]
fn a_diagnosis_says_that_its_cells_are_not_those_of_the_board_shown() {
    let work = edited(
        right("plain"),
        SOLVER,
        "Some((row, col))",
        "Some((col, row))",
    );
    let said = Desk::with(&work).check(&["recurse"]).remove(0).to_string();
    assert!(said.contains("then tried on other examples. "), "{said}");
}
