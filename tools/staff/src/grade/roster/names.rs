//! Finds the student for what has only a name: a stored result, or a hand-in.

use anyhow::{Result, bail};

use super::list::Roster;
use crate::site::Site;
use crate::site::export::Export;
use crate::site::names::Label;
use crate::spelling::{folded, is_number, plain_id};
use crate::store::class::Look;
use crate::store::people::{Directory, without_key};

impl Roster {
    /// Results that are stored under a name go to the one student with an id whom it fits. Returns
    /// the folders that are left.
    pub(super) fn follow_stored_names(
        &mut self,
        names: Vec<String>,
        export: Option<&Export>,
    ) -> Vec<String> {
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
    pub(super) fn follow_new_names(
        &mut self,
        stored: &[String],
        export: Option<&Export>,
    ) -> Result<()> {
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
            // Until a gradebook has given school ids, a number that fits Canvas's may be one of those.
            let may_be_chance = |key: &str| {
                let is_canvas = export.is_none_or(|export| export.site == Site::Canvas);
                is_number(name)
                    && is_canvas
                    && !self.people[key].ids[1..].iter().any(|id| is_number(id))
            };
            match (&owners_of(name, &directory)[..], same) {
                ([], None) => new = new.or(Some(name.clone())),
                ([], Some(same)) => hand_in.student = same.clone(),
                ([key], None) if !may_be_chance(key) => hand_in.student = (*key).to_owned(),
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
