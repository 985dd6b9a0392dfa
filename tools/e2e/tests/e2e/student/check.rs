//! Progress, checks, hints and `watch`.

use std::fs;
use std::process::Stdio;
use std::time::{Duration, UNIX_EPOCH};

use predicates::prelude::*;
use predicates::str::contains;
use sudoku_files::Files;

use crate::common::*;
use crate::desk::*;

#[test]
#[ignore = "slow"]
fn untouched_it_is_a_welcome_and_no_graded_test_passes() {
    let desk = Desk::fresh();
    let welcome = contains("Welcome")
        .and(contains("0 of 100 points"))
        .and(contains("docs/part1.md, \"Cells\""));
    desk.cargo("course").success().stdout(
        welcome
            .and(contains("Warning").not())
            .and(contains("✗").not()),
    );
    desk.cargo("course check")
        .code(1)
        .stdout(contains("Not started"));
    desk.cargo("course hint")
        .success()
        .stdout(contains("A nudge for \"Cells\""));
    desk.cargo("course hint boxes --level 3")
        .success()
        .stdout(contains("Pseudocode").and(contains("cargo course why boxes")));
    desk.cargo("course check nonsense")
        .code(2)
        .stderr(contains("can_place"));
    for part in course().parts {
        let test = format!("test -p {} --test steps -- --include-ignored", part.package);
        desk.cargo(&test)
            .failure()
            .stdout(contains(" 0 passed").and(contains("backtrace").not()));
    }
    let plain = desk.cargo("test -p part1-board").failure();
    let output = plain.get_output();
    let printed = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(printed.lines().count() < 170, "{printed}");
}

#[test]
#[ignore = "slow"]
fn in_week_one_play_sudoku_prints_the_students_board_and_stops_kindly() {
    let desk = Desk::fresh();
    desk.hold(&only(right("chars"), "part1"));
    let kindly = contains("Part 2 is not finished yet")
        .and(contains("panicked").not())
        .and(contains("backtrace").not());
    desk.cargo("run -p play-sudoku data1.sdk")
        .code(3)
        .stdout(contains("Sudoku 9x9, 36 givens"))
        .stderr(kindly);
    desk.cargo("course check part1").success();
    desk.cargo("course")
        .stdout(contains("30 of 100 points").and(contains("Next: Rows")));
}

#[test]
#[ignore = "slow"]
fn every_right_solution_gets_full_marks() {
    let desk = Desk::fresh();
    for (name, earns_extra) in RIGHT {
        desk.hold(&right(name));
        let points = if earns_extra {
            "100 of 100 points, and 10 extra\n"
        } else {
            "100 of 100 points\n"
        };
        desk.cargo("course").success().stdout(contains(points));
    }
    desk.cargo("course check").success();
    desk.cargo("test -p part1-board -p part2-rules -p part3-solver")
        .success();
}

