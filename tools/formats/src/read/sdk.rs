//! The `.sdk` file: one board as part 1 reads it, or a saved game in sections.

use std::sync::Arc;

use super::Entry;
use super::comment::comment;
use super::line::Line;
use super::one_line::{LONG, extends};
use crate::Grid;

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

/// A saved game's sections. Each gives up its one board at most, so what follows is read.
#[derive(Default)]
pub(super) struct Sections {
    /// A `[Puzzle]` section has come, so that other names in brackets are sections too.
    in_saved_game: bool,
    /// How many more lines may be rows of pencil marks or colours.
    note_rows: usize,
    /// Where the last two sections start, and whether a game in progress may yet come in each.
    starts: [(usize, bool); 2],
    /// The last puzzle. One that could not be read is empty, so that any board continues it.
    puzzle: Option<Grid>,
}

impl Sections {
    /// Whether line `number` is the name of a section.
    pub fn starts(&mut self, number: usize, text: &str) -> bool {
        let name = text
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'));
        let name = name.filter(|name| {
            name.chars()
                .all(|c| c.is_alphanumeric() || " /".contains(c))
        });
        let Some(name) = name.filter(|name| name.contains(char::is_alphabetic)) else {
            return false;
        };
        let name = name.to_ascii_lowercase();
        let has_notes = matches!(&*name, "pencilmarks" | "colours" | "colors");
        let is_progress = matches!(&*name, "state" | "solution")
            || self.in_saved_game && !has_notes && !name.starts_with("puzzle");
        self.in_saved_game |= name == "puzzle";
        self.note_rows = if has_notes { 9 } else { 0 };
        // A board is answered when the next section starts, at the latest.
        self.starts = [self.starts[1], (number, is_progress)];
        // Forums put a grid between `[code]` and `[/code]`.
        has_notes || is_progress || matches!(&*name, "puzzle" | "code" | "/code")
    }

    /// Whether the line is one of a section's rows of notes.
    pub fn is_note(&mut self, text: &str) -> bool {
        let is_note = self.note_rows > 0
            && !text.is_empty()
            && !text.contains(|c: char| c.is_alphabetic() || c == '[')
            && (text.len() < LONG || text.matches(',').count() == 8);
        self.note_rows = if is_note { self.note_rows - 1 } else { 0 };
        is_note
    }

    /// Whether an entry is a puzzle, and not the state of the one before it.
    pub fn keeps(&mut self, entry: &Entry) -> bool {
        let section = self
            .starts
            .iter_mut()
            .rfind(|(start, _)| Some(*start) < entry.line);
        let may_be_progress = section.is_some_and(|(_, is_progress)| std::mem::take(is_progress));
        let grid = entry.grid.as_ref().ok();
        let pair = grid.zip(self.puzzle.as_ref());
        if may_be_progress && pair.is_some_and(|(grid, puzzle)| extends(grid, puzzle)) {
            return false;
        }
        self.puzzle = Some(grid.copied().unwrap_or(Grid::EMPTY));
        true
    }
}
