//! Who a student is, and which student a name or an id means.
//!
//! A student is one key, which is the name of their folder. Any other text stands for them only if
//! it fits nobody else. `TEXT=KEY` says which one is meant.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sudoku_words::listed;
use unicode_normalization::UnicodeNormalization;

use crate::spelling::{is_rounded, loose, plain_id};

/// What a course site has told of a student. It is all empty for one who is known by a file's name.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Identity {
    pub name: Option<String>,
    /// Those that last all term. The first is the one that the site's list is matched by.
    pub ids: Vec<String>,
    /// Other names that their results have, or may have, been stored under.
    pub aliases: BTreeSet<String>,
}

/// By each student's key.
pub type People = BTreeMap<String, Identity>;

impl Identity {
    pub fn has_name(&self, name: &str) -> bool {
        (self.name.as_ref()).is_some_and(|own| loose(own) == loose(name))
    }

    pub fn shares_an_id(&self, ids: &[String]) -> bool {
        (self.ids.iter()).any(|own| ids.iter().any(|id| plain_id(id) == plain_id(own)))
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Spelling {
    Id(String),
    Name(String),
}

pub struct Directory {
    people: People,
    index: BTreeMap<Spelling, BTreeSet<String>>,
}

impl Directory {
    pub fn of(people: &People) -> Directory {
        let mut index: BTreeMap<_, BTreeSet<String>> = BTreeMap::new();
        for (key, identity) in people {
            let ids = identity.ids.iter().chain(&identity.aliases);
            let ids = ids.map(String::as_str).chain([key, without_key(key)]);
            let ids = ids.filter(|id| !id.is_empty() && !is_rounded(id));
            let names = identity.name.iter().flat_map(|name| {
                let first_name_first: String = name.rsplit(',').collect();
                [loose(name), loose(&first_name_first)]
            });
            let names = names.filter(|name| !name.is_empty()).map(Spelling::Name);
            for spelling in ids.map(|id| Spelling::Id(plain_id(id))).chain(names) {
                index.entry(spelling).or_default().insert(key.clone());
            }
        }
        let people = people.clone();
        Directory { people, index }
    }

    /// The keys of everyone whom the text could mean.
    pub fn find(&self, text: &str) -> Vec<&str> {
        let spellings = [Spelling::Id(plain_id(text)), Spelling::Name(loose(text))];
        let found = spellings.iter().filter_map(|it| self.index.get(it));
        let found: BTreeSet<&str> = found.flatten().map(String::as_str).collect();
        match text.rsplit_once('=') {
            Some((_, key)) if found.is_empty() => match self.people.get_key_value(key) {
                Some((key, _)) => vec![key],
                None => self.find(key),
            },
            _ => found.into_iter().collect(),
        }
    }

    /// `"Jo=101" for Doe, Jo (jd1) or "Jo=102" for Doe, Jo (jd2)`
    pub fn choices(&self, text: &str, keys: &[&str]) -> String {
        let choice = |key: &&str| {
            let Identity { name, ids, .. } = &self.people[*key];
            let whose = name.as_ref().map_or(String::new(), |name| {
                format!(" for {name} ({})", ids.join(", "))
            });
            match key.contains('=') {
                true => format!("\"{key}\"{whose}"),
                false => format!("\"{}={key}\"{whose}", without_key(text)),
            }
        };
        listed(keys.iter().map(choice), "or")
    }
}

/// The `TEXT` of `TEXT=KEY`.
pub fn without_key(text: &str) -> &str {
    text.rsplit_once('=').map_or(text, |(text, _)| text)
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
    fn a_text_finds_everyone_whom_it_could_mean() {
        let person = |key: &str, other: &str, name: &str| {
            let identity = Identity {
                name: Some(name.to_owned()),
                ids: vec![key.to_owned(), other.to_owned()],
                ..Identity::default()
            };
            (key.to_owned(), identity)
        };
        let directory = Directory::of(&People::from([
            person("1", "0012345", "Doe, Jo"),
            person("2", "1", "Doe, Jo"),
            person("3", "Zoe@example.org", "Roe, Zoë"),
            person("4", "2.02612E+11", "Poe, Al"),
        ]));
        for (text, found) in [
            ("1", &["1", "2"][..]),
            ("1=1", &["1"]),
            ("Jo=12345", &["1"]),
            ("zoe@example.org", &["3"]),
            ("Zoe\u{308} Roe", &["3"]),
            ("doejo", &["1", "2"]),
            ("2.02612E+11", &[]),
            ("", &[]),
        ] {
            assert_eq!(directory.find(text), found, "{text}");
        }
    }
}
