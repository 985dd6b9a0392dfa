//! Calls the compiler directly, on the libraries that cargo has built, for what cargo cannot do.

use std::collections::BTreeSet;
use std::env;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use toml::de::DeTable;

use crate::build::Libraries;
use crate::cargo::{Diagnostic, explain_errors, json_lines};
use crate::course::Part;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Library,
    Program,
    Tests,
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
    /// folder of `out`.
    pub fn command(&self, source: &Path, kind: Kind, name: &str, out: &Path) -> Result<Command> {
        let mut command = alone(self.root, source, kind, name, out);
        // As the parts' profile has it.
        command.args(["-Copt-level=1", "-Cdebug-assertions", "-Cembed-bitcode=no"]);
        let folders = self.libraries.values().filter_map(|file| file.parent());
        for folder in folders.collect::<BTreeSet<_>>() {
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

    /// The crates that the part's manifest lets this kind of target name.
    fn dependencies(&self, kind: Kind) -> Result<Vec<String>> {
        let path = self.root.join(&self.part.package).join("Cargo.toml");
        let text = fs::read_to_string(&path).with_context(|| format!("cannot read {path:?}"))?;
        let manifest = DeTable::parse(&text).map_err(|error| anyhow!("{path:?}: {error}"))?;
        let listed = |section: &str| {
            let table = manifest.get_ref().get(section);
            let names = table.and_then(|table| table.get_ref().as_table());
            let names = names.into_iter().flat_map(|table| table.keys());
            names.map(|name| name.get_ref().replace('-', "_"))
        };
        let mut names: Vec<String> = listed("dependencies").collect();
        if kind != Kind::Library {
            names.push(self.part.crate_name());
        }
        if kind == Kind::Tests {
            names.extend(listed("dev-dependencies"));
        }
        Ok(names)
    }
}

/// Those of cargo's variables that differ from one crate of the workspace to the next.
pub fn set_variables(command: &mut Command, root: &Path, part: &Part, kind: Kind, name: &str) {
    let package = root.join(&part.package);
    command.env("CARGO_MANIFEST_PATH", package.join("Cargo.toml"));
    command.env("CARGO_MANIFEST_DIR", package);
    command.env("CARGO_PKG_NAME", &part.package);
    command.envs([("CARGO_CRATE_NAME", name), ("CARGO_PRIMARY_PACKAGE", "1")]);
    command.envs((kind == Kind::Program).then_some(("CARGO_BIN_NAME", &part.package)));
}

/// Compiles a crate that needs only the standard library.
pub fn alone(root: &Path, source: &Path, kind: Kind, name: &str, out: &Path) -> Command {
    let mut command = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    command.current_dir(root).arg(source).arg("-o").arg(out);
    command.args([
        "--crate-name",
        name,
        "--edition=2024",
        "--error-format=json",
    ]);
    command.args(["--forbid=unsafe_code", "-Cstrip=debuginfo"]);
    command.arg(match kind {
        Kind::Library => "--crate-type=lib",
        Kind::Program => "--crate-type=bin",
        Kind::Tests => "--test",
    });
    command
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
