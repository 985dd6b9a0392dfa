//! Runs a student's program from inside a supervised test, whose limits cover it too.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;

/// More than any board needs. Beyond it the output goes to the runner, which counts it.
const MAX_KEPT_BYTES: u64 = 1 << 20;

pub struct ProgramRun {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `program FILE`. A `todo!` in the program counts as one in the test.
pub fn run_program(program: &str, file: &Path) -> ProgramRun {
    let mut child = Command::new(program)
        .arg(file)
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap_or_else(|error| {
            crate::supervised::give_up(format!("cannot run {program}: {error}"))
        });
    let (stdout, stderr) = (child.stdout.take(), child.stderr.take());
    let stderr = thread::spawn(|| keep_start(stderr));
    let stdout = keep_start(stdout);
    let stderr = stderr.join().unwrap_or_default();
    let succeeded = child.wait().is_ok_and(|status| status.success());
    crate::supervised::pass_on_todo(&stderr);
    ProgramRun {
        succeeded,
        stdout,
        stderr,
    }
}

fn keep_start(stream: Option<impl Read>) -> String {
    let mut kept = Vec::new();
    if let Some(mut stream) = stream {
        let _ = stream.by_ref().take(MAX_KEPT_BYTES).read_to_end(&mut kept);
        let _ = std::io::copy(&mut stream, &mut std::io::stderr());
    }
    String::from_utf8_lossy(&kept).into_owned()
}
