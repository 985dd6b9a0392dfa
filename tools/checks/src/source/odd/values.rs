//! What becomes of an argument or an answer.

use crate::source::outline::{End, Statement};
use crate::source::solutions;
use crate::source::variables::declaration;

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
                (&&[given], wanted)
                    if given != *wanted
                        && parameters.contains(&given)
                        && given.len() + wanted.len() > 2
                        && declaration(it, wanted).is_some() =>
                {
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
        || result == ["bool"] && !head.contains(&"mut")
        || result == ["bool"]
            && it.function()?.defines() == Some(name)
            && it.nearest_loop().is_none_or(|walk| {
                !walk
                    .inside()
                    .any(|other| it.is_before(other) && other.is_exit())
                    && walk.starts(&["for"])
            });
    let is_passed_on = it.end() != End::Semicolon || it.has(&["?"]) || it.holds(&[")", "."]);
    (matters && !is_passed_on).then(|| format!("`{name}` returns something, and this drops it."))
}

/// A change to a value that lasts for only this statement.
pub fn changes_a_copy(it: Statement<'_>) -> Option<String> {
    let is_a_list = |name| {
        declaration(it, name).is_some_and(|made| made.starts(&["let"]) && made.has(&["Vec", "vec"]))
    };
    let lends_a_copy = |name| {
        it.holds(&["mut", name, ".", "clone"])
            && (is_a_list(name) || solutions::is_their_list(it, name))
    };
    let is_so = ["set", "push"]
        .iter()
        .any(|change| it.holds(&["clone", "(", ")", ".", change]))
        || it.holds(&[".", "get", "("]) && it.holds(&[")", ".", "take", "(", ")"])
        || it.words().iter().copied().any(lends_a_copy);
    if it.fits("& mut Vec :: new ( )") || it.fits("& mut vec ! [ ]") {
        return Some("This lends a new list, which is then thrown away.".to_owned());
    }
    is_so.then(|| "This changes only a copy, which is then thrown away.".to_owned())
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
    (results.last() == Some(&it)).then_some(())?;
    let may_be_none = only == "Some" && function.inside().any(|it| it.has(&["?"]));
    // A function of one statement may be a stand-in for a later step.
    let is_so = function.body().len() > 1
        && results
            .iter()
            .all(|&other| kind(other).as_ref() == Some(&only));
    let in_a_loop = results
        .iter()
        .find(|other| other.nearest_loop().is_some() && kind(**other).as_ref() == Some(&only));
    if let Some(twin) = in_a_loop
        && !is_so
        && only != "Some"
        && results
            .iter()
            .all(|&other| kind(other).is_none_or(|kind| kind == only))
        && function.has(&["bool"])
    {
        return Some(format!(
            "When the loop finds nothing, this gives the same answer as line {}.",
            twin.first_line()
        ));
    }
    let name = function.defines()?;
    (is_so && !may_be_none).then(|| format!("Every way out of `{name}` gives `{only}`."))
}

/// A value, an answer or an error that is made, and then has no effect.
pub fn wasted(it: Statement<'_>) -> Option<String> {
    let only_compares = it.has(&["=="]) && !it.has(&["=", "return", "(", "!", "|=", "&="]);
    let is_a_value = only_compares
        || it.starts(&["Step", "::"])
        || it.starts(&["format"])
        || it.starts(&["anyhow"]) && !it.has(&["bail", "ensure"])
        || it.starts(&["Err"])
        || it.starts(&["true"])
        || it.starts(&["false"]);
    if is_a_value && it.end() == End::Semicolon && !it.has(&["?"]) {
        return Some(
            "This makes a value, but does not return it or hand it to anything.".to_owned(),
        );
    }
    if it.after_calling("map").starts_with(&[".", "count"])
        && !it.has(&["filter", "filter_map", "flatten"])
    {
        return Some(
            "`map` keeps every item, so this counts them all. `filter` keeps only some.".to_owned(),
        );
    }
    let can_fail = |head: &Statement<'_>| {
        head.defines().is_some_and(|name| it.uses_function(name)) && head.fits("-> ~ Result")
    };
    let name = it.outline.statements().find(can_fail)?.defines()?;
    let muffler = ["ok", "unwrap_or", "unwrap_or_default"]
        .into_iter()
        .find(|muffler| it.after_calling(name).starts_with(&[".", muffler]))?;
    Some(format!(
        "`{muffler}` throws away the error that `{name}` returns."
    ))
}
