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
use sudoku_course::files::Files;
use sudoku_testkit::runner::{Ending, Limits, supervise};
use tempfile::TempDir;

use super::kit::{Kit, crate_name};
use crate::sandbox::{Sandbox, Work};

/// A solution takes about a second, and under 400 MiB. The memory fits in Gradescope's 768 MB.
const COMPILE_LIMITS: Limits = Limits {
    time: Duration::from_secs(20),
    memory_bytes: 640 << 20,
    output_bytes: 16 << 20,
    disk_bytes: 256 << 20,
    threads: 1024,
};

/// The file that was built, or what the student should be told.
pub type Compiled = Result<PathBuf, String>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Library,
    Program,
    Tests,
}

/// One student's sources on disk, removed when this is dropped.
pub struct Workspace<'a> {
    kit: &'a Kit,
    sandbox: &'a Sandbox,
    dir: TempDir,
}

impl<'a> Workspace<'a> {
    pub fn new(
        kit: &'a Kit,
        sandbox: &'a Sandbox,
        scratch: &Path,
        sources: &Files,
    ) -> Result<Self> {
        let dir = tempfile::tempdir_in(scratch).context("cannot make a folder to build in")?;
        let is_needed = |path: &str| {
            let folder = path.split('/').next().unwrap_or_default();
            let is_students = kit.course.parts.iter().any(|part| part.owns(path));
            !is_students && (folder == "data" || kit.course.part_index(folder).is_ok())
        };
        // The given files come last, so that they win even where names ignore case.
        for (path, contents) in sources
            .iter()
            .chain(kit.starter.iter().filter(|(path, _)| is_needed(path)))
        {
            let path = dir.path().join("sources").join(path);
            let write = || {
                fs::create_dir_all(path.parent().unwrap_or(&path))
                    .and_then(|()| fs::write(&path, contents))
            };
            write().with_context(|| format!("cannot write {path:?}"))?;
        }
        Ok(Workspace { kit, sandbox, dir })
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
        target: Target,
        parts: &[PathBuf],
        program: Option<&Path>,
    ) -> Result<Compiled> {
        let settings = &self.kit.settings;
        let package = &settings.packages[part];
        let name = crate_name(&package.name);
        let (source, flags, file) = match target {
            Target::Library => (
                "src/lib.rs",
                ["--crate-type=lib", "--crate-name", &name],
                format!("lib{name}.rlib"),
            ),
            Target::Program => (
                "src/main.rs",
                ["--crate-type=bin", "--crate-name", &name],
                format!("program{EXE_SUFFIX}"),
            ),
            Target::Tests => (
                "tests/steps.rs",
                ["--test", "--crate-name", "steps"],
                format!("steps{EXE_SUFFIX}"),
            ),
        };
        let out = tempfile::tempdir_in(self.dir.path())?.keep();
        let (sources, libraries) = (self.dir.path().join("sources"), self.kit.libraries());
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
        command.args([
            format!("-Copt-level={}", settings.profile.opt_level),
            format!("-Cdebug-assertions={}", settings.profile.debug_assertions),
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
            command
                .arg("--extern")
                .arg(format!("{name}={}", library.display()));
        }
        command.env("CARGO_MANIFEST_DIR", sources.join(&package.name));
        command.envs([
            ("CARGO_PKG_NAME", &package.name),
            ("CARGO_PKG_VERSION", &package.version),
        ]);
        command.envs(program.map(|program| (format!("CARGO_BIN_EXE_{}", package.name), program)));

        let finished = supervise(command, b"", &out, &COMPILE_LIMITS)?;
        let diagnostics: Vec<Diagnostic> = json_lines(&finished.stderr);
        Ok(match finished.ending {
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
        })
    }

    fn dependencies(
        &self,
        part: usize,
        target: Target,
        parts: &[PathBuf],
    ) -> Vec<(String, PathBuf)> {
        let package = &self.kit.settings.packages[part];
        let declared = package
            .dependencies
            .iter()
            .filter(|dependency| dependency.kind.is_none() || target == Target::Tests);
        let own_library = (target != Target::Library).then_some(&package.name);
        let locate = |name: &String| {
            let library = match self.kit.course.part_index(name) {
                Ok(index) => parts.get(index)?.clone(),
                Err(_) => self
                    .kit
                    .libraries()
                    .join(self.kit.settings.libraries.get(&crate_name(name))?),
            };
            Some((crate_name(name), library))
        };
        declared
            .map(|dependency| &dependency.name)
            .chain(own_library)
            .filter_map(locate)
            .collect()
    }
}
