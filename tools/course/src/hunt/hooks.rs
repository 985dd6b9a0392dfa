//! Makes a copy of part 1's source ask `tools/course/hunt/part1.rs` before it answers.
//!
//! A wrapper around `SudokuBoard` would lack the student's own fields, derives and functions. The
//! copy has them all, and differs by one statement at the start of three functions.

/// A function that the contract promises.
pub struct Hook {
    pub function: &'static str,
    /// Words that come before it, since other types may have a function of the same name.
    after: &'static [&'static str],
    /// What is passed on, before the name of its one parameter.
    passes: &'static str,
}

pub const HOOKS: [Hook; 3] = [
    Hook {
        function: "from_file",
        after: &["SudokuBoard"],
        passes: "&",
    },
    Hook {
        function: "from_str",
        after: &["FromStr", "for", "SudokuBoard"],
        passes: "",
    },
    Hook {
        function: "fmt",
        after: &["Display", "for", "SudokuBoard"],
        passes: "self, ",
    },
];

impl Hook {
    /// The source with the hook in it, if it has the function. Every line keeps its number.
    pub fn put_in(&self, source: &str) -> Option<String> {
        let tokens = tokens(source);
        let mut rest = tokens.as_slice();
        for wanted in [self.after, &["fn", self.function], &["("]] {
            let is_wanted = |run: &[Token]| run.iter().map(|token| &token.text).eq(wanted);
            rest = &rest[rest.windows(wanted.len()).position(is_wanted)?..];
        }
        let parameter = rest.windows(2).find(|pair| pair[1].text == ":")?[0].text;
        let body = rest.iter().find(|token| token.text == "{")?;
        let (before, after) = source.split_at(body.start + 1);
        let call = format!("crate::hunt::{}({}{parameter})", self.function, self.passes);
        Some(format!(
            "{before} if let Some(answer) = {call} {{ return answer; }}{after}"
        ))
    }
}

struct Token<'a> {
    start: usize,
    text: &'a str,
}

/// The words and signs of some Rust, without comments, strings and the front parts of paths.
fn tokens(source: &str) -> Vec<Token<'_>> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut tokens = Vec::new();
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        rest = if rest.starts_with("//") {
            past(rest, "\n")
        } else if rest.starts_with("/*") {
            past(rest, "*/")
        } else if let Some(after) = ["'\"'", "'\\\"'"].iter().find_map(|c| rest.strip_prefix(c)) {
            after
        } else if let Some(string) = rest.strip_prefix('"') {
            let mut is_escaped = false;
            let end = string.find(|c| {
                let is_end = c == '"' && !is_escaped;
                is_escaped = c == '\\' && !is_escaped;
                is_end
            });
            end.map_or("", |end| &string[end + 1..])
        } else if let Some(after) = rest.strip_prefix("::") {
            tokens.pop();
            after
        } else {
            let word = rest.len() - rest.trim_start_matches(is_word).len();
            let (text, after) = rest.split_at(word.max(first.len_utf8()));
            if !first.is_whitespace() {
                let start = source.len() - rest.len();
                tokens.push(Token { start, text });
            }
            after
        };
    }
    tokens
}

fn past<'a>(text: &'a str, end: &str) -> &'a str {
    text.split_once(end).map_or("", |(_, after)| after)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks that a hook goes in at the `@`, and calls what it should.
    fn assert_hooked(hook: &Hook, source: &str, call: &str) {
        let statement = format!(" if let Some(answer) = crate::hunt::{call} {{ return answer; }}");
        assert_eq!(
            hook.put_in(&source.replace('@', "")),
            Some(source.replace('@', &statement))
        );
    }

    #[test]
    fn a_hook_passes_on_the_parameter_whatever_its_name_and_type() {
        assert_hooked(
            &HOOKS[0],
            "impl SudokuBoard { fn from_file_or_empty() {}
             pub fn from_file<P: AsRef<Path>>(mut größe: P) -> Result<Self> where P: Sized {@} }",
            "from_file(&größe)",
        );
    }

    #[test]
    fn a_hook_skips_other_types_and_other_traits() {
        assert_hooked(
            &HOOKS[2],
            "impl Display for Cell { fn fmt(&self, a: F) {} }
             impl Debug for SudokuBoard { fn fmt(&self, b: F) {} }
             impl std::fmt::Display\r\nfor super::SudokuBoard { fn fmt(&self, out: &mut fmt::F) {@} }",
            "fmt(self, out)",
        );
    }

    #[test]
    fn a_hook_skips_comments_and_strings() {
        assert_hooked(
            &HOOKS[1],
            r#"const A: (&str, char, &str) = ("data/*.sdk \" \\", '"', "//");
               impl FromStr for SudokuBoard {
               // fn from_str(first_try: &str) {
               /* fn from_str(second_try: &str) {} */
               fn from_str(text: &str) {@} }"#,
            "from_str(text)",
        );
    }

    #[test]
    fn a_file_without_the_function_gets_no_hook() {
        assert_eq!(HOOKS[2].put_in("impl Display for SudokuBoard {"), None);
    }
}
