//! Who is being graded: whose each hand-in is, and which stored results are theirs.

mod gradebook;
mod list;
mod names;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

pub use list::Roster;

use super::hand_in;
use crate::site::Site;
use crate::site::export::Export;
use crate::spelling::folded;
use crate::store::Store;
use crate::store::people::{Identity, People, folder_name};

impl Roster {
    pub fn new(
        submissions: &[PathBuf],
        store: &Store,
        mut export: Option<&mut Export>,
    ) -> Result<Roster> {
        let stored = store.people()?;
        // A folder that a person has renamed to `TEXT=KEY` is to join that student.
        let has_id = |(key, it): &(String, Identity)| {
            it.ids.contains(key) || (!it.ids.is_empty() && !key.contains('='))
        };
        let (people, mut by_name): (People, People) = stored.into_iter().partition(has_id);
        by_name.retain(|name, _| store.load(name).is_ok());
        let mut roster = Roster {
            people,
            ..Roster::default()
        };
        if let Some(export) = &mut export {
            roster.enrol(export)?;
        }
        let export = export.as_deref();
        roster.hand_ins = hand_in::collect(submissions, export, &mut roster.warnings)?;
        roster.name_uploads(export)?;
        let by_name = roster.follow_stored_names(by_name.into_keys().collect(), export);
        roster.follow_new_names(&by_name, export)?;

        let mut taken = BTreeMap::new();
        for hand_in in &roster.hand_ins {
            if let Some(first) = taken.insert(folded(&hand_in.student), hand_in) {
                bail!(
                    "{} and {} are both for the student {:?}; rename or remove one",
                    first.origin(),
                    hand_in.origin(),
                    hand_in.student
                );
            }
        }
        if let Some(export) = export {
            roster.find_strangers(export)?;
        }
        Ok(roster)
    }

    fn name_uploads(&mut self, export: Option<&Export>) -> Result<()> {
        let labels: Vec<_> = self.hand_ins.iter().map(|it| it.label().cloned()).collect();
        for (index, label) in labels.iter().enumerate() {
            let Some(label) = label else { continue };
            if let Some(export) = export.filter(|export| export.site != label.site) {
                bail!(
                    "the download is from {}, but the gradebook is from {}",
                    label.site,
                    export.site
                );
            }
            let enrolled = export.and_then(|export| export.owner_of(label));
            let is_namesake = labels
                .iter()
                .flatten()
                .filter(|it| it.name == label.name)
                .count()
                > 1;
            let student = folder_name(&match (enrolled, label.site) {
                (Some(enrolled), _) => enrolled.student.clone(),
                (None, Site::Canvas) => self.key_of(&label.id).unwrap_or(label.id.clone()),
                (None, Site::Moodle) if export.is_none() && !is_namesake => label.name.clone(),
                (None, Site::Moodle) => format!("{}_{}", label.name, label.id),
            });
            if label.has_lasting_id() {
                self.people.entry(student.clone()).or_insert(Identity {
                    name: Some(label.name.clone()),
                    ids: vec![label.id.clone()],
                    aliases: BTreeSet::new(),
                });
            }
            let hand_in = &mut self.hand_ins[index];
            hand_in.is_late = label.is_late || enrolled.is_some_and(|it| it.is_late);
            hand_in.student = student;
        }
        let unknown = (labels.iter().flatten()).find(|it| export.is_none() && !it.has_lasting_id());
        self.warnings.extend(unknown.map(|label| match label.site {
            Site::Moodle => "Moodle's download has no id that lasts all term, so students are known by name. Add --gradebook with the grading worksheet".into(),
            Site::Canvas => "the download is anonymous, so its students cannot be followed from week to week".into(),
        }));
        Ok(())
    }

    fn find_strangers(&mut self, export: &Export) -> Result<()> {
        let enrolled: BTreeSet<&String> = export.students.iter().map(|it| &it.student).collect();
        for hand_in in &mut self.hand_ins {
            hand_in.is_stranger = !enrolled.contains(&hand_in.student);
        }
        let all = self.hand_ins.len();
        let strangers = self.hand_ins.iter().filter(|it| it.is_stranger).count();
        let other = match export.site {
            Site::Moodle => "another course or another assignment",
            Site::Canvas => "another course",
        };
        ensure!(
            strangers * 2 <= all,
            "{strangers} of the {all} submissions match nobody in the gradebook. Is it from {other}?"
        );
        Ok(())
    }
}
