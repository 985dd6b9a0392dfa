//! Runs one command within limits, and leaves no process behind.

use std::fmt;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::capture::Capture;
use super::group;

const BETWEEN_EXIT_CHECKS: Duration = Duration::from_millis(1);
const BETWEEN_MEASUREMENTS: Duration = Duration::from_millis(50);
/// The wall clock may run this many times the time limit before the machine counts as overloaded.
const BACKSTOP_FACTOR: u32 = 60;

/// What a command and its children may use together.
#[derive(Clone, Copy)]
pub struct Limits {
    /// On Linux, processor time, and as much again asleep, so that a busy machine changes nothing.
    /// Elsewhere, time on the clock.
    pub time: Duration,
    /// Linux only.
    pub memory_bytes: u64,
    pub output_bytes: u64,
    /// In the scratch folder.
    pub disk_bytes: u64,
    /// Threads of all its processes. Linux only.
    pub threads: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Time,
    Sleep,
    Memory,
    Output,
    Disk,
    Threads,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Limit::Time | Limit::Sleep => "time",
            Limit::Memory => "memory",
            Limit::Output => "output",
            Limit::Disk => "disk space",
            Limit::Threads => "threads",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    Stopped(Limit),
}

/// Long output has its middle cut out.
pub struct Finished {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub output_bytes: u64,
}

/// Standard input gets `input`, and then stays open until the command is over.
pub fn supervise(
    mut command: Command,
    input: &[u8],
    scratch: &Path,
    limits: &Limits,
) -> Result<Finished> {
    group::lead_new_group(&mut command);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let child = command
        .spawn()
        .with_context(|| format!("cannot start {:?}", command.get_program()))?;
    let mut running = Running(child);
    let stdout = Capture::start(running.0.stdout.take().context("no standard output")?)?;
    let stderr = Capture::start(running.0.stderr.take().context("no standard error")?)?;
    if let Some(stdin) = &mut running.0.stdin {
        // If the command ends without reading, its ending says why.
        let _ = stdin.write_all(input);
    }
    let ending = running.wait(scratch, limits, || {
        stdout.total_bytes() + stderr.total_bytes()
    })?;
    drop(running);
    let ((stdout, stdout_bytes), (stderr, stderr_bytes)) = (stdout.finish(), stderr.finish());
    Ok(Finished {
        ending,
        stdout,
        stderr,
        output_bytes: stdout_bytes + stderr_bytes,
    })
}

/// Ends the whole group when it is dropped.
struct Running(Child);

impl Running {
    fn wait(
        &mut self,
        scratch: &Path,
        limits: &Limits,
        output_bytes: impl Fn() -> u64,
    ) -> Result<Ending> {
        let (mut elapsed, mut asleep) = (Duration::ZERO, Duration::ZERO);
        let mut measured = Instant::now();
        loop {
            if let Some(status) = self.0.try_wait()? {
                ensure!(
                    !group::was_killed(status),
                    "something outside killed it; is the machine out of memory?"
                );
                return Ok(Ending::Exited(status));
            }
            thread::sleep(BETWEEN_EXIT_CHECKS);
            if measured.elapsed() < BETWEEN_MEASUREMENTS {
                continue;
            }
            // A longer gap means that this process was held up, which is not the command's doing.
            let interval = measured.elapsed().min(2 * BETWEEN_MEASUREMENTS);
            measured = Instant::now();
            elapsed += interval;
            let by_the_clock = group::Usage {
                cpu: elapsed,
                awake: true,
                ..Default::default()
            };
            let usage = group::usage(self.0.id()).unwrap_or(by_the_clock);
            if !usage.awake {
                asleep += interval;
            }
            let checks = [
                (Limit::Threads, usage.threads > limits.threads),
                (Limit::Memory, usage.memory_bytes > limits.memory_bytes),
                (Limit::Output, output_bytes() > limits.output_bytes),
                (
                    Limit::Disk,
                    group::fills_more_than(scratch, limits.disk_bytes),
                ),
                (Limit::Time, usage.cpu > limits.time),
                (Limit::Sleep, asleep > limits.time),
            ];
            if let Some((limit, _)) = checks.into_iter().find(|&(_, exceeded)| exceeded) {
                return Ok(Ending::Stopped(limit));
            }
            ensure!(
                elapsed < limits.time * BACKSTOP_FACTOR,
                "this machine is too busy to tell a slow program from a quick one"
            );
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Windows finds children through their parent, so there it needs the parent alive.
        if cfg!(unix) || matches!(self.0.try_wait(), Ok(None)) {
            group::kill(self.0.id());
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
