//! The compiler's errors and warnings.

use crate::json::{FromJson, Json};
use crate::manifest::NO_ADDED_CRATES;

/// A compiled library is stale, damaged or from another compiler, as after `rustup update`.
const LIBRARY_ERRORS: [&str; 3] = ["E0460", "E0514", "E0786"];
/// A function, an import or a method does not exist.
const UNKNOWN_NAME_ERRORS: [&str; 3] = ["E0425", "E0432", "E0599"];
const INCOMPLETE_IMPL_ERROR: &str = "E0046";
const NOT_UTF_8: &str = "did not contain valid UTF-8";
const UNKNOWN_CRATE: &str = "unlinked crate";

#[derive(Clone)]
pub struct Diagnostic {
    level: String,
    code: String,
    message: String,
    rendered: String,
    /// The file, with `/` between folders, and the line.
    place: Option<(String, u32)>,
}

impl FromJson for Diagnostic {
    fn from_json(json: Json<'_>) -> Option<Diagnostic> {
        let message = json.text("message").unwrap_or_default();
        // That error is at the `mod` which names the file, and its note is at the byte.
        let note = json.list("children").find(|_| message.contains(NOT_UTF_8));
        let mut spans = note
            .into_iter()
            .chain([json])
            .flat_map(|it| it.list("spans"));
        let place = spans
            .find(|span| span.is("is_primary"))
            .and_then(|mut span| {
                // An error inside a macro belongs to the line that called it.
                while let Some(call) = span.field("expansion").and_then(|it| it.field("span")) {
                    span = call;
                }
                let file = span.text("file_name")?.replace('\\', "/");
                Some((file, span.number("line_start")?))
            });
        let code = json.field("code").and_then(|code| code.text("code"));
        Some(Diagnostic {
            level: json.text("level")?,
            code: code.unwrap_or_default(),
            message: message.clone(),
            rendered: json.text("rendered").unwrap_or_default(),
            place,
        })
    }
}

/// The compiler's first error in full, since later ones often only follow from it.
pub fn explain_errors<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> Option<String> {
    let is_error = |it: &&Diagnostic| it.is_error() && !it.message.starts_with("aborting due to");
    let errors: Vec<&Diagnostic> = diagnostics.into_iter().filter(is_error).collect();
    let first = errors.first()?;
    if first.message.contains(NOT_UTF_8) {
        let place = first.place().unwrap_or(first.message.clone());
        return Some(format!(
            "{place}: this file is not saved as UTF-8, which Rust needs even in a comment. Save it \
             again, and choose the encoding UTF-8."
        ));
    }
    let mut explanation = first.rendered().to_owned();
    if first.is_in_a_given_file() {
        explanation += "\n\nThis error is in a given file. Most likely a name, a signature or a \
                        derive that it relies on has changed in your file.";
    } else if errors.iter().any(|it| it.rendered.contains(UNKNOWN_CRATE)) {
        explanation += &format!("\n\nThe compiler suggests a crate. {NO_ADDED_CRATES}");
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
        let has_a_place = self.place.is_some() || self.message.contains(NOT_UTF_8);
        self.is_error() && has_a_place && !LIBRARY_ERRORS.contains(&self.code())
    }

    pub fn is_error(&self) -> bool {
        self.level == "error"
    }

    /// The error's number, or the lint's name.
    pub fn code(&self) -> &str {
        &self.code
    }

    pub fn is_warning(&self) -> bool {
        self.level == "warning"
    }

    pub fn rendered(&self) -> &str {
        self.rendered.trim_end()
    }

    pub fn file(&self) -> Option<&str> {
        self.place.as_ref().map(|(file, _)| file.as_str())
    }

    pub fn line(&self) -> Option<u32> {
        self.place.as_ref().map(|(_, line)| *line)
    }

    /// As `file:line`.
    pub fn place(&self) -> Option<String> {
        let (file, line) = self.place.as_ref()?;
        Some(format!("{file}:{line}"))
    }

    /// The function that given code asks for, if this error says that there is none.
    pub fn missing_name(&self) -> Option<&str> {
        let is_unknown = UNKNOWN_NAME_ERRORS.contains(&self.code.as_str())
            && self.is_in_a_given_file()
            && !self.message.contains("trait bounds");
        let path = self.message.split('`').nth(1);
        let path = path.filter(|_| is_unknown || self.code == INCOMPLETE_IMPL_ERROR)?;
        let name = path.rsplit("::").next();
        name.filter(|name| name.starts_with(char::is_lowercase))
    }

    fn is_in_a_given_file(&self) -> bool {
        let names: Vec<&str> = self.file().unwrap_or_default().split('/').collect();
        matches!(
            names[..],
            [_, "src", "lib.rs"] | [_, "tests", "steps.rs"] | [_, "tests", "support", ..]
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::json::json_lines;

    fn error(code: &str, file: &str, message: &str) -> Diagnostic {
        let span = format!(r#"{{"file_name": {file:?}, "line_start": 7, "is_primary": true}}"#);
        let about = format!(r#""code": {{"code": "{code}"}}, "message": "{message}""#);
        json_lines(&format!(
            r#"{{"level": "error", {about}, "spans": [{span}]}}"#
        ))
        .remove(0)
    }

    #[test]
    fn a_library_from_another_compiler_is_not_the_students_fault() {
        assert!(error("E0308", "a/src/board.rs", "").blames_the_code());
        assert!(!error("E0514", "a/src/board.rs", "").blames_the_code());
    }

    #[test]
    fn a_child_module_is_not_a_given_file_whatever_its_name() {
        for (file, is_given) in [
            (r"part3-solver\tests\steps.rs", true),
            ("part3-solver/src/lib.rs", true),
            ("part3-solver/src/solver/steps.rs", false),
            ("part3-solver/src/solver/lib.rs", false),
            ("part3-solver/tests/yours.rs", false),
        ] {
            let explanation = explain_errors([&error("E0308", file, "")]).unwrap();
            assert_eq!(explanation.contains("a given file"), is_given, "{file}");
        }
    }

    #[test]
    fn only_a_function_that_given_code_asks_for_is_missing() {
        let import = "unresolved import `solver::count`";
        let asked = |file| error("E0432", file, import);
        assert_eq!(asked("a/src/lib.rs").missing_name(), Some("count"));
        assert_eq!(asked("a/src/solver.rs").missing_name(), None);
    }
}
