//! `cargo course`: a student's progress, checks, hints and submission.

mod check;
mod hint;
mod submit;
mod update;
mod view;
mod watch;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::{Parser, Subcommand, value_parser};
use sudoku_course::course::Course;

/// Your guide through the Sudoku course. With no command, it shows your progress and the next step.
#[derive(Parser)]
#[command(name = "cargo course", bin_name = "cargo course", version)]
struct Options {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the tests, and show the first failure in full
    Check {
        /// A part, such as part1, or a step, such as cells [default: everything]
        #[arg(value_name = "PART|STEP")]
        what: Option<String>,
    },
    /// Get help with a step, without being shown the code
    Hint {
        /// [default: your next step]
        step: Option<String>,
        /// 1 is a nudge, 2 the idea, 3 pseudocode
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=3))]
        level: u8,
    },
    /// Check again whenever you save
    Watch {
        /// Look at the files every MS milliseconds. Plain --poll suits WSL and network drives
        #[arg(long, value_name = "MS", num_args = 0..=1, default_value_t = 50, default_missing_value = "1000",
              value_parser = value_parser!(u64).range(10..))]
        poll: u64,
    },
    /// Zip your sources to hand them in, and show what they earn
    Submit {
        #[arg(value_name = "OUT.zip", default_value = "submission.zip")]
        out: PathBuf,
    },
    /// Take the given files from a newer starter, and keep your own
    Update {
        /// A folder or a zip
        #[arg(value_name = "NEW-STARTER")]
        starter: PathBuf,
        /// Also take this part's solution. Yours is kept in backup/
        #[arg(long, value_name = "PART")]
        take: Vec<String>,
    },
}

fn main() -> ExitCode {
    run(Options::parse()).unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_none_or(|cause| cause.kind() != ErrorKind::BrokenPipe)
        {
            eprintln!("error: {error:#}");
        }
        ExitCode::from(2)
    })
}

fn run(options: Options) -> Result<ExitCode> {
    let course = Course::find()?;
    let out = &mut anstream::stdout();
    match options.command {
        None => view::progress(out, &course, &check::everything(&course)?)?,
        Some(Command::Check { what }) => {
            let results = check::named(&course, what.as_deref())?;
            view::first_failure(out, &course, &results)?;
            if check::next_step(&results).is_some() {
                return Ok(ExitCode::FAILURE);
            }
        }
        Some(Command::Hint { step, level }) => hint::show(out, &course, step.as_deref(), level)?,
        Some(Command::Watch { poll }) => watch::watch(out, &course, Duration::from_millis(poll))?,
        Some(Command::Submit { out: zip }) => submit::submit(out, &course, &zip)?,
        Some(Command::Update { starter, take }) => update::update(out, &course, &starter, &take)?,
    }
    Ok(ExitCode::SUCCESS)
}
