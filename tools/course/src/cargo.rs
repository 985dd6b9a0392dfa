//! Runs cargo, and reads what it says.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::course::Part;
pub use crate::diagnostic::{Diagnostic, explain_errors};
pub use crate::json::json_lines;
use crate::json::{FromJson, Json};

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
