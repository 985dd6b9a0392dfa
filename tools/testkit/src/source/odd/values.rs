//! What becomes of a value.

use crate::source::outline::{End, Statement};
use crate::source::variables::{declaration, made_by};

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

/// An argument with the name of one parameter, in the place of another.
pub fn swapped_arguments(it: Statement<'_>) -> Option<String> {
    let words = it.words();
    let mut called = it.outline.statements().filter(|head| {
        head.defines()
            .is_some_and(|name| it.calls(name) && !["get", "set"].contains(&name))
    });
    called.find_map(|head| {
        let (name, head) = (head.defines()?, head.words());
        let parameters: Vec<&str> = head
            .windows(2)
            .filter(|two| two[1] == ":")
            .map(|two| two[0])
            .collect();
        let start = words.windows(2).position(|two| two == [name, "("])? + 2;
        let inside = words[start..]
            .split(|word| ["(", ")"].contains(word))
            .next()?;
        let arguments: Vec<&[&str]> = inside
            .split(|word| *word == ",")
            .filter(|it| !it.is_empty())
            .collect();
        (arguments.len() == parameters.len()).then_some(())?;
        arguments
            .iter()
            .zip(&parameters)
            .find_map(|pair| match pair {
                (&&[given], wanted) if given != *wanted && parameters.contains(&given) => {
                    Some(format!("This hands on `{given}` as `{wanted}`."))
                }
                _ => None,
            })
    })
}

/// A call of one of the student's functions, whose answer nothing receives.
pub fn drops_an_answer(it: Statement<'_>) -> Option<String> {
    let (["self", ".", name, "(", ..] | [name, "(", ..] | ["let", "_", "=", name, "(", ..]) =
        it.words()[..]
    else {
        return None;
    };
    let head = it
        .outline
        .statements()
        .find(|it| it.defines() == Some(name))?
        .words();
    let result = head.rsplit(|word| *word == "->").next()?;
    // A flag or a count may be of no use to this caller, but a list or an error always is.
    let matters = ["Vec", "Option", "Result"]
        .iter()
        .any(|it| result.contains(it))
        && !result.contains(&")")
        || result == ["bool"]
            && it.function()?.defines() == Some(name)
            && it.nearest_loop().is_none();
    let is_passed_on = it.end() != End::Semicolon || it.has(&["?"]) || it.holds(&[")", "."]);
    (matters && !is_passed_on).then(|| format!("`{name}` returns something, and this drops it."))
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
    let mut uses = later.filter(|other| other.mentions(name)).peekable();
    uses.peek()?;
    uses.all(only_writes)
        .then(|| format!("`{name}` is filled, but never read or returned."))
}

/// A change to a value that lasts for only this statement.
pub fn changes_a_copy(it: Statement<'_>) -> Option<String> {
    let is_a_list = |name| {
        declaration(it, name).is_some_and(|made| made.starts(&["let"]) && made.has(&["Vec", "vec"]))
    };
    let lends_a_copy = |name| it.holds(&["mut", name, ".", "clone"]) && is_a_list(name);
    let is_so = ["set", "push"]
        .iter()
        .any(|change| it.holds(&["clone", "(", ")", ".", change]))
        || it.holds(&[".", "get", "("]) && it.holds(&[")", ".", "take", "(", ")"])
        || it.words().into_iter().any(lends_a_copy);
    is_so.then(|| "This changes a copy, which is then thrown away.".to_owned())
}

/// The last result of a function that should have two kinds of answer, and has one.
pub fn one_answer(it: Statement<'_>) -> Option<String> {
    let kind = |it: Statement<'_>| match it.words()[usize::from(it.starts(&["return"]))..] {
        [only @ ("true" | "false" | "None")] | [only @ "Some", ..] => Some(only.to_owned()),
        _ => None,
    };
    let (only, function) = (kind(it)?, it.function()?);
    let gives = |it: &Statement<'_>| it.has(&["return"]) || it.is_result();
    let results: Vec<Statement<'_>> = function.inside().filter(gives).collect();
    let may_be_none = only == "Some" && function.inside().any(|it| it.has(&["?"]));
    // A function of one statement may be a stand-in for a later step.
    let is_so = function.body().len() > 1
        && results.last() == Some(&it)
        && results
            .iter()
            .all(|&other| kind(other).as_ref() == Some(&only));
    let name = function.defines()?;
    (is_so && !may_be_none).then(|| format!("Every way out of `{name}` gives `{only}`."))
}

/// The same thing on both sides of a comparison, an `&&` or an `||`.
pub fn same_twice(it: Statement<'_>) -> Option<String> {
    fn has_twins(words: &[&str], between: [&str; 2]) -> bool {
        let sides: Vec<&[&str]> = words.split(|word| between.contains(word)).collect();
        (1..sides.len()).any(|at| !sides[at].is_empty() && sides[..at].contains(&sides[at]))
    }
    let words = it.words();
    let test = words
        .rsplit(|word| ["if", "while", "return", "="].contains(word))
        .next()?;
    let mut conditions = test.split(|word| ["&&", "||"].contains(word));
    match conditions.any(|condition| has_twins(condition, ["==", "!="])) {
        true => Some("This compares something with itself.".to_owned()),
        false => has_twins(test, ["&&", "||"]).then(|| "This has the same test twice.".to_owned()),
    }
}
