//! Times whole processes, from file to file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

const RUNS: usize = 9;

/// Commands that run side by side, and are timed as one.
pub type Job = Vec<Command>;

pub struct Runner {
    /// Where the commands run.
    folder: TempDir,
    peer: PathBuf,
}

impl Runner {
    /// Builds a copy of the peer's driver for this processor.
    pub fn prepare() -> Result<Runner> {
        let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let driver = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peer");
        let copy = scratch.join("peer");
        fs::create_dir_all(copy.join("src"))?;
        for file in ["Cargo.toml", "src/main.rs"] {
            fs::copy(driver.join(file), copy.join(file)).context("the peer's driver is missing")?;
        }
        let built = command(env!("CARGO"), "build --quiet --release --target-dir target")
            .current_dir(&copy)
            .env("RUSTFLAGS", "-C target-cpu=native")
            .status()?;
        ensure!(built.success(), "the peer does not build");
        Ok(Runner {
            folder: TempDir::new_in(scratch)?,
            peer: copy.join("target/release/sudoku-peer"),
        })
    }

    pub fn peer(&self, arguments: &str) -> Command {
        command(&self.peer, arguments)
    }

    /// Writes a file for the commands to read, and waits for the disk so that no timing does.
    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        let mut file = File::create(self.folder.path().join(name))?;
        file.write_all(text.as_bytes())?;
        Ok(file.sync_all()?)
    }

    /// The median seconds of each job. They take turns, so that a busy spell on the machine
    /// slows them all. `check` gets what each printed, once for every turn.
    pub fn medians(
        &self,
        jobs: &mut [Job],
        check: impl Fn(&[String]) -> Result<()>,
    ) -> Result<Vec<f64>> {
        let mut times = vec![Vec::new(); jobs.len()];
        for _ in 0..RUNS {
            let mut outputs = Vec::new();
            for (job, times) in jobs.iter_mut().zip(&mut times) {
                let (seconds, output) = self.run(job)?;
                times.push(seconds);
                outputs.push(output);
            }
            check(&outputs)?;
        }
        let median = |mut times: Vec<f64>| {
            times.sort_by(f64::total_cmp);
            times[RUNS / 2]
        };
        Ok(times.into_iter().map(median).collect())
    }

    /// How many seconds the job takes, and what its commands print, one after the other.
    pub fn run(&self, job: &mut Job) -> Result<(f64, String)> {
        let path = |index: usize| self.folder.path().join(format!("output-{index}.txt"));
        for (index, command) in job.iter_mut().enumerate() {
            command
                .current_dir(&self.folder)
                .stdout(File::create(path(index))?)
                .stderr(Stdio::null());
        }
        let start = Instant::now();
        let children: io::Result<Vec<_>> = job.iter_mut().map(Command::spawn).collect();
        for mut child in children? {
            // 1 only says that some puzzle has no solution.
            ensure!(
                matches!(child.wait()?.code(), Some(0 | 1)),
                "{job:?} failed"
            );
        }
        let seconds = start.elapsed().as_secs_f64();

        // The files go at once, so that the system does not write them to disk during the next run.
        let mut output = String::new();
        for (index, command) in job.iter_mut().enumerate() {
            output += &fs::read_to_string(path(index))?;
            command.stdout(Stdio::null());
            fs::remove_file(path(index))?;
        }
        Ok((seconds, output))
    }
}

pub fn lab(arguments: &str) -> Command {
    command(env!("CARGO_BIN_EXE_sudoku-lab"), arguments)
}

pub fn command(program: impl AsRef<Path>, arguments: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(arguments.split(' '));
    command
}
