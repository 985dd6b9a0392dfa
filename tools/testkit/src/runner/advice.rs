//! What to look for when a call does not return. The likely cause depends on what was called.

#[derive(Clone, Copy)]
pub(super) enum Called {
    Printing,
    Loading,
    Search,
    Other,
}

impl Called {
    /// `call` is how the test described it to [`ask`](crate::ask).
    pub fn of(call: &str) -> Called {
        match call.split([' ', '(']).next() {
            Some("Printing") => Called::Printing,
            Some("from_str" | "from_file") => Called::Loading,
            Some("search") => Called::Search,
            _ => Called::Other,
        }
    }

    pub fn after_a_panic(self, message: &str) -> &'static str {
        match self {
            _ if !message.contains("index out of bounds") => "",
            Called::Loading => {
                "Index with the row, which counts from 0; the line number is only for messages. \
                 Count the rows, and each row's characters, before you store any."
            }
            _ => {
                "Rows and columns run from 0 to 8. If that line is in your get or set, look at \
                 the numbers that its caller passes."
            }
        }
    }

    pub fn after_an_overflow(self) -> &'static str {
        match self {
            Called::Printing => "Writing `self` with {} calls fmt again. Write its cells instead.",
            Called::Loading => "parse() calls from_str, so from_str must not parse a board.",
            Called::Search => {
                "Each call must get closer to a full board. Put the digit on the board before \
                 you call again, and return when no cell is empty."
            }
            Called::Other => {
                "A function keeps calling itself. Each call must get closer to a case that \
                 returns without another call."
            }
        }
    }

    pub fn when_too_slow(self) -> &'static str {
        match self {
            Called::Search => {
                "A right answer takes a blink here. Look for a loop that never ends, or a search \
                 that carries on after every digit has failed in a cell."
            }
            _ => {
                "A right answer takes a blink here. Look for a loop that never ends: does its \
                 counter change?"
            }
        }
    }

    pub fn when_out_of_memory(self) -> &'static str {
        match self {
            Called::Printing => "A loop around write! never ends: does its counter change?",
            _ => "Look for a loop that keeps adding to a Vec or a String.",
        }
    }
}
