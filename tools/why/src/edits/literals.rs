//! Edits of numbers, characters, strings, and the names in a format string.

use syn::{Lit, LitStr};

use super::changes::Changes;
use crate::edit::Kind;
use crate::text::span;

/// How many of the file's other numbers or characters may take the place of one.
const MAX_OTHERS: usize = 6;

pub fn of_literal(changes: &mut Changes, literal: &Lit) {
    let vocabulary = changes.vocabulary;
    match literal {
        Lit::Bool(it) => changes.replace(Kind::Opposite, literal, [!it.value]),
        Lit::Int(it) => {
            let Ok(number) = it.base10_parse::<u64>() else {
                return;
            };
            let mut others = Vec::from_iter(vocabulary.numbers.iter().copied());
            others.sort_by_key(|other| other.abs_diff(number));
            others.truncate(MAX_OTHERS);
            let near = [number.checked_add(1), number.checked_sub(1), Some(0)];
            let numbers = near.into_iter().flatten().chain(others);
            let written = numbers.map(|number| format!("{number}{}", it.suffix()));
            changes.replace(Kind::Literal, literal, written);
        }
        Lit::Char(it) => of_character(changes, literal, "", it.value()),
        Lit::Byte(it) => of_character(changes, literal, "b", it.value().into()),
        Lit::Str(it) => {
            if it.value().contains('{') {
                let formatted = format!("format!({})", changes.text.of(it));
                changes.replace(Kind::Insertion, it, [formatted]);
            }
            of_string(changes, it);
        }
        _ => {}
    }
}

fn of_character(changes: &mut Changes, literal: &Lit, prefix: &str, character: char) {
    let code = u32::from(character);
    let near = [code + 1, code.saturating_sub(1)].map(char::from_u32);
    let usual = near.into_iter().flatten().chain([' ', '.', '0']);
    let usual = usual
        .filter(char::is_ascii)
        .map(|it| format!("{prefix}{it:?}"));
    let others = changes.vocabulary.characters.iter().take(MAX_OTHERS);
    changes.replace(Kind::Literal, literal, others.cloned().chain(usual));
}

/// Drops a word, or adds a character at the end.
fn of_string(changes: &mut Changes, string: &LitStr) {
    let Some(inside) = inside(changes, string) else {
        return;
    };
    let words: Vec<&str> = inside.split_inclusive(' ').collect();
    let without = |index| [&words[..index], &words[index + 1..]].concat().concat();
    let shorter = (0..words.len())
        .filter(|_| words.len() <= MAX_OTHERS)
        .map(without);
    let longer = [" ", ".", "\\n"].map(|end| format!("{inside}{end}"));
    changes.replace(Kind::Literal, string, shorter.chain(longer).map(quoted));
}

pub fn of_format(changes: &mut Changes, format: &LitStr) {
    let Some(inside) = inside(changes, format) else {
        return;
    };
    of_string(changes, format);
    let variables = changes.variables();
    for (open, _) in inside.match_indices('{') {
        let (before, rest) = inside.split_at(open + 1);
        let Some((hole, after)) = rest.split_once('}') else {
            continue;
        };
        let (name, style) = hole.split_at(hole.find(':').unwrap_or(hole.len()));
        let with = |name: &str, style: &str| quoted(format!("{before}{name}{style}}}{after}"));
        changes.replace(Kind::Literal, format, [with(name, ""), with(name, ":?")]);
        if changes.scope.iter().any(|variable| variable == name) {
            changes.replace(
                Kind::Name,
                format,
                variables.iter().map(|it| with(it, style)),
            );
        }
    }
    let added = variables
        .iter()
        .map(|name| quoted(format!("{inside} {{{name}:?}}")));
    changes.replace(Kind::Insertion, format, added);
}

/// What is written between the quotes, unless the string is a raw one.
fn inside<'a>(changes: &Changes<'a>, string: &LitStr) -> Option<&'a str> {
    changes.text.all()[span(string)]
        .strip_prefix('"')?
        .strip_suffix('"')
}

fn quoted(inside: String) -> String {
    format!("\"{inside}\"")
}
