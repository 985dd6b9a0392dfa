//! `cargo course update`: plan every change, back up what would be lost, and only then write.

mod starter;

use std::collections::BTreeSet;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sudoku_course::course::{Course, Part};
use sudoku_course::given::{AGE_FILE, GIVEN_LIST, Given, MENDED_LIST, has_module, mended_by_hand};
use sudoku_course::style::WARNING;
use sudoku_course::templates::{TEMPLATES, is_begun};
use sudoku_files::{Files, with_lf, write_all, write_whole};
use sudoku_words::safe_text;

use starter::Starter;

struct Plan<'a> {
    root: &'a Path,
    starter: &'a Starter,
    /// The workspace's given files before the update.
    old: Given,
    back_up: Files,
    write: Files,
    remove: BTreeSet<String>,
}

pub fn update(out: &mut impl Write, course: &Course, path: &Path, take: &[String]) -> Result<()> {
    let root = &course.root;
    ensure!(
        !root.join("tools/staff").exists(),
        "this is the reference, not a student's copy"
    );
    let starter =
        Starter::read(path, course).with_context(|| format!("cannot use {path:?} as a starter"))?;
    let is_older = starter.is_older_than(root);
    let taken = take
        .iter()
        .map(|name| course.part_index(name))
        .collect::<Result<Vec<_>>>()?;

    let mut plan = Plan {
        root,
        starter: &starter,
        old: Given::load(root)?,
        back_up: Files::new(),
        write: Files::new(),
        remove: BTreeSet::new(),
    };
    plan.replace_given_files()?;
    plan.renew_untouched_copies(course)?;
    for (index, part) in course.parts.iter().enumerate() {
        let students = plan.old.students_files(root, part)?;
        if taken.contains(&index) {
            plan.take_solution(part, students)?;
        } else {
            plan.restore_missing_files(part, &students);
        }
    }
    let backup = plan.carry_out()?;
    plan.describe(out, &backup)?;
    warn_about(out, &starter, is_older)
}

fn warn_about(out: &mut impl Write, starter: &Starter, is_older: bool) -> Result<()> {
    let warning = format!("\n{WARNING}Warning:{WARNING:#}");
    if !starter.mended.is_empty() {
        writeln!(
            out,
            "{warning} these files of that starter were changed by hand:"
        )?;
        for path in &starter.mended {
            write!(out, "  {}", safe_text(path))?;
        }
        writeln!(
            out,
            "That is fine if your instructor did it. The grader uses its own."
        )?;
    }
    if is_older {
        writeln!(
            out,
            "{warning} that starter is older than the one that you had."
        )?;
        writeln!(
            out,
            "If you did not mean to go back, update again from the newest."
        )?;
    }
    Ok(())
}

