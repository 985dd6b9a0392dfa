//! `cargo course update` and `restore`: plan every change, back up what would be lost, then write.

mod detour;
mod starter;

use std::collections::BTreeSet;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use sudoku_course::course::{Course, Part};
use sudoku_course::given::{AGE_FILE, GIVEN_LIST, Given, MENDED_LIST, mended_by_hand};
use sudoku_course::originals::{ORIGINALS, is_begun};
use sudoku_course::style::WARNING;
use sudoku_files::{Files, with_lf, write_all, write_whole};
use sudoku_words::safe_text;

use starter::Starter;

pub const RUN_IT_AGAIN: &str = "an update has not finished. Nothing is lost: run the same \
                                `cargo course update` or `cargo course restore` again";

struct Plan<'a> {
    root: &'a Path,
    starter: &'a Starter,
    /// The workspace's given files before the update.
    old: Given,
    back_up: Files,
    write: Files,
    remove: BTreeSet<String>,
}

pub fn is_unfinished(course: &Course) -> bool {
    detour::is_open(&course.root)
}

pub fn update(out: &mut impl Write, course: &Course, path: &Path, take: &[String]) -> Result<()> {
    ensure_in_a_starter(course)?;
    let starter =
        Starter::read(path, course).with_context(|| format!("cannot use {path:?} as a starter"))?;
    let is_older = starter.is_older_than(&course.root);
    let new_course = starter.course(&course.root);
    let new_course = new_course.as_ref().unwrap_or(course);
    if let Some(lost) = course.parts.get(new_course.parts.len()) {
        let lost = &lost.name;
        bail!("that starter lacks {lost}, which you already have; nothing was changed");
    }
    let mut plan = Plan::new(&course.root, &starter)?;
    for name in take {
        plan.take_solution(&new_course.parts[new_course.part_index(name)?])?;
    }
    plan.carry_out(out, "You are up to date.")?;
    warn_about(out, &starter, is_older)
}

pub fn restore(out: &mut impl Write, course: &Course) -> Result<()> {
    ensure_in_a_starter(course)?;
    let advice = "Use the starter that you were given: cargo course update STARTER";
    let starter = Starter::kept_in(&course.root);
    let starter =
        starter.map_err(|error| anyhow!("this folder cannot mend itself: {error:#}. {advice}"))?;
    Plan::new(&course.root, &starter)?.carry_out(out, "No given file was changed.")?;
    match starter.given.edited(&course.root).first() {
        Some(path) => bail!("this folder keeps no original of {path}. {advice}"),
        None => Ok(()),
    }
}

fn ensure_in_a_starter(course: &Course) -> Result<()> {
    ensure!(
        !course.root.join("tools/staff").exists(),
        "this is the reference, not a student's copy"
    );
    Ok(())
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

impl<'a> Plan<'a> {
    fn new(root: &'a Path, starter: &'a Starter) -> Result<Plan<'a>> {
        let mut plan = Plan {
            root,
            starter,
            old: Given::load(root)?,
            back_up: Files::new(),
            write: Files::new(),
            remove: BTreeSet::new(),
        };
        plan.replace_given_files()?;
        plan.renew_blanks()?;
        Ok(plan)
    }

    fn replace_given_files(&mut self) -> Result<()> {
        let (new, mended_before) = (&self.starter.given, mended_by_hand(self.root));
        let paths = self.old.paths().chain(new.paths()).map(str::to_owned);
        for path in paths.collect::<BTreeSet<_>>() {
            let wanted = self.starter.files.get(&path);
            // Either the zip left out a hidden file, as some do, or the file is now the student's.
            // A kept original is of no use if the file was mended by hand afterwards.
            if wanted.map_or(new.contains(&path), |it| !new.is_unedited(&path, it)) {
                continue;
            }
            let is_by_hand = mended_before.contains(&path) || self.starter.mended.contains(&path);
            self.change(&path, wanted, |old, current| {
                !is_by_hand && old.is_unedited(&path, current)
            })?;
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
        let current = match fs::read(detour::place_of(self.root, path)) {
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

    fn take_solution(&mut self, part: &Part) -> Result<()> {
        let students = self.old.students_files(self.root, part)?;
        let mut solution = self.starter.files.clone();
        solution.retain(|path, _| part.owns(path));
        let is_stub = |contents: &Vec<u8>| String::from_utf8_lossy(contents).contains("todo!(");
        ensure!(
            !solution.is_empty() && !solution.values().any(is_stub),
            "that starter has no solution for {}; nothing was changed",
            part.name
        );
        self.write.retain(|path, _| !part.owns(path));
        for path in solution.keys().chain(students.keys()) {
            if !self.starter.given.contains(path) {
                self.change(path, solution.get(path), |_, _| false)?;
            }
        }
        self.back_up.extend(students);
        Ok(())
    }

    /// A student's file comes back if it is missing, and follows the starter until they begin it.
    fn renew_blanks(&mut self) -> Result<()> {
        for (path, blank) in self.starter.blanks()? {
            let file = self.root.join(&path);
            let is_elsewhere = file.is_symlink() || file.with_extension("").join("mod.rs").exists();
            if !is_elsewhere && !is_begun(self.root, &path) {
                self.change(&path, Some(&blank), |_, _| true)?;
            }
        }
        Ok(())
    }

    fn carry_out(&self, out: &mut impl Write, if_unchanged: &str) -> Result<()> {
        let root = self.root;
        let mut names = (1..).map(|number| format!("backup/{number}"));
        let backup = names
            .find(|name| root.join(name).symlink_metadata().is_err())
            .unwrap_or_default();
        write_all(&root.join(&backup), &self.back_up)?;
        detour::open(root, &self.starter.files)?;
        let changed = self.change_the_files().and_then(|()| detour::close(root));
        changed.map_err(|error| anyhow!("{error:#}\n\nMend that first, since {RUN_IT_AGAIN}."))?;

        let kept = self.back_up.keys();
        let kept = kept.map(|path| format!("kept     your {path} in {backup}/"));
        let updated = self.write.keys().map(|path| format!("wrote    {path}"));
        let removed = self.remove.iter().map(|path| format!("removed  {path}"));
        let mut lines: Vec<String> = kept.chain(updated).chain(removed).collect();
        lines.retain(|line| !line.ends_with(AGE_FILE) && !line.ends_with(ORIGINALS));
        if lines.is_empty() {
            lines.push(if_unchanged.to_owned());
        }
        Ok(write!(out, "{}", safe_text(&lines.join("\n")))?)
    }

    /// What tells a second run how things were comes last: `tools/`, and then the list.
    fn change_the_files(&self) -> Result<()> {
        let root = self.root;
        for (path, contents) in &self.write {
            // Writing gives it the time of now. With an older time, cargo would not rebuild.
            write_whole(&detour::place_of(root, path), contents)?;
        }
        for path in &self.remove {
            fs::remove_file(root.join(path)).with_context(|| format!("cannot remove {path:?}"))?;
            // Its empty folders go too. Windows would also remove a link to a folder, however full that is.
            let mut folders = Path::new(path).ancestors().skip(1).map(|it| root.join(it));
            folders.all(|folder| !folder.is_symlink() && fs::remove_dir(folder).is_ok());
        }
        let mended = self.starter.mended.iter().map(|path| format!("{path}\n"));
        let mended: String = mended.collect();
        if !mended.is_empty() || root.join(MENDED_LIST).exists() {
            write_whole(&root.join(MENDED_LIST), mended)?;
        }
        write_whole(&root.join(GIVEN_LIST), self.starter.given.to_text())
    }
}
