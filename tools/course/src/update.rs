//! `cargo course update`: plan every change, back up what would be lost, and only then write.

use std::collections::BTreeSet;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sudoku_course::archive::Archive;
use sudoku_course::course::{COURSE_FILE, Course, Part};
use sudoku_course::files::{Files, with_lf, write_all, write_whole};
use sudoku_course::given::{GIVEN_LIST, Given, has_module};

const MAX_STARTER_BYTES: u64 = 64 << 20;

#[derive(Default)]
struct Plan {
    back_up: Files,
    write: Files,
    remove: BTreeSet<String>,
}

pub fn update(
    out: &mut impl Write,
    course: &Course,
    starter: &Path,
    take: &[String],
) -> Result<()> {
    let root = &course.root;
    ensure!(
        !root.join("tools/staff").exists(),
        "this is the reference, not a student's copy"
    );
    let (starter, listed) =
        read_starter(starter).with_context(|| format!("cannot use {starter:?} as a starter"))?;
    let old = Given::load(root)?;
    let new = listed.without_owned(course).as_they_are_in(&starter);

    let mut plan = Plan::default();
    plan.replace_given_files(root, &starter, &old, &new)?;
    let taken = take
        .iter()
        .map(|name| course.part_index(name))
        .collect::<Result<Vec<_>>>()?;
    for (index, part) in course.parts.iter().enumerate() {
        let students = old.students_files(root, part)?;
        if taken.contains(&index) {
            plan.take_solution(part, &starter, students)?;
        } else {
            plan.restore_missing_files(root, part, &starter, &students);
        }
    }
    plan.carry_out(out, root)?;
    write_whole(&root.join(GIVEN_LIST), new.to_text())
}

/// The starter's files, wherever in the folder or zip its root is, and its list of the given ones.
fn read_starter(path: &Path) -> Result<(Files, Given)> {
    let mut archive = Archive::open(path, MAX_STARTER_BYTES)?;
    let paths = archive.paths();
    let prefix = paths
        .iter()
        .filter_map(|path| path.strip_suffix(GIVEN_LIST))
        .min_by_key(|prefix| prefix.len());
    let lacks_list = || format!("it has no {GIVEN_LIST}");
    let prefix = prefix.with_context(lacks_list)?;
    let mut files = Files::new();
    for path in &paths {
        if let Some(inner) = path.strip_prefix(prefix) {
            files.insert(inner.to_owned(), archive.read(path)?);
        }
    }
    // Half a starter would have the other half deleted as no longer given.
    let list = files.get(GIVEN_LIST).with_context(lacks_list)?;
    let listed = Given::parse(&String::from_utf8_lossy(list));
    for path in listed
        .paths()
        .chain([COURSE_FILE])
        .filter(|path| !path.starts_with('.'))
    {
        ensure!(files.contains_key(path), "it lacks {path:?}");
    }
    Ok((files, listed))
}

impl Plan {
    fn replace_given_files(
        &mut self,
        root: &Path,
        starter: &Files,
        old: &Given,
        new: &Given,
    ) -> Result<()> {
        let paths: BTreeSet<&str> = old.paths().chain(new.paths()).collect();
        for path in paths {
            let wanted = starter.get(path);
            // Either the zip left out a hidden file, as some do, or the file is now the student's.
            if new.contains(path) != wanted.is_some() {
                continue;
            }
            let current = match fs::read(root.join(path)) {
                Err(error) if error.kind() == ErrorKind::NotFound => None,
                read => Some(read.with_context(|| format!("cannot read {path:?}"))?),
            };
            if current.as_deref().map(with_lf) == wanted.map(|contents| with_lf(contents)) {
                continue;
            }
            if let Some(edited) = current.filter(|current| !old.is_unedited(path, current)) {
                self.back_up.insert(path.to_owned(), edited);
            }
            match wanted {
                Some(contents) => drop(self.write.insert(path.to_owned(), contents.clone())),
                None => drop(self.remove.insert(path.to_owned())),
            }
        }
        Ok(())
    }

    fn take_solution(&mut self, part: &Part, starter: &Files, students: Files) -> Result<()> {
        let mut solution = starter.clone();
        solution.retain(|path, _| part.owns(path));
        let is_stub = |contents: &Vec<u8>| String::from_utf8_lossy(contents).contains("todo!(");
        ensure!(
            !solution.is_empty() && !solution.values().any(is_stub),
            "that starter has no solution for {}; nothing was changed",
            part.name
        );
        self.write.extend(solution);
        self.remove.extend(
            students
                .keys()
                .filter(|path| !self.write.contains_key(*path))
                .cloned(),
        );
        self.back_up.extend(students);
        Ok(())
    }

    fn restore_missing_files(
        &mut self,
        root: &Path,
        part: &Part,
        starter: &Files,
        students: &Files,
    ) {
        for owned in &part.owned {
            let is_missing =
                !has_module(students, owned) && root.join(owned).symlink_metadata().is_err();
            if let Some(contents) = starter.get(owned).filter(|_| is_missing) {
                self.write.insert(owned.clone(), contents.clone());
            }
        }
    }

    fn carry_out(&self, out: &mut impl Write, root: &Path) -> Result<()> {
        let mut names = (1..).map(|number| format!("backup/{number}"));
        let backup = names
            .find(|name| !root.join(name).exists())
            .unwrap_or_default();
        write_all(&root.join(&backup), &self.back_up)?;
        // Writing gives each file the time of now. With an older time, cargo would not rebuild.
        write_all(root, &self.write)?;
        for path in &self.remove {
            fs::remove_file(root.join(path)).with_context(|| format!("cannot remove {path:?}"))?;
        }

        for path in self.back_up.keys() {
            writeln!(out, "kept     your {path} in {backup}/")?;
        }
        for path in self.write.keys() {
            writeln!(out, "updated  {path}")?;
        }
        for path in &self.remove {
            writeln!(out, "removed  {path}")?;
        }
        if self.write.is_empty() && self.remove.is_empty() {
            writeln!(out, "You are up to date.")?;
        }
        Ok(())
    }
}
