//! The generated starter, used as a student would. These tests build it, so they are slow and
//! `#[ignore]`d; `.ci/run` runs them.

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use common::*;
use predicates::prelude::*;
use predicates::str::contains;
use pretty_assertions::assert_eq;
use sudoku_course::cargo::cargo_in;
use sudoku_course::files::{Files, write_all, write_zip};

/// One starter serves all tests in turn, so that its tools are built once.
static STARTER: LazyLock<Mutex<(PathBuf, Files)>> = LazyLock::new(|| {
    let root = generate("the élève's starter", &[]);
    let files = read_folder(&root);
    Mutex::new((root, files))
});

fn generate(name: &str, options: &[&str]) -> PathBuf {
    let root = fresh_folder(name);
    staff()
        .arg("starter")
        .arg(&root)
        .args(options)
        .assert()
        .success();
    root
}

struct Desk(MutexGuard<'static, (PathBuf, Files)>);

impl Desk {
    fn fresh() -> Desk {
        let desk = Desk(STARTER.lock().unwrap_or_else(PoisonError::into_inner));
        desk.hold(&Files::new());
        // An empty folder that an earlier test left would take the first backup's number.
        let _ = fs::remove_dir_all(desk.root().join("backup"));
        desk
    }

    fn root(&self) -> &Path {
        &self.0.0
    }

    /// Makes it the starter with these files laid over it, and touches only what has to change.
    fn hold(&self, work: &Files) {
        let mut wanted = self.0.1.clone();
        wanted.retain(|path, _| {
            !work.contains_key(&path.replace(".rs", "/mod.rs")) || !path.ends_with(".rs")
        });
        wanted.extend(work.clone());
        for (path, contents) in read_folder(self.root()) {
            match wanted.get(&path) {
                Some(same) if *same == contents => drop(wanted.remove(&path)),
                _ => fs::remove_file(self.root().join(path)).unwrap(),
            }
        }
        write_all(self.root(), &wanted).unwrap();
    }

    fn command(&self, arguments: &str) -> process::Command {
        let mut cargo = cargo_in(self.root());
        cargo.args(arguments.split_whitespace());
        cargo.env(
            "CARGO_TARGET_DIR",
            Path::new(env!("CARGO_TARGET_TMPDIR")).join("starter-target"),
        );
        cargo
            .env("CARGO_TERM_COLOR", "never")
            .env("RUST_BACKTRACE", "1");
        cargo
    }

    fn cargo(&self, arguments: &str) -> Assert {
        Command::from_std(self.command(arguments)).assert()
    }

    fn update_from(&self, starter: &Path, options: &[&str]) -> Assert {
        Command::from_std(self.command("course update"))
            .arg(starter)
            .args(options)
            .assert()
    }
}

fn only(files: Files, prefix: &str) -> Files {
    files
        .into_iter()
        .filter(|(path, _)| path.starts_with(prefix))
        .collect()
}

#[test]
fn a_folder_that_is_not_empty_is_refused() {
    let folder = fresh_folder("occupied");
    fs::write(folder.join("notes.txt"), "mine").unwrap();
    staff()
        .arg("starter")
        .arg(&folder)
        .assert()
        .code(2)
        .stderr(contains("not empty"));
    assert_eq!(read_folder(&folder).len(), 1);
}

#[test]
#[ignore = "slow"]
fn it_holds_no_solution_and_nothing_for_staff() {
    let desk = Desk::fresh();
    let files = &desk.0.1;
    let forbidden = [
        "staff",
        "tools/lab",
        "reference.rs",
        "solver/choose",
        "benches",
        "grading",
        "formats/tests",
        "fuzz",
    ];
    assert_eq!(
        files
            .keys()
            .find(|path| forbidden.iter().any(|word| path.contains(word))),
        None
    );
    for name in ["sudoku-staff", "sudoku-lab", "landlock", "proptest"] {
        for manifest in ["Cargo.lock", "Cargo.toml"] {
            assert!(
                !String::from_utf8_lossy(&files[manifest]).contains(name),
                "{manifest} has {name}"
            );
        }
    }
    for path in [BOARD, MAIN, RULES, SOLVER] {
        let stub = String::from_utf8_lossy(&files[path]);
        let statements = stub
            .lines()
            .map(str::trim)
            .filter(|line| line.ends_with(';') && !line.starts_with("//"));
        let leaked = statements
            .into_iter()
            .find(|line| !line.starts_with("use ") && !line.starts_with("type "));
        assert_eq!(leaked, None);
        assert_eq!(
            stub.matches("fn ").count(),
            stub.matches("todo!(").count(),
            "{path}"
        );
    }
}

#[test]
#[ignore = "needs git"]
fn git_ignores_none_of_its_files() {
    let root = generate("in git", &[]);
    let git = |args: &str| {
        Command::new("git")
            .current_dir(&root)
            .args(args.split(' '))
            .assert()
            .success()
    };
    git("init");
    git("ls-files --others --ignored --exclude-per-directory=.gitignore").stdout("");
}

#[test]
#[ignore = "slow"]
fn it_builds_locked_and_formatted_without_a_warning() {
    let desk = Desk::fresh();
    desk.cargo("build --locked --workspace --all-targets")
        .success()
        .stderr(contains("warning").not());
    desk.cargo("fmt --check").success();
}

#[test]
#[ignore = "slow"]
fn the_tests_need_no_library_that_cargo_course_has_not_built() {
    let desk = Desk::fresh();
    let libraries = |package: &str| {
        let tree = format!("tree --no-dedupe --prefix none --format {{p}}{{f}} -p {package}");
        String::from_utf8(desk.cargo(&tree).success().get_output().stdout.clone()).unwrap()
    };
    let built = libraries("sudoku-course");
    for library in libraries("part3-solver").lines() {
        let is_built = built.lines().any(|line| line == library);
        assert!(is_built || library.starts_with("part"), "{library}");
    }
}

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
        .stdout(contains("Pseudocode"));
    desk.cargo("course check nonsense")
        .code(2)
        .stderr(contains("can_place"));
    for part in course().parts {
        let test = format!("test -p {} --test steps -- --include-ignored", part.package);
        desk.cargo(&test)
            .failure()
            .stdout(contains(" 0 passed").and(contains("backtrace").not()));
    }
}

