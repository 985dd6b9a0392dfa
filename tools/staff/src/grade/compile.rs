//! Compiles one student's parts.
//!
//! It calls the compiler itself, in a new folder, with every library named. So no manifest, build
//! script or cargo configuration takes part, and there is no cache that could hold another
//! student's build.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use sudoku_course::cargo::{Diagnostic, explain_errors, json_lines};
use sudoku_course::rustc::{Kind, externs, set_variables};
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

    fn write(&self, path: &str, contents: &[u8]) -> Result<()> {
        let path = self.root().join(path);
        fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::write(&path, contents))
            .with_context(|| format!("cannot write {path:?}"))
    }

    pub fn has_program(&self, part: usize) -> bool {
        self.kit.starter.contains_key(&format!(
            "{}/src/main.rs",
            self.kit.course.parts[part].package
        ))
    }

    /// `parts` has the libraries of the earlier parts in order, and after them this part's own,
    /// unless that is the target. `program` is the path that the tests should start.
    pub fn compile(
        &self,
        part: usize,
        target: Kind,
        parts: &[PathBuf],
        program: Option<&Path>,
    ) -> Result<Compiled> {
        let mut attempts_left = MAX_ATTEMPTS;
        loop {
            let (compiled, output) = self.attempt(part, target, parts, program)?;
            attempts_left -= 1;
            if compiled.is_ok() || attempts_left == 0 || !self.add_other_spellings(&output) {
                return Ok(compiled);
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
        target: Kind,
        parts: &[PathBuf],
        program: Option<&Path>,
    ) -> Result<(Compiled, String)> {
        let settings = &self.kit.settings;
        let package = &settings.packages[part];
        let course_part = &self.kit.course.parts[part];
        let name = course_part.crate_name();
        let (source, flags, file) = match target {
            Kind::Library => (
                "src/lib.rs",
                ["--crate-type=lib", "--crate-name", &name],
                format!("lib{name}.rlib"),
            ),
            Kind::Program => (
                "src/main.rs",
                ["--crate-type=bin", "--crate-name", &name],
                format!("program{EXE_SUFFIX}"),
            ),
            Kind::Tests => (
                "tests/steps.rs",
                ["--test", "--crate-name", "steps"],
                format!("steps{EXE_SUFFIX}"),
            ),
        };
        let out = tempfile::tempdir_in(self.dir.path())?.keep();
        let (sources, libraries) = (self.root(), self.kit.libraries());
        let library_folders: Vec<&Path> = parts
            .iter()
            .filter_map(|library| library.parent())
            .chain([&*libraries])
            .collect();
        let readable = [&library_folders[..], &[&sources, &settings.sysroot]].concat();

        let rustc = settings
            .sysroot
            .join("bin")
            .join(format!("rustc{EXE_SUFFIX}"));
        let mut command = self.sandbox.command(Work::Compile, &rustc, &out, &readable);
        command
            .current_dir(&sources)
            .arg(format!("{}/{source}", package.name))
            .args(flags);
        command.arg("-o").arg(out.join(&file));
        command.args([
            "--error-format=json",
            "--forbid=unsafe_code",
            "--edition",
            &package.edition,
        ]);
        // The tests only call the student's library, and optimising them takes longer than they run.
        let (opt_level, debug_assertions) = match target {
            Kind::Library => (
                &*settings.profile.opt_level,
                settings.profile.debug_assertions,
            ),
            Kind::Program => ("0", settings.profile.debug_assertions),
            Kind::Tests => ("0", false),
        };
        command.args([
            format!("-Copt-level={opt_level}"),
            format!("-Cdebug-assertions={debug_assertions}"),
            format!("-Coverflow-checks={}", settings.profile.overflow_checks),
            // One thread, no debug information and no bitcode: the least time and memory.
            "-Ccodegen-units=1".to_owned(),
            "-Cstrip=debuginfo".to_owned(),
            "-Cembed-bitcode=no".to_owned(),
        ]);
        for folder in library_folders {
            command.arg(format!("-Ldependency={}", folder.display()));
        }
        for (name, library) in self.dependencies(part, target, parts) {
            command.args(externs(&name, &library));
        }
        set_variables(&mut command, &sources, course_part, target, flags[2]);
        command.envs(package.variables());
        command.env("CARGO", rustc.with_file_name(format!("cargo{EXE_SUFFIX}")));
        command.envs((target == Kind::Tests).then_some(("CARGO_TARGET_TMPDIR", ".")));
        command.envs(program.map(|program| (format!("CARGO_BIN_EXE_{}", package.name), program)));

        let finished = supervise(command, b"", &out, &COMPILE_LIMITS)?;
        let diagnostics: Vec<Diagnostic> = json_lines(&finished.stderr);
        let compiled = match finished.ending {
            Ending::Exited(status) if status.success() => {
                Ok(self.sandbox.collect(out.join(file))?)
            }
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

    fn dependencies(&self, part: usize, target: Kind, parts: &[PathBuf]) -> Vec<(String, PathBuf)> {
        let package = &self.kit.settings.packages[part];
        let declared = package
            .dependencies
            .iter()
            .filter(|dependency| dependency.kind.is_none() || target == Kind::Tests);
        let own_library = (target != Kind::Library).then_some(&package.name);
        let locate = |name: &String| {
            let crate_name = name.replace('-', "_");
            let library = match self.kit.course.part_index(name) {
                Ok(index) => parts.get(index)?.clone(),
                Err(_) => self
                    .kit
                    .libraries()
                    .join(self.kit.settings.libraries.get(&crate_name)?),
            };
            Some((crate_name, library))
        };
        declared
            .map(|dependency| &dependency.name)
            .chain(own_library)
            .filter_map(locate)
            .collect()
    }
}
