//! What it means when a call does not return.

use crate::Call;

/// The words of a panic, a word of the line that it came from, and what they mean.
const PANICS: [(&str, &str, &str); 16] = [
    (
        "the len is 9 but the index is 9",
        "",
        "That means that an index went one step too far: an array of 9 has the places 0 to 8. See \
         how that line's index gets to 9.",
    ),
    (
        "the len is 8 but the index is 8",
        "",
        "That means that the array or Vec has only 8 places. Its size is a count, and not its \
         last index: the places 0 to 8 need a size of 9.",
    ),
    (
        "index out of bounds",
        "",
        "That means that the line asked for a place past the end of an array or a Vec, whose \
         places count from 0. Either the index is worked out wrongly, or the list is shorter than \
         you think.",
    ),
    (
        "on a `None` value",
        "Digit::new",
        "Digit::new gives None for any number but 1 to 9, and unwrap() panics at a None. So \
         another number gets to that line, such as 0 or 10.",
    ),
    (
        "on a `None` value",
        "from_char",
        "Digit::from_char gives None for a dot and for a bad character, and unwrap() panics at a \
         None. Use `match` or `if let` to deal with it.",
    ),
    (
        "on a `None` value",
        ".get(",
        "get() gives None for an empty cell, or past the end of a list, and unwrap() panics at a \
         None. If the cell may be empty, deal with that by `match`. If not, this is the wrong \
         cell or the wrong board.",
    ),
    (
        "on a `None` value",
        "",
        "unwrap() panics when it finds None, so on that line there was nothing where the code \
         expected something. If that may happen, deal with it by `match` or `if let`.",
    ),
    (
        "on an `Err` value",
        "",
        "unwrap() panics when it finds an Err. Write ? in its place, which hands the error to the \
         caller.",
    ),
    (
        "subtract with overflow",
        "limit -",
        "That means that the limit was taken below 0. If all calls share one list, the limit is \
         the length that the whole list may have, so nothing is to be subtracted from it.",
    ),
    (
        "subtract with overflow",
        "",
        "That means that the line subtracted a larger number from a smaller one. A usize or a u8 \
         cannot go below 0, and rows, columns and other indexes start at 0 already.",
    ),
    (
        "with overflow",
        "",
        "That means that the line worked out a number too large for its type.",
    ),
    (
        "char boundary",
        "",
        "That means that the line cut a text in the middle of a character. A character may take \
         several bytes, so walk the text with chars().",
    ),
    (
        "",
        ".expect(",
        "expect() is an unwrap() with a message: it panics at an Err or a None. Hand an error to \
         the caller with ?, and deal with a None by `match`.",
    ),
    (
        "",
        "assert",
        "An assert panics when its condition is false. Only get and set should ever panic, and \
         only outside the board. Elsewhere, return an error or an empty list.",
    ),
    (
        "out of range for slice",
        "",
        "That means that the line asked for more of a list than it holds.",
    ),
    (
        "",
        "panic!",
        "panic! ends the program. Return to the caller instead: with bail! if the function \
         returns a Result.",
    ),
];

/// The first of `lines` is the one that panicked.
pub fn after_a_panic(message: &str, lines: &str) -> &'static str {
    let line = lines.lines().next().unwrap_or_default();
    let fits =
        |(said, written, _): &&(&str, &str, _)| message.contains(said) && line.contains(written);
    PANICS.iter().find(fits).map_or("", |known| known.2)
}

pub fn after_an_overflow(call: Call) -> &'static str {
    match call {
        Call::Printing => "Writing `self` with {} calls fmt again. Write its cells instead.",
        Call::Loading => {
            "A function keeps calling itself. parse() calls from_str, so from_str must not parse a \
             board."
        }
        Call::Search => {
            "The recursion never ends. Each call must get closer to a full board. Put the digit on \
             the board before you call again, and return when no cell is empty."
        }
        _ => "A function keeps calling itself, perhaps by way of another one.",
    }
}

pub fn when_too_slow(call: Call) -> &'static str {
    match call {
        Call::Search => "A right answer takes a blink here, so a loop or the search never ends.",
        _ => {
            "A right answer takes a blink here. Look for a loop that never ends: what changes from \
             one round to the next?"
        }
    }
}

pub fn when_out_of_memory(call: Call) -> &'static str {
    match call {
        Call::Printing => "A loop around write! never ends: does its counter change?",
        Call::Program => {
            "Look for a loop that prints without end, or keeps adding to a Vec or a String."
        }
        _ => "Look for a loop that keeps adding to a Vec or a String.",
    }
}
