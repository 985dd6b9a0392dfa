//! Where a variable is made, and where it changes.

use super::outline::{End, Statement, is_name};

/// The names that a `let` or a `for` makes.
pub fn made_by(it: Statement<'_>) -> Vec<&str> {
    let words = it.words().iter().copied();
    let pattern = words
        .skip_while(|word| !["let", "for"].contains(word))
        .skip(1);
    let pattern = pattern.take_while(|word| !["=", "in", ":"].contains(word));
    pattern
        .filter(|word| is_name(word) && !["mut", "ref", "_"].contains(word))
        .collect()
}

/// The statement that makes the variable of this name, as `it` sees it. For a parameter, that is
/// the head of the function.
pub fn declaration<'a>(it: Statement<'a>, name: &str) -> Option<Statement<'a>> {
    let makes = |other: &Statement<'_>| match other.defines() {
        Some(_) => other.holds(&[name, ":"]),
        None => made_by(*other).contains(&name),
    };
    let is_in_sight =
        |other: &Statement<'_>| other.starts(&["let"]) && other.is_before(it) && !it.is_in(*other);
    it.around().find_map(|block| {
        let earlier = block.body().into_iter().filter(is_in_sight).rfind(makes);
        earlier.or(Some(block).filter(|head| !head.starts(&["let"]) && makes(head)))
    })
}

/// Whether it gives this variable a new value.
pub fn assigns(it: Statement<'_>, name: &str) -> bool {
    ["=", "+=", "-=", "|="]
        .iter()
        .any(|sign| it.starts(&[name, sign]))
}

/// Whether it assigns to this variable or to an item of it, or calls a method that may change it.
pub fn changes(it: Statement<'_>, name: &str) -> bool {
    let takes_from_it = ["pop", "next", "remove", "by_ref"]
        .iter()
        .any(|method| it.holds(&[name, ".", method]));
    assigns(it, name)
        || takes_from_it
        || name != "board" && it.starts(&[name]) && it.end() == End::Semicolon
}

/// False only where the variable is sure to stay as it is.
pub fn may_change(it: Statement<'_>, name: &str) -> bool {
    const ONLY_READ: [&str; 5] = ["len", "chars", "iter", "is_empty", "contains"];
    let words = it.words();
    let is_changed_at = |at: usize| match words[at + 1..] {
        [".", method, ..] => !ONLY_READ.contains(&method),
        ["[", ..] => it.has(&["=", "+=", "-=", "|=", "mut"]) && !it.starts(&["let"]),
        ["=" | "+=" | "-=" | "|=" | "&=", ..] | [_, "=", ..] => {
            !it.starts(&["let"]) || it.has(&["|"])
        }
        _ => false,
    };
    it.holds(&["mut", name])
        || it.starts(&["("]) && it.has(&[name]) && it.has(&["="])
        || (0..words.len()).any(|at| words[at] == name && is_changed_at(at))
}
