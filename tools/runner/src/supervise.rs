//! Runs one command within limits, and leaves no process behind.

use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};

use crate::capture::Capture;
use crate::child::{Child, Heard};
use crate::group::{Usage, was_killed};

const BETWEEN_MEASUREMENTS: Duration = Duration::from_millis(50);
/// The wall clock may run this many times the time limit before the machine counts as overloaded.
const BACKSTOP_FACTOR: u32 = 60;

/// What a command and its children may use together.
#[derive(Clone, Copy)]
pub struct Limits {
    /// On Linux, processor time, so that a busy machine changes nothing. Time asleep is counted
    /// apart, with the same limit. Elsewhere, time on the clock.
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
    command: Command,
    input: &[u8],
    scratch: &Path,
    limits: &Limits,
) -> Result<Finished> {
    let program = command.get_program().to_owned();
    let mut child =
        Child::start(command, input).with_context(|| format!("cannot start {program:?}"))?;
    let mut streams = [Capture::default(), Capture::default()];
    let (mut clock, mut output_bytes) = (Clock::start(), 0);
    let ending = loop {
        match child.listen(BETWEEN_MEASUREMENTS)? {
            Heard::Output(stream, bytes) => {
                output_bytes += bytes.len() as u64;
                streams[stream as usize].add(&bytes);
            }
            Heard::Exit(status) => {
                ensure!(
                    !was_killed(status),
                    "something outside killed it; is the machine out of memory?"
                );
                break Ending::Exited(status);
            }
            Heard::Nothing => {}
        }
        if output_bytes > limits.output_bytes {
            break Ending::Stopped(Limit::Output);
        }
        if let Some(limit) = clock.measure(&mut child, scratch, limits)? {
            break Ending::Stopped(limit);
        }
    };
    let [stdout, stderr] = streams.map(Capture::into_text);
    Ok(Finished {
        ending,
        stdout,
        stderr,
        output_bytes,
    })
}

struct Clock {
    elapsed: Duration,
    asleep: Duration,
    measured_at: Instant,
}

impl Clock {
    fn start() -> Clock {
        Clock {
            elapsed: Duration::ZERO,
            asleep: Duration::ZERO,
            measured_at: Instant::now(),
        }
    }

    /// The limit that the child has passed, if it is time to look and there is one.
    fn measure(
        &mut self,
        child: &mut Child,
        scratch: &Path,
        limits: &Limits,
    ) -> Result<Option<Limit>> {
        if self.measured_at.elapsed() < BETWEEN_MEASUREMENTS {
            return Ok(None);
        }
        // A longer gap means that this process was held up, which is not the command's doing.
        let interval = self.measured_at.elapsed().min(2 * BETWEEN_MEASUREMENTS);
        self.measured_at = Instant::now();
        self.elapsed += interval;
        ensure!(
            self.elapsed < limits.time * BACKSTOP_FACTOR,
            "this machine is too busy to tell a slow program from a quick one"
        );
        let by_the_clock = Usage {
            cpu: self.elapsed,
            awake: true,
            ..Usage::default()
        };
        let usage = child.usage().unwrap_or(by_the_clock);
        if !usage.awake {
            self.asleep += interval;
        }
        let checks = [
            (Limit::Threads, usage.threads > limits.threads),
            (Limit::Memory, usage.memory_bytes > limits.memory_bytes),
            (Limit::Disk, fills_more_than(scratch, limits.disk_bytes)),
            (Limit::Time, usage.cpu > limits.time),
            (Limit::Sleep, self.asleep > limits.time),
        ];
        Ok(checks
            .into_iter()
            .find_map(|(limit, is_passed)| is_passed.then_some(limit)))
    }
}

/// Whether the files in a folder take more than `limit` bytes, counting each as at least a block.
fn fills_more_than(folder: &Path, limit: u64) -> bool {
    let mut bytes = 0;
    let mut folders = vec![folder.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let Ok(file) = entry.metadata() else { continue };
            bytes += file.len().max(4096);
            if bytes > limit {
                return true;
            }
            if file.is_dir() {
                folders.push(entry.path());
            }
        }
    }
    false
}