#[test]
#[ignore = "slow"]
fn in_week_one_play_sudoku_prints_the_students_board_and_stops_kindly() {
    let desk = Desk::fresh();
    desk.hold(&only(right("chars"), "part1"));
    let kindly = contains("Part 2 is not written yet")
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
        desk.cargo("test -p part1-board -p part2-rules -p part3-solver")
            .success();
        let points = if earns_extra {
            "100 of 100 points, and 10 extra\n"
        } else {
            "100 of 100 points\n"
        };
        desk.cargo("course").success().stdout(contains(points));
        desk.cargo("course check").success();
    }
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
fn submit_zips_the_students_files_and_overwrites_nothing_else() {
    let desk = Desk::fresh();
    desk.hold(&right("bytes"));
    desk.cargo("course submit").success();
    desk.cargo("course submit")
        .success()
        .stdout(contains("part3: 40 of 40 points, and 10 extra"));
    assert_eq!(
        read_folder(&desk.root().join("submission.zip")),
        right("bytes")
    );
    desk.cargo(&format!("course submit {BOARD}"))
        .code(2)
        .stderr(contains("must end in .zip"));
    fs::write(desk.root().join("photos.zip"), "precious").unwrap();
    desk.cargo("course submit photos.zip")
        .code(2)
        .stderr(contains("already there"));

    desk.hold(&edited(right("plain"), SOLVER, "use ", "oops "));
    desk.cargo("course submit")
        .success()
        .stdout(contains("part3: 0 of 40 points; it does not compile"));
}

#[test]
#[ignore = "slow"]
fn update_replaces_given_files_and_loses_nothing() {
    let desk = Desk::fresh();
    let steps = "part2-rules/tests/support/validity.rs";
    let mut work = right("chars");
    work.insert("data/easy.sdk".to_owned(), b"my own notes".to_vec());
    work.insert(
        "data/hard.sdk".to_owned(),
        String::from_utf8_lossy(&desk.0.1["data/hard.sdk"])
            .replace('\n', "\r\n")
            .into(),
    );
    desk.hold(&work);
    desk.cargo("course check part2")
        .success()
        .stdout(contains("  data/easy.sdk").and(contains("hard.sdk").not()));

    let mut newer = edited(
        desk.0.1.clone(),
        steps,
        "fn check_valid_boards(unit: UnitKind) {",
        "fn check_valid_boards(unit: UnitKind) { panic!(\"mended\");",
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
        .stdout(contains(format!("updated  {steps}")));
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
    assert_eq!(read_folder(&solved)[SOLVER], desk.0.1[SOLVER]);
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
