//! `play-sudoku --format line` against qqwing: whole processes, both proving uniqueness.
//!
//! `cargo bench -p play-sudoku --bench qqwing -- [FILE]...`

mod common;

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const RUNS: usize = 3;
const OURS: &[&str] = &[env!("CARGO_BIN_EXE_play-sudoku"), "--format", "line"];
const QQWING: &[&str] = &["qqwing", "--solve", "--count-solutions", "--one-line"];

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let list = folder.path().join("list.txt");
    for (name, puzzles) in common::lists("data/fifty.txt")? {
        // qqwing would take the digits in a comment for cells.
        let bare_lines: Vec<String> = puzzles.iter().map(|grid| format!("{grid}\n")).collect();
        fs::write(&list, bare_lines.concat())?;
        let (ours, our_solutions) = median_run(OURS, &list)?;
        let (theirs, their_solutions) = median_run(QQWING, &list)?;
        ensure!(
            our_solutions == their_solutions,
            "{name}: the solutions differ"
        );
        let ratio = theirs / ours;
        println!("{name}: play-sudoku {ours:.3} s, qqwing {theirs:.3} s, {ratio:.1}x");
    }
    Ok(())
}

/// The median seconds, and the solutions that the program printed.
fn median_run(command: &[&str], list: &Path) -> Result<(f64, Vec<String>)> {
    let mut seconds = Vec::new();
    let mut printed = Vec::new();
    for _ in 0..RUNS {
        let started = Instant::now();
        printed = Command::new(command[0])
            .args(&command[1..])
            .stdin(File::open(list)?)
            .stderr(Stdio::inherit())
            .output()
            .with_context(|| format!("cannot run {}", command[0]))?
            .stdout;
        seconds.push(started.elapsed().as_secs_f64());
    }
    seconds.sort_by(f64::total_cmp);
    let printed = String::from_utf8(printed)?;
    let solutions = printed.lines().filter(|line| line.len() == 81);
    Ok((seconds[RUNS / 2], solutions.map(str::to_owned).collect()))
}
