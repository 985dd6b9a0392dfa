//! What a board really stores. `get` hides that, but `{:?}` shows it.

use std::fmt::Debug;

use crate::source::Role;

pub const CHARACTER_CODE: Role = Role::Clue(
    "new ( _ as u8 ) unless to_digit parse -",
    "On a char, `as u8` gives its code, such as 53 for '5', and not its number.",
);

/// A board whose [`text`](Inside::text) is its `Debug` form, or empty if it has none.
pub struct Inside<'a, T>(pub &'a T);

impl<T: Debug> Inside<'_, T> {
    pub fn text(&self) -> String {
        format!("{:?}", self.0)
    }
}

/// Rust falls back on this for a board without `Debug`, which the graded tests do not demand.
pub trait NoInside {
    fn text(&self) -> String {
        String::new()
    }
}

impl<T> NoInside for Inside<'_, T> {}

/// The first cell's value in which two such texts differ.
pub fn difference<'a>(a: &'a str, b: &'a str) -> Option<(&'a str, &'a str)> {
    let values = |text: &'a str| {
        text.split(", ")
            .map(|it| it.rsplit('[').next().unwrap_or(it))
    };
    let (a, b) = values(a).zip(values(b)).find(|(a, b)| a != b)?;
    let end = [']', ' ', '}'];
    Some((a.trim_end_matches(end), b.trim_end_matches(end)))
}

/// The end of a sentence on a value that was stored for the digit 5.
pub fn meaning_of(value: &str) -> &'static str {
    match value {
        "53" | "Some(53)" => ", which is the code of the character '5', and not the number",
        "'\\u{5}'" | "Some('\\u{5}')" => {
            ", which is the character with the code 5, and not '5'. to_char() makes a '5'"
        }
        _ => "",
    }
}
