//! Compiles edits in scratch copies of a part. The student's own files are only read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sudoku_course::build::Libraries;
use sudoku_course::diagnostic::Diagnostic;
use sudoku_course::parallel;
use sudoku_course::rustc::{self, Kind, Rustc, Target};
use sudoku_files::{Files, read_tree, write_all, write_whole};
use sudoku_runner::Verdict;
use sudoku_why::{Code, Edit, Place, Switched, compile_in};
use tempfile::TempDir;

use crate::task::Task;

/// Each compiler has a cost of its own, so more than this many gain little.
const MAX_COMPILERS: usize = 4;

pub struct Workshop<'a> {
    task: &'a Task<'a>,
    code: &'a Code,
    /// The part's folder, as the student has it.
    files: Files,
    has_program: bool,
    folder: TempDir,
}

/// The part's graded tests, with edits compiled in.
pub struct Built<'a> {
    pub tests: PathBuf,
    /// The copy of the part's folder.
    pub package: PathBuf,
    pub edits: Vec<&'a Edit>,
}

impl<'a> Workshop<'a> {
    pub fn open(task: &'a Task<'a>, code: &'a Code) -> Result<Workshop<'a>> {
        let (root, package) = (&task.course.root, &task.part.package);
        let files = read_tree(root, package, |_| true)?;
        let mut verdicts = task.steps.iter().map(|checked| checked.outcome.verdict);
        let has_program =
            task.part.has_program() && verdicts.all(|it| it != Verdict::DoesNotCompile);
        let folder = TempDir::with_prefix_in("why-", sudoku_course::state_dir()?);
        let folder = folder.context("cannot make a scratch folder")?;
        Ok(Workshop {
            task,
            code,
            files,
            has_program,
            folder,
        })
    }

    /// The first round, which drops most of what does not compile. It makes no machine code, so the
    /// edits can be shared out among several compilers.
    pub fn sift(&self, edits: &[&'a Edit]) -> Result<Vec<&'a Edit>> {
        let count = parallel::processors().min(MAX_COMPILERS);
        let kept = parallel::map((0..count).collect(), |index| {
            let share = edits.iter().copied().skip(index).step_by(count);
            let switched = Switched::new(self.code, share);
            let root = self.copy(&format!("sift-{index}"), switched.files())?;
            let mut errors = Vec::new();
            for kind in self.kinds([Kind::Library, Kind::Program]) {
                errors.extend(self.compile(
                    &root,
                    kind,
                    &self.task.libraries,
                    "--emit=metadata",
                )?);
            }
            Ok(switched.without(&errors)?.edits().to_vec())
        })?;
        let mut kept = kept.concat();
        kept.sort_by_key(|edit| edit.number);
        Ok(kept)
    }

    pub fn build(&self, name: &str, edits: Vec<&'a Edit>) -> Result<Built<'a>> {
        let (part, root) = (self.task.part, self.folder.path().join(name));
        let mut libraries = self.task.libraries.clone();
        libraries.insert(
            part.crate_name(),
            root.join(Target::of(part, Kind::Library).file),
        );
        let compile = |kind| self.compile(&root, kind, &libraries, "--emit=link");
        let edits = compile_in(Switched::new(self.code, edits), |files| {
            self.copy(name, files)?;
            let errors = compile(Kind::Library)?;
            match errors.is_empty() {
                true => {
                    Ok(parallel::map(self.kinds([Kind::Tests, Kind::Program]), compile)?.concat())
                }
                false => Ok(errors),
            }
        })?;
        let (tests, package) = (
            root.join(Target::of(part, Kind::Tests).file),
            root.join(&part.package),
        );
        Ok(Built {
            tests,
            package,
            edits,
        })
    }

    fn kinds(&self, kinds: [Kind; 2]) -> Vec<Kind> {
        kinds
            .into_iter()
            .filter(|kind| *kind != Kind::Program || self.has_program)
            .collect()
    }

    fn copy(&self, name: &str, switched: &BTreeMap<String, String>) -> Result<PathBuf> {
        let root = self.folder.path().join(name);
        write_all(&root, &self.files)?;
        for (path, text) in switched {
            write_whole(&root.join(path), text)?;
        }
        Ok(root)
    }

    fn compile(
        &self,
        root: &Path,
        kind: Kind,
        libraries: &Libraries,
        emit: &str,
    ) -> Result<Vec<Place>> {
        let Target { source, name, file } = Target::of(self.task.part, kind);
        let rustc = Rustc::new(root, self.task.part, libraries);
        let mut command = rustc.command(source.as_ref(), kind, &name, &root.join(file))?;
        command.args([emit, "-Copt-level=0", "--cap-lints=allow"]);
        let diagnostics = rustc::run(command)?;
        let errors = diagnostics.iter().filter(|it| it.blames_the_code());
        let place = |error: &Diagnostic| {
            let (file, line) = (error.file()?.to_owned(), error.line()? as usize);
            Some(Place { file, line })
        };
        errors
            .map(|error| place(error).with_context(|| error.rendered().to_owned()))
            .collect()
    }
}
