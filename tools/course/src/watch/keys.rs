//! The keys that `watch` takes. In a pipe it takes none.

use std::io::{self, IsTerminal};
use std::process::{self, Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use console::{Key, Term};

const BETWEEN_EXIT_CHECKS: Duration = Duration::from_millis(20);

/// A program that shares our terminal, and must not go on printing there after we quit.
static GUEST: Mutex<Option<Child>> = Mutex::new(None);

#[derive(PartialEq)]
pub enum Wish {
    Hint,
    Why,
}

pub struct Keys(Option<Receiver<Wish>>);

impl Keys {
    pub fn listen() -> Keys {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Keys(None);
        }
        let (pressed, wishes) = mpsc::channel();
        thread::spawn(move || {
            while let Ok(key) = Term::stdout().read_key_raw() {
                match key {
                    Key::Char('q' | 'Q') | Key::CtrlC => quit(),
                    Key::Char('h' | 'H') => drop(pressed.send(Wish::Hint)),
                    Key::Char('w' | 'W') => drop(pressed.send(Wish::Why)),
                    _ => {}
                }
            }
        });
        Keys(Some(wishes))
    }

    pub fn are_taken(&self) -> bool {
        self.0.is_some()
    }

    pub fn wait(&self, time: Duration) -> Option<Wish> {
        match self.0.as_ref().map(|wishes| wishes.recv_timeout(time)) {
            Some(Ok(wish)) => return Some(wish),
            Some(Err(RecvTimeoutError::Timeout)) => {}
            _ => thread::sleep(time),
        }
        None
    }

    /// Runs a program to its end, or until `q` is pressed. Other keys are dropped meanwhile.
    pub fn wait_for(&self, mut program: Command) -> io::Result<()> {
        *guest() = Some(program.stdin(Stdio::null()).spawn()?);
        let is_running = || matches!(guest().as_mut().map(Child::try_wait), Some(Ok(None)));
        while is_running() {
            self.wait(BETWEEN_EXIT_CHECKS);
        }
        Ok(())
    }

    pub fn wait_for_quit(&self) {
        self.0.iter().flatten().for_each(drop);
    }
}

fn guest() -> MutexGuard<'static, Option<Child>> {
    GUEST.lock().unwrap_or_else(PoisonError::into_inner)
}

/// At once, even during a check, whose tests end when this process does.
fn quit() -> ! {
    if let Some(guest) = guest().as_mut() {
        let _ = guest.kill();
    }
    process::exit(0)
}
