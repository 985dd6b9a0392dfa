//! Runs cargo, and reads what it and the compiler say.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub use crate::json::json_lines;
use crate::json::{FromJson, Json};

/// A compiled library is stale, damaged or from another compiler, as after `rustup update`.
const LIBRARY_ERRORS: [&str; 3] = ["E0460", "E0514", "E0786"];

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

pub struct Diagnostic {
    level: String,
    code: Option<String>,
    rendered: Option<String>,
    spans: Vec<Span>,
}

struct Span {
    file_name: String,
    is_primary: bool,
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

impl FromJson for Diagnostic {
    fn from_json(json: Json<'_>) -> Option<Diagnostic> {
        let span = |span: Json<'_>| {
            Some(Span {
                file_name: span.text("file_name")?,
                is_primary: span.is("is_primary"),
            })
        };
        Some(Diagnostic {
            level: json.text("level")?,
            code: json.field("code").and_then(|code| code.text("code")),
            rendered: json.text("rendered"),
            spans: json.list("spans").filter_map(span).collect(),
        })
    }
}

/// The cargo that started this program, in a workspace.
pub fn cargo_in(root: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(root);
    cargo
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
            .is_some_and(|code| LIBRARY_ERRORS.contains(&code.as_str()));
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
