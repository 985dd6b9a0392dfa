//! A student's waits: the first builds beside a bare crate's, from a save to the verdict beside
//! `cargo test -p`, and `why` beside `cargo course check`.
//!
//! `cargo bench -p sudoku-e2e --bench student`
//!
//! To compare with another release, add `-- STARTER` with the full path of its starter. Each is then
//! timed in turn from a save to the verdict.

#[allow(dead_code)] // The tests use the rest.
#[path = "../tests/e2e/common.rs"]
mod common;

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use common::*;
use sudoku_course::cargo::cargo_in;
use sudoku_files::{walk, write_all};

const RUNS: usize = 7;
const COLD_RUNS: usize = 3;
/// `why` is timed on about so many of the known mistakes, spread evenly over their list.
const MISTAKES: usize = 15;
const BARE_MANIFEST: &str = r#"
[workspace]

[package]
name = "bare"
edition = "2024"

[dependencies]
anyhow = "1"

[dev-dependencies]
assert_cmd = "2"
predicates = { version = "3", default-features = false }
pretty_assertions = "1"
"#;

fn main() {
    // `cargo test --all-targets` starts benchmarks too, but only `cargo bench` passes this.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let root = fresh_folder("student benchmark");
    staff().arg("starter").arg(&root).assert().success();
    run(&root, "fetch");
    first_builds(&root);
    saves(&root);
    if let Some(other) = std::env::args().skip(1).find(|it| !it.starts_with('-')) {
        let copy = fresh_folder("student benchmark's peer");
        write_all(&copy, &read_folder(Path::new(&other))).unwrap();
        println!("{other}:\n");
        saves(&copy);
    }
    why(&root);
}

fn saves(root: &Path) {
    println!("| part | `cargo test -p`, s | `cargo course check`, s | `cargo course watch`, s |");
    println!("|---|---|---|---|");
    for (part, file) in course().parts.iter().zip([BOARD, RULES, SOLVER]) {
        let mut solved = right("plain");
        solved.retain(|path, _| path.starts_with(&part.package));
        write_all(root, &solved).unwrap();
        let (file, package) = (root.join(file), &part.package);
        let test = after_a_save(&file, || run(root, &format!("test -p {package}")));
        let check = after_a_save(&file, || run(root, &format!("course check {package}")));
        let watch = watching(root, &file);
        let beside = |seconds: f64| format!("{seconds:.2} ({:.2}x)", seconds / test);
        println!(
            "| {} | {test:.2} | {} | {} |",
            part.name,
            beside(check),
            beside(watch)
        );
    }
    println!();
}

/// Each mistake is saved and checked, and then `why` is asked about it.
fn why(root: &Path) {
    let mistakes = sudoku_solutions::mistakes();
    let (mut checks, mut whys) = (Vec::new(), Vec::new());
    run(root, "build -p sudoku-why");
    for mistake in mistakes.iter().step_by(mistakes.len().div_ceil(MISTAKES)) {
        write_all(root, &right("plain")).unwrap();
        run(root, "course check");
        let mut saved = solution_with(mistake);
        saved.retain(|path, _| *path == mistake.file);
        write_all(root, &saved).unwrap();
        checks.push(timed(root, "course check", &[1]));
        whys.push(timed(root, "course why", &[0, 1]));
    }
    let (count, check, why) = (whys.len(), median(checks), median(whys));
    println!("| median of {count} mistakes | s | beside `check` |\n|---|---|---|");
    println!("| `cargo course check` after the save | {check:.2} | 1.0x |");
    println!("| `cargo course why` | {why:.2} | {:.1}x |", why / check);
}

