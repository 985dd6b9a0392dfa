//! What a loop keeps from round to round, and what changes.

use super::ranges::with_constants;
use crate::source::outline::{Statement, is_name};
use crate::source::variables::{assigns, declaration, made_by, may_change};

const ADDS: [&str; 5] = ["push", "insert", "extend", "entry", "push_str"];

/// A variable that should gather something, but starts again in each round.
pub fn forgets(it: Statement<'_>) -> Option<String> {
    let walk = it.nearest_loop()?;
    match it.words()[..] {
        ["let", "mut", name, ..] if !it.has(&["clone"]) => {
            let mut growth = walk.inside().filter(|other| grows(*other, name)).peekable();
            growth.peek()?;
            let line = walk.first_line();
            let is_so =
                growth.all(|other| other.nearest_loop() == Some(walk) && !other.has(&["|"]));
            is_so.then(|| {
                format!("This makes `{name}` anew in each round of the loop of line {line}.")
            })
        }
        [name, "=", ref value @ ..]
        | ["*", name, "=", ref value @ ..]
        | [_, "(", _, ")", "=>", name, "=", ref value @ ..] => {
            let made = declaration(it, name)?;
            let is_a_reset = made.words().ends_with(value)
                && it.has(&["true", "false"])
                && it.around().next()?.has(&["if", "else"]);
            // Under an `if`, it may note what was found. Only a test's result or a list must be kept.
            let is_a_mark = it.around().next() != Some(walk)
                && !is_a_reset
                && !walk
                    .inside()
                    .any(|other| grows(other, name) && !other.has(&["1"]))
                && !it.has(&["vec", "Vec", "==", "!=", "!"]);
            let is_tested = it
                .around()
                .any(|block| block.has(&["if", "while"]) && block.has(&[name]));
            let is_read_afterwards = it.function()?.inside().any(|other| {
                walk.is_before(other)
                    && !other.is_in(walk)
                    && other.mentions(name)
                    && other.nearest_loop().is_none()
            });
            let is_meant = is_a_mark
                || is_tested
                || value == ["0"] && !is_read_afterwards
                || value.contains(&name);
            let is_so = !is_meant && made.is_before(walk);
            is_so.then(|| format!("This replaces what `{name}` held from the earlier rounds."))
        }
        _ => None,
    }
}

/// The notes on one unit or digit, which last into the next.
pub fn carries_over(it: Statement<'_>) -> Option<String> {
    let ["let", "mut", name, ..] = it.words()[..] else {
        return None;
    };
    let is_its_own = |other: &Statement<'_>| {
        other.mentions(name)
            && !made_by(*other).contains(&name)
            && declaration(*other, name) == Some(it)
    };
    let uses: Vec<Statement<'_>> = it.function()?.inside().filter(is_its_own).collect();
    let growth = uses.iter().find(|other| grows(**other, name))?;
    let walks = growth
        .around()
        .filter(|block| block.is_loop() && it.is_before(*block));
    // A box takes two loops, but those count to 3.
    let is_in_a_box = |walk| {
        with_constants(walk)
            .iter()
            .any(|word| ["3", "2"].contains(word))
    };
    let outer = walks.skip(1).find(|&walk| !is_in_a_box(walk))?;
    let starts_again = |other: &Statement<'_>| {
        assigns(*other, name) || other.has(&["clear", "fill", "take", "drain"])
    };
    let is_by_round = |other: &Statement<'_>| {
        made_by(outer)
            .iter()
            .any(|round| other.holds(&[name, "[", round]))
    };
    let is_a_list = it.has(&["new", "vec", "["]) && !it.has(&["String"]);
    let is_tested = uses.iter().any(|other| other.has(&["if"]));
    let is_so = is_a_list
        && is_tested
        && !growth.holds(&["]", "["])
        && uses
            .iter()
            .all(|other| other.is_in(outer) && !starts_again(other) && !is_by_round(other));
    let line = outer.first_line();
    is_so.then(|| {
        format!(
            "`{name}` is made before the loop of line {line}, so it keeps what the earlier rounds \
             put in."
        )
    })
}

/// A cell or an item that is read in a loop, by numbers that the loop does not change.
pub fn reads_one_item<'a>(it: Statement<'a>) -> Option<String> {
    let walk = it
        .nearest_loop()
        .filter(|walk| walk.starts(&["for"]) && !it.is_loop() && !it.has(&["|"]))?;
    let counters = made_by(walk);
    let varies = |name: &&str| {
        let changes = |other: Statement<'_>| {
            may_change(other, name)
                && *name != "self"
                && *name != "board"
                && !other.holds(&[name, ".", "get"])
                || made_by(other).contains(name)
        };
        is_name(name)
            && (counters.contains(name) || walk.inside().any(|other| other != it && changes(other)))
    };
    let read_in = |words: &[&'a str]| {
        words.windows(4).find_map(|four| match *four {
            [list, "[", index, "]"] | [".", list @ "get", "(", index]
                if is_name(list) && is_name(index) =>
            {
                Some(list)
            }
            _ => None,
        })
    };
    let tests = it.words().split(|word| ["&&", "||", "="].contains(word));
    let reads: Vec<&[&str]> = tests.filter(|test| read_in(test).is_some()).collect();
    // A loop that compares pairs reads both, and only one of them changes.
    let list = read_in(reads.first()?).filter(|_| !reads.concat().iter().any(varies))?;
    let is_half_a_pair = walk
        .inside()
        .any(|other| other != it && read_in(other.words()) == Some(list));
    let is_so = match it.has(&["let", "match"]) {
        true => !is_half_a_pair,
        false => it.has(&["if"]),
    };
    let (line, counter) = (walk.first_line(), counters.last()?);
    (is_so && it.texts().next().is_none()).then(|| {
        format!(
            "This reads the same place in every round of the loop of line {line}, whatever \
             `{counter}` is."
        )
    })
}

/// A length or a row that a loop looks at again and again, in place of each round's own.
pub fn ignores_its_loop(it: Statement<'_>) -> Option<String> {
    let walk = it.nearest_loop()?;
    let is_fixed = |name: &str| {
        declaration(it, name)
            .is_some_and(|made| made.is_before(walk) && !made.holds(&[name, ":", "&", "mut"]))
            && !walk.inside().any(|other| may_change(other, name))
    };
    let mut names = it.names();
    names.retain(|name| {
        !["if", "len", "chars", "count", "enumerate", "for", "in"].contains(name)
            && !made_by(it).contains(name)
    });
    let what = match it.words() {
        _ if !names.iter().all(|name| is_fixed(name)) => return None,
        ["if", ..] if it.has(&["len", "9"]) => "condition gives the same answer",
        _ if it.has(&["chars"]) => "takes the same characters",
        _ => return None,
    };
    let (name, line) = (names.first()?, walk.first_line());
    Some(format!(
        "This {what} in every round of the loop of line {line}, because `{name}` does not change \
         there."
    ))
}

fn grows(it: Statement<'_>, name: &str) -> bool {
    ADDS.iter().any(|add| it.holds(&[name, ".", add]))
        || it.starts(&[name, "["])
        || ["+=", "|="].iter().any(|sign| it.holds(&[name, sign]))
}
