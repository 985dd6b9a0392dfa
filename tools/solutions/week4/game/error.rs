use std::error::Error;
use std::fmt;

use part1_board::Digit;

/// Why the game did not do what the player asked.
#[derive(Debug, PartialEq)]
pub enum GameError {
    Given,
    Conflict(Digit),
    NotACommand(String),
    NothingToUndo,
    NoHint,
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            GameError::Given => write!(f, "that cell is a given"),
            GameError::Conflict(digit) => write!(f, "a peer already holds {digit}"),
            GameError::NotACommand(text) => write!(f, "{text:?} is not a command"),
            GameError::NothingToUndo => write!(f, "there is no move to undo"),
            GameError::NoHint => write!(f, "no digit leads to a solution from here"),
        }
    }
}

impl Error for GameError {}
