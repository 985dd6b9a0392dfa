//! Which of the text above a puzzle is its name.

use super::classify::{Kind, classify, comment};
use super::split::{is_listed, is_space};

const MAX_NAME: usize = 200;
/// The sections of a saved game, and the `[code]` that forums put around a grid.
const SECTIONS: &str =
    "[puzzle] [state] [solution] [pencilmarks] [colours] [colors] [code] [/code]";

/// What the puzzles so far say about the text above the next.
#[derive(Debug, Default)]
pub struct Names {
    has_puzzle: bool,
    has_titles: bool,
}

impl Names {
    /// The name in the lines since the last puzzle: the last line of text, or the description in
    /// an `.sdk` header. A comment is a name only if it stands alone; several are a file's header.
    pub fn find(&mut self, above: &str) -> Option<String> {
        let (mut title, mut remark, mut comments) = (None, None, 0);
        // Where titles are not the habit, text that touches only the puzzle above is a note on it.
        let mut is_note = self.has_puzzle && !self.has_titles;
        for line in above.lines() {
            match classify(line) {
                Kind::Text => title = name(line).or(title),
                Kind::Comment => {
                    let text = comment(line.trim_matches(is_space)).unwrap_or("");
                    comments += 1;
                    remark = name(text).filter(|_| comments == 1);
                    let is_tagged = |rest: &&str| !rest.starts_with(char::is_lowercase);
                    let description = text.strip_prefix('D').filter(is_tagged);
                    title = description.and_then(name).or(title);
                }
                Kind::Blank if is_note => (title, remark, comments, is_note) = Default::default(),
                Kind::Blank => comments = 0,
                _ => {}
            }
        }
        self.has_puzzle = true;
        self.has_titles |= title.is_some() || remark.is_some();
        title.or(remark)
    }
}

/// `text` without decoration and a spreadsheet's empty columns. A bare number is a count.
pub fn name(text: &str) -> Option<String> {
    let text = text.trim_matches(|c| is_space(c) || c == ',' || c == ';');
    let field = text.trim_end_matches(",\"\"").trim_end_matches(";\"\"");
    let mut text = unquoted(field);
    let is_quoted = text.len() < field.len();
    for rule in ['=', '-', '*', '#'] {
        if text.starts_with(rule) && text.ends_with(rule) {
            text = text.trim_matches(rule).trim();
        }
    }
    let is_count = text.chars().all(|c| c.is_ascii_digit() || c == ' ') || text.starts_with("0.");
    let is_code = text.starts_with("sep=") || text.ends_with("\"\"\"") && !is_quoted;
    let is_section = text.starts_with('[') && is_listed(text, SECTIONS);
    let name: String = text.chars().take(MAX_NAME).collect();
    let name = match is_quoted {
        true => name.replace("\"\"", "\""),
        false => name,
    };
    (!is_count && !is_code && !is_section).then_some(name)
}

pub fn unquoted(field: &str) -> &str {
    let inside = field.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    inside.unwrap_or(field)
}
