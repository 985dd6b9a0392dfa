//! `sudoku-lab generate` against the `sudoku` crate and qqwing.

use anyhow::{Result, ensure};

use crate::runner::{Runner, command, lab};

pub fn print_table(runner: &Runner) -> Result<()> {
    // A name, how many puzzles it makes in about a second, and the command that takes that number.
    let mut rows = vec![
        (
            "`sudoku-lab generate --threads 1`",
            40_000,
            lab("generate --threads 1 -n"),
        ),
        ("`sudoku` crate", 5000, runner.peer("generate")),
    ];
    if command("qqwing", "--version").output().is_ok() {
        let qqwing = command("qqwing", "--one-line --generate");
        rows.push(("`qqwing --generate --one-line`", 200, qqwing));
    } else {
        eprintln!("qqwing is not installed, so it is left out");
    }
    let (mut names, mut counts, mut jobs) = (Vec::new(), Vec::new(), Vec::new());
    for (name, count, mut command) in rows {
        command.arg(count.to_string());
        names.push(name);
        counts.push(count);
        jobs.push(vec![command]);
    }
    let seconds = runner.medians(&mut jobs, |outputs| {
        let made = outputs.iter().map(|output| output.lines().count());
        ensure!(made.eq(counts.iter().copied()), "puzzles are missing");
        Ok(())
    })?;

    println!("| generator | µs a puzzle | against `sudoku-lab` |\n|---|---|---|");
    let each = |row: usize| 1e6 * seconds[row] / counts[row] as f64;
    for (row, name) in names.iter().enumerate() {
        println!(
            "| {name} | {:.1} | {:.1}x |",
            each(row),
            each(row) / each(0)
        );
    }
    Ok(())
}
