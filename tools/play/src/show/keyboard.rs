//! Hears Space while an animation plays, without waiting for Enter.

pub use system::Keyboard;

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io::Read;
    use std::sync::{Arc, Mutex};
    use std::thread;

    use rustix::process::getpgrp;
    use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex, Termios};
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    pub struct Keyboard(Arc<Mutex<Terminal>>);

    struct Terminal {
        file: File,
        /// The settings to put back, if they have been changed.
        usual: Option<Termios>,
    }

    impl Keyboard {
        pub fn open() -> Option<Keyboard> {
            let file = File::open("/dev/tty").ok()?;
            let terminal = Arc::new(Mutex::new(Terminal { file, usual: None }));
            // These signals end the program without running any `Drop`.
            let mut signals = Signals::new([SIGHUP, SIGQUIT, SIGTERM]).ok()?;
            let shared = Arc::clone(&terminal);
            thread::spawn(move || {
                for signal in &mut signals {
                    // The lock is held to the end, so that nothing changes the settings again.
                    let mut terminal = shared.lock().unwrap_or_else(|lock| lock.into_inner());
                    terminal.restore();
                    let _ = emulate_default_handler(signal);
                }
            });
            Some(Keyboard(terminal))
        }

        /// How often Space has been pressed since the last call. It changes the terminal's
        /// settings until [`Keyboard::release`].
        pub fn count_spaces(&self) -> usize {
            let typed = self.0.lock().ok().and_then(|mut it| it.read_typed());
            typed.map_or(0, |keys| keys.iter().filter(|&&key| key == b' ').count())
        }

        pub fn release(&self) {
            if let Ok(mut terminal) = self.0.lock() {
                terminal.restore();
            }
        }
    }

    impl Terminal {
        /// A program in the background would be stopped for touching the terminal.
        fn is_ours(&self) -> bool {
            termios::tcgetpgrp(&self.file) == Ok(getpgrp())
        }

        fn read_typed(&mut self) -> Option<Vec<u8>> {
            if !self.is_ours() {
                return None;
            }
            // It is set each time, because the shell resets it after Ctrl-Z.
            let mut settings = termios::tcgetattr(&self.file).ok()?;
            self.usual.get_or_insert_with(|| settings.clone());
            settings.local_modes -= LocalModes::ICANON | LocalModes::ECHO;
            settings.special_codes[SpecialCodeIndex::VMIN] = 0;
            settings.special_codes[SpecialCodeIndex::VTIME] = 0;
            termios::tcsetattr(&self.file, OptionalActions::Now, &settings).ok()?;

            let mut keys = [0; 64];
            let count = self.file.read(&mut keys).ok()?;
            Some(keys[..count].to_vec())
        }

        fn restore(&mut self) {
            if let Some(usual) = self.usual.take().filter(|_| self.is_ours()) {
                let _ = termios::tcsetattr(&self.file, OptionalActions::Now, &usual);
            }
        }
    }
}

/// A Windows console reports keys without any change to its settings.
#[cfg(not(unix))]
mod system {
    use std::sync::mpsc::{self, Receiver};
    use std::thread;

    use console::{Key, Term};

    pub struct Keyboard(Receiver<Key>);

    impl Keyboard {
        pub fn open() -> Option<Keyboard> {
            let terminal = Some(Term::stdout()).filter(Term::is_term)?;
            let (sender, keys) = mpsc::channel();
            thread::spawn(move || {
                while terminal
                    .read_key()
                    .is_ok_and(|key| sender.send(key).is_ok())
                {}
            });
            Some(Keyboard(keys))
        }

        pub fn count_spaces(&self) -> usize {
            let keys = self.0.try_iter();
            keys.filter(|key| *key == Key::Char(' ')).count()
        }

        pub fn release(&self) {}
    }
}
