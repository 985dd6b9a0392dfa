//! `sudoku-lab explain`.

use std::io::{self, Write};

use sudoku_formats::{Grid, Picture, Status};
use sudoku_lab::{Explanation, Step, Technique, rate};
use sudoku_words::printable;

use crate::args::{self, Machine};
use crate::bulk::{self, Answer, Bottleneck, Page};
use crate::output;

const LINE_WIDTH: usize = 79;
const SEVERAL_SOLUTIONS: &str = "Logic ends here. The puzzle has more than one solution, so it cannot be finished without choosing between them.";

pub fn run(args: &args::Explain) -> anyhow::Result<u8> {
    let report = |answer: Answer, page: &mut Page| {
        let status = page.note_status(&answer);
        let out = &mut page.results;
        if page.index > 0 {
            writeln!(out)?;
        }
        if let Some(name) = &answer.entry.name {
            writeln!(out, "{}", printable(name))?;
        }
        match (answer.outcome, status) {
            (Ok((puzzle, _)), Status::Solved | Status::Multiple) => {
                let mut story = Story {
                    out,
                    puzzle,
                    is_unique: status == Status::Solved,
                };
                let explanation = Explanation::new(puzzle);
                if args.next {
                    story.tell_next(&explanation)
                } else {
                    story.tell_all(&explanation)
                }
            }
            _ => writeln!(out, "{status}"),
        }
    };
    let tally = bulk::run(
        &[args.input()?],
        &Machine::default(),
        2,
        Bottleneck::Reporting,
        report,
    )?;
    Ok(tally.exit_code())
}

struct Story<'a> {
    out: &'a mut Vec<u8>,
    puzzle: &'a Grid,
    is_unique: bool,
}

impl Story<'_> {
    fn tell_all(&mut self, explanation: &Explanation) -> io::Result<()> {
        self.draw(self.puzzle, &[])?;
        let steps = explanation.steps();
        if !steps.is_empty() {
            self.say(
                "",
                "r2c7 is the cell in row 2, column 7. Boxes are numbered 1 to 9 in reading order.",
            )?;
            writeln!(self.out)?;
        }
        let mut has_guessed = false;
        for (index, step) in steps.iter().enumerate() {
            let is_guess = step.technique == Technique::GuessAndTest;
            // The harder steps are checked against the board as it then stands.
            let needs_board = step.board != *self.puzzle && (is_guess || step.placement.is_none());
            let follows_placement = index > 0 && steps[index - 1].placement.is_some();
            if is_guess && !has_guessed {
                self.announce_guessing(&step.board, index > 0)?;
                self.draw(&step.board, &step.cells)?;
                has_guessed = true;
            } else if needs_board && follows_placement {
                writeln!(self.out)?;
                self.draw(&step.board, &step.cells)?;
            }
            self.tell_step(index, step)?;
        }
        if !steps.is_empty() {
            writeln!(self.out)?;
            self.draw(explanation.end(), &[])?;
        }
        self.conclude(steps)
    }

    fn tell_next(&mut self, explanation: &Explanation) -> io::Result<()> {
        let steps = explanation.next_placement();
        let Some(last) = steps.last() else {
            self.draw(self.puzzle, &[])?;
            return self.conclude(&[]);
        };
        let cells: Vec<_> = steps
            .iter()
            .flat_map(|step| step.cells.iter().copied())
            .collect();
        self.draw(self.puzzle, &cells)?;
        if last.technique == Technique::GuessAndTest {
            self.announce_guessing(self.puzzle, false)?;
        }
        for (index, step) in steps.iter().enumerate() {
            self.tell_step(index, step)?;
        }
        if !self.is_unique {
            self.say(
                "",
                "The puzzle has more than one solution, but this holds in all of them.",
            )?;
        }
        Ok(())
    }

    fn announce_guessing(&mut self, board: &Grid, follows_step: bool) -> io::Result<()> {
        if follows_step {
            writeln!(self.out)?;
        }
        let empty = 81 - board.givens();
        let text = format!(
            "Logic ends here, with {empty} cells empty: no technique that this program knows fills another. \
             Guessing starts: try a digit, and take it back if it leads to a dead end."
        );
        self.say("", &text)?;
        writeln!(self.out)
    }

    fn conclude(&mut self, steps: &[Step]) -> io::Result<()> {
        if !self.is_unique {
            return self.say("", SEVERAL_SOLUTIONS);
        }
        let rating = rate(self.puzzle);
        let Some(hardest) = rating.hardest else {
            return self.say("", "The board is already solved.");
        };
        let (count, level) = (steps.len(), rating.level);
        let steps = if count == 1 { "step" } else { "steps" };
        self.say(
            "",
            &format!("Solved in {count} {steps}. Level: {level}. Hardest technique: {hardest}."),
        )
    }

    fn tell_step(&mut self, index: usize, step: &Step) -> io::Result<()> {
        let mut technique = step.technique.to_string();
        technique[..1].make_ascii_uppercase();
        self.say(
            &format!("{:>3}. ", index + 1),
            &format!("{technique}. {step}"),
        )
    }

    fn draw(&mut self, board: &Grid, marked: &[(usize, usize)]) -> io::Result<()> {
        let picture = Picture::new(board).marked(marked.iter().copied());
        writeln!(
            self.out,
            "{}",
            picture
                .filled_in_since(self.puzzle)
                .coloured(output::has_colour())
        )
    }

    /// Writes a paragraph that hangs from `label`. Only a terminal gets it wrapped, so that in a
    /// file each step is one line.
    fn say(&mut self, label: &str, text: &str) -> io::Result<()> {
        let mut line = label.to_owned();
        for word in text.split(' ') {
            if output::is_terminal() && line.len() + word.len() > LINE_WIDTH {
                writeln!(self.out, "{}", line.trim_end())?;
                line = " ".repeat(label.len());
            }
            line += word;
            line += " ";
        }
        writeln!(self.out, "{}", line.trim_end())
    }
}
