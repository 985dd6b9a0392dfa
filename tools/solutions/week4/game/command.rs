use std::str::FromStr;

use part1_board::Digit;

use crate::GameError;

/// One line that the player has typed. Rows and columns count from 0.
#[derive(Debug, PartialEq)]
pub enum Command {
    Place {
        row: usize,
        col: usize,
        digit: Digit,
    },
    Undo,
    Hint,
    Quit,
}

impl FromStr for Command {
    type Err = GameError;

    fn from_str(line: &str) -> Result<Self, GameError> {
        match command_in(line) {
            Some(command) => Ok(command),
            None => Err(GameError::NotACommand(String::from(line))),
        }
    }
}

fn command_in(line: &str) -> Option<Command> {
    let words: Vec<&str> = line.split_whitespace().collect();
    match words[..] {
        ["undo"] => Some(Command::Undo),
        ["hint"] => Some(Command::Hint),
        ["quit"] => Some(Command::Quit),
        [row, col, digit] => Some(Command::Place {
            row: usize::from(digit_in(row)?.get()) - 1,
            col: usize::from(digit_in(col)?.get()) - 1,
            digit: digit_in(digit)?,
        }),
        _ => None,
    }
}

fn digit_in(word: &str) -> Option<Digit> {
    match word.parse() {
        Ok(value) => Digit::new(value),
        Err(_) => None,
    }
}
