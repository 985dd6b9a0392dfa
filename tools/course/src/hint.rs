//! `cargo course hint`.

use std::io::Write;

use anyhow::Result;
use sudoku_course::check;
use sudoku_course::course::Course;
use sudoku_course::style::{BOLD, wrapped};

const LEVELS: [&str; 3] = ["A nudge", "The idea", "Pseudocode"];

/// `level` is from 1 to 3.
pub fn show(out: &mut impl Write, course: &Course, name: Option<&str>, level: usize) -> Result<()> {
    let step = match name {
        Some(name) => {
            course
                .step(name)
                .ok_or_else(|| check::unknown_name(course, "step", name))?
                .1
        }
        None => match check::until_unfinished(course, 0)?
            .steps
            .iter()
            .find(|checked| !checked.passed())
        {
            Some(next) => next.step,
            None => return Ok(writeln!(out, "Everything passes, so you need no hint.")?),
        },
    };
    let index = level - 1;
    writeln!(
        out,
        "\n{BOLD}{} for \"{}\"{BOLD:#}\n\n{}",
        LEVELS[index],
        step.title,
        wrapped(&step.hints[index])
    )?;
    if let Some(more) = LEVELS.get(index + 1) {
        writeln!(
            out,
            "\n{more}: cargo course hint {} --level {}",
            step.name,
            level + 1
        )?;
    }
    Ok(())
}
