//! Runs cargo, and reads what it says.

use std::env;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;

use anyhow::{Context, Result};

use crate::course::Part;
use crate::diagnostic::{Diagnostic, explain_errors};
use crate::json::{FromJson, Json, json_lines};

const WAITING: &str = "Waiting for another cargo to finish, such as your editor's...";

/// A line of `--message-format json`, as far as the course needs it.
pub struct Message {
    pub manifest_path: Option<PathBuf>,
    pub target: Option<Target>,
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    pub profile: Option<Profile>,
    pub diagnostic: Option<Diagnostic>,
}

pub struct Target {
    pub name: String,
}

#[derive(Clone)]
pub struct Profile {
    pub opt_level: String,
    pub debug_assertions: bool,
    pub overflow_checks: bool,
}

impl FromJson for Message {
    fn from_json(json: Json<'_>) -> Option<Message> {
        let target = json.field("target").and_then(|target| target.text("name"));
        let profile = |profile: Json<'_>| {
            Some(Profile {
                opt_level: profile.text("opt_level")?,
                debug_assertions: profile.is("debug_assertions"),
                overflow_checks: profile.is("overflow_checks"),
            })
        };
        let path = |name: Json<'_>| name.as_text().map(PathBuf::from);
        Some(Message {
            manifest_path: json.field("manifest_path").and_then(path),
            target: target.map(|name| Target { name }),
            filenames: json.list("filenames").filter_map(path).collect(),
            executable: json.field("executable").and_then(path),
            profile: json.field("profile").and_then(profile),
            diagnostic: json.field("message").and_then(Diagnostic::from_json),
        })
    }
}

impl Message {
    pub fn is_of(&self, part: &Part) -> bool {
        let folder = self.manifest_path.as_deref().and_then(Path::parent);
        folder.is_some_and(|folder| folder.ends_with(&part.package))
    }

    /// The crate's name and its compiled library, if this reports one.
    pub fn library(&self) -> Option<(String, PathBuf)> {
        let is_library = |file: &&PathBuf| file.extension().is_some_and(|it| it == "rlib");
        let file = self.filenames.iter().find(is_library)?;
        Some((self.target.as_ref()?.name.clone(), file.clone()))
    }
}

/// The cargo that started this program, in a workspace.
pub fn cargo_in(root: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(root);
    cargo
}

/// Like [`cargo_in`], without the flags of this machine. `-Dwarnings` there costs no points.
pub fn cargo_as_graded(root: &Path) -> Command {
    let mut cargo = cargo_in(root);
    for flags in [
        "RUSTFLAGS",
        "CARGO_ENCODED_RUSTFLAGS",
        "CARGO_BUILD_RUSTFLAGS",
    ] {
        cargo.env_remove(flags);
    }
    cargo
}

/// Runs a build, and returns its messages and its own errors. A wait for a lock is told at once.
pub fn messages_of(mut cargo: Command) -> Result<(Vec<Message>, String)> {
    cargo.args(["--message-format=json", "--color=never"]);
    cargo.env("CARGO_TERM_QUIET", "false");
    cargo.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut cargo = cargo.spawn().context("cannot run cargo")?;
    let pipes = cargo.stdout.take().zip(cargo.stderr.take());
    let (mut stdout, stderr) = pipes.context("cannot listen to cargo")?;
    let (mut json, mut errors) = (Vec::new(), String::new());
    thread::scope(|scope| {
        scope.spawn(|| {
            for line in BufReader::new(stderr).split(b'\n').map_while(Result::ok) {
                let line = String::from_utf8_lossy(&line);
                match line.split_whitespace().next() {
                    Some("Blocking") => eprintln!("{WAITING}"),
                    Some("Compiling" | "Finished") => {}
                    _ => errors += &format!("{line}\n"),
                }
            }
        });
        stdout.read_to_end(&mut json)
    })?;
    cargo.wait()?;
    Ok((json_lines(&String::from_utf8_lossy(&json)), errors))
}

/// All that a build said about its failure.
pub fn why_not(messages: &[Message], stderr: &str) -> String {
    let errors = explain_errors(messages.iter().flat_map(|it| &it.diagnostic));
    errors.map_or(String::new(), |errors| errors + "\n") + stderr
}