impl Plan<'_> {
    fn replace_given_files(&mut self) -> Result<()> {
        let (new, mended_before) = (&self.starter.given, mended_by_hand(self.root));
        let paths = self.old.paths().chain(new.paths()).map(str::to_owned);
        for path in paths.collect::<BTreeSet<_>>() {
            let wanted = self.starter.files.get(&path);
            // Either the zip left out a hidden file, as some do, or the file is now the student's.
            if new.contains(&path) != wanted.is_some() {
                continue;
            }
            let is_by_hand = mended_before.contains(&path) || self.starter.mended.contains(&path);
            self.change(&path, wanted, |old, current| {
                !is_by_hand && old.is_unedited(&path, current)
            })?;
        }
        Ok(())
    }

    /// Practice and the student's own tests follow their templates until the student begins them.
    fn renew_untouched_copies(&mut self, course: &Course) -> Result<()> {
        for (template, contents) in &self.starter.files {
            let copy = template
                .strip_prefix(TEMPLATES)
                .and_then(|it| it.strip_prefix('/'));
            let is_ungraded = |path: &&str| course.parts.iter().any(|part| part.is_ungraded(path));
            if let Some(copy) = copy.filter(is_ungraded).filter(|it| !is_begun(course, it)) {
                self.change(copy, Some(contents), |_, _| true)?;
            }
        }
        Ok(())
    }

    /// Plans for a file to hold `wanted`, or to go. What it holds now is kept, unless `is_spare`.
    fn change(
        &mut self,
        path: &str,
        wanted: Option<&Vec<u8>>,
        is_spare: impl Fn(&Given, &[u8]) -> bool,
    ) -> Result<()> {
        let current = match fs::read(self.root.join(path)) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            read => Some(read.with_context(|| format!("cannot read {path:?}"))?),
        };
        if current.as_deref().map(with_lf) == wanted.map(|contents| with_lf(contents)) {
            return Ok(());
        }
        if let Some(current) = current.filter(|current| !is_spare(&self.old, current)) {
            self.back_up.insert(path.to_owned(), current);
        }
        match wanted {
            Some(contents) => drop(self.write.insert(path.to_owned(), contents.clone())),
            None => drop(self.remove.insert(path.to_owned())),
        }
        Ok(())
    }

    fn take_solution(&mut self, part: &Part, students: Files) -> Result<()> {
        let mut solution = self.starter.files.clone();
        solution.retain(|path, _| part.owns(path));
        let is_stub = |contents: &Vec<u8>| String::from_utf8_lossy(contents).contains("todo!(");
        ensure!(
            !solution.is_empty() && !solution.values().any(is_stub),
            "that starter has no solution for {}; nothing was changed",
            part.name
        );
        for path in solution.keys().chain(students.keys()) {
            if !self.starter.given.contains(path) {
                self.change(path, solution.get(path), |_, _| false)?;
            }
        }
        self.back_up.extend(students);
        Ok(())
    }

    fn restore_missing_files(&mut self, part: &Part, students: &Files) {
        for owned in &part.owned {
            let is_missing =
                !has_module(students, owned) && self.root.join(owned).symlink_metadata().is_err();
            if let Some(contents) = self.starter.files.get(owned).filter(|_| is_missing) {
                self.write.insert(owned.clone(), contents.clone());
            }
        }
    }

    /// Returns the folder of the backup.
    fn carry_out(&self) -> Result<String> {
        let root = self.root;
        let mut names = (1..).map(|number| format!("backup/{number}"));
        let backup = names
            .find(|name| root.join(name).symlink_metadata().is_err())
            .unwrap_or_default();
        write_all(&root.join(&backup), &self.back_up)?;
        // Writing gives each file the time of now. With an older time, cargo would not rebuild.
        write_all(root, &self.write)?;
        for path in &self.remove {
            fs::remove_file(root.join(path)).with_context(|| format!("cannot remove {path:?}"))?;
            // Cargo would take an empty folder in `tools` for a broken package.
            // Windows would also remove a link to a folder, however full that is.
            let mut folders = Path::new(path).ancestors().skip(1).map(|it| root.join(it));
            folders.all(|folder| !folder.is_symlink() && fs::remove_dir(folder).is_ok());
        }
        let mended = self.starter.mended.iter().map(|path| format!("{path}\n"));
        let mended: String = mended.collect();
        if !mended.is_empty() || root.join(MENDED_LIST).exists() {
            write_whole(&root.join(MENDED_LIST), mended)?;
        }
        write_whole(&root.join(GIVEN_LIST), self.starter.given.to_text())?;
        Ok(backup)
    }

    fn describe(&self, out: &mut impl Write, backup: &str) -> Result<()> {
        let kept = self
            .back_up
            .keys()
            .map(|path| format!("kept     your {path} in {backup}/"));
        let updated = self.write.keys().map(|path| format!("updated  {path}"));
        let removed = self.remove.iter().map(|path| format!("removed  {path}"));
        let mut lines: Vec<String> = kept.chain(updated).chain(removed).collect();
        lines.retain(|line| !line.ends_with(AGE_FILE));
        if lines.is_empty() {
            lines.push("You are up to date.".to_owned());
        }
        Ok(write!(out, "{}", safe_text(&lines.join("\n")))?)
    }
}
