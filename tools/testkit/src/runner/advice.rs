//! What it means when a call does not return.

use crate::Call;

/// The words of Rust's commonest panics, and what each means.
const PANICS: [(&str, &str); 7] = [
    (
        "the len is 9 but the index is 9",
        "That means that the code went one step too far: rows and columns run from 0 to 8. A loop \
         over `0..9` stops in time, but `0..=9` and `1..=9` do not.",
    ),
    (
        "index out of bounds",
        "That means that the line asked for a place past the end of an array or a Vec. The places \
         of an array of 9 are 0 to 8.",
    ),
    (
        "on a `None` value",
        "unwrap() panics when it finds None, so on that line there was nothing where the code \
         expected something. Use `match` or `if let` to deal with the None.",
    ),
    (
        "on an `Err` value",
        "unwrap() panics when it finds an Err. Write ? in its place, which hands the error to the \
         caller.",
    ),
    (
        "subtract with overflow",
        "That means that the line subtracted its way below 0, which a usize or a u8 cannot hold.",
    ),
    (
        "with overflow",
        "That means that the line worked out a number too large for its type.",
    ),
    (
        "char boundary",
        "That means that the line cut a text in the middle of a character. A character may take \
         several bytes, so walk the text with chars().",
    ),
];

pub fn after_a_panic(message: &str) -> &'static str {
    let known = PANICS.iter().find(|(words, _)| message.contains(words));
    known.map_or("", |(_, meaning)| meaning)
}

pub fn after_an_overflow(call: Call) -> &'static str {
    match call {
        Call::Printing => "Writing `self` with {} calls fmt again. Write its cells instead.",
        Call::Loading => {
            "A function keeps calling itself. parse() calls from_str, so from_str must not parse \
             a board."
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
            "A right answer takes a blink here. Look for a loop that never ends: does its counter change?"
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
