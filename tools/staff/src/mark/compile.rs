//! Compiles one student's parts.
//!
//! It calls the compiler itself, in a new folder, with every library named. So no manifest, build
//! script or cargo configuration takes part, and there is no cache that could hold another
//! student's build.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use sudoku_course::course::Part;
use sudoku_course::diagnostic::{Diagnostic, explain_errors};
use sudoku_course::json::json_lines;
use sudoku_course::rustc::{Kind, Rustc, Target, executable};
use sudoku_files::Files;
use sudoku_runner::{Ending, Limits, supervise};
use tempfile::TempDir;

use super::kit::Kit;
use super::letter_case::meant_files;
use super::optional;
use crate::sandbox::{Sandbox, Work};

/// A solution takes about a second, and under 400 MiB. The memory fits in Gradescope's 768 MB.
const COMPILE_LIMITS: Limits = Limits {
    time: Duration::from_secs(20),
    memory_bytes: 640 << 20,
    output_bytes: 16 << 20,
    disk_bytes: 256 << 20,
    threads: 1024,
};

/// Each attempt can find one more level of modules whose files are named in another case.
const MAX_ATTEMPTS: u32 = 6;

/// The file that was built, or what the student should be told.
pub type Compiled = Result<PathBuf, String>;

/// One student's sources on disk, removed when this is dropped.
pub struct Workspace<'a> {
    kit: &'a Kit,
    sandbox: &'a Sandbox,
    dir: TempDir,
    sources: Files,
}

impl<'a> Workspace<'a> {
    pub fn new(
        kit: &'a Kit,
        sandbox: &'a Sandbox,
        scratch: &Path,
        sources: &Files,
    ) -> Result<Self> {
        let dir = tempfile::tempdir_in(scratch).context("cannot make a folder to build in")?;
        let parts = &kit.course.parts;
        let mut sources = sources.clone();
        for part in parts {
            optional::add_stubs(part, &kit.starter, &mut sources);
        }
        let workspace = Workspace {
            kit,
            sandbox,
            dir,
            sources,
        };
        // Any of the starter's files may be wanted by `include_str!`. They come last, so that they
        // win even where names ignore case.
        let is_given = |path: &str| !parts.iter().any(|part| part.owns(path));
        let given = kit.starter.iter().filter(|(path, _)| is_given(path));
        for (path, contents) in workspace.sources.iter().chain(given) {
            workspace.write(path, contents)?;
        }
        Ok(workspace)
    }

    pub fn root(&self) -> PathBuf {
        self.dir.path().join("sources")
    }

    pub fn write(&self, path: &str, contents: &[u8]) -> Result<()> {
        let path = self.root().join(path);
        fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::write(&path, contents))
            .with_context(|| format!("cannot write {path:?}"))
    }

    /// `parts` has the libraries of the earlier parts in order, and after them this part's own,
    /// unless that is the target. `program` is the path that the tests should start.
    pub fn compile(
        &self,
        part: usize,
        kind: Kind,
        parts: &[PathBuf],
        program: Option<&Path>,
    ) -> Result<Compiled> {
        let target = Target::of(&self.kit.course.parts[part], kind);
        let adjust = |rustc: &mut Command| {
            let name = &self.kit.course.parts[part].package;
            rustc.envs(program.map(|program| (format!("CARGO_BIN_EXE_{name}"), program)));
        };
        Ok(self
            .compile_target(part, (kind, &target), parts, &adjust)?
            .0)
    }

    /// With the compiler's errors. `adjust` has the last word on its command.
    pub fn compile_target(
        &self,
        part: usize,
        target: (Kind, &Target),
        parts: &[PathBuf],
        adjust: &dyn Fn(&mut Command),
    ) -> Result<(Compiled, Vec<Diagnostic>)> {
        let mut attempts_left = MAX_ATTEMPTS;
        loop {
            let (compiled, output) = self.attempt(part, target, parts, adjust)?;
            attempts_left -= 1;
            if compiled.is_ok() || attempts_left == 0 || !self.add_other_spellings(&output) {
                return Ok((compiled, json_lines(&output)));
            }
        }
    }

    /// Whether there was any to add.
    fn add_other_spellings(&self, compiler_output: &str) -> bool {
        let (root, starter) = (self.root(), &self.kit.starter);
        let files = starter.keys().chain(self.sources.keys());
        let mut has_added = false;
        for (asked, meant) in meant_files(compiler_output, &root, files) {
            let contents = fs::read(root.join(meant));
            has_added |= !root.join(&asked).exists()
                && contents.is_ok_and(|contents| self.write(&asked, &contents).is_ok());
        }
        has_added
    }

    /// With all that the compiler said.
    fn attempt(
        &self,
        part: usize,
        (kind, target): (Kind, &Target),
        parts: &[PathBuf],
        adjust: &dyn Fn(&mut Command),
    ) -> Result<(Compiled, String)> {
        let Kit {
            course, settings, ..
        } = self.kit;
        let mut libraries = self.kit.libraries();
        libraries.extend((course.parts.iter().map(Part::crate_name)).zip(parts.iter().cloned()));
        let (sources, out) = (self.root(), tempfile::tempdir_in(self.dir.path())?.keep());
        let (source, file) = (Path::new(&target.source), out.join(&target.file));
        let driver = Rustc::new(&sources, &course.parts[part], &libraries);

        let mut readable = vec![&*sources, &settings.sysroot];
        readable.extend(driver.library_folders());
        let rustc = settings.sysroot.join("bin").join(executable("rustc"));
        let confined = self.sandbox.command(Work::Compile, &rustc, &out, &readable);
        let mut command = driver.command_from(confined, source, kind, &target.name, &file)?;
        // One thread takes the least memory. Optimising what only calls the student's library takes
        // longer than it runs.
        command.arg("-Ccodegen-units=1");
        command.args((kind != Kind::Library).then_some("-Copt-level=0"));
        command.envs(settings.packages[part].variables());
        command.env("CARGO", rustc.with_file_name(executable("cargo")));
        command.envs((kind == Kind::Tests).then_some(("CARGO_TARGET_TMPDIR", ".")));
        adjust(&mut command);

        let finished = supervise(command, b"", &out, &COMPILE_LIMITS)?;
        let diagnostics: Vec<Diagnostic> = json_lines(&finished.stderr);
        let compiled = match finished.ending {
            Ending::Exited(status) if status.success() => Ok(self.sandbox.collect(file)?),
            _ if diagnostics.iter().any(Diagnostic::blames_the_code) => {
                Err(explain_errors(&diagnostics).unwrap_or_default())
            }
            Ending::Stopped(limit) => Err(format!(
                "The compiler was stopped: it went over its limit of {limit}."
            )),
            Ending::Exited(status) => {
                bail!(
                    "the compiler failed ({status}): {}",
                    explain_errors(&diagnostics).unwrap_or(finished.stderr)
                )
            }
        };
        Ok((compiled, finished.stderr))
    }
}
