//! A suspicious give-up, and how it is put in words.

use std::fmt;

use sudoku_grid::Grid;
use sudoku_words::listed;

use super::Pattern;

/// The first position that a search left too early. It displays as two or three sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GiveUp {
    /// How many steps the search had taken.
    pub step_number: u64,
    /// The board after those steps.
    pub position: Grid,
    /// The row and column that it gave up on. If it tried nothing, this is a best guess.
    pub cell: (usize, usize),
    /// The digits that fitted there and were not tried.
    pub digits: Vec<u8>,
    /// The digits that were tried there.
    pub tried: Vec<u8>,
    /// What this give-up has in common with the later ones.
    pub pattern: Pattern,
}

impl fmt::Display for GiveUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (step, digits) = (self.step_number, listed(&self.digits, "and"));
        let cell = format!("r{}c{}", self.cell.0 + 1, self.cell.1 + 1);
        if self.tried.is_empty() {
            write!(
                f,
                "After step {step}, the search turned back, although that was no dead end: every \
                 empty cell had a candidate, such as {digits} at {cell}."
            )?;
        } else {
            let tried = listed(&self.tried, "and");
            write!(
                f,
                "After step {step}, the search gave up on {cell}: it had tried {tried} there, but \
                 {digits} also fitted."
            )?;
        }
        match self.pattern {
            Pattern::Unknown => Ok(()),
            _ => write!(f, " {}", self.pattern),
        }
    }
}

/// What was seen, and what to check. [`Pattern::Unknown`] has nothing to say.
impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Pattern::NeverTried(digits) => {
                let digits = listed(digits, "or");
                return write!(
                    f,
                    "It never places {digits} anywhere. Check that your loop covers all of 1 to 9."
                );
            }
            Pattern::UndoLeavesDigits => {
                "It skips just the digits that were undone nearby, so your undo leaves them on the \
                 board. Step::Undo only reports an undo: empty the cell too."
            }
            Pattern::NoSecondDigit => {
                "It never tries a second digit in any cell. When a digit fails, your loop must go \
                 on to the next, with the board as it was before."
            }
            Pattern::UndoLeavesDigitsOrNoSecondDigit => {
                "It never tries a second digit in any cell. Either your undo leaves digits on the \
                 board, or your loop ends as soon as its first digit fails."
            }
            Pattern::StopsAtMisfit => {
                "It always stops at the first digit that does not fit. Skip that digit, and go on \
                 to the next."
            }
            Pattern::Unknown => "",
        })
    }
}
