//! The program that loads a file and prints it.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, thread};

use sudoku_grid::{Grid, Picture};
use sudoku_runner::{About, Call, Failure, ask, give_up};
use sudoku_words::{beside, clipped, without_colour};

use super::code::BoardCode;
use super::look::SAMPLES;
use super::texts::sdk_text;
use crate::cases::{Kind, boards};
use crate::charge::charged_once;
use crate::scratch::{scratch_file, scratch_path};

const MAX_OUTPUT_BYTES: u64 = 1 << 20;

/// Where a program is now, given where it was when the test was compiled.
///
/// Cargo does not compile a test again after its workspace was renamed or copied. It keeps tests in
/// a folder `deps`, beside the programs.
pub fn program_built_at(path: &str) -> PathBuf {
    let beside_the_test = || {
        let test = env::current_exe().ok()?;
        let deps = test.parent().filter(|folder| folder.ends_with("deps"))?;
        Some(deps.with_file_name(Path::new(path).file_name()?))
    };
    beside_the_test()
        .filter(|program| program.is_file())
        .unwrap_or_else(|| path.into())
}

impl BoardCode {
    pub fn must_print_the_file_that_the_program_is_given(self) {
        for grid in boards(&[Kind::Unfinished]) {
            let path = scratch_file("board.sdk", sdk_text(&grid));
            ask(Call::Program, "The program", About::Board(&grid));
            let Said {
                succeeded,
                stdout,
                stderr,
            } = self.run(&path);
            // A board may print as blanks, but a look that shows nothing at all is found in any text.
            let shows = |text: &str, grid: &Grid| {
                !self.printed(&SAMPLES[0]).trim().is_empty()
                    && text.contains(self.printed(grid).trim())
            };
            // A fault of from_file has its price in an earlier step.
            let is_as_loaded = || (self.from_file)(&path).is_ok_and(|it| shows(&stdout, &it.grid));
            let symptom = if !succeeded {
                "ended with an error"
            } else if shows(&stdout, &grid) || is_as_loaded() {
                continue;
            } else if shows(&stderr, &grid) {
                "wrote it to standard error, and not to standard output"
            } else {
                "its output does not hold what format!(\"{board}\") gives"
            };
            let symptom = format!(
                "`cargo run -p part1-board board.sdk` should print the board, but {symptom}."
            );
            let said = abridged(&(stdout + &stderr));
            let shown = match succeeded {
                true => beside(
                    ("The file's board:", Picture::new(&grid)),
                    ("It said:", said),
                ),
                false => said,
            };
            Failure::new(symptom, shown).raise();
        }
    }

    pub fn must_fail_when_the_program_is_given_a_missing_file(self) {
        let missing = scratch_path("missing.sdk");
        let check = || {
            let words = "The program, given a file that does not exist,";
            ask(Call::Program, words, About::Nothing);
            let Said {
                succeeded,
                stdout,
                stderr,
            } = self.run(&missing);
            let said = stdout + &stderr;
            let symptom = match (succeeded, said.contains("missing.sdk")) {
                (false, true) => return,
                (false, false) => "failed, but did not name the file",
                (true, _) => "should fail, but it ended with success",
            };
            let symptom = format!("`cargo run -p part1-board missing.sdk` {symptom}. It said:");
            Failure::new(symptom, abridged(&said)).raise();
        };
        charged_once(&check, &|| self.expect_error_with_path(&missing, "missing"));
    }

    /// Fails the test if the program prints without end.
    fn run(self, file: &Path) -> Said {
        let mut program = Command::new((self.program)());
        program.arg(file).stdin(Stdio::piped());
        let cannot_run = |error| give_up(format!("cannot run {:?}: {error}", (self.program)()));
        let mut running = program
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap_or_else(cannot_run);
        drop(running.stdin.take());
        let (stdout, stderr) = (running.stdout.take(), running.stderr.take());
        let stderr = thread::spawn(|| start_of(stderr));
        let stdout = start_of(stdout);
        if stdout.len() as u64 == MAX_OUTPUT_BYTES {
            let _ = running.kill();
        }
        let succeeded = running.wait().is_ok_and(|status| status.success());
        let text = |bytes: &[u8]| without_colour(&String::from_utf8_lossy(bytes));
        if stdout.len() as u64 == MAX_OUTPUT_BYTES {
            let symptom = "The program printed a megabyte, and was stopped. It began like this:";
            Failure::new(symptom, abridged(&text(&stdout[..4096]))).raise();
        }
        let (stdout, stderr) = (text(&stdout), text(&stderr.join().unwrap_or_default()));
        Said {
            succeeded,
            stdout,
            stderr,
        }
    }
}

fn start_of(pipe: Option<impl Read>) -> Vec<u8> {
    let mut bytes = Vec::new();
    // If the pipe breaks, what has come so far is all that the program said.
    let _ = pipe.map(|pipe| pipe.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes));
    bytes
}

struct Said {
    succeeded: bool,
    stdout: String,
    stderr: String,
}

fn abridged(output: &str) -> String {
    match output.trim_matches(['\n', '\r']) {
        "" => "(nothing)".to_owned(),
        output => clipped(output, 16, 160),
    }
}
