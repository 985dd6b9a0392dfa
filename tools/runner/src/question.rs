//! The call that a test is about to make. If it panics or never returns, the failure shows it.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::sync::OnceLock;

use sudoku_grid::{Cell, Grid, Picture};
use sudoku_words::numbered;

/// Where the latest question is kept, for the runner to read if this process dies.
static FILE: OnceLock<File> = OnceLock::new();
const UNKNOWN: &str = "Your code";
const MAX_BYTES: u64 = 8 << 10;
/// No UTF-8 text holds these two bytes.
const SEPARATOR: u8 = 0xFE;
const END: u8 = 0xFF;

/// What is being called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// Whatever one of a step's examples calls.
    Example,
    /// A function of the student's, by a sweep.
    Function,
    /// The student's program, by a sweep.
    Program,
}

impl Call {
    const ALL: [Call; 3] = [Call::Example, Call::Function, Call::Program];
}

/// What a call is about.
#[derive(Clone, Copy)]
pub enum About<'a> {
    Nothing,
    Text(&'a str),
    Board(&'a Grid),
    Cell(&'a Grid, Cell),
}

/// Notes a call, as `words` describe it. A test asks thousands of times, so the runner does the
/// drawing, and only for the last.
pub fn ask(call: Call, words: &str, about: About<'_>) {
    let Some(mut file) = FILE.get() else { return };
    let mut note = Vec::with_capacity(256);
    let mut add = |bytes: &[u8]| note.extend_from_slice(bytes);
    add(&[call as u8]);
    add(words.as_bytes());
    match about {
        About::Nothing => {}
        About::Text(text) => {
            add(&[SEPARATOR, b't']);
            add(text.as_bytes());
        }
        About::Board(grid) | About::Cell(grid, _) => {
            add(&[SEPARATOR, b'g']);
            add(grid.cells());
        }
    }
    if let About::Cell(_, (row, col)) = about {
        add(&[row as u8, col as u8]);
    }
    add(&[END]);
    // Without the note a failure is harder to read, but it is still the right verdict.
    let _ = file.rewind().and_then(|()| file.write_all(&note));
}

pub(crate) fn keep_in(file: File) {
    FILE.get_or_init(|| file);
}

/// The last question of a test, as the runner shows it.
pub(crate) struct Question {
    pub call: Call,
    pub words: String,
    pub about: String,
}

impl Question {
    pub fn read(file: File) -> io::Result<Question> {
        let mut note = Vec::new();
        file.take(MAX_BYTES).read_to_end(&mut note)?;
        Ok(Question::from_note(&note).unwrap_or(Question {
            call: Call::Example,
            words: UNKNOWN.to_owned(),
            about: String::new(),
        }))
    }

    /// Whether the test never got as far as a question.
    pub fn is_missing(&self) -> bool {
        self.words == UNKNOWN
    }

    /// The student's code could have written the note, so nothing in it is trusted.
    fn from_note(note: &[u8]) -> Option<Question> {
        let (&call, note) = note.split(|&byte| byte == END).next()?.split_first()?;
        let mut fields = note.split(|&byte| byte == SEPARATOR);
        let words = String::from_utf8_lossy(fields.next()?).into_owned();
        let about = match fields.next() {
            Some([b't', text @ ..]) => numbered(&String::from_utf8_lossy(text)),
            Some([b'g', rest @ ..]) => {
                let (cells, marked) = rest.split_first_chunk()?;
                let marked = match *marked {
                    [row @ ..9, col @ ..9] => Some((row.into(), col.into())),
                    _ => None,
                };
                Picture::new(&Grid::new(*cells)?).marked(marked).to_string()
            }
            _ => String::new(),
        };
        let call = *Call::ALL.get(usize::from(call))?;
        Some(Question { call, words, about })
    }
}
