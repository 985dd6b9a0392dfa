//! `--animate` and `--trace`: the student's own search, step by step. The manual is
//! `docs/trace.md`.
//!
//! The search may crash, hang or print, so it runs in a second process, the [`worker`]. This one
//! [`follow()`]s its steps, and hands each to the [`animation`] and to the page's [`recording`].

mod animation;
mod diagnosis;
mod ending;
mod follow;
mod frame;
mod interrupt;
mod keyboard;
mod misreport;
mod page;
mod recording;
mod wire;
mod words;
pub mod worker;

use std::io::{self, IsTerminal};

use anyhow::Result;
use part1_board::SudokuBoard;
use part2_rules::Rules;
use part3_solver::Replay;
use sudoku_files::PageFile;
use sudoku_formats::{Input, Picture, Status};

use crate::cli::Options;
use crate::message::{print_line, say};
use crate::plain::Headings;
use crate::puzzle::Puzzle;
use crate::solve::describe_conflicts;
use crate::{Mode, grid_from};
use animation::Animation;
use ending::Ending;
use follow::{Audience, follow};
use interrupt::CtrlC;
pub use interrupt::Interrupted;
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
        let mut replay = Replay::new(board);
        let mut audience = Audience {
            animation: self
                .speed
                .map(|speed| Animation::new(speed, &self.ctrl_c, self.keyboard.as_ref())),
            recording: self.page_file.as_ref().map(|_| Recording::new()),
        };
        let grid = grid_from(board);
        let mut ending = follow(
            &grid,
            &mut replay,
            &mut audience,
            self.max_steps,
            &self.ctrl_c,
        )?;
        if let Ending::NoSolution(found) = &mut ending
            && found.advice.is_none()
        {
            let steps = replay.tally().steps();
            *found = diagnosis::confirm(&grid, found.give_up.take(), steps, &self.ctrl_c)?;
        }

        let shown = (audience.animation).map_or(Ok(()), |shown| shown.finish(&replay, &ending));
        if let (Some(file), Some(recording)) = (&self.page_file, &audience.recording) {
            file.write(&page::html(puzzle, &replay, recording, &ending))?;
            say(format_args!("Wrote {file}. Open it in a browser."));
        }
        shown?;
        let status = ending.status(&replay);
        if status.is_ok() {
            print_line(ending.headline(&replay))?;
            if let Some(advice) = ending.advice(&replay) {
                say(advice);
            }
            if let Some(found) = ending.give_up() {
                let picture = Picture::new(&found.position).filled_in_since(&grid);
                let picture = picture.marked([found.cell]).coloured(true);
                say(format_args!(
                    "\nThe board after step {}:\n\n{picture}",
                    found.step_number
                ));
            }
        }
        status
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
        self.headings.print(puzzle)?;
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
