//! Builds one student's part with some small edits behind a switch, and runs it in the sandbox.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Error, Result, ensure};
use sudoku_course::rustc::{Kind, Target, executable};
use sudoku_files::Files;
use sudoku_runner::{TEST_LIMITS, supervise};
use sudoku_why::{Code, Edit, Notes, Place, Switch, Switched, compile_in};

use super::questions::Question;
use crate::mark::compile::Workspace;
use crate::mark::kit::Kit;
use crate::sandbox::{Sandbox, Work};

const DRIVER: &str = include_str!("../../templates/quiz_driver.rs");
/// Calls and turns of loops. A right solution needs under a tenth of this on the quiz's boards.
const FUEL: usize = 2_000_000;

/// What all students' trials share.
pub struct Bench<'a> {
    pub kit: &'a Kit,
    pub sandbox: &'a Sandbox,
    pub scratch: &'a Path,
    pub part: usize,
    /// The driver's name for the part.
    pub subject: &'a str,
}

pub struct Trial<'a> {
    bench: &'a Bench<'a>,
    program: PathBuf,
    /// Those that compiled.
    pub edits: Vec<&'a Edit>,
    /// It holds the program.
    _workspace: Workspace<'a>,
}

impl<'a> Trial<'a> {
    /// `on_reference` says whose earlier parts the mark was for.
    pub fn build(
        bench: &'a Bench<'a>,
        (sources, on_reference): (&Files, bool),
        code: &'a Code,
        edits: Vec<&'a Edit>,
    ) -> Result<Trial<'a>> {
        let (kit, part) = (bench.kit, bench.part);
        let workspace = Workspace::new(kit, bench.sandbox, bench.scratch, sources)?;
        let quickly = |rustc: &mut Command| {
            rustc.args(["-Copt-level=0", "--cap-lints=allow", "--cfg", bench.subject]);
        };
        let library = |index: usize, earlier: &[PathBuf]| {
            let target = Target::of(&kit.course.parts[index], Kind::Library);
            workspace.compile_target(index, (Kind::Library, &target), earlier, &quickly)
        };
        let mut libraries = Vec::new();
        for index in 0..part {
            libraries.push(match on_reference {
                true => kit.reference(&kit.course.parts[index]),
                false => library(index, &libraries)?.0.map_err(Error::msg)?,
            });
        }
        let edits = compile_in(Switched::new(code, edits), |files| {
            for (path, text) in files {
                workspace.write(path, text.as_bytes())?;
            }
            let (compiled, diagnostics) = library(part, &libraries)?;
            let errors = diagnostics.iter().filter(|it| it.is_error());
            let places = Vec::from_iter(errors.filter_map(|error| {
                let (file, line) = (error.file()?.to_owned(), error.line()? as usize);
                Some(Place { file, line })
            }));
            ensure!(
                compiled.is_ok() || !places.is_empty(),
                "it does not compile"
            );
            libraries.extend(compiled);
            Ok(places)
        })?;

        let driver = Target {
            source: "quiz_driver.rs".to_owned(),
            name: "quiz_driver".to_owned(),
            file: executable("quiz_driver"),
        };
        workspace.write(&driver.source, DRIVER.as_bytes())?;
        let (program, _) =
            workspace.compile_target(part, (Kind::Program, &driver), &libraries, &quickly)?;
        Ok(Trial {
            bench,
            program: program.map_err(Error::msg)?,
            edits,
            _workspace: workspace,
        })
    }

    /// The answers up to the first call that does not end, and the functions that were reached.
    pub fn run(&self, edit: Option<&Edit>, calls: &[Question]) -> Result<(Vec<String>, Notes)> {
        let folder = tempfile::tempdir_in(self.bench.scratch).context("cannot make a folder")?;
        let (folder, sandbox) = (folder.path(), self.bench.sandbox);
        let mut command = sandbox.command(Work::Test, &self.program, folder, &[]);
        command.args(calls.iter().map(|it| &it.call));
        let switch = Switch {
            edit,
            fuel: Some(FUEL),
            notes: Some(Path::new("notes")),
        };
        switch.set(&mut command);
        supervise(command, b"", folder, &TEST_LIMITS)?;
        // The code could have put a link to one of our files there.
        let read = |name: &str| {
            let file = Some(folder.join(name)).filter(|it| !it.is_symlink() && it.is_file());
            file.and_then(|it| fs::read_to_string(it).ok())
                .unwrap_or_default()
        };
        let answers = read("answers").lines().map(str::to_owned).collect();
        Ok((answers, Notes::read(&read("notes"))))
    }
}
