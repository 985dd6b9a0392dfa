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

/// Drops the statements that are only for the other kinds of unit.
pub fn keep_those_for(unit: UnitKind, statements: &mut Vec<Statement<'_>>) {
    // Unless the unit has a check of its own, a line that picks the units may lack it.
    let has_its_own = statements
        .iter()
        .any(|&it| it.has(&["in", "if"]) && units_named(it) == [unit]);
    statements.retain(|&it| {
        let units = units_of(it);
        let picks_units = !has_its_own && it.has(&["Unit"]) && !it.has(&["=>"]);
        picks_units || units.is_empty() || units.contains(&unit)
    });
}

/// If the code makes other kinds of `Unit` but not this one: a suspect that does, and a remark.
/// A line that makes the same kind as an earlier one may be a copy of it, so it comes first.
pub fn missing_unit<'a>(
    all: &[Statement<'a>],
    suspects: &[Statement<'a>],
    unit: UnitKind,
) -> Option<(Statement<'a>, String)> {
    let makes =
        |it: &Statement<'_>, kind: &str| it.fits(&format!("Unit :: {kind}")) && !it.has(&["=>"]);
    let kind = format!("{unit:?}");
    let names = UnitKind::ALL.map(|kind| format!("{kind:?}"));
    let is_a_copy = |it: &&Statement<'_>| {
        let mut kinds = names.iter().filter(|kind| makes(it, kind));
        let earlier = || suspects.iter().filter(|other| other.is_before(**it));
        kinds.any(|kind| earlier().any(|other| makes(other, kind)))
    };
    let copy = suspects.iter().find(is_a_copy);
    let place = copy.or_else(|| suspects.iter().rfind(|it| makes(it, "_")))?;
    (!all.iter().any(|it| makes(it, &kind)))
        .then(|| (*place, format!("No line here makes a Unit::{kind}.")))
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
