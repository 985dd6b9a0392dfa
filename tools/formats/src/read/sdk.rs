//! The `.sdk` file: one board as part 1 reads it.

use std::sync::Arc;

use super::comment::comment;
use super::line::Line;

/// Part 1 need not load a larger file.
const MAX_BYTES: usize = 64 << 10;

/// The start of a file, held back for as long as the whole may be one board in part 1's grammar.
/// There every `#` line is a comment, even one that elsewhere would be a damaged row.
#[derive(Default)]
pub(super) struct LoneBoard {
    lines: Vec<Arc<Line>>,
    rows: usize,
    bytes: usize,
    is_over: bool,
}

impl LoneBoard {
    /// Whether the line has been held back.
    pub fn hold(&mut self, line: &Arc<Line>) -> bool {
        if self.is_over {
            return false;
        }
        let text = line.text.trim();
        self.bytes += line.text.len() + 1;
        self.rows += usize::from(is_row(line));
        let fits = is_row(line) || text.is_empty() || text.starts_with('#');
        self.is_over = !fits || self.rows > 9 || self.bytes > MAX_BYTES + 1;
        if !self.is_over {
            self.lines.push(Arc::clone(line));
        }
        !self.is_over
    }

    /// The held lines. If they are the whole file and one board, just its header and its rows.
    pub fn release(&mut self) -> Vec<Arc<Line>> {
        if !self.is_over && self.rows == 9 {
            let mut in_header = true;
            self.lines.retain(|line| {
                let text = line.text.trim();
                in_header &= !is_row(line);
                is_row(line) || in_header && (text.is_empty() || comment(text).is_some())
            });
        }
        self.is_over |= self.rows > 0;
        std::mem::take(&mut self.lines)
    }
}

fn is_row(line: &Line) -> bool {
    let text = line.text.trim();
    text.len() == 9 && text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b'.'))
}
