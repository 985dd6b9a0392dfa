//! Which of the text around a puzzle is its name.

use super::columns::unquoted;
use super::split::is_space;

const MAX_NAME: usize = 200;

/// The text and comments since the last puzzle.
#[derive(Debug, Default)]
pub(super) struct Titles {
    /// The last line of text, or the description in an `.sdk` header.
    title: Option<String>,
    /// A comment is a title only if it stands alone; several are a file's header.
    comment: Option<String>,
    comments: usize,
    has_titles: bool,
    /// No puzzle has had a title, and no blank line has come since the last.
    touches_untitled_puzzle: bool,
}

impl Titles {
    pub fn text(&mut self, text: &str) {
        self.title = name(text).or(self.title.take());
    }

    /// A comment, without its `#`.
    pub fn comment(&mut self, text: &str) {
        self.comments += 1;
        self.comment = name(text).filter(|_| self.comments == 1);
        let is_description = |rest: &&str| rest.starts_with(|c: char| !c.is_lowercase());
        if let Some(description) = text.strip_prefix('D').filter(is_description) {
            self.text(description);
        }
    }

    /// Where titles are not the habit, text that touches only the puzzle above is a note on it.
    pub fn blank_line(&mut self) {
        if self.touches_untitled_puzzle {
            *self = Titles::default();
        }
        self.comments = 0;
    }

    /// The name for cells that start now.
    pub fn take(&mut self) -> Option<String> {
        let name = self.title.take().or(self.comment.take());
        self.comments = 0;
        self.has_titles |= name.is_some();
        self.touches_untitled_puzzle = !self.has_titles;
        name
    }
}

/// `text` without decoration and a spreadsheet's empty columns. A bare number is a count.
pub(super) fn name(text: &str) -> Option<String> {
    let is_edge = |c| is_space(c) || matches!(c, ',' | ';');
    let mut text = text
        .trim_matches(is_edge)
        .trim_end_matches(",\"\"")
        .trim_end_matches(";\"\"");
    let is_quoted = unquoted(text).len() < text.len();
    text = unquoted(text);
    for rule in ['=', '-', '*', '#'] {
        if text.starts_with(rule) && text.ends_with(rule) {
            text = text.trim_matches(rule).trim();
        }
    }
    let is_count = text.chars().all(|c| c.is_ascii_digit() || c == ' ');
    let name: String = text.chars().take(MAX_NAME).collect();
    let is_code = text.starts_with("sep=") || text.ends_with("\"\"\"") && !is_quoted;
    (!is_count && !is_code).then(|| {
        if is_quoted {
            name.replace("\"\"", "\"")
        } else {
            name
        }
    })
}

/// What the titles `Grid 01` and `Grid 02` have in common.
pub(super) fn stem(title: &str) -> String {
    title.trim_matches(|c: char| !c.is_alphabetic()).to_owned()
}
