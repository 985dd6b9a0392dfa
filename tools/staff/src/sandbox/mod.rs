//! Starts untrusted work with as few rights as it can do with.
//!
//! The grader starts itself again as `confine`. That process gives up its rights, and then becomes
//! the compiler or the test, which cannot get them back.

mod first_landlock;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod syscalls;
mod terms;

use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;

pub use terms::{Confinement, Isolation, Work};

/// What a program needs in order to start.
const SYSTEM_LIBRARIES: [&str; 5] = [
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/etc/ld.so.cache",
];
/// What the compiler needs in order to link.
const SYSTEM_TOOLS: [&str; 3] = ["/bin", "/usr/bin", "/usr/libexec"];

impl Confinement {
    /// Returns only if it fails.
    pub fn enter(&self) -> Result<()> {
        #[cfg(target_os = "linux")]
        return linux::enter(self);
        #[cfg(not(target_os = "linux"))]
        bail!("confinement needs Linux")
    }
}

pub struct Sandbox {
    isolation: Isolation,
    first_landlock: bool,
    this_program: PathBuf,
}

impl Sandbox {
    /// Tries the isolation once, so that its absence is not mistaken for a student's fault.
    pub fn new(isolation: Isolation) -> Result<Sandbox> {
        let sandbox = Sandbox {
            isolation,
            first_landlock: isolation == Isolation::Landlock && has_first_landlock(),
            this_program: std::env::current_exe()?,
        };
        if isolation != Isolation::None {
            ensure!(cfg!(target_os = "linux"), "the sandbox needs Linux");
            let scratch = tempfile::tempdir()?;
            // Students' programs will be in the temporary folder too. This program may be where
            // Landlock's rules do not work, such as on WSL's Windows drive.
            let program = scratch.path().join("trial");
            fs::copy(&sandbox.this_program, &program)
                .with_context(|| format!("cannot write {program:?}"))?;
            let trial = sandbox
                .command(Work::Test, &program, scratch.path(), &[])
                .arg("--version")
                .output();
            let trial = trial.context("cannot start the sandbox")?;
            if !trial.status.success() {
                bail!(
                    "{}",
                    String::from_utf8_lossy(&trial.stderr)
                        .trim()
                        .trim_start_matches("error: ")
                );
            }
        }
        Ok(sandbox)
    }

    /// Fails if confined code could read this path after all. A system's own Rust has all of `/usr`
    /// as its `toolchain`.
    pub fn ensure_hidden(&self, path: &Path, toolchain: &Path) -> Result<()> {
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let path = real(path);
        let system = SYSTEM_LIBRARIES.iter().chain(&SYSTEM_TOOLS).map(Path::new);
        match system
            .chain([toolchain])
            .map(real)
            .find(|folder| self.isolation == Isolation::Landlock && path.starts_with(folder))
        {
            Some(folder) => {
                bail!("{path:?} is inside {folder:?}, which students' code can read; move it")
            }
            None => Ok(()),
        }
    }

    /// A command that may read `program` and `readable`, and write only in `scratch`.
    pub fn command(
        &self,
        work: Work,
        program: &Path,
        scratch: &Path,
        readable: &[&Path],
    ) -> Command {
        let mut command = if cfg!(target_os = "linux") {
            let mut command = Command::new(&self.this_program);
            command
                .arg("confine")
                .args([name_of(self.isolation), name_of(work)])
                .arg(scratch)
                .args(self.first_landlock.then_some("--first-landlock"));
            let tools = SYSTEM_TOOLS.iter().filter(|_| work == Work::Compile);
            let system = SYSTEM_LIBRARIES.iter().chain(tools).map(Path::new);
            for path in system.chain([program]).chain(readable.iter().copied()) {
                command.arg("--read").arg(path);
            }
            command
                .arg("--")
                .arg(program)
                .env_clear()
                .env("PATH", "/usr/bin:/bin");
            if self.isolation == Isolation::None && work == Work::Compile {
                // The linker may live anywhere.
                command.envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
            }
            command
        } else {
            Command::new(program)
        };
        command.current_dir(scratch).env("TMPDIR", scratch);
        command
    }

    /// Makes sure that `output` is in its place, after the compiler has reported success.
    pub fn collect(&self, output: PathBuf) -> Result<PathBuf> {
        if self.first_landlock && !output.exists() {
            first_landlock::move_library_to(&output)
                .with_context(|| format!("the compiler did not write {output:?}"))?;
        }
        Ok(output)
    }
}

impl fmt::Display for Sandbox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.isolation {
            Isolation::Landlock => "in the sandbox",
            Isolation::Nobody => "as the user nobody",
            Isolation::None => "without a sandbox",
        })
    }
}

/// Whether the sandbox must make do with Landlock's first version. The variable is for tests.
fn has_first_landlock() -> bool {
    #[cfg(target_os = "linux")]
    if !linux::landlock_can_move_files() {
        return true;
    }
    std::env::var_os("SUDOKU_FIRST_LANDLOCK").is_some()
}

fn name_of(value: impl ValueEnum) -> String {
    value
        .to_possible_value()
        .map(|value| value.get_name().to_owned())
        .unwrap_or_default()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn what_lies_in_the_toolchains_folder_is_not_hidden() {
        let (isolation, this_program) = (Isolation::Landlock, PathBuf::new());
        let sandbox = Sandbox {
            isolation,
            first_landlock: false,
            this_program,
        };
        let is_hidden = |path: &str| {
            sandbox
                .ensure_hidden(Path::new(path), Path::new("/rust"))
                .is_ok()
        };
        assert!(is_hidden("/rusty/course"));
        assert!(!is_hidden("/rust/src/course"));
    }
}
