//! `--animate`: draws the search in place, or lists its steps.
//!
//! Each frame moves the cursor up and overwrites the last, so there is no screen to restore.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::time::{Duration, Instant};
use std::{mem, thread};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use sudoku_moves::{Move, Replay};
use terminal_size::{Height, Width, terminal_size};

use super::frame::{self, Frame};
use super::interrupt::CtrlC;
use super::keyboard::Keyboard;
use super::verdict::Verdict;
use crate::message::{CANNOT_WRITE, say};

/// At higher speeds, frames are skipped.
const FRAME_TIME: Duration = Duration::from_millis(25);
const CLEAR_REST_OF_LINE: &str = "\x1b[K";

pub struct Animation<'a> {
    out: BufWriter<Stdout>,
    /// After a failed write nothing more is written.
    written: io::Result<()>,
    /// `None` if the steps are listed.
    screen: Option<Screen>,
    /// `None` if nobody is watching, so that there is no reason to wait.
    step_time: Option<Duration>,
    next_step_at: Instant,
    ctrl_c: &'a CtrlC,
    keyboard: Option<&'a Keyboard>,
    keys_read_at: Instant,
    is_paused: bool,
}

struct Screen {
    coloured: bool,
    drawn_at: Option<Instant>,
    last_printed: Option<String>,
}

impl<'a> Animation<'a> {
    pub fn new(steps_a_second: u32, ctrl_c: &'a CtrlC, keyboard: Option<&'a Keyboard>) -> Self {
        let is_terminal = io::stdout().is_terminal();
        Animation {
            out: BufWriter::new(io::stdout()),
            written: Ok(()),
            screen: is_terminal.then(Screen::open).flatten(),
            step_time: is_terminal.then(|| Duration::from_secs(1) / steps_a_second),
            next_step_at: Instant::now(),
            ctrl_c,
            keyboard,
            keys_read_at: Instant::now(),
            is_paused: false,
        }
    }

    /// Shows the step that `replay` has just taken, and waits until the next is due.
    pub fn step(&mut self, step: Move, replay: &Replay) {
        match &self.screen {
            Some(screen) if screen.is_fresh() => {}
            Some(_) => self.draw(replay, None),
            None => {
                // An undo lines up with the placement that it takes back.
                let level = replay.stack().len() - usize::from(matches!(step, Move::Place(..)));
                self.list(level, &step.to_string());
            }
        }
        self.wait_for_next_step(replay);
    }

    pub fn printed(&mut self, line: &str, replay: &Replay) {
        match &mut self.screen {
            Some(screen) => screen.last_printed = Some(line.to_owned()),
            None => self.list(replay.stack().len(), &format!("> {line}")),
        }
    }

    /// Shows whatever was held back, since no step is coming for now.
    pub fn catch_up(&mut self, replay: &Replay) {
        match &self.screen {
            Some(screen) if screen.is_fresh() => {}
            Some(_) => self.draw(replay, None),
            None => self.flush(),
        }
    }

    pub fn has_failed(&self) -> bool {
        self.written.is_err()
    }

    pub fn finish(mut self, replay: &Replay, verdict: &Verdict) -> Result<()> {
        if self.screen.is_some() {
            self.draw(replay, Some(verdict));
        } else if let Some(step) = verdict.refused_step() {
            self.list(replay.stack().len(), &format!("{step}  <- makes no sense"));
        }
        self.flush();
        mem::replace(&mut self.written, Ok(())).context(CANNOT_WRITE)
    }

    fn wait_for_next_step(&mut self, replay: &Replay) {
        let Some(step_time) = self.step_time else {
            return;
        };
        let now = Instant::now();
        // A search that has fallen behind does not rush to make up for it.
        if now > self.next_step_at + FRAME_TIME {
            self.next_step_at = now;
        }
        self.next_step_at += step_time;
        while !self.ctrl_c.was_pressed() {
            self.read_keys(replay);
            match self.next_step_at.checked_duration_since(Instant::now()) {
                _ if self.is_paused => thread::sleep(FRAME_TIME),
                Some(wait) => thread::sleep(wait.min(FRAME_TIME)),
                None => break,
            }
        }
    }

    fn read_keys(&mut self, replay: &Replay) {
        if let Some(keyboard) = self.keyboard
            && self.keys_read_at.elapsed() >= FRAME_TIME
        {
            self.keys_read_at = Instant::now();
            if keyboard.count_spaces() % 2 == 1 {
                self.is_paused = !self.is_paused;
                self.draw(replay, None);
            }
        }
    }

    fn draw(&mut self, replay: &Replay, verdict: Option<&Verdict>) {
        let Some(screen) = &mut self.screen else {
            return;
        };
        let frame = Frame {
            replay,
            verdict,
            last_printed: screen.last_printed.as_deref(),
            keys: match (self.keyboard, self.is_paused) {
                (None, _) => "Ctrl-C stops",
                (Some(_), false) => "Space pauses, Ctrl-C stops",
                (Some(_), true) => "Paused. Space goes on.",
            },
            coloured: screen.coloured,
            width: size().0,
        };
        let mut text = match screen.drawn_at {
            // The first clear removes an echoed ^C.
            Some(_) => format!("\r{CLEAR_REST_OF_LINE}\x1b[{}A", frame::HEIGHT),
            None => String::new(),
        };
        for line in frame.lines() {
            text += &format!("{line}{CLEAR_REST_OF_LINE}\n");
        }
        screen.drawn_at = Some(Instant::now());
        self.write(&text);
        self.flush();
    }

    fn list(&mut self, level: usize, line: &str) {
        self.write(&format!("{}{line}\n", "  ".repeat(level)));
        if self.step_time.is_some() {
            self.flush();
        }
    }

    fn write(&mut self, text: &str) {
        if self.written.is_ok() {
            self.written = self.out.write_all(text.as_bytes());
        }
    }

    fn flush(&mut self) {
        if self.written.is_ok() {
            self.written = self.out.flush();
        }
    }
}

impl Drop for Animation<'_> {
    fn drop(&mut self) {
        if let Some(keyboard) = self.keyboard {
            keyboard.release();
        }
    }
}

impl Screen {
    /// `None` if this terminal cannot redraw a frame.
    fn open() -> Option<Screen> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        if is_dumb || anstyle_query::windows::enable_ansi_colors() == Some(false) {
            return None;
        }
        let (width, height) = size();
        if width < frame::MIN_WIDTH || height <= frame::HEIGHT {
            say(format_args!(
                "The board needs a terminal of {} columns and {} rows, so here is a list instead.",
                frame::MIN_WIDTH,
                frame::HEIGHT + 1
            ));
            return None;
        }
        Some(Screen {
            coloured: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            drawn_at: None,
            last_printed: None,
        })
    }

    fn is_fresh(&self) -> bool {
        self.drawn_at
            .is_some_and(|time| time.elapsed() < FRAME_TIME)
    }
}

/// Columns and rows.
fn size() -> (usize, usize) {
    terminal_size().map_or((80, 24), |(Width(width), Height(height))| {
        (width.into(), height.into())
    })
}
