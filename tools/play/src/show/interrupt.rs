//! Ctrl-C, which during a search asks it to stop, and at any other time ends the program as usual.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

pub struct CtrlC {
    was_pressed: Arc<AtomicBool>,
    ends_the_program: Arc<AtomicBool>,
}

/// While this lives, Ctrl-C is only noted.
pub struct Catching<'a>(&'a CtrlC);

impl CtrlC {
    pub fn install() -> Result<CtrlC> {
        let was_pressed = Arc::new(AtomicBool::new(false));
        let ends_the_program = Arc::new(AtomicBool::new(true));
        flag::register_conditional_default(SIGINT, Arc::clone(&ends_the_program))
            .and_then(|_| flag::register(SIGINT, Arc::clone(&was_pressed)))
            .context("cannot listen for Ctrl-C")?;
        Ok(CtrlC {
            was_pressed,
            ends_the_program,
        })
    }

    pub fn catch(&self) -> Catching<'_> {
        self.ends_the_program.store(false, Ordering::SeqCst);
        Catching(self)
    }

    pub fn was_pressed(&self) -> bool {
        self.was_pressed.load(Ordering::Relaxed)
    }
}

impl Drop for Catching<'_> {
    fn drop(&mut self) {
        self.0.ends_the_program.store(true, Ordering::SeqCst);
    }
}
