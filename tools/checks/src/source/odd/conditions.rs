//! Tests that cannot tell what they are meant to tell.

use crate::source::outline::{Statement, is_name};
use crate::source::solutions;
use crate::source::variables::{declaration, may_change};

/// The same thing on both sides of a comparison, an `&&` or an `||`, or twice in a list of units.
pub fn same_twice(it: Statement<'_>) -> Option<String> {
    fn has_twins(words: &[&str], between: &[&str]) -> bool {
        let sides: Vec<&[&str]> = words.split(|word| between.contains(word)).collect();
        (1..sides.len()).any(|at| !sides[at].is_empty() && sides[..at].contains(&sides[at]))
    }
    let test = condition(it);
    let mut parts = test.split(|word| ["&&", "||"].contains(word));
    let remark = if parts.any(|part| has_twins(part, &["==", "!="])) {
        "This compares something with itself."
    } else if has_twins(&test, &["&&", "||"]) {
        "This has the same condition twice."
    } else if it.holds(&["[", "Unit"]) && has_twins(&test, &["[", ",", "]"]) {
        "This lists one unit twice."
    } else {
        return None;
    };
    Some(remark.to_owned())
}

/// A test of one variable that gives the same answer for every value.
pub fn foregone(it: Statement<'_>) -> Option<String> {
    let test = condition(it);
    let name = *test.iter().find(|word| is_name(word))?;
    let answer_for = |value| evaluate(&test, &|operand| (operand == [name]).then_some(value));
    let answer = answer_for(0)?;
    let is_so = (-1..128).all(|value| answer_for(value) == Some(answer));
    is_so.then(|| format!("This condition is {answer} whatever `{name}` is."))
}

/// A comparison of the solutions with the limit, which does not turn just at the limit.
pub fn misses_the_limit(it: Statement<'_>) -> Option<String> {
    const LIMIT: i64 = 2;
    let test = condition(it);
    let cuts_the_list = it.inside().any(|inner| inner.has(&["truncate"]));
    (solutions::are_counted_by(it) && !cuts_the_list).then_some(())?;
    test.iter()
        .all(|word| !["&&", "||"].contains(word))
        .then_some(())?;
    let is_a_limit = |name: &str| {
        is_name(name) && declaration(it, name).is_none_or(|made| made.defines().is_some())
    };
    let answer_for = |count, limit| {
        evaluate(&test, &|operand| match operand {
            [_, ".", "len", "(", ")"] | ["self", ".", _, ".", "len", "(", ")"] => Some(count),
            [name] | ["self", ".", name] | ["*", name] => is_a_limit(name).then_some(limit),
            _ => None,
        })
    };
    // Without a limit in it, it may be what an earlier step asked for.
    (0..9).find(|&limit| answer_for(2, limit) != answer_for(2, LIMIT))?;
    let answers = [0, 1, 2].map(|count| answer_for(count, LIMIT) == Some(true));
    let leaves = it
        .body()
        .last()
        .is_some_and(|last| last.is_exit() && !last.has(&["continue"]))
        && !it.inside().any(solutions::are_added_to_by);
    let when = match answers {
        [false, false, true] => return None,
        [true, true, false] if !leaves => return None,
        [true, ..] if leaves => "true even before the first solution, so it leaves too soon",
        [_, true, _] | [true, _, _] => "true with fewer than 2 solutions",
        _ => "false when there are just 2 solutions",
    };
    Some(format!(
        "With a limit of {LIMIT}, this condition is {when}."
    ))
}

/// A list that is asked for what has just been put in.
pub fn asks_too_late(it: Statement<'_>) -> Option<String> {
    let words = it.words();
    let (list, item) = words.windows(6).find_map(|six| match six {
        [list, ".", "contains", "(", "&", item] => Some((*list, *item)),
        _ => None,
    })?;
    let adds = |other: &Statement<'_>| {
        other.is_before(it)
            && ["push", "insert"]
                .iter()
                .any(|add| other.starts(&[list, ".", add, "(", item, ")"]))
    };
    let line = it
        .around()
        .next()?
        .body()
        .into_iter()
        .find(adds)?
        .first_line();
    Some(format!(
        "`{list}` always holds `{item}` here, because line {line} has just put it in."
    ))
}

/// What a statement tests, returns or assigns.
fn condition(it: Statement<'_>) -> Vec<&str> {
    let words = it.words();
    let mut pieces = words.rsplit(|word| ["if", "while", "return", "="].contains(word));
    pieces.next().unwrap_or_default().to_vec()
}

/// Works out comparisons that are joined by `&&` and `||`. It gives `None` for anything else.
fn evaluate(test: &[&str], value_of: &dyn Fn(&[&str]) -> Option<i64>) -> Option<bool> {
    let either_side = |sign| Some(test.split_at(test.iter().position(|word| *word == sign)?));
    let of = |part| evaluate(part, value_of);
    if let Some((left, right)) = either_side("||") {
        return Some(of(left)? | of(&right[1..])?);
    } else if let Some((left, right)) = either_side("&&") {
        return Some(of(left)? & of(&right[1..])?);
    }
    let (left, right) = ["==", "!=", "<=", ">=", "<", ">"]
        .into_iter()
        .find_map(either_side)?;
    let order = number(left, value_of)?.cmp(&number(&right[1..], value_of)?);
    Some(match right[0] {
        "==" => order.is_eq(),
        "!=" => order.is_ne(),
        "<=" => order.is_le(),
        ">=" => order.is_ge(),
        "<" => order.is_lt(),
        _ => order.is_gt(),
    })
}

fn number(operand: &[&str], value_of: &dyn Fn(&[&str]) -> Option<i64>) -> Option<i64> {
    match operand {
        [rest @ .., "+", "1"] => Some(number(rest, value_of)? + 1),
        [rest @ .., "-", "1"] => Some(number(rest, value_of)? - 1),
        [word] if !is_name(word) => match word.as_bytes() {
            [b'\'', character, b'\''] => Some((*character).into()),
            _ => Some(word.parse::<u8>().ok().filter(|&small| small < 127)?.into()),
        },
        _ => value_of(operand),
    }
}

/// A list that starts empty, and grows only if it has items.
pub fn waits_for_itself(it: Statement<'_>) -> Option<String> {
    let ["if", list, ".", "len", "(", ")", ">" | ">=", _] = *it.words() else {
        return None;
    };
    let made = declaration(it, list)
        .filter(|made| made.fits("= Vec :: new") || made.fits("= vec ! [ ]"))?;
    let changes = |other: &Statement<'_>| *other != made && may_change(*other, list);
    let changers: Vec<Statement<'_>> = it.function()?.inside().filter(changes).collect();
    let is_so = !changers.is_empty() && changers.iter().all(|other| other.is_in(it));
    is_so.then(|| {
        format!(
            "`{list}` starts empty and grows only inside this `if`, so the condition is never \
             true."
        )
    })
}
