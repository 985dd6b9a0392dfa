//! How one statement bears on another, and on the kinds of unit.

use sudoku_grid::UnitKind;

use super::outline::{End, Statement};
use super::variables::{changes, declaration};

/// Whether it decides if `other` runs: as a test around it, as its `else`, or as a way out.
pub fn guards(it: Statement<'_>, other: Statement<'_>) -> bool {
    let is_around = |block: Statement<'_>| block == other || other.is_in(block);
    if it.is_exit() {
        // After `let ... else`, the rest could not run anyway.
        let is_a_choice = !it.around().any(|block| block.starts(&["let"]));
        let comes_first = is_a_choice && it.is_before(other) && it.function() == other.function();
        return comes_first || it.nearest_loop().is_some_and(is_around);
    }
    let is_a_test = it.has(&["if", "else", "while"]) && it.end() == End::Brace;
    is_a_test && (is_around(it) || it.earlier_branches().into_iter().any(is_around))
}

/// The statements that `user` gets a value from, by a variable, an argument or a helper. For an `else`, they
/// include the tests before it.
pub fn origins(user: Statement<'_>) -> Vec<Statement<'_>> {
    let (mut origins, mut from_helpers) = (user.earlier_branches(), Vec::new());
    for user in [user].into_iter().chain(user.lone_statement()) {
        let is_its_helper = |it: &Statement<'_>| {
            it.defines()
                .is_some_and(|name| user.calls(name) && !["get", "set"].contains(&name))
                && user.function() != Some(*it)
        };
        let helpers = user.outline.statements().filter(is_its_helper);
        from_helpers.extend(helpers.flat_map(Statement::inside));
        for name in user.names() {
            let Some(made) = declaration(user, name) else {
                continue;
            };
            let is_an_origin = |it: &Statement<'_>| match made.defines() {
                // Everything calls these two, and hands on the board.
                Some("get" | "set") => false,
                Some(_) if name == "board" && !it.has(&["."]) => false,
                Some(function) => {
                    it.calls(function) && it.function().is_some_and(|its| its != made)
                }
                None => *it == made || changes(*it, name) && declaration(*it, name) == Some(made),
            };
            origins.extend(user.outline.statements().filter(is_an_origin));
        }
    }
    [origins, from_helpers].concat()
}

/// The kinds of unit that a statement is about: those that it names, or else those that the nearest
/// block names. It is empty for code that serves them all.
pub fn units_of(it: Statement<'_>) -> Vec<UnitKind> {
    let mut named = [it].into_iter().chain(it.around()).map(units_named);
    named.find(|kinds| !kinds.is_empty()).unwrap_or_default()
}

/// In `Unit::Row(..)`, in a function's name such as `row_is_valid(..)`, or in a comment just above.
pub fn units_named(it: Statement<'_>) -> Vec<UnitKind> {
    const NAMES: [&[&str]; 3] = [
        &["row", "rows"],
        &["col", "cols", "column", "columns"],
        &["box", "boxes"],
    ];
    let words = it.words();
    let called = words
        .windows(2)
        .filter(|two| two[1] == "(")
        .map(|two| two[0]);
    let above = it.outline.line(it.first_line() - 1);
    let comment = above.filter(|line| line.starts_with("// "));
    let text = called
        .chain(comment)
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase();
    let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).collect();
    let is_named = |kind: &UnitKind| {
        NAMES[*kind as usize]
            .iter()
            .any(|name| words.contains(name))
    };
    UnitKind::ALL.into_iter().filter(is_named).collect()
}
