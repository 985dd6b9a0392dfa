//! A variable or a place that does not get, keep or pass on its value.

use crate::source::outline::{End, Statement, is_name};
use crate::source::variables::{declaration, made_by, may_change};

/// A new variable with the name of one that is still needed.
pub fn hides(it: Statement<'_>) -> Option<String> {
    let (block, function) = (it.around().next()?, it.function()?);
    made_by(it).into_iter().find_map(|name| {
        let earlier = declaration(it, name)?;
        let is_used = block
            .inside()
            .any(|other| it.is_before(other) && other.mentions(name));
        let is_made_from_it =
            !it.is_loop() && is_used && it.words().iter().filter(|it| **it == name).count() > 1;
        let needs_it = |other: Statement<'_>| {
            it.is_before(other) && !other.is_in(block) && other.mentions(name)
        };
        let is_needed = earlier == function || function.inside().any(needs_it);
        let line = earlier.first_line();
        (is_needed && !is_made_from_it).then(|| {
            format!(
                "This makes a new `{name}`, which hides that of line {line}. The old one does not \
                 change."
            )
        })
    })
}

/// A variable that is filled, and then never looked at.
pub fn never_read(it: Statement<'_>) -> Option<String> {
    let ["let", "mut", name, ..] = it.words()[..] else {
        return None;
    };
    // A list is lent to be filled, but a board or a solver to be worked with.
    let is_a_list = it.has(&["Vec", "vec", "String"]);
    let only_writes = |other: Statement<'_>| {
        let writes = other.starts(&[name, "["]) || other.starts(&[name, ".", "set"]);
        let fills =
            other.starts(&[name]) || other.holds(&["mut", name]) && !other.has(&["return", "let"]);
        other.end() == End::Semicolon && (writes || is_a_list && fills)
    };
    let later = it.function()?.inside().filter(|other| it.is_before(*other));
    // An early way out may return it while it is still empty.
    let mut uses = later
        .filter(|other| other.mentions(name))
        .skip_while(|other| other.starts(&["return"]) && other.nearest_loop().is_none())
        .peekable();
    uses.peek()?;
    uses.all(only_writes)
        .then(|| format!("`{name}` is filled, but never read or returned."))
}

/// A variable that may change, but never does.
pub fn never_changes(it: Statement<'_>) -> Option<String> {
    let ["let", "mut", name, ..] = it.words()[..] else {
        return None;
    };
    let mut later = it.function()?.inside().filter(|other| it.is_before(*other));
    let is_a_start = it.has(&["0", "true", "false", "None"]) && it.words().len() <= 7;
    (is_a_start && !later.any(|other| may_change(other, name) || made_by(other).contains(&name)))
        .then(|| format!("`{name}` keeps this value. No later line changes it."))
}

/// A digit that is taken out of its `Some`, and then left unused.
pub fn unused(it: Statement<'_>) -> Option<String> {
    let name = it.words().windows(5).find_map(|five| match five {
        ["Some", "(", name, ")", "=" | "=>"] if is_name(name) && !name.starts_with('_') => {
            Some(*name)
        }
        _ => None,
    })?;
    let mut users = it.function()?.inside().filter(|other| it.is_before(*other));
    let is_so = it.names().iter().filter(|it| **it == name).count() == 1
        && !users.any(|other| other.mentions(name));
    is_so.then(|| format!("`{name}` holds the value here, but is never used."))
}

/// An assignment that always runs, just after an `if` that assigns to the same place.
pub fn overwrites(it: Statement<'_>) -> Option<String> {
    let place = &it.words()[..=it.words().iter().position(|word| *word == "=")?];
    let before = it
        .around()
        .next()?
        .body()
        .into_iter()
        .rfind(|other| other.is_before(it))?;
    let earlier = before
        .lone_statement()
        .filter(|other| other.starts(place) && !it.has(&["let"]))?;
    let reads_it = it.words()[place.len()..].contains(&place[0]);
    (!reads_it).then(|| {
        format!(
            "This always runs, so it overwrites what line {} has stored.",
            earlier.first_line()
        )
    })
}

/// A statement that its block, or another branch of its `if`, has already.
pub fn pasted(it: Statement<'_>) -> Option<String> {
    let block = it.around().next()?;
    let branches = block.earlier_branches().into_iter().chain([block]);
    let mut earlier = branches
        .flat_map(Statement::body)
        .filter(|other| other.is_before(it));
    let may_repeat = it.is_exit()
        || it.texts().next().is_some()
        || it.has(&["write", "writeln", "true", "false", "+=", "None", "Undo"]);
    // A helper of the student's may well undo itself.
    let may_repeat = may_repeat || !it.has(&["=", "set", "push", "Step"]);
    let twin = earlier
        .find(|other| it.end() == End::Semicolon && !may_repeat && other.words() == it.words())?;
    Some(format!("This is the same as line {}.", twin.first_line()))
}
