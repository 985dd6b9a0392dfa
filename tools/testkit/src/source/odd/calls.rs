//! The one statement that needs more than the commonest calls.

use crate::source::outline::{Statement, is_name};

/// What most right solutions get by with.
const COMMON: &str = "get set empty new clone push push_str len is_empty is_none is_some contains \
                      insert extend retain iter into_iter enumerate all any map filter find \
                      flatten collect count unwrap vec chars sdk_rows from_char to_char parse \
                      write writeln println format bail anyhow ensure context with_context \
                      read_to_string as_ref display args args_os nth from_file from_str is_valid \
                      can_place if in for let match return while mut";
/// Most searches do no sums, and leave a loop only by `return`.
const UNCOMMON_IN_A_SEARCH: [&str; 8] = ["+", "-", "/", "%", "<=", "!=", "continue", "break"];

/// That statement and a remark, if there is just one. The student's own functions are common.
pub fn the_one_uncommon<'a>(
    all: &[Statement<'a>],
    is_a_search: bool,
) -> Option<(Statement<'a>, String)> {
    let uncommon = |it: Statement<'a>| {
        let is_own = |name| {
            it.outline.statements().any(|other| {
                other.holds(&["fn", name])
                    || other.holds(&[name, ":"])
                    || other.starts(&["let", name])
            })
        };
        let is_called = |name| is_name(name) && (it.calls(name) || it.holds(&[name, "!", "("]));
        let counts_what_is_left = it.has(&["-"]) && it.has(&["len"]) && it.has(&["limit"]);
        let is_uncommon = |word: &&'a str| match UNCOMMON_IN_A_SEARCH.contains(word) {
            true => is_a_search && !counts_what_is_left,
            false => is_called(word) && !COMMON.split(' ').any(|it| it == *word) && !is_own(word),
        };
        let word = it.words().into_iter().find(is_uncommon)?;
        Some((
            it,
            format!("Start here. What does this `{word}` do, and is that what you mean?"),
        ))
    };
    let mut found = all.iter().copied().filter_map(uncommon);
    found.next().filter(|_| found.next().is_none())
}
