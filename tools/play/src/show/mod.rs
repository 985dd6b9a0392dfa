//! `--animate` and `--trace`: the student's own search, step by step. The manual is
//! `docs/trace.md`.
//!
//! The search may crash, hang or print, so it runs in a second process, the [`worker`]. This one
//! [`follow()`]s its steps, and hands each to the [`animation`] and to the page's [`recording`].
//! When the search is over, [`judge()`] gives the [`verdict`].

mod animation;
mod follow;
mod frame;
mod interrupt;
mod judge;
mod keyboard;
mod page;
mod recording;
mod verdict;
mod wire;
mod words;
pub mod worker;

use std::io::{self, IsTerminal};

use anyhow::Result;
use part1_board::SudokuBoard;
use part2_rules::Rules;
use sudoku_files::PageFile;
use sudoku_formats::{Input, Status};
use sudoku_moves::Replay;

use crate::cli::Options;
use crate::convert::grid_from;
use crate::message::{print_line, say};
use crate::mode::{Headings, Mode};
use crate::puzzle::Puzzle;
use crate::solve::describe_conflicts;
use animation::Animation;
use follow::{Audience, follow};
use interrupt::CtrlC;
use judge::judge;
use keyboard::Keyboard;
use recording::Recording;

pub struct Show {
    /// Steps a second, if the search is to be animated.
    speed: Option<u32>,
    page_file: Option<PageFile>,
    max_steps: u64,
    ctrl_c: CtrlC,
    keyboard: Option<Keyboard>,
    headings: Headings,
    puzzles_seen: u64,
}

impl Show {
    pub fn new(options: &Options) -> Result<Show> {
        let inputs = options.inputs();
        let puzzle_files: Vec<_> = inputs.iter().filter_map(Input::path).collect();
        let page_file = (options.trace.as_deref())
            .map(|path| PageFile::check(path, &puzzle_files))
            .transpose()?;
        // Listening for Space would swallow a puzzle that is being typed in.
        let is_typed = io::stdin().is_terminal() && inputs.contains(&Input::stdin());
        let can_pause = options.animate && io::stdout().is_terminal() && !is_typed;
        Ok(Show {
            keyboard: can_pause.then(Keyboard::open).flatten(),
            speed: options.animate.then_some(options.speed),
            page_file,
            max_steps: options.max_steps,
            ctrl_c: CtrlC::install()?,
            headings: Headings::default(),
            puzzles_seen: 0,
        })
    }

    fn show_search(&self, puzzle: &Puzzle, board: &SudokuBoard) -> Result<Status> {
        let _until_the_page_is_written = self.ctrl_c.catch();
        let mut replay = Replay::new(&grid_from(board));
        let mut audience = Audience {
            animation: self
                .speed
                .map(|speed| Animation::new(speed, &self.ctrl_c, self.keyboard.as_ref())),
            recording: self.page_file.as_ref().map(|_| Recording::new()),
        };
        let ending = follow(&mut replay, &mut audience, self.max_steps, &self.ctrl_c)?;
        let verdict = judge(ending, &replay, &self.ctrl_c)?;

        let shown = (audience.animation).map_or(Ok(()), |shown| shown.finish(&replay, &verdict));
        if let (Some(file), Some(recording)) = (&self.page_file, &audience.recording) {
            file.write(&page::html(puzzle, &replay, recording, &verdict))?;
            say(format_args!("Wrote {file}. Open it in a browser."));
        }
        shown?;
        verdict.report(&replay)
    }

    fn skip(&self, status: Status) -> Result<Status> {
        match &self.page_file {
            Some(file) => say(format_args!(
                "There is no search to show, so {file} was not written."
            )),
            None => print_line(status)?,
        }
        Ok(status)
    }
}

impl Mode for Show {
    fn handle(&mut self, puzzle: &Puzzle) -> Result<Status> {
        self.puzzles_seen += 1;
        if self.has_had_enough() {
            say("A page holds one search, so only the first puzzle was read.");
            return Ok(Status::Solved);
        }
        self.headings.print(puzzle.name.as_deref())?;
        match &puzzle.board {
            Ok(board) if Rules::is_valid(board) => self.show_search(puzzle, board),
            Ok(board) => {
                puzzle.say(&describe_conflicts(board));
                self.skip(Status::Invalid)
            }
            Err(error) => {
                error.say();
                self.skip(Status::Unreadable)
            }
        }
    }

    fn has_had_enough(&self) -> bool {
        self.page_file.is_some() && self.puzzles_seen > 1
    }
}
