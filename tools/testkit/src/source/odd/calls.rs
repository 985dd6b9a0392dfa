//! A call that stands out in code that otherwise needs only the commonest.

use crate::source::outline::{Statement, is_name};

/// What most right solutions get by with.
const COMMON: &str = "get set empty new clone push push_str len is_empty is_none is_some contains \
                      insert extend retain iter into_iter enumerate all any map filter find \
                      flatten collect count unwrap vec chars sdk_rows from_char to_char parse \
                      write writeln println format bail anyhow ensure context with_context \
                      read_to_string as_ref display args args_os nth from_file from_str is_valid \
                      can_place if in for let match return while mut";

/// The statement and the name, if only one statement calls anything else. Functions and closures
/// of the student's own are common.
pub fn the_one_uncommon<'a>(all: &[Statement<'a>]) -> Option<(Statement<'a>, &'a str)> {
    let uncommon = |it: Statement<'a>| {
        let is_own = |name| {
            it.outline.statements().any(|other| {
                other.holds(&["fn", name])
                    || other.holds(&[name, ":"])
                    || other.starts(&["let", name])
            })
        };
        let is_called = |name| it.calls(name) || it.holds(&[name, "!", "("]);
        let is_uncommon = |name: &&'a str| {
            is_name(name)
                && is_called(name)
                && !COMMON.split(' ').any(|it| it == *name)
                && !is_own(name)
        };
        Some((it, it.words().into_iter().find(is_uncommon)?))
    };
    let mut found = all.iter().copied().filter_map(uncommon);
    found.next().filter(|_| found.next().is_none())
}
