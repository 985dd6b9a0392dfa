//! Who is being graded: whose each hand-in is, and which stored results are theirs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use super::hand_in::{self, HandIn};
use crate::site::Site;
use crate::site::export::{Enrolled, Export};
use crate::site::names::Label;
use crate::spelling::{folded, is_number, plain_id};
use crate::store::Store;
use crate::store::class::Look;
use crate::store::people::{Directory, Identity, People, folder_name, without_key};

/// Working it out writes nothing, so any error comes before anything is graded.
#[derive(Default)]
pub struct Roster {
    pub hand_ins: Vec<HandIn>,
    /// Everyone who has a lasting id.
    pub people: People,
    /// Stored results, each with the key that they now go by, in the order in which to move them.
    pub moves: Vec<(String, String)>,
    pub looks: Vec<Look>,
    pub warnings: Vec<String>,
}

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

    /// The student whom the site knows by this id.
    fn key_of(&self, id: &str) -> Option<String> {
        let mut people = self.people.iter();
        let (key, _) = people.find(|(_, it)| plain_id(&it.ids[0]) == plain_id(id))?;
        Some(key.clone())
    }

    fn enrol(&mut self, export: &mut Export) -> Result<()> {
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
                (identity.name, identity.ids) = (Some(name.clone()), ids.clone());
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

    /// Results that are stored under a name go to the one student with an id whom it fits. Returns
    /// the folders that are left.
    fn follow_stored_names(&mut self, names: Vec<String>, export: Option<&Export>) -> Vec<String> {
        let directory = Directory::of(&self.people);
        let numbers_are_keys = self.are_numbers_the_sites(&names, export);
        let (mut left, mut moves) = (Vec::new(), Vec::new());
        for name in names {
            let (text, owners) = (without_key(&name), owners_of(&name, &directory));
            let may_be_chance = |key: &str| {
                let (own, others) = self.people[key].ids.split_at(1);
                let fits = |ids: &[String]| ids.iter().any(|id| plain_id(id) == plain_id(text));
                let is_chosen = text != name && !directory.find(&name).is_empty();
                is_number(text) && !numbers_are_keys && !is_chosen && fits(own) && !fits(others)
            };
            match owners[..] {
                [] => left.push(name),
                [key] if !may_be_chance(key) => moves.push((name, key.to_owned())),
                _ => {
                    let is_in_the_way = self.people.keys().any(|key| folded(key) == folded(&name));
                    let folder = match is_in_the_way {
                        true => format!("{name}=unclear"),
                        false => name.clone(),
                    };
                    let what = format!(
                        "it is not clear whose results these are, so they count for nobody. If you know, rename students/{folder} to {}, and run again",
                        directory.choices(&folder, &owners)
                    );
                    self.looks.push(Look::at(&folder, &what));
                    self.moves.push((name, folder.clone()));
                    left.push(folder);
                }
            }
        }
        // Of two folders that are named after uploads, the later one has the newer work.
        for (name, key) in moves.into_iter().rev() {
            let identity = self.people.entry(key.clone()).or_default();
            identity.aliases.insert(without_key(&name).to_owned());
            self.moves.push((name, key));
        }
        self.moves.retain(|(name, key)| name != key);
        left
    }

    /// Hand-ins that were named by school id may fit Canvas's own numbers by chance. Those count
    /// only if the gradebook has every number that a hand-in was ever named by.
    fn are_numbers_the_sites(&self, names: &[String], export: Option<&Export>) -> bool {
        let aliases = self.people.values().flat_map(|it| &it.aliases);
        let names = names.iter().chain(aliases).map(|name| without_key(name));
        export.is_some_and(|export| {
            let is_listed = |number| export.students.iter().any(|it| it.id == number);
            export.site == Site::Moodle || names.filter(|it| is_number(it)).all(is_listed)
        })
    }

    /// A hand-in that has only a name goes to the one student whom it fits.
    fn follow_new_names(&mut self, stored: &[String], export: Option<&Export>) -> Result<()> {
        let (directory, mut new) = (Directory::of(&self.people), None);
        for hand_in in &mut self.hand_ins {
            if (hand_in.label()).is_some_and(|label| label.has_lasting_id() || export.is_some()) {
                continue;
            }
            let name = &hand_in.student;
            let same = stored
                .iter()
                .find(|it| folded(without_key(it)) == folded(name));
            let same = stored.iter().find(|it| *it == name).or(same);
            match (&directory.find(name)[..], same) {
                ([], None) => new = new.or(Some(name.clone())),
                ([], Some(same)) => hand_in.student = same.clone(),
                ([key], None) => hand_in.student = (*key).to_owned(),
                (keys, _) => bail!(
                    "it is not clear whose {} is. {}",
                    hand_in.origin(),
                    match hand_in.label() {
                        Some(_) => "Add --gradebook".to_owned(),
                        None => format!("Name it {}", directory.choices(name, keys)),
                    }
                ),
            }
        }
        let gone =
            (stored.iter()).filter(|name| self.hand_ins.iter().all(|it| it.student != **name));
        (self.warnings).extend(new.and_then(|new| changed_name(&new, gone)));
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

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// A folder of results may be named after a file of an earlier download.
fn owners_of<'a>(folder: &str, directory: &'a Directory) -> Vec<&'a str> {
    let mut clues = vec![folder.to_owned(), without_key(folder).to_owned()];
    match Label::parse(folder, &|id| !directory.find(id).is_empty()) {
        Some(label) if label.has_lasting_id() => clues.push(format!("={}", label.id)),
        Some(label) => clues.extend([format!("{}_{}", label.name, label.id), label.name]),
        None => {}
    }
    let mut owners = clues.iter().map(|clue| directory.find(clue));
    owners.find(|owners| !owners.is_empty()).unwrap_or_default()
}

/// A name that changes makes one student two. The sign of it is that one has come while others
/// have gone.
fn changed_name<'a>(new: &str, gone: impl Iterator<Item = &'a String>) -> Option<String> {
    let shared_start = |name: &&String| {
        let pairs = name.chars().zip(new.chars());
        pairs.take_while(|(a, b)| a == b).count()
    };
    let gone = gone.max_by_key(shared_start)?;
    Some(format!(
        "{new:?} is new to this folder, and {gone:?} is not in this run. A student's name must be the same every week"
    ))
}
