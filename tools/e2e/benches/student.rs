//! A student's waits: the first builds beside a bare crate's, and from a save to the verdict beside
//! `cargo test -p`.
//!
//! `cargo bench -p sudoku-e2e --bench student`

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
use sudoku_files::write_all;

const RUNS: usize = 7;
const COLD_RUNS: usize = 3;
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

    println!("| part | `cargo test -p`, s | `cargo course check`, s | `cargo course watch`, s |");
    println!("|---|---|---|---|");
    for (part, file) in course().parts.iter().zip([BOARD, RULES, SOLVER]) {
        let mut solved = right("plain");
        solved.retain(|path, _| path.starts_with(&part.package));
        write_all(&root, &solved).unwrap();
        let (file, package) = (root.join(file), &part.package);
        let test = after_a_save(&file, || run(&root, &format!("test -p {package}")));
        let check = after_a_save(&file, || run(&root, &format!("course check {package}")));
        let watch = watching(&root, &file);
        let beside = |seconds: f64| format!("{seconds:.2} ({:.2}x)", seconds / test);
        println!(
            "| {} | {test:.2} | {} | {} |",
            part.name,
            beside(check),
            beside(watch)
        );
    }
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
    let commands = [
        (&*bare, "test", 0),
        (starter, "test -p part1-board", 101),
        (starter, "run -p play-sudoku data1.sdk", 3),
        (starter, "course", 0),
    ];
    let mut seconds = commands.map(|_| Vec::new());
    let mut mebibytes = commands.map(|_| 0);
    for _ in 0..COLD_RUNS {
        for (index, (root, arguments, exit_code)) in commands.into_iter().enumerate() {
            let _ = fs::remove_dir_all(root.join("target"));
            let started = Instant::now();
            let status = cargo(root, arguments).stdout(Stdio::null()).status();
            seconds[index].push(started.elapsed().as_secs_f64());
            assert_eq!(status.unwrap().code(), Some(exit_code), "cargo {arguments}");
            mebibytes[index] = size_of_folder(&root.join("target")) >> 20;
        }
    }
    let seconds = seconds.map(median);
    println!("| from cold | s | beside the bare crate | `target`, MiB |\n|---|---|---|---|");
    for (index, (_, arguments, _)) in commands.iter().enumerate() {
        let (time, size) = (seconds[index], mebibytes[index]);
        println!(
            "| `cargo {arguments}` | {time:.1} | {:.1}x | {size} |",
            time / seconds[0]
        );
    }
    println!();
}

fn size_of_folder(folder: &Path) -> u64 {
    let size = |entry: fs::DirEntry| match entry.metadata().unwrap() {
        about if about.is_dir() => size_of_folder(&entry.path()),
        about => about.len(),
    };
    fs::read_dir(folder).unwrap().flatten().map(size).sum()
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
    let status = cargo(root, arguments).stdout(Stdio::null()).status();
    assert!(status.unwrap().success(), "cargo {arguments} failed");
}

fn cargo(root: &Path, arguments: &str) -> Command {
    let mut cargo = cargo_in(root);
    cargo.env_remove("CARGO_TARGET_DIR");
    cargo.args(arguments.split(' ')).stderr(Stdio::null());
    cargo
}
