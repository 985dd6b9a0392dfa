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
    /// No blank line has come since the last puzzle.
    touches_puzzle_above: bool,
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

    /// Text that touches the puzzle above and not the one below is a note, not a title.
    pub fn blank_line(&mut self) {
        if self.touches_puzzle_above {
            *self = Titles::default();
        }
        self.comments = 0;
    }

    /// The name for cells that start now.
    pub fn take(&mut self) -> Option<String> {
        let name = self.title.take().or(self.comment.take());
        (self.comments, self.touches_puzzle_above) = (0, true);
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
    (!is_count).then(|| {
        if is_quoted {
            name.replace("\"\"", "\"")
        } else {
            name
        }
    })
}
