//! Gives each row of the site's list its key.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::list::Roster;
use crate::site::Site;
use crate::site::export::{Enrolled, Export};
use crate::spelling::folded;
use crate::store::class::Look;
use crate::store::people::{People, folder_name};

impl Roster {
    pub(super) fn enrol(&mut self, export: &mut Export) -> Result<()> {
        let first_id = |it: &Enrolled| it.lasting_ids.first().cloned();
        let keys: Vec<_> = (export.students.iter())
            .map(|it| self.key_of(&first_id(it)?))
            .collect();
        // Canvas's id never changes, but on Moodle an email address may.
        let mut gone = self.people.clone();
        gone.retain(|key, _| export.site == Site::Moodle && !keys.contains(&Some(key.clone())));
        let names: Vec<String> = export.students.iter().map(|it| it.name.clone()).collect();
        let (mut taken, mut new) = (BTreeSet::new(), Vec::new());
        for (enrolled, key) in export.students.iter_mut().zip(keys) {
            let (name, ids) = (&enrolled.name, &enrolled.lasting_ids);
            let this_week = format!("{name}_{}", enrolled.id);
            let same = (gone.iter()).filter(|(_, it)| it.has_name(name) && it.shares_an_id(ids));
            let key = key.or(only(same.map(|(key, _)| key.clone())));
            gone.retain(|other, _| Some(other) != key.as_ref());
            let is_namesake = names.iter().filter(|other| *other == name).count() > 1;
            let by_name = match is_namesake || name.is_empty() {
                true => &this_week,
                false => name,
            };
            let student = (key.clone()).unwrap_or(folder_name(ids.first().unwrap_or(by_name)));
            ensure!(
                taken.insert(folded(&student)),
                "the gradebook has two rows for {student:?}"
            );
            ensure!(
                key.is_some() || !self.people.contains_key(&student),
                "{student:?} is new in the gradebook, but students/{student} holds somebody else's results. Rename that folder"
            );
            if !ids.is_empty() {
                let identity = self.people.entry(student.clone()).or_default();
                // Adjustments may use an id that this export lacks, or has rounded.
                identity.ids.retain(|id| !ids.contains(id));
                identity.ids.splice(..0, ids.iter().cloned());
                identity.name = Some(name.clone());
                (identity.aliases).extend((export.site == Site::Moodle).then_some(this_week));
            }
            new.extend(key.is_none().then(|| student.clone()));
            enrolled.student = student;
        }
        self.ask_after(&gone, &new, export);
        if export.students.iter().any(|it| it.lasting_ids.is_empty()) {
            let warning =
                "the worksheet lacks email addresses and ID numbers, so students are known by name";
            self.warnings.push(warning.to_owned());
        }
        Ok(())
    }

    /// One who is no longer listed may be one who is new. Only a person can know.
    fn ask_after(&mut self, gone: &People, new: &[String], export: &Export) {
        for (key, identity) in gone {
            let is_alike = |it: &&Enrolled| {
                identity.has_name(&it.name) || identity.shares_an_id(&it.lasting_ids)
            };
            let alike = export
                .students
                .iter()
                .filter(is_alike)
                .map(|it| &it.student);
            if let Some(other) = alike.chain(new).next() {
                let what = format!(
                    "is no longer in the gradebook, and {other} is. If they are one person, rename students/{key} to \"{key}={other}\", and run again"
                );
                self.looks.push(Look::at(key, &what));
            }
        }
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
