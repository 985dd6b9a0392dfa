//! Which of the boards in one object are puzzles, and what they are called.

use crate::Grid;
use crate::read::Entry;
use crate::read::columns::Role;
use crate::read::one_line::extends;
use crate::read::titles;

pub(super) struct Key {
    name: String,
    role: Role,
}

impl Key {
    pub fn new(name: String) -> Key {
        Key {
            role: Role::of(&name),
            name,
        }
    }

    pub fn role(&self) -> Role {
        self.role
    }
}

/// The boards under one key, or in one item of a list.
pub(super) struct Found {
    key: Option<Key>,
    entries: Vec<Entry>,
    /// The entry only says that the key has no board.
    is_missing: bool,
}

impl Found {
    pub fn one(key: Option<Key>, entry: Entry) -> Found {
        Found::several(key, vec![entry])
    }

    pub fn several(key: Option<Key>, entries: Vec<Entry>) -> Found {
        Found {
            key,
            entries,
            is_missing: false,
        }
    }

    pub fn missing(key: Option<Key>, entry: Entry) -> Found {
        Found {
            is_missing: true,
            ..Found::one(key, entry)
        }
    }

    /// A board in some other layout. Under a key such as `moves`, it may only belong to a puzzle.
    pub fn unread(key: Option<Key>, entry: Entry) -> Found {
        Found {
            is_missing: key.as_ref().is_some_and(|key| key.role != Role::Puzzle),
            ..Found::one(key, entry)
        }
    }

    fn role(&self) -> Role {
        self.key.as_ref().map_or(Role::Unknown, Key::role)
    }

    /// Whether this is `other` solved, or its givens as flags, or else played further and `other`
    /// is called the puzzle.
    fn continues(&self, other: &Found) -> bool {
        let (
            [Entry { grid: Ok(grid), .. }],
            [
                Entry {
                    grid: Ok(puzzle), ..
                },
            ],
        ) = (&self.entries[..], &other.entries[..])
        else {
            return false;
        };
        let is_known = other.role() == Role::Puzzle && self.role() != Role::Puzzle;
        let is_solution = grid.givens() == 81 && (1..81).contains(&puzzle.givens());
        let is_flags = |grid: &Grid| grid.givens() > 9 && grid.cells().iter().all(|&cell| cell < 2);
        (is_known || is_solution) && extends(grid, puzzle)
            || is_flags(grid)
                && !is_flags(puzzle)
                && self.role() == Role::Unknown
                && self.key.is_some()
    }
}

/// The puzzles of a list or object.
pub(super) fn choose(mut found: Vec<Found>, title: Option<String>) -> Vec<Entry> {
    if found.iter().any(|found| found.role() != Role::Extra) {
        found.retain(|found| found.role() != Role::Extra);
    }
    if found.iter().any(|found| !found.is_missing) {
        found.retain(|found| !found.is_missing);
    }
    if found.len() == 2 || found.iter().all(|found| found.key.is_some()) {
        drop_continuations(&mut found);
    }
    let mut entries = Vec::with_capacity(found.len());
    for Found {
        key,
        entries: mut more,
        ..
    } in found
    {
        if let (Some(key), [entry]) = (key.filter(|key| key.role == Role::Unknown), &mut more[..]) {
            entry.name = entry.name.take().or_else(|| titles::name(&key.name));
        }
        entries.append(&mut more);
    }
    if let [entry] = &mut entries[..] {
        entry.name = title.or(entry.name.take());
    }
    entries
}

/// The puzzles of lists that share a line, as in a table with a column of solutions.
pub(super) fn side_by_side(mut found: Vec<Found>) -> Vec<Entry> {
    drop_continuations(&mut found);
    choose(found, None)
}

/// A few boards together may be one game; many are a collection.
fn drop_continuations(found: &mut Vec<Found>) {
    if found.len() <= 3 {
        let is_kept = |one: &Found| !found.iter().any(|other| one.continues(other));
        let mut kept = found.iter().map(is_kept).collect::<Vec<_>>().into_iter();
        found.retain(|_| kept.next() == Some(true));
    }
}