#[test]
#[ignore = "slow"]
fn the_plain_solver_makes_as_many_placements_as_the_handout_says() {
    let desk = Desk::fresh();
    desk.hold(&right("first-empty-cell"));
    let handout = fs::read_to_string(desk.root().join("docs/part3.md"))
        .unwrap()
        .replace(',', "");
    for board in ["data1.sdk", "medium.sdk", "hard.sdk", "very-hard.sdk"] {
        let row = handout
            .lines()
            .find(|line| line.starts_with(&format!("| `{board}`")))
            .unwrap();
        let placements = row.split('|').nth(3).unwrap().trim();
        let mut running = desk.command(&format!("run -q -p play-sudoku -- --stats {board}"));
        let mut running = running
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = lines_of(running.stderr.take());
        let stats = lines.find(|line| line.contains("placements,")).unwrap();
        running.kill().and_then(|()| running.wait()).unwrap();
        assert!(
            stats.contains(&format!(": {placements} placements")),
            "{stats}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn check_tells_the_ways_of_failing_apart_and_each_costs_one_step() {
    let desk = Desk::fresh();
    for (code, verdict) in [
        ("todo!();", "not started"),
        ("std::process::exit(0);", "wrong"),
        ("loop {}", "too slow"),
        (
            "std::io::stdin().read_line(&mut String::new()).unwrap();",
            "too slow",
        ),
        (
            "std::hint::black_box([Rules::is_solved(self); 99]);",
            "overflowed the stack",
        ),
        ("loop { println!(\"{self}\"); }", "prints without end"),
    ] {
        desk.hold(&with_code_in_is_solved(code));
        desk.cargo("course check part2")
            .code(1)
            .stdout(contains(format!(": {verdict}\n")).and(contains("25 of 30 points")));
    }
    desk.hold(&with_code_in_is_solved("self.cells;"));
    desk.cargo("course check")
        .code(1)
        .stdout(contains("does not compile").and(contains("E0616")));
    desk.cargo("course")
        .success()
        .stdout(contains("30 of 100 points"));
    desk.cargo("course check printing")
        .success()
        .stdout(contains("✓ print"));
}

#[test]
#[ignore = "slow"]
#[cfg(target_os = "linux")]
fn an_interrupted_check_leaves_no_process_behind() {
    let desk = Desk::fresh();
    desk.hold(&edited(right("plain"), MAIN, "    Ok(())", "loop {}"));
    let mut check = desk
        .command("course check main")
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let program = "starter-target/debug/part1-board\0";
    eventually("the program started", || is_running(program));
    check.kill().and_then(|()| check.wait()).unwrap();
    eventually("the program ended", || !is_running(program));
}

#[test]
#[ignore = "slow"]
fn watch_checks_again_after_a_save() {
    let desk = Desk::fresh();
    let mut watch = desk
        .command("course watch --poll")
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = lines_of(watch.stdout.take());
    let mut screen = || {
        lines
            .by_ref()
            .take_while(|line| !line.starts_with("Watching"))
            .collect::<String>()
    };
    let before = screen();
    desk.hold(&only(right("plain"), BOARD));
    let after = screen();
    watch.kill().and_then(|()| watch.wait()).unwrap();
    assert!(
        before.contains("0 of 30 points") && after.contains("27 of 30 points; next: main"),
        "{before}\n{after}"
    );
}

#[test]
#[ignore = "slow"]
fn the_verdict_is_about_the_contents_however_old_the_file_is() {
    let desk = Desk::fresh();
    let restore = |files: &Files| {
        fs::write(desk.root().join(RULES), &files[RULES]).unwrap();
        let file = fs::File::options()
            .write(true)
            .open(desk.root().join(RULES));
        let long_ago = UNIX_EPOCH + Duration::from_secs(1_000_000_000);
        file.unwrap().set_modified(long_ago).unwrap();
    };
    let (right, wrong) = (
        right("plain"),
        with_code_in_is_solved("assert!(self.is_valid());"),
    );
    desk.hold(&right);
    desk.cargo("course check solved").success();
    restore(&wrong);
    desk.cargo("course check solved").code(1);

    // Plain cargo builds something else, and then the very file that was last checked comes back.
    desk.hold(&right);
    desk.cargo("test -p part2-rules --test steps --no-run")
        .success();
    restore(&wrong);
    desk.cargo("course check solved").code(1);
}

#[test]
#[ignore = "slow"]
fn a_function_that_a_new_step_needs_is_named_and_nobody_is_blamed() {
    let desk = Desk::fresh();
    let mut work = right("plain");
    work.extend(only(desk.starter().clone(), "part3-solver/src/lib.rs"));
    work.extend(only(desk.starter().clone(), "tools/course/course.toml"));
    let (library, file) = ("part3-solver/src/lib.rs", "tools/course/course.toml");
    let work = edited(work, library, "solver::search;", "solver::{count, search};");
    let optional = "extra_credit = true\n";
    desk.hold(&edited(
        work,
        file,
        optional,
        &format!("{optional}todo.count = \"count\"\n"),
    ));
    let explained = contains("does not compile: the tests need `count`")
        .and(contains("optional step"))
        .and(contains("you did nothing wrong"));
    desk.cargo("course check part3").code(1).stdout(explained);
}

#[test]
#[ignore = "slow"]
fn a_broken_program_costs_one_step_and_its_line_is_named() {
    let desk = Desk::fresh();
    let mut work = right("plain");
    work.insert(
        MAIN.to_owned(),
        b"\nuse crate::SudokuBoard;\nfn main() {}".to_vec(),
    );
    desk.hold(&work);
    let place = || contains(format!("{MAIN}:2"));
    let status = contains("97 of 100 points").and(contains("board.rs").not());
    desk.cargo("course status")
        .success()
        .stdout(status.and(place()));
    desk.cargo("course hint").success().stdout(place());
    desk.cargo("course check 6").code(1).stdout(place());
    let third = contains("✓ parse").and(contains("That step passes"));
    desk.cargo("course check 3").success().stdout(third);
    desk.cargo("course check 7")
        .code(2)
        .stderr(contains("1 to 6"));
}

#[test]
#[ignore = "slow"]
fn a_deleted_file_is_called_deleted() {
    let desk = Desk::fresh();
    for (file, points) in [(RULES, "30 of 100"), (MAIN, "97 of 100")] {
        desk.hold(&right("plain"));
        fs::remove_file(desk.root().join(file)).unwrap();
        let deleted = contains(format!("{file} was deleted")).and(contains(points));
        desk.cargo("course").success().stdout(deleted);
        let way_back = contains(format!("git restore {file}")).and(contains("given file").not());
        desk.cargo("course check").code(1).stdout(way_back);
    }
}

#[test]
#[ignore = "slow"]
fn a_failure_shows_the_warnings_of_its_file_and_the_line_that_panicked() {
    let desk = Desk::fresh();
    desk.hold(&with_code_in_is_solved("let forgotten = self.get(9, 0);"));
    let line = contains("called from part2-rules/src/rules.rs:")
        .and(contains("| let forgotten = self.get(9, 0);"));
    desk.cargo("course check solved")
        .code(1)
        .stdout(contains("unused variable: `forgotten`").and(line));
}

#[test]
#[ignore = "slow"]
fn a_green_check_shows_the_warnings_of_the_students_files() {
    let desk = Desk::fresh();
    desk.hold(&with_code_in_is_solved("let forgotten = 1;"));
    // The second time, cargo has nothing to compile.
    for _ in 0..2 {
        let warned = contains("unused variable: `forgotten`").and(contains("1 warning"));
        desk.cargo("course check part2").success().stdout(warned);
    }
    desk.cargo("course check part1")
        .success()
        .stdout(contains("warning").not());
}

#[test]
#[ignore = "slow"]
fn a_failure_fits_in_45_lines_with_only_the_warnings_that_bear_on_it() {
    let desk = Desk::fresh();
    let noisy = "let (Styled, forgotten) = (1, 2); dbg!(self, Styled); return true;";
    let elsewhere = "let mut conflicts = Vec::new();";
    let unrelated = format!("let unrelated = 1; {elsewhere}");
    let warned = edited(with_code_in_is_solved(noisy), RULES, elsewhere, &unrelated);
    let no_undo = edited(
        right("plain"),
        SOLVER,
        "col, None);",
        "col, board.get(row, col));",
    );
    let long_error = with_code_in_is_solved(&format!(
        "match 1 {{{} }};",
        "\n1 => 'a', 2 => 2,".repeat(60)
    ));
    for (work, shown) in [
        (warned, "cargo course why"),
        (no_undo, "cargo course why"),
        (long_error, "E0308"),
    ] {
        desk.hold(&work);
        desk.cargo("-q course check")
            .code(1)
            .stdout(predicate::function(|said: &str| said.lines().count() <= 43))
            .stdout(contains(shown).and(contains("unrelated").not()))
            .stdout(contains("snake case").not());
    }
}
