//! Calls the compiler directly, on the libraries that cargo has built, for what cargo cannot do.
//!
//! No build script, cargo configuration or cache takes part, so the result is that of the sources.

use std::collections::BTreeSet;
use std::env;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::build::Libraries;
use crate::course::Part;
use crate::diagnostic::{Diagnostic, explain_errors};
use crate::json::json_lines;
use crate::manifest::crates_in;

/// A starter's cargo sets this to its folder, and its libraries read it. So cargo never takes
/// another folder's build for theirs.
pub const FOLDER_VARIABLE: &str = "SUDOKU_FOLDER";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Library,
    Program,
    Tests,
}

/// A part's library, its program or its graded tests.
pub struct Target {
    /// The crate's first file, from the workspace's root.
    pub source: String,
    pub name: String,
    /// A name for the compiled file.
    pub file: String,
}

impl Target {
    pub fn of(part: &Part, kind: Kind) -> Target {
        let name = part.crate_name();
        let (source, file, name) = match kind {
            Kind::Library => ("src/lib.rs", format!("lib{name}.rlib"), name),
            Kind::Program => ("src/main.rs", executable("program"), name),
            Kind::Tests => ("tests/steps.rs", executable("steps"), "steps".to_owned()),
        };
        let source = format!("{}/{source}", part.package);
        Target { source, name, file }
    }
}

/// Compiles as if for one part, in a folder that is laid out like the workspace.
pub struct Rustc<'a> {
    root: &'a Path,
    part: &'a Part,
    libraries: &'a Libraries,
}

impl<'a> Rustc<'a> {
    pub fn new(root: &'a Path, part: &'a Part, libraries: &'a Libraries) -> Rustc<'a> {
        Rustc {
            root,
            part,
            libraries,
        }
    }

    /// `source` is a path from the root. Tests take the part's program to be `program`, in the
    /// folder of `out`. A `-C` option or a variable that the caller adds takes the place of ours.
    pub fn command(&self, source: &Path, kind: Kind, name: &str, out: &Path) -> Result<Command> {
        self.command_from(compiler(), source, kind, name, out)
    }

    /// Like [`Rustc::command`], given a command that starts the compiler, perhaps in a sandbox.
    pub fn command_from(
        &self,
        mut command: Command,
        source: &Path,
        kind: Kind,
        name: &str,
        out: &Path,
    ) -> Result<Command> {
        describe_crate(&mut command, self.root, source, kind, name, out);
        // As the parts' profile has it.
        command.args(["-Copt-level=1", "-Cdebug-assertions", "-Cembed-bitcode=no"]);
        for folder in self.library_folders() {
            command.arg(format!("-Ldependency={}", folder.display()));
        }
        for dependency in self.dependencies(kind)? {
            if let Some(library) = self.libraries.get(&dependency) {
                command.args(externs(&dependency, library));
            }
        }

        // The rest of cargo's variables are the same for the whole workspace, and are inherited.
        set_variables(&mut command, self.root, self.part, kind, name);
        if kind == Kind::Tests {
            let program = out.with_file_name(executable("program"));
            command.env("CARGO_TARGET_TMPDIR", out.with_file_name(""));
            command.env(format!("CARGO_BIN_EXE_{}", self.part.package), program);
        }
        Ok(command)
    }

    /// What the compiler reads, besides the root and its own files.
    pub fn library_folders(&self) -> BTreeSet<&'a Path> {
        let libraries = self.libraries.values();
        libraries.filter_map(|file| file.parent()).collect()
    }

    /// The crates that the part's manifest lets this kind of target name.
    fn dependencies(&self, kind: Kind) -> Result<Vec<String>> {
        let path = self.root.join(&self.part.package).join("Cargo.toml");
        let failed = || format!("cannot read {path:?}");
        let manifest = fs::read_to_string(&path).with_context(failed)?;
        let mut names = crates_in(&manifest, "dependencies").with_context(failed)?;
        if kind != Kind::Library {
            names.push(self.part.crate_name());
        }
        if kind == Kind::Tests {
            names.extend(crates_in(&manifest, "dev-dependencies")?);
        }
        Ok(names.iter().map(|name| name.replace('-', "_")).collect())
    }
}

/// Those of cargo's variables that differ from one crate of the workspace to the next.
fn set_variables(command: &mut Command, root: &Path, part: &Part, kind: Kind, name: &str) {
    let package = root.join(&part.package);
    command.env("CARGO_MANIFEST_PATH", package.join("Cargo.toml"));
    command.env("CARGO_MANIFEST_DIR", package);
    command.env("CARGO_PKG_NAME", &part.package);
    command.envs([("CARGO_CRATE_NAME", name), ("CARGO_PRIMARY_PACKAGE", "1")]);
    command.envs((kind == Kind::Program).then_some(("CARGO_BIN_NAME", &part.package)));
}

/// The compiler that cargo would use.
pub fn compiler() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
}

/// Compiles a crate that needs only the standard library.
pub fn alone(root: &Path, source: &Path, kind: Kind, name: &str, out: &Path) -> Command {
    let mut command = compiler();
    describe_crate(&mut command, root, source, kind, name, out);
    command
}

fn describe_crate(
    command: &mut Command,
    root: &Path,
    source: &Path,
    kind: Kind,
    name: &str,
    out: &Path,
) {
    command.current_dir(root).arg(source).arg("-o").arg(out);
    command.args(["--crate-name", name, "--edition=2024"]);
    command.args(["--error-format=json", "--forbid=unsafe_code"]);
    command.arg("-Cstrip=debuginfo").env_remove(FOLDER_VARIABLE);
    command.arg(match kind {
        Kind::Library => "--crate-type=lib",
        Kind::Program => "--crate-type=bin",
        Kind::Tests => "--test",
    });
}

/// The arguments that let a crate use a library under this name.
pub fn externs(name: &str, library: &Path) -> Vec<String> {
    // Newer cargos keep a library's metadata in a file of its own.
    let metadata = Some(library.with_extension("rmeta")).filter(|file| file.exists());
    let files = metadata.as_deref().into_iter().chain([library]);
    let argument = |file: &Path| format!("--extern={name}={}", file.display());
    files.map(argument).collect()
}

/// The warnings and errors. A failure that is not the code's fault is an `Err`.
pub fn run(mut command: Command) -> Result<Vec<Diagnostic>> {
    let output = command.output().context("cannot run rustc")?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    let diagnostics: Vec<Diagnostic> = json_lines(&stderr);
    ensure!(
        output.status.success() || diagnostics.iter().any(Diagnostic::blames_the_code),
        "the compiler failed: {}",
        explain_errors(&diagnostics).unwrap_or(stderr.into_owned())
    );
    Ok(diagnostics)
}

/// The name of a program's file on this system.
pub fn executable(name: &str) -> String {
    format!("{name}{}", env::consts::EXE_SUFFIX)
}
