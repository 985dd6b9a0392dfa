//! What ends a loop, and what it keeps from round to round.

use sudoku_grid::UnitKind;

use crate::source::outline::{Statement, is_name};
use crate::source::variables::{assigns, declaration, made_by};
use crate::source::{axis, solutions};

const CUTS: [&str; 5] = ["skip", "take", "take_while", "skip_while", "map_while"];
const ADDS: [&str; 5] = ["push", "insert", "extend", "entry", "push_str"];

/// Something that keeps a walk from getting to its end, for no reason that shows.
pub fn cut_short(it: Statement<'_>) -> Option<String> {
    let is_called = |cut: &&str| it.holds(&[".", cut, "("]) && !it.holds(&[cut, "(", ")"]);
    if let Some(cut) = CUTS.into_iter().find(is_called) {
        let has_a_reason = it.has(&["args", "args_os", "limit", "+"]);
        return (!has_a_reason).then(|| format!("`{cut}` leaves items out."));
    }
    let leaves = |it: &Statement<'_>| it.starts(&["return"]) || it.starts(&["break"]);
    if leaves(&it)
        && let Some(closure) = it.around().find(|block| block.has(&["for_each"]))
    {
        return Some(format!(
            "This leaves only the closure of line {}. for_each goes on with the next item.",
            closure.first_line()
        ));
    }
    let (block, walk) = (
        it.around().next().filter(|_| leaves(&it))?,
        it.nearest_loop()?,
    );
    let all_branches_leave = block.words() == ["else"]
        && block.around().next() == Some(walk)
        && block
            .earlier_branches()
            .iter()
            .all(|branch| branch.body().last().is_some_and(leaves));
    if block == walk || all_branches_leave {
        let line = walk.first_line();
        return Some(format!(
            "The loop of line {line} never gets past its first round."
        ));
    }
    let gathers = |other: &Statement<'_>| {
        other.is_before(it) && other.fits(". push (") && !solutions::are_added_to_by(*other)
    };
    if let Some(push) = block.body().into_iter().find(gathers)
        && !it.has(&["true", "false"])
    {
        return Some(format!(
            "This leaves the loop as soon as line {} has added one item.",
            push.first_line()
        ));
    }
    let goes_by_a_flag = matches!(
        block.words()[..],
        ["if", _] | ["if", "self", ".", _] | ["if", "self", ".", _, "(", ")"]
    );
    let has_a_reason = goes_by_a_flag || block.has(&["limit", "len"]) || walk.has(&["loop"]);
    let text = "`break` ends the whole loop, and the code after it runs. `continue` would go on \
                with the next round.";
    (it.starts(&["break"]) && block.body().len() == 1 && !has_a_reason).then(|| text.to_owned())
}

/// A variable that should gather something, but starts again in each round.
pub fn forgets(it: Statement<'_>) -> Option<String> {
    let walk = it.nearest_loop()?;
    match it.words()[..] {
        ["let", "mut", name, ..] if !it.has(&["clone"]) => {
            let mut growth = walk.inside().filter(|other| grows(*other, name)).peekable();
            growth.peek()?;
            let line = walk.first_line();
            let is_so = growth.all(|other| other.nearest_loop() == Some(walk));
            is_so.then(|| {
                format!("This makes `{name}` anew in each round of the loop of line {line}.")
            })
        }
        [name, "=", ref value @ ..]
        | ["*", name, "=", ref value @ ..]
        | [_, "(", _, ")", "=>", name, "=", ref value @ ..] => {
            // Under an `if`, it may note what was found. Only a test's result or a list must be kept.
            let made = declaration(it, name)?;
            let is_a_reset = made.words().ends_with(value)
                && it.has(&["true", "false"])
                && it.around().next()?.has(&["if", "else"]);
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

/// A `while` loop whose counter does not move on in each round.
pub fn stuck_counter(it: Statement<'_>) -> Option<String> {
    let ["while", counter, "<" | "<=", ..] = it.words()[..] else {
        return None;
    };
    let steps_in = |block: Statement<'_>| block.inside().filter(|it| assigns(*it, counter)).count();
    let step = it.body().into_iter().rfind(|it| assigns(*it, counter));
    let skips_the_step = |exit: Statement<'_>| {
        exit.starts(&["continue"])
            && exit.nearest_loop() == Some(it)
            && step.is_some_and(|step| exit.is_before(step))
            && steps_in(it) == 1
    };
    let gets_on_otherwise = steps_in(it) > 1
        || it.inside().any(|it| it.has(&["remove", "pop"]))
        || steps_in(it) == 1 && it.body().iter().any(|it| it.has(&["+="]));
    let is_so = step.is_none() && !gets_on_otherwise || it.inside().any(skips_the_step);
    is_so.then(|| format!("`{counter}` has to move on, but does not in every round."))
}

/// A counter of an inner loop that does not start again when the outer loop comes round.
pub fn runs_on(it: Statement<'_>) -> Option<String> {
    let [counter, "+=", "1"] = it.words()[..] else {
        return None;
    };
    let inner = it.nearest_loop()?;
    let outer = inner.nearest_loop()?;
    // Any other may count the whole board.
    let is_of_the_inner_loop =
        inner.starts(&["while", counter]) || axis::of_name(counter) == Some(UnitKind::Column);
    let is_reset = outer.inside().any(|it| it.starts(&[counter, "="]));
    let is_so = is_of_the_inner_loop && !is_reset && declaration(it, counter)?.is_before(outer);
    is_so.then(|| {
        format!(
            "`{counter}` does not start again when the loop of line {} comes round.",
            outer.first_line()
        )
    })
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
    let mut walks = growth
        .around()
        .filter(|block| block.is_loop() && it.is_before(*block));
    // A box takes two loops, but those count to 3.
    let outer = walks.by_ref().skip(1).find(|walk| !walk.has(&["3", "2"]))?;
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
        .filter(|walk| walk.starts(&["for"]) && !it.is_loop())?;
    let counters = made_by(walk);
    let varies = |name: &&str| {
        let changes = |other: Statement<'_>| other.starts(&[name]) || made_by(other).contains(name);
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
    let mut tests = it.words().split(|word| ["&&", "||", "="].contains(word));
    let list = tests.find_map(|test| read_in(test).filter(|_| !test.iter().any(varies)))?;
    // A loop that compares pairs reads both, and only one of them changes.
    let is_half_a_pair = walk
        .inside()
        .any(|other| other != it && read_in(other.words()) == Some(list));
    let is_so = it.has(&["if", "match"]) || it.starts(&["let"]) && !is_half_a_pair;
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
        let changes = |other: Statement<'_>| other.starts(&[name]) || other.holds(&["mut", name]);
        declaration(it, name)
            .is_some_and(|made| made.is_before(walk) && !made.holds(&[name, ":", "&", "mut"]))
            && !walk.inside().any(changes)
    };
    let mut names = it.names();
    names.retain(|name| {
        !["if", "len", "chars", "count", "enumerate", "for", "in"].contains(name)
            && !made_by(it).contains(name)
    });
    let what = match it.words() {
        _ if !names.iter().all(|name| is_fixed(name)) => return None,
        ["if", ..] if it.has(&["len", "9"]) => "test gives the same answer",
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
