//! What `watch` shows. In a pipe it is plain text.

use std::io::Write;

use anyhow::Result;
use sudoku_course::style::{BOLD, terminal_size};

use crate::page::Page;

const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";
/// The footer's lines, and one for "Checking...".
const FOOTER_ROWS: usize = 4;

pub struct Screen<'a, W> {
    out: &'a mut W,
    drawn_at: Option<(usize, usize)>,
}

impl<'a, W: Write> Screen<'a, W> {
    pub fn new(out: &'a mut W) -> Self {
        let drawn_at = terminal_size();
        Screen { out, drawn_at }
    }

    pub fn draw(&mut self, page: &Page, summary: &str, keys: &str) -> Result<()> {
        self.drawn_at = terminal_size();
        let mut more = "";
        if let Some((rows, columns)) = self.drawn_at {
            let (page, is_cut) = page.fitted(rows.saturating_sub(FOOTER_ROWS), columns);
            writeln!(self.out, "{CLEAR_SCREEN}{page}")?;
            if is_cut {
                more = "(Cut to fit. A taller window, or `cargo course check`, shows more.)";
            }
        } else {
            writeln!(self.out, "\n{page}")?;
        }
        write!(self.out, "{more}")?;
        self.footer(summary, keys)
    }

    pub fn clear(&mut self) -> Result<()> {
        write!(self.out, "{CLEAR_SCREEN}")?;
        Ok(self.out.flush()?)
    }

    pub fn footer(&mut self, summary: &str, keys: &str) -> Result<()> {
        writeln!(self.out, "\n{BOLD}{summary}{BOLD:#}")?;
        Ok(writeln!(self.out, "Watching your files. {keys}.")?)
    }

    pub fn is_resized(&self) -> bool {
        terminal_size() != self.drawn_at
    }

    pub fn say_checking(&mut self) -> Result<()> {
        // A new line would scroll the top of a full window away.
        let end = if self.drawn_at.is_some() { "\r" } else { "\n" };
        write!(self.out, "Checking...{end}")?;
        Ok(self.out.flush()?)
    }
}
