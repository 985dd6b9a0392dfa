//! What the worker sends down its pipe.
//!
//! The student's own prints share the pipe, which keeps them in order with the steps. The two
//! marks are bytes that UTF-8 text never holds.
//!
//! ```text
//! STEP_MARK row col digit      a step; the digit of an undo is 0
//! NOTE_MARK json \n            a step beyond row or column 255, the answer, or a panic
//! anything else                text that the search printed
//! ```

use std::mem;

use serde_json::{Value, json};
use sudoku_grid::Grid;
use sudoku_moves::Move;

/// This many steps are sent one by one, so that a crash or a hang loses none. A write for every
/// step would make a long search several times slower, so later ones go in batches.
pub const STEPS_SENT_SINGLY: u64 = 100_000;

/// The search that is shown ends at its first solution.
pub const LIMIT: usize = 1;

const STEP_MARK: u8 = 0xFF;
const NOTE_MARK: u8 = 0xFE;

/// The rest of a longer printed line is dropped.
const MAX_LINE_BYTES: usize = 1024;
/// No note is this long.
const MAX_NOTE_BYTES: usize = 64 * 1024;

#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Step(Move),
    Printed(String),
    Returned(Answer),
    Panicked(String),
}

/// What `search` returned.
#[derive(Debug, PartialEq, Eq)]
pub struct Answer {
    pub boards: usize,
    pub first: Option<Grid>,
}

pub fn encode_step(step: Move, bytes: &mut Vec<u8>) {
    let ((row, col), digit) = (step.cell(), step.digit());
    match (u8::try_from(row), u8::try_from(col)) {
        (Ok(row), Ok(col)) => bytes.extend_from_slice(&[STEP_MARK, row, col, digit]),
        _ => encode_note(&json!([row, col, digit]), bytes),
    }
}

/// The search's answer, or the message of its panic.
pub fn encode_end(end: Result<Answer, String>, bytes: &mut Vec<u8>) {
    let note = match end {
        Ok(answer) => {
            let first = answer.first.map(|grid| grid.to_string());
            json!([answer.boards, first])
        }
        Err(message) => json!([message]),
    };
    encode_note(&note, bytes);
}

fn encode_note(note: &Value, bytes: &mut Vec<u8>) {
    bytes.push(NOTE_MARK);
    bytes.extend(format!("{note}\n").bytes());
}

/// Turns bytes back into events, wherever the pipe happened to cut them.
#[derive(Default)]
pub struct Decoder {
    bytes: Vec<u8>,
    used: usize,
    printed_line: Vec<u8>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.bytes.drain(..mem::take(&mut self.used));
        self.bytes.extend_from_slice(bytes);
    }

    /// The next event, or `None` if it takes more bytes.
    pub fn next_event(&mut self) -> Option<Event> {
        loop {
            match self.bytes[self.used..] {
                [STEP_MARK, row, col, digit, ..] => {
                    self.used += 4;
                    return Some(step_event(row.into(), col.into(), digit));
                }
                [] | [STEP_MARK, ..] => return None,
                [NOTE_MARK, ref rest @ ..] => {
                    let end = rest.iter().position(|&byte| byte == b'\n');
                    let json = &rest[..end.or((rest.len() > MAX_NOTE_BYTES).then_some(0))?];
                    if let Some(event) = note_event(json) {
                        self.used += json.len() + 2;
                        return Some(event);
                    }
                    self.used += 1;
                }
                [b'\n', ..] => {
                    self.used += 1;
                    let line = mem::take(&mut self.printed_line);
                    let line = String::from_utf8_lossy(&line).trim_end().to_owned();
                    return Some(Event::Printed(line));
                }
                [byte, ..] => {
                    self.used += 1;
                    if self.printed_line.len() < MAX_LINE_BYTES {
                        self.printed_line.push(byte);
                    }
                }
            }
        }
    }
}

fn step_event(row: usize, col: usize, digit: u8) -> Event {
    Event::Step(match digit {
        1..=9 => Move::Place((row, col), digit),
        _ => Move::Undo((row, col)),
    })
}

fn note_event(json: &[u8]) -> Option<Event> {
    let number = |value: &Value| usize::try_from(value.as_u64()?).ok();
    let note: Value = serde_json::from_slice(json).ok()?;
    Some(match note.as_array()?.as_slice() {
        [Value::String(message)] => Event::Panicked(message.clone()),
        [boards, first] => Event::Returned(Answer {
            boards: number(boards)?,
            first: first.as_str().and_then(|text| text.parse().ok()),
        }),
        [row, col, digit] => {
            step_event(number(row)?, number(col)?, number(digit)?.try_into().ok()?)
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(bytes: &[u8], chunk_size: usize) -> Vec<Event> {
        let mut decoder = Decoder::default();
        let mut events = Vec::new();
        for chunk in bytes.chunks(chunk_size) {
            decoder.feed(chunk);
            events.extend(std::iter::from_fn(|| decoder.next_event()));
        }
        events
    }

    #[test]
    fn events_survive_being_cut_anywhere() {
        // Row 10 is a newline's byte, and column 255 a mark's.
        let steps = [(0, 8), (10, 255), (usize::MAX, 0)].map(|cell| Move::Place(cell, 9));
        let mut bytes = "déjà ".as_bytes().to_vec();
        for step in steps {
            encode_step(step, &mut bytes);
        }
        bytes.extend(b"vu\r\n");
        encode_end(Err("two\nlines".into()), &mut bytes);

        let mut expected = Vec::from(steps.map(Event::Step));
        expected.push(Event::Printed("déjà vu".into()));
        expected.push(Event::Panicked("two\nlines".into()));
        for chunk_size in 1..=bytes.len() {
            assert_eq!(decode(&bytes, chunk_size), expected);
        }
    }

    #[test]
    fn a_stray_mark_and_an_endless_line_are_cut_short() {
        let mut bytes = vec![NOTE_MARK];
        bytes.extend([b'x'; 2 * MAX_NOTE_BYTES]);
        bytes.push(b'\n');
        let expected = Event::Printed("x".repeat(MAX_LINE_BYTES));
        assert_eq!(decode(&bytes, 4096), [expected]);
    }
}
