//! Who a student is, and which student a name or an id means.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::site::names::{is_number, loose};

/// What a course site has told of a student. It is all empty for one who is known by a file's name.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Identity {
    pub name: Option<String>,
    /// Those that last all term.
    pub ids: Vec<String>,
    /// Other names that their results have, or may have, been stored under.
    pub aliases: BTreeSet<String>,
}

/// By the name of each student's folder.
pub type People = BTreeMap<String, Identity>;

/// The ways to name a student. The earlier ones win.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum By {
    Folder,
    IdOrAlias,
    /// A spreadsheet drops an id's leading zeros.
    Number,
    Name,
}

pub struct Directory(BTreeMap<(By, String), BTreeSet<String>>);

impl Directory {
    pub fn of(people: &People) -> Directory {
        let mut index: BTreeMap<_, BTreeSet<String>> = BTreeMap::new();
        for (student, identity) in people {
            let ids = || identity.ids.iter().chain([student]);
            let names = identity.name.iter().flat_map(|name| {
                let first_name_first = name.rsplit(',').collect();
                [name.clone(), first_name_first]
            });
            let entries = (ids()
                .chain(&identity.aliases)
                .map(|id| (By::IdOrAlias, id.clone())))
            .chain(ids().map(|id| (By::Number, id.clone())))
            .chain(names.map(|name| (By::Name, name)))
            .chain([(By::Folder, student.clone())]);
            for key in entries.filter_map(|(by, text)| key(by, &text)) {
                index.entry(key).or_default().insert(student.clone());
            }
        }
        Directory(index)
    }

    /// Everyone whom the text could mean.
    pub fn find(&self, text: &str) -> Vec<&str> {
        let ways = [By::Folder, By::IdOrAlias, By::Number, By::Name];
        let found = ways.iter().find_map(|&by| self.0.get(&key(by, text)?));
        found.into_iter().flatten().map(String::as_str).collect()
    }
}

fn key(by: By, text: &str) -> Option<(By, String)> {
    let key = match by {
        By::Folder => text.to_owned(),
        By::IdOrAlias => folded(text),
        By::Number if is_number(text) => text.trim_start_matches('0').to_owned(),
        By::Number => return None,
        By::Name => loose(text),
    };
    (!key.is_empty()).then_some((by, key))
}

/// Some disks take two names for one if they differ only in case, or in how an accent is encoded.
pub fn folded(name: &str) -> String {
    name.nfc().collect::<String>().to_lowercase()
}

/// A site's name or id for a student, as the name of a folder.
pub fn folder_name(text: &str) -> String {
    let is_harmful = |c: char| c.is_control() || "/\\:*?\"<>|".contains(c);
    let name: String = text.replace(is_harmful, "_").nfc().take(60).collect();
    match name.trim_matches(['.', ' ']) {
        "" => "_".to_owned(),
        name => name.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_student_is_found_by_any_id_or_name_and_namesakes_are_both_found() {
        let person = |id: &str, other: &str, name: &str| {
            let (name, ids) = (Some(name.to_owned()), vec![id.to_owned(), other.to_owned()]);
            (
                id.to_owned(),
                Identity {
                    name,
                    ids,
                    ..Identity::default()
                },
            )
        };
        let directory = Directory::of(&People::from([
            person("1", "0012345", "Doe, Jo"),
            person("2", "1", "Doe, Jo"),
            person("3", "Zoe@example.org", "Roe, Zoë"),
        ]));
        for (text, found) in [
            ("1", &["1"][..]),
            ("12345", &["1"]),
            ("zoe@example.org", &["3"]),
            ("Zoe\u{308} Roe", &["3"]),
            ("doejo", &["1", "2"]),
            ("", &[]),
        ] {
            assert_eq!(directory.find(text), found, "{text}");
        }
    }
}
