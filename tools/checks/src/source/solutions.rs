//! A search's list of solutions, which is known by its type and not by its name.

use super::outline::{End, Statement};

const LIST: &str = "Vec < SudokuBoard";

pub fn is_their_list(it: Statement<'_>, name: &str) -> bool {
    let passes_it_on = |other: Statement<'_>| {
        other.words() == [name]
            || other.words() == ["return", name]
            || other.holds(&["&", "mut", name])
    };
    let declares = |other: &Statement<'_>| {
        let is_made = other.starts(&["let", "mut", name]) && other.has(&["Vec", "vec"]);
        let is_typed = |lent| other.fits(&format!("{name} : {lent}{LIST}"));
        is_typed("")
            || is_typed("& mut ")
            || is_made
                && other
                    .function()
                    .is_some_and(|head| gives_them(head) && head.inside().any(passes_it_on))
    };
    let mut statements = it.outline.statements().filter(|other| other.has(&[name]));
    statements.any(|other| declares(&other))
}

pub fn are_counted_by(it: Statement<'_>) -> bool {
    is_called_on_them(it, &["len", "is_empty"])
}

/// Whether it adds one board.
pub fn are_added_to_by(it: Statement<'_>) -> bool {
    is_called_on_them(it, &["push"]) && !it.fits("push ( (")
}

pub fn are_changed_by(it: Statement<'_>) -> bool {
    const CHANGES: [&str; 8] = [
        "extend", "append", "insert", "pop", "remove", "clear", "truncate", "dedup",
    ];
    let is_replaced = match it.words()[..] {
        [name, "=", ..] | ["*", name, "=", ..] => is_their_list(it, name),
        ["return", _] | [_] => false,
        _ => {
            let is_given = it.is_result() || it.has(&["return"]) && it.end() != End::Brace;
            is_given && it.function().is_some_and(gives_them)
        }
    };
    is_replaced
        || are_added_to_by(it)
        || is_called_on_them(it, &CHANGES)
        || it.fits("Some ( _ . clone")
}

fn gives_them(function: Statement<'_>) -> bool {
    function.fits(&format!("-> {LIST}"))
}

fn is_called_on_them(it: Statement<'_>, methods: &[&str]) -> bool {
    let is_so = |three: &[&str]| {
        three[1] == "." && methods.contains(&three[2]) && is_their_list(it, three[0])
    };
    it.words().windows(3).any(is_so)
}
