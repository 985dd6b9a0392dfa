//! Times `sudoku-lab` against the `sudoku` crate and qqwing: whole processes, from file to file.
//!
//! `cargo bench -p sudoku-lab --bench speed -- [LIST]...`

mod lists;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use sudoku_lab::{Generator, InstructionSet, Level, solve_all};

use lists::List;

const LAB: &str = env!("CARGO_BIN_EXE_sudoku-lab");
const RUNS: usize = 5;
/// A short list is repeated until the peer takes about this long, so that start-up hardly counts.
const PEER_SECONDS: f64 = 1.5;

fn main() -> Result<()> {
    let Some(mut lists) = lists::from_arguments()? else {
        return Ok(());
    };
    if lists.is_empty() {
        lists = [Level::Easy, Level::Expert].map(generated).into();
    }
    let bench = Bench::prepare()?;
    let sets = InstructionSet::available();
    let names: Vec<_> = sets.iter().map(InstructionSet::to_string).collect();
    println!(
        "Microseconds a puzzle on one thread, median of {RUNS}, and how many times as fast as the peer.\n"
    );
    println!(
        "| list | puzzles | `sudoku` crate | {} | two threads against one |",
        names.join(" | ")
    );
    println!("{}|", "|---".repeat(4 + sets.len()));
    for list in &lists {
        bench.solving(list, &sets)?;
    }
    println!("\n| generator | microseconds a puzzle | `sudoku-lab` is |\n|---|---|---|");
    bench.generating()
}

fn generated(level: Level) -> List {
    let puzzles = Generator::new(1)
        .level(level)
        .generate(10_000)
        .map(|made| made.puzzle)
        .collect();
    List {
        name: format!("generated, {level}"),
        puzzles,
    }
}

struct Bench {
    folder: PathBuf,
    peer: PathBuf,
}

impl Bench {
    /// Builds a copy of the peer's driver for this processor.
    fn prepare() -> Result<Bench> {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed");
        let driver = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peer");
        fs::create_dir_all(folder.join("src"))?;
        for file in ["Cargo.toml", "src/main.rs"] {
            fs::copy(driver.join(file), folder.join(file))
                .context("the peer's driver is missing")?;
        }
        let mut build = command(
            env!("CARGO"),
            &["build", "--quiet", "--release", "--target-dir", "target"],
        );
        build
            .current_dir(&folder)
            .env("RUSTFLAGS", "-C target-cpu=native");
        ensure!(build.status()?.success(), "the peer does not build");
        Ok(Bench {
            peer: folder.join("target/release/sudoku-peer"),
            folder,
        })
    }

    fn solving(&self, list: &List, sets: &[InstructionSet]) -> Result<()> {
        let write_list = |copies| {
            let lines: String = list
                .shuffled(copies)
                .map(|puzzle| format!("{puzzle}\n"))
                .collect();
            fs::write(self.folder.join("puzzles.txt"), lines)
        };
        let peer = || command(&self.peer, &["solve", "puzzles.txt"]);
        let lab = |threads, set: &InstructionSet| {
            command(
                LAB,
                &["solve", "puzzles.txt", threads, &format!("--simd={set}")],
            )
        };
        write_list(1)?;
        let copies = (PEER_SECONDS / self.time(&mut peer(), 0)?).ceil() as usize;
        write_list(copies)?;

        let mut commands = vec![peer(), lab("--threads=2", &sets[0])];
        commands.extend(sets.iter().map(|set| lab("--threads=1", set)));
        let seconds = self.medians(&mut commands)?;
        self.check_answers(list, commands.len())?;

        let count = copies * list.puzzles.len();
        let each = |seconds: f64| 1e6 * seconds / count as f64;
        print!("| {} | {count} | {:.2} ", list.name, each(seconds[0]));
        for &ours in &seconds[2..] {
            print!("| {:.2} ({:.1}x) ", each(ours), seconds[0] / ours);
        }
        println!("| {:.2}x |", seconds[2] / seconds[1]);
        Ok(())
    }

    /// All our runs must agree, and agree with the peer wherever there is only one right answer.
    fn check_answers(&self, list: &List, commands: usize) -> Result<()> {
        let (peers, ours) = (
            fs::read_to_string(self.output(0))?,
            fs::read_to_string(self.output(1))?,
        );
        for other in 2..commands {
            ensure!(
                fs::read_to_string(self.output(other))? == ours,
                "our own answers differ"
            );
        }
        ensure!(
            peers.lines().count() == ours.lines().count(),
            "answers are missing"
        );
        let unique: Vec<_> = solve_all(list.puzzles.clone())
            .map(|found| found.count() == 1)
            .collect();
        let mut answers = peers.lines().zip(ours.lines()).zip(unique.iter().cycle());
        ensure!(
            answers.all(|((peers, ours), unique)| !unique || peers == ours),
            "the peer disagrees"
        );
        Ok(())
    }

    fn generating(&self) -> Result<()> {
        let mut names = vec![
            ("`sudoku-lab generate --threads 1`", 50_000),
            ("`sudoku` crate", 5000),
        ];
        let mut commands = vec![
            command(LAB, &["generate", "-n50000", "--threads=1"]),
            command(&self.peer, &["generate", "5000"]),
        ];
        if command("qqwing", &["--version"]).output().is_ok() {
            names.push(("`qqwing --generate --one-line`", 150));
            commands.push(command("qqwing", &["--generate", "150", "--one-line"]));
        } else {
            eprintln!("qqwing is not installed, so it is left out");
        }
        let seconds = self.medians(&mut commands)?;
        let each = |index: usize| 1e6 * seconds[index] / f64::from(names[index].1);
        for (index, (name, _)) in names.iter().enumerate() {
            println!(
                "| {name} | {:.1} | {:.1}x |",
                each(index),
                each(index) / each(0)
            );
        }
        Ok(())
    }

    /// The commands take turns, so that a busy spell on the machine slows them all.
    fn medians(&self, commands: &mut [Command]) -> Result<Vec<f64>> {
        let mut times = vec![Vec::new(); commands.len()];
        for _ in 0..RUNS {
            for (index, command) in commands.iter_mut().enumerate() {
                times[index].push(self.time(command, index)?);
            }
        }
        times
            .iter_mut()
            .for_each(|times| times.sort_by(f64::total_cmp));
        Ok(times.iter().map(|times| times[RUNS / 2]).collect())
    }

    fn time(&self, command: &mut Command, index: usize) -> Result<f64> {
        // A new file, since some file systems flush one that was truncated and written again.
        let _ = fs::remove_file(self.output(index));
        command
            .current_dir(&self.folder)
            .stdout(File::create(self.output(index))?)
            .stderr(Stdio::null());
        let start = Instant::now();
        let status = command.status()?;
        let seconds = start.elapsed().as_secs_f64();
        // 1 only says that some puzzle has no solution.
        ensure!(matches!(status.code(), Some(0 | 1)), "{command:?} failed");
        Ok(seconds)
    }

    fn output(&self, index: usize) -> PathBuf {
        self.folder.join(format!("output-{index}.txt"))
    }
}

fn command(program: impl AsRef<Path>, arguments: &[&str]) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(arguments);
    command
}
