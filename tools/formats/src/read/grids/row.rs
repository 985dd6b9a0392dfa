//! What is remembered about a row until its grid is known.

use crate::read::classify::{Doubt, Look};

/// It is small, because a long run is held whole.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// Where its line starts in the run's text.
    pub start: u32,
    pub look: Look,
    pub doubt: Doubt,
    /// What stands between it and the row above.
    pub gap: Gap,
}

impl Row {
    /// The text from its start on.
    pub fn rest(self, text: &str) -> &str {
        &text[self.start as usize..]
    }

    pub fn line(self, text: &str) -> &str {
        let end = self.rest(text).bytes().position(|byte| byte == b'\n');
        &self.rest(text)[..end.unwrap_or(0)]
    }

    pub fn is_sure(&self) -> bool {
        self.doubt == Doubt::None
    }

    /// Whether it is only dashes or the like, as a rule is. Empty fields are no rule.
    pub fn may_be_rule(&self) -> bool {
        self.doubt == Doubt::Spacer && self.look.marks != 0
    }

    pub fn is_aside(&self) -> bool {
        matches!(self.doubt, Doubt::Number | Doubt::Code)
    }
}

/// How many lines of each kind stand between two rows. A greater gap parts them more surely.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap {
    pub texts: u8,
    /// Comments count as blank lines.
    pub blanks: u8,
    pub rules: u8,
}

impl Gap {
    pub fn is_open(self) -> bool {
        self != Gap::default()
    }

    pub fn add(&mut self, texts: u8, blanks: u8, rules: u8) {
        self.texts = self.texts.saturating_add(texts);
        self.blanks = self.blanks.saturating_add(blanks);
        self.rules = self.rules.saturating_add(rules);
    }
}

/// Whether the rows are nine for each grid, if enough of the spacers and labels count.
pub fn are_whole(rows: &[Row]) -> bool {
    let sure = rows.iter().filter(|row| row.is_sure()).count();
    sure.next_multiple_of(9) <= rows.iter().filter(|row| !row.is_aside()).count()
}

/// How many rows there are, without those that may be rules.
pub fn without_rules(rows: &[Row]) -> usize {
    rows.iter().filter(|row| !row.may_be_rule()).count()
}
