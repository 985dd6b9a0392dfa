//! The signs that a download and `--part` are of different weeks. They are read before anything is
//! compiled or stored.

use anyhow::{Result, ensure};
use sudoku_course::course::Part;
use sudoku_words::listed;

use super::roster::Roster;
use super::student::Work;
use crate::mark::marker::checksum_of_parts;
use crate::store::Store;
use crate::store::class::{Class, Look};
use crate::store::feedback::{Feedback, Graded};
use crate::submission::Layout;

/// In a smaller class, "most" says too little to stop for.
const SMALLEST_CLASS: usize = 5;

pub struct Week<'a> {
    pub layout: &'a Layout<'a>,
    pub parts: &'a [usize],
    pub roster: &'a Roster,
    pub work: &'a [Work<'a>],
    /// How many students the gradebook has.
    pub listed: usize,
}

impl Week<'_> {
    /// Stops a run that looks wrong, unless it is confirmed or the class is small. Then this returns
    /// the warning.
    pub fn check(&self, store: &Store, is_confirmed: bool) -> Result<Option<String>> {
        let (mut size, mut replaced) = (self.listed.max(self.work.len()), None);
        for &index in self.parts {
            let stored = stored_marks(store, &self.layout.course.parts[index])?;
            size = size.max(stored.len());
            replaced = replaced.or(self.most_replaced(index, &stored));
        }
        let replaced = replaced.filter(|_| size >= SMALLEST_CLASS);
        let Some(sign) = self.most_not_begun().or(replaced) else {
            return Ok(None);
        };
        let doubt = format!("{sign}. Are the download and --part of the same week?");
        ensure!(
            is_confirmed || size < SMALLEST_CLASS,
            "{doubt}\nNothing was stored or written. To grade these hand-ins anyway, add --confirm."
        );
        Ok(Some(format!("look at the whole class: {doubt}")))
    }

    fn most_not_begun(&self) -> Option<String> {
        let parts = || (self.parts.iter()).map(|&index| &self.layout.course.parts[index]);
        let submissions = self.work.iter().flat_map(|(_, submission)| submission);
        let count =
            (submissions.filter(|it| !parts().any(|part| it.has_begun(self.layout, part)))).count();
        let (all, names) = (self.work.len(), listed(parts().map(|it| &it.name), "or"));
        (count * 2 > all).then(|| format!("{count} of the {all} hand-ins have not begun {names}"))
    }

    fn most_replaced(&self, index: usize, stored: &[(String, Graded)]) -> Option<String> {
        let parts = &self.layout.course.parts[..=index];
        let is_replaced = |(folder, graded): &&(String, Graded)| {
            let moved = self.roster.moves.iter().find(|(name, _)| name == folder);
            let student = moved.map_or(folder, |(_, key)| key);
            let Some((_, Ok(new))) = self.work.iter().find(|it| it.0.student == *student) else {
                return false;
            };
            // A later part shows the week too, unless it is graded with this one.
            match graded.hand_in.as_ref().filter(|_| self.parts.len() == 1) {
                Some(whole) => *whole != new.checksum(),
                None => (graded.mark.iter())
                    .any(|mark| mark.basis.sources != checksum_of_parts(parts, &new.sources)),
            }
        };
        let (count, all) = (stored.iter().filter(is_replaced).count(), stored.len());
        let part = &parts[index].name;
        (count * 2 > all).then(|| {
            format!("this would replace the hand-ins behind {count} of the {all} stored marks for {part}")
        })
    }
}

/// Each with its student. A result that cannot be read is reported later.
pub fn stored_marks(store: &Store, part: &Part) -> Result<Vec<(String, Graded)>> {
    let marked = |student: String| {
        let graded = store.load(&student).ok()?.parts.remove(&part.name)?;
        graded.mark.is_some().then_some((student, graded))
    };
    Ok(store.people()?.into_keys().filter_map(marked).collect())
}

/// When one download takes the place of another, those who were only in the first keep its mark.
pub fn left_from_before(class: &Class, part: &Part, work: &[Work]) -> Vec<Look> {
    let is_left = |it: &&Feedback| {
        let is_here = work
            .iter()
            .any(|(hand_in, _)| hand_in.student == it.author(&part.name));
        !is_here && it.marks().any(|(name, _)| name == part.name)
    };
    let what = format!(
        "is not in this run, and keeps a mark for {} from an earlier one",
        part.name
    );
    class
        .in_order()
        .filter(is_left)
        .map(|it| it.look(&what))
        .collect()
}
