//! What `watch` shows, and the keys that it takes. In a pipe it is plain text, and takes none.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{process, thread};

use anyhow::Result;
use console::{Key, Term};
use sudoku_course::style::{BOLD, terminal_size};

use crate::page::Page;

const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";
/// The footer's lines, and one for "Checking...".
const FOOTER_ROWS: usize = 4;

pub struct Screen<'a, W> {
    out: &'a mut W,
    /// A message for each press of `h`.
    hint_key: Option<Receiver<()>>,
    drawn_at: Option<(usize, usize)>,
}

impl<'a, W: Write> Screen<'a, W> {
    pub fn new(out: &'a mut W) -> Self {
        let has_keys = io::stdin().is_terminal() && io::stdout().is_terminal();
        Screen {
            out,
            hint_key: has_keys.then(listen),
            drawn_at: None,
        }
    }

    pub fn draw(&mut self, page: &Page, summary: &str) -> Result<()> {
        self.drawn_at = terminal_size();
        let mut more = "";
        if let Some((rows, columns)) = self.drawn_at {
            let (page, is_cut) = page.fitted(rows.saturating_sub(FOOTER_ROWS), columns);
            writeln!(self.out, "{CLEAR_SCREEN}{page}")?;
            if is_cut {
                more = "(Cut to fit. A taller window, or `cargo course check`, shows it all.)";
            }
        } else {
            writeln!(self.out, "\n{page}")?;
        }
        let keys = match self.hint_key {
            Some(_) => "h gives a hint, and q quits",
            None => "Ctrl-C stops",
        };
        writeln!(self.out, "{more}\n{BOLD}{summary}{BOLD:#}")?;
        writeln!(
            self.out,
            "Watching your files. Save to check again; {keys}."
        )?;
        Ok(())
    }

    pub fn is_resized(&self) -> bool {
        terminal_size() != self.drawn_at
    }

    /// Waits, and tells whether a hint was asked for meanwhile.
    pub fn wait(&self, time: Duration) -> bool {
        match self.hint_key.as_ref().map(|key| key.recv_timeout(time)) {
            Some(Ok(())) => return true,
            Some(Err(mpsc::RecvTimeoutError::Timeout)) => {}
            _ => thread::sleep(time),
        }
        false
    }

    pub fn say_checking(&mut self) -> Result<()> {
        // A new line would scroll the top of a full window away.
        let end = if self.drawn_at.is_some() { "\r" } else { "\n" };
        write!(self.out, "Checking...{end}")?;
        Ok(self.out.flush()?)
    }

    pub fn close(self, reason: &str) -> Result<()> {
        writeln!(self.out, "{reason}")?;
        // A Unix terminal gets its usual mode back only when a key has been read.
        if let Some(key) = self.hint_key.filter(|_| cfg!(unix)) {
            writeln!(self.out, "Press q to quit.")?;
            while key.recv().is_ok() {}
        }
        Ok(())
    }
}

fn listen() -> Receiver<()> {
    let (pressed, hint_key) = mpsc::channel();
    thread::spawn(move || {
        while let Ok(key) = Term::stdout().read_key() {
            match key {
                // At once, even during a check, whose tests end when this process does.
                Key::Char('q' | 'Q') => process::exit(0),
                Key::Char('h' | 'H') => drop(pressed.send(())),
                _ => {}
            }
        }
    });
    hint_key
}
