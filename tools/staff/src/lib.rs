//! `cargo staff`: generate the starter, and grade a class.

mod cases;
mod checksum;
mod grade;
mod gradescope;
mod mark;
mod paths;
mod quiz;
mod report;
mod sandbox;
mod similar;
mod site;
mod spelling;
mod starter;
mod store;
mod submission;
mod syntax;
mod table;
mod unpack;
mod upload;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use sudoku_course::course::Course;

/// Tools for the staff of the Sudoku course. Run them inside the reference
#[derive(Parser)]
#[command(name = "cargo staff", bin_name = "cargo staff", version)]
struct Options {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Write the workspace that students start from
    Starter(starter::Options),
    /// Grade submissions, and write marks and feedback
    Grade(grade::Options),
    /// Write a fresh starter with one student's files in it, to run the tests by hand
    Unpack {
        /// A folder or a zip, or a student's folder of results
        submission: PathBuf,
        /// A folder that is empty, or does not exist yet
        dir: PathBuf,
    },
    /// Look for graded sources that are alike, with compare50
    Similar {
        /// The folder that `grade --out` wrote
        dir: PathBuf,
        /// Compare only this part
        #[arg(long)]
        part: Option<String>,
    },
    /// Write a page of questions for each student about their own code, and a key
    Quiz(quiz::Options),
    /// Write an autograder for Gradescope
    Gradescope {
        #[arg(value_name = "OUT.zip")]
        out: PathBuf,
        /// Grade only this part
        #[arg(long)]
        part: Option<String>,
        /// Draws the hidden cases [default: a new one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Show students their results only after the due date
        #[arg(long)]
        hide_until_due: bool,
    },
    /// Print the hidden cases of a seed with their answers, one JSON object a line
    Cases {
        #[arg(long, value_name = "N")]
        seed: u64,
    },
    /// What an autograder's two scripts call
    #[command(subcommand, hide = true)]
    Autograder(gradescope::Stage),
    /// Give up rights, and become another program
    #[command(hide = true)]
    Confine(sandbox::Confinement),
}

/// Runs the command that the arguments name.
pub fn main() -> ExitCode {
    run(Options::parse().command).unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_none_or(|cause| cause.kind() != io::ErrorKind::BrokenPipe)
        {
            eprintln!("error: {error:#}");
        }
        ExitCode::from(2)
    })
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Starter(options) => starter::hand_out(&Course::find()?, &options)?,
        Command::Grade(options) => return grade::grade_class(&Course::find()?, &options),
        Command::Unpack { submission, dir } => unpack::unpack(&Course::find()?, &submission, &dir)?,
        Command::Similar { dir, part } => {
            similar::compare(&Course::find()?, &dir, part.as_deref())?
        }
        Command::Quiz(options) => quiz::write(&Course::find()?, &options)?,
        Command::Gradescope {
            out,
            part,
            seed,
            hide_until_due,
        } => {
            let seed = seed.unwrap_or_else(sudoku_hidden::new_seed);
            let course = Course::find()?;
            gradescope::write_autograder(&course, &out, part.as_deref(), seed, hide_until_due)?;
            let parts = mark::marker::parts_to_grade(&course, part.as_deref())?;
            let points: u32 = parts
                .iter()
                .map(|&part| course.parts[part].points(false))
                .sum();
            eprintln!(
                "Wrote {}, with seed {seed}. Set the assignment to {points} points.",
                out.display()
            );
        }
        Command::Cases { seed } => {
            for case in sudoku_hidden::hidden_cases(seed) {
                writeln!(io::stdout(), "{}", cases::as_json(&case)?)?;
            }
        }
        Command::Autograder(stage) => stage.run()?,
        Command::Confine(confinement) => confinement.enter()?,
    }
    Ok(ExitCode::SUCCESS)
}
