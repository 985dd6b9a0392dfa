//! A progress bar on standard error, which shows only on a terminal and only for long work.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};
use sudoku_formats::Input;

/// Work that is over sooner than this gets no bar.
const PATIENCE: Duration = Duration::from_millis(400);
const REDRAW: Duration = Duration::from_millis(100);

/// The bar goes away when this is dropped.
pub struct Progress(Arc<Shared>);

#[derive(Default)]
struct Shared {
    stage: Mutex<Stage>,
    puzzles: AtomicU64,
    /// The part of the work in hand (a file, say), and how far into it the work is.
    part: AtomicU64,
    position: AtomicU64,
}

#[derive(Default)]
enum Stage {
    #[default]
    NotShown,
    Shown(ProgressBar),
    Over,
}

impl Progress {
    /// Progress through the lines of files. If one is a pipe, the bar has no end.
    pub fn through(inputs: &[Input]) -> Progress {
        let is_typed = inputs.contains(&Input::stdin()) && io::stdin().is_terminal();
        if is_typed {
            return Progress(Arc::default());
        }
        let inputs = inputs.to_vec();
        Progress::start(move || inputs.iter().map(count_lines).collect())
    }

    /// `measure` gives the length of each part of the work. It runs only if the bar shows.
    pub fn start(measure: impl FnOnce() -> Option<Vec<u64>> + Send + 'static) -> Progress {
        let shared = Arc::new(Shared::default());
        if io::stderr().is_terminal() {
            let shared = Arc::clone(&shared);
            // If there is no thread to be had, the work goes on without a bar.
            let _ = thread::Builder::new().spawn(move || {
                thread::sleep(PATIENCE);
                let lengths = measure();
                while shared.draw(lengths.as_deref()) {
                    thread::sleep(REDRAW);
                }
            });
        }
        Progress(shared)
    }

    pub fn update(&self, puzzles: usize, part: usize, position: usize) {
        self.0.puzzles.store(puzzles as u64, Ordering::Relaxed);
        self.0.part.store(part as u64, Ordering::Relaxed);
        self.0.position.store(position as u64, Ordering::Relaxed);
    }

    /// Runs `print` with the bar out of its way.
    pub fn make_room<R>(&self, print: impl FnOnce() -> R) -> R {
        match &*self.0.stage.lock().unwrap_or_else(PoisonError::into_inner) {
            Stage::Shown(bar) => bar.suspend(print),
            _ => print(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        let mut stage = self.0.stage.lock().unwrap_or_else(PoisonError::into_inner);
        if let Stage::Shown(bar) = std::mem::replace(&mut *stage, Stage::Over) {
            bar.finish_and_clear();
        }
    }
}

impl Shared {
    /// Returns false once the work is over.
    fn draw(&self, lengths: Option<&[u64]>) -> bool {
        let mut stage = self.stage.lock().unwrap_or_else(PoisonError::into_inner);
        if let Stage::NotShown = *stage {
            *stage = Stage::Shown(new_bar(lengths.map(|lengths| lengths.iter().sum())));
        }
        let Stage::Shown(bar) = &*stage else {
            return false;
        };
        let part = self.part.load(Ordering::Relaxed) as usize;
        let before: u64 = lengths.unwrap_or_default().iter().take(part).sum();
        bar.set_position(before + self.position.load(Ordering::Relaxed));
        bar.set_message(HumanCount(self.puzzles.load(Ordering::Relaxed)).to_string());
        true
    }
}

fn new_bar(length: Option<u64>) -> ProgressBar {
    let template = match length {
        Some(_) => "{bar:30} {percent:>3}%  {msg} puzzles, {eta} left",
        None => "{spinner} {msg} puzzles",
    };
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    ProgressBar::with_draw_target(length, ProgressDrawTarget::stderr())
        .with_style(style)
        .with_message("0")
}

fn count_lines(input: &Input) -> Option<u64> {
    let file = File::open(input.path().filter(|path| path.is_file())?).ok()?;
    let mut file = BufReader::with_capacity(1 << 16, file);
    let mut lines = 1;
    loop {
        let text = file.fill_buf().ok()?;
        let length = text.len();
        if length == 0 {
            return Some(lines);
        }
        lines += memchr::memchr_iter(b'\n', text).count() as u64;
        file.consume(length);
    }
}
