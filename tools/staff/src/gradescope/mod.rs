//! The autograder for Gradescope: the zip, and the two stages that its scripts run.

mod results;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Subcommand;
use sudoku_course::course::Course;
use sudoku_course::zip::write_zip;
use sudoku_files::{Files, with_lf, write_whole};

use crate::grade::hand_in::HandIn;
use crate::grade::student::Task;
use crate::mark::kit::{Kit, ask_rustc};
use crate::mark::marker::{Marker, parts_to_grade};
use crate::sandbox::{Isolation, Sandbox};
use crate::starter;
use crate::store::feedback::Feedback;
use crate::submission::{self, Layout, Source};

const SETUP: &str = include_str!("../../templates/setup.sh");
const RUN: &str = include_str!("../../templates/run_autograder");
/// A container has memory for one compiler.
const JOBS: usize = 1;

pub fn write_autograder(
    course: &Course,
    out: &Path,
    part: Option<&str>,
    seed: u64,
    hide_until_due: bool,
) -> Result<()> {
    let mut workspace = starter::files(course, course.parts.len())?;
    let mut staff = ["tools/hidden", "tools/staff"]
        .map(starter::sources_of)
        .concat();
    staff.push("tools/staff/templates/".to_owned());
    // The starter's root manifest lacks the staff's dependencies.
    staff.push("Cargo.toml".to_owned());
    workspace.extend(starter::read(&course.root, &staff)?);
    starter::manifest::prune_manifests(&mut workspace)?;
    starter::manifest::prune_lock_file(&mut workspace)?;

    let part = part.map(|name| course.part_index(name)).transpose()?;
    let part = part
        .map(|index| format!(" --part={}", course.parts[index].name))
        .unwrap_or_default();
    let hide = if hide_until_due {
        " --hide-until-due"
    } else {
        ""
    };
    let mut files: Files = workspace
        .into_iter()
        .map(|(path, contents)| (format!("reference/{path}"), contents))
        .collect();
    let setup = SETUP.replace("@RUST@", &rust_to_install(course)?);
    for (name, script) in [("setup.sh", setup.as_str()), ("run_autograder", RUN)] {
        files.insert(
            name.to_owned(),
            with_lf(
                script
                    .replace("@OPTIONS@", &format!("--seed={seed}{part}{hide}"))
                    .as_bytes(),
            ),
        );
    }
    write_zip(out, &files, "Sudoku course autograder")
}

/// The version of Rust that is in use here, unless that is a nightly or a beta.
fn rust_to_install(course: &Course) -> Result<String> {
    let said = ask_rustc(course, "--version")?;
    let version = said.split(' ').nth(1).filter(|word| !word.contains('-'));
    Ok(version.unwrap_or("stable").to_owned())
}

#[derive(clap::Args)]
pub struct Setting {
    #[arg(long)]
    kit: PathBuf,
    #[arg(long)]
    seed: u64,
    #[arg(long)]
    part: Option<String>,
    #[arg(long)]
    hide_until_due: bool,
    /// Do without Landlock even where there is one
    #[arg(long, env = "SUDOKU_WITHOUT_LANDLOCK")]
    without_landlock: bool,
}

#[derive(Subcommand)]
pub enum Stage {
    /// Build the kit, and try it on the reference
    Setup(Setting),
    /// Grade one submission with the kit
    Run {
        #[command(flatten)]
        setting: Setting,
        submission: PathBuf,
        results: PathBuf,
    },
}

impl Stage {
    pub fn run(self) -> Result<()> {
        let scratch = tempfile::tempdir()?;
        match self {
            Stage::Setup(setting) => {
                let course = Course::find()?;
                let kit = Kit::build(&course, &setting.kit)?;
                let marker =
                    Marker::new(kit, setting.sandbox()?, scratch.path(), setting.seed, JOBS)?;
                marker.try_on_reference(&course, &parts_to_grade(&course, setting.part.as_deref())?)
            }
            Stage::Run {
                setting,
                submission,
                results,
            } => {
                let marker = Marker::new(
                    Kit::open(&setting.kit)?,
                    setting.sandbox()?,
                    scratch.path(),
                    setting.seed,
                    JOBS,
                )?;
                let task = Task {
                    marker: &marker,
                    parts: &parts_to_grade(&marker.kit.course, setting.part.as_deref())?,
                    before_marking: &|| Ok(()),
                    known_solution: Files::new(),
                    is_confirmed: false,
                };
                let hand_in = HandIn::new("submission", Source::Path(submission));
                let mut feedback = Feedback::new(&hand_in.student);
                // The results are written after each part, so running out of time loses none.
                for &part in task.parts {
                    let name = marker.kit.course.parts[part].name.clone();
                    feedback.parts.entry(name).or_default().problem =
                        Some("the grader did not finish".to_owned());
                }
                let save = |feedback: &Feedback| {
                    write_whole(
                        &results,
                        results::render(feedback, setting.hide_until_due).to_string(),
                    )
                };
                let layout = Layout::new(&marker.kit.course, marker.kit.starter.clone());
                let work = (&hand_in, submission::take(&layout, &hand_in.source));
                task.grade(&work, &mut feedback, |_, _, _| Ok(()), save)
                    .map(drop)
            }
        }
    }
}

impl Setting {
    /// A container may lack Landlock. There, Gradescope's own advice is to use another user.
    fn sandbox(&self) -> Result<Sandbox> {
        let landlock = (!self.without_landlock)
            .then(|| Sandbox::new(Isolation::Landlock).ok())
            .flatten();
        landlock.map_or_else(|| Sandbox::new(Isolation::Nobody), Ok)
    }
}
