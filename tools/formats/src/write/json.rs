//! JSON lines that are safe to show on a terminal.

use std::io::{self, Write};

use serde_core::Serialize;
use serde_json::ser::{Formatter, Serializer};
use sudoku_words::is_harmful;

pub(super) fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *out, TerminalSafe))?;
    out.write_all(b"\n")
}

/// JSON itself only requires escapes below U+0020, which leaves the C1 and bidi controls.
struct TerminalSafe;

impl Formatter for TerminalSafe {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut written = 0;
        for (at, c) in text.char_indices().filter(|&(_, c)| is_harmful(c)) {
            write!(out, "{}\\u{:04x}", &text[written..at], u32::from(c))?;
            written = at + c.len_utf8();
        }
        out.write_all(&text.as_bytes()[written..])
    }
}
