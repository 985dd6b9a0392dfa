//! A saved game's sections. Each gives up its one board at most, so what follows is read.

use super::choose::extends;
use super::field::LONG;
use crate::Grid;

#[derive(Default)]
pub struct Sections {
    /// A `[Puzzle]` section has come, so that other names in brackets are sections too.
    in_saved_game: bool,
    /// How many more lines may be rows of pencil marks or colours.
    note_rows: usize,
    /// The next board may be a game in progress.
    expects_progress: bool,
    /// The last puzzle. One that could not be read is empty, so that any board continues it.
    puzzle: Option<Grid>,
}

/// The name of the section that this line starts, if it does.
pub fn name(line: &str) -> Option<String> {
    let name = line.strip_prefix('[')?.trim_end().strip_suffix(']')?;
    let is_name = name.chars().all(|c| c.is_alphanumeric() || c == ' ');
    (is_name && name.contains(char::is_alphabetic)).then(|| name.to_ascii_lowercase())
}

impl Sections {
    pub fn start(&mut self, name: &str) {
        let has_notes = matches!(name, "pencilmarks" | "colours" | "colors");
        self.note_rows = if has_notes { 9 } else { 0 };
        self.expects_progress = matches!(name, "state" | "solution")
            || self.in_saved_game && !has_notes && !name.starts_with("puzzle");
        self.in_saved_game |= name == "puzzle";
    }

    /// Whether the line is one of a section's rows of notes.
    pub fn is_note(&mut self, line: &str) -> bool {
        let is_note = self.note_rows > 0
            && !line.contains(|c: char| c.is_alphabetic() || c == '[')
            && ((1..LONG).contains(&line.trim().len()) || line.matches(',').count() == 8);
        self.note_rows = if is_note { self.note_rows - 1 } else { 0 };
        is_note
    }

    /// Whether the next board is a puzzle, and not the state of the one before it.
    pub fn keeps(&mut self, grid: Option<&Grid>) -> bool {
        let is_progress = std::mem::take(&mut self.expects_progress)
            && matches!((grid, &self.puzzle), (Some(grid), Some(puzzle)) if extends(grid, puzzle));
        if !is_progress {
            self.puzzle = Some(*grid.unwrap_or(&Grid::EMPTY));
        }
        !is_progress
    }
}