/// Each from an empty `target` folder. The peer is a crate with nothing but the tests' libraries.
fn first_builds(starter: &Path) {
    let bare = fresh_folder("bare crate");
    let lock_file = fs::read(starter.join("Cargo.lock")).unwrap();
    let files = [
        ("Cargo.toml", BARE_MANIFEST.into()),
        ("Cargo.lock", lock_file),
        ("src/lib.rs", Vec::new()),
    ];
    write_all(
        &bare,
        &files.map(|(path, text)| (path.to_owned(), text)).into(),
    )
    .unwrap();
    run(&bare, "fetch");

    // The untouched starter fails its tests, and play-sudoku stops at its first `todo!`.
    let test = ("test -p part1-board", 101);
    let (play, course) = (("run -p play-sudoku data1.sdk", 3), ("course", 0));
    let rows = [
        ("`cargo test` in the bare crate", &*bare, vec![("test", 0)]),
        ("`cargo test -p part1-board`", starter, vec![test]),
        ("`cargo run -p play-sudoku data1.sdk`", starter, vec![play]),
        ("`cargo course`", starter, vec![course]),
        ("all three in turn", starter, vec![test, play, course]),
    ];
    let mut seconds = rows.each_ref().map(|_| Vec::new());
    let mut mebibytes = rows.each_ref().map(|_| 0);
    for _ in 0..COLD_RUNS {
        for (index, (_, root, commands)) in rows.iter().enumerate() {
            let _ = fs::remove_dir_all(root.join("target"));
            let time = |&(arguments, code): &(&str, i32)| timed(root, arguments, &[code]);
            seconds[index].push(commands.iter().map(time).sum());
            mebibytes[index] = size_of_folder(&root.join("target")) >> 20;
        }
    }
    let seconds = seconds.map(median);
    println!("| from cold | s | beside the bare crate | `target`, MiB |\n|---|---|---|---|");
    for (index, (name, ..)) in rows.iter().enumerate() {
        let (time, size) = (seconds[index], mebibytes[index]);
        println!(
            "| {name} | {time:.1} | {:.1}x | {size} |",
            time / seconds[0]
        );
    }
    println!();
}

fn size_of_folder(folder: &Path) -> u64 {
    let mut bytes = 0;
    let add = |_: &str, place: &Path, kind: fs::FileType| {
        bytes += place.metadata()?.len();
        Ok(kind.is_dir())
    };
    walk(folder, add).unwrap();
    bytes
}

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

fn watching(root: &Path, file: &Path) -> f64 {
    let mut watch = cargo(root, "course watch")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = lines_of(watch.stdout.take());
    let mut verdict = || assert!(lines.any(|line| line.starts_with("Watching")));
    verdict();
    let seconds = after_a_save(file, verdict);
    watch.kill().and_then(|()| watch.wait()).unwrap();
    seconds
}

/// The median seconds from adding a function to the file until `wait` returns.
fn after_a_save(file: &Path, mut wait: impl FnMut()) -> f64 {
    let seconds = [(); RUNS].map(|()| {
        let mut source = File::options().append(true).open(file).unwrap();
        let length = source.metadata().unwrap().len();
        let function = format!("pub fn helper_{length}() {{}}\n");
        let started = Instant::now();
        source.write_all(function.as_bytes()).unwrap();
        wait();
        started.elapsed().as_secs_f64()
    });
    median(seconds.into())
}

fn run(root: &Path, arguments: &str) {
    timed(root, arguments, &[0]);
}

/// The seconds that a command takes, which must end with one of these codes.
fn timed(root: &Path, arguments: &str, exit_codes: &[i32]) -> f64 {
    let started = Instant::now();
    let status = cargo(root, arguments).stdout(Stdio::null()).status();
    let code = status.unwrap().code().unwrap();
    assert!(exit_codes.contains(&code), "cargo {arguments}: {code}");
    started.elapsed().as_secs_f64()
}

fn cargo(root: &Path, arguments: &str) -> Command {
    let mut cargo = cargo_in(root);
    cargo.env_remove("CARGO_TARGET_DIR");
    cargo.env_remove("CARGO_BUILD_BUILD_DIR");
    cargo.args(arguments.split(' ')).stderr(Stdio::null());
    cargo
}
