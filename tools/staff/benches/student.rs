//! A student's waits: the first build, and from a save to the verdict beside `cargo test -p`.
//!
//! `cargo bench -p sudoku-staff --bench student`

#[path = "../tests/common/mod.rs"]
mod common;

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use common::*;
use sudoku_course::cargo::cargo_in;
use sudoku_course::files::write_all;

const RUNS: usize = 7;

fn main() {
    // `cargo test --all-targets` starts benchmarks too, but only `cargo bench` passes this.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let root = fresh_folder("student benchmark");
    staff().arg("starter").arg(&root).assert().success();
    run(&root, "fetch");
    let started = Instant::now();
    run(&root, "course");
    println!("the first `cargo course`: {:.0?}\n", started.elapsed());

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
    let mut seconds = [(); RUNS].map(|()| {
        let mut source = File::options().append(true).open(file).unwrap();
        let length = source.metadata().unwrap().len();
        let function = format!("pub fn helper_{length}() {{}}\n");
        let started = Instant::now();
        source.write_all(function.as_bytes()).unwrap();
        wait();
        started.elapsed().as_secs_f64()
    });
    seconds.sort_by(f64::total_cmp);
    seconds[RUNS / 2]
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
