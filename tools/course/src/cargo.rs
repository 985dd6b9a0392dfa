//! Runs cargo, and reads what it and the compiler say.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

/// A compiled library is stale, damaged or from another compiler, as after `rustup update`.
const LIBRARY_ERRORS: [&str; 3] = ["E0460", "E0514", "E0786"];

/// A line of `--message-format json`, as far as the course needs it.
#[derive(Deserialize)]
pub struct Message {
    pub target: Option<Target>,
    #[serde(default)]
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    pub profile: Option<Profile>,
    #[serde(rename = "message")]
    pub diagnostic: Option<Diagnostic>,
}

#[derive(Deserialize)]
pub struct Target {
    pub name: String,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Profile {
    pub opt_level: String,
    pub debug_assertions: bool,
    pub overflow_checks: bool,
}

#[derive(Deserialize)]
pub struct Diagnostic {
    level: String,
    code: Option<Code>,
    rendered: Option<String>,
    spans: Vec<Span>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    is_primary: bool,
}

/// The cargo that started this program, in a workspace.
pub fn cargo_in(root: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(root);
    cargo
}

/// The lines of some output that are JSON of the wanted shape.
pub fn json_lines<T: for<'a> Deserialize<'a>>(output: &str) -> Vec<T> {
    output
        .lines()
        .filter_map(|line| serde_json::from_str(line).ok())
        .collect()
}

/// The compiler's first error in full, since later ones often only follow from it.
pub fn explain_errors<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> Option<String> {
    let is_error =
        |diagnostic: &&Diagnostic| diagnostic.level == "error" && !diagnostic.is_summary();
    let errors: Vec<&Diagnostic> = diagnostics.into_iter().filter(is_error).collect();
    let first = errors.first()?;
    let mut explanation = first
        .rendered
        .as_deref()
        .unwrap_or_default()
        .trim_end()
        .to_owned();
    let is_given = |span: &Span| {
        ["steps.rs", "lib.rs"]
            .iter()
            .any(|name| span.file_name.ends_with(name))
    };
    if first
        .spans
        .iter()
        .any(|span| span.is_primary && is_given(span))
    {
        explanation += "\n\nThis error is in a given file. Most likely a name, a signature or a \
                        derive that it relies on has changed in your file.";
    }
    if errors.len() > 1 {
        explanation += &format!(
            "\n\nThat is the first of {} errors. Mend it first.",
            errors.len()
        );
    }
    Some(explanation)
}

impl Diagnostic {
    /// Whether this is an error in the code, as opposed to, say, a full disk or a missing linker.
    pub fn blames_the_code(&self) -> bool {
        let says = |words: &str| {
            self.rendered
                .as_ref()
                .is_some_and(|text| text.contains(words))
        };
        let is_about_a_library = self
            .code
            .as_ref()
            .is_some_and(|code| LIBRARY_ERRORS.contains(&code.code.as_str()));
        // A crate's first file that is not text has no line to point at.
        let has_a_place = !self.spans.is_empty() || says("did not contain valid UTF-8");
        self.level == "error" && has_a_place && !is_about_a_library
    }

    fn is_summary(&self) -> bool {
        self.rendered
            .as_ref()
            .is_some_and(|text| text.starts_with("error: aborting due to"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_library_from_another_compiler_is_not_the_students_fault() {
        let error = |code: &str| {
            let span = r#"{"file_name": "src/board.rs", "is_primary": true}"#;
            let line =
                format!(r#"{{"level": "error", "code": {{"code": "{code}"}}, "spans": [{span}]}}"#);
            json_lines::<Diagnostic>(&line).remove(0)
        };
        assert!(error("E0308").blames_the_code());
        assert!(!error("E0514").blames_the_code());
    }
}
