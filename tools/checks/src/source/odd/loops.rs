//! What ends a loop, and how its counter moves.

use sudoku_grid::UnitKind;

use crate::source::outline::Statement;
use crate::source::variables::{assigns, declaration};
use crate::source::{axis, solutions};

const CUTS: [&str; 5] = ["skip", "take", "take_while", "skip_while", "map_while"];

/// Something that keeps a walk from getting to its end, for no reason that shows.
pub fn cut_short(it: Statement<'_>) -> Option<String> {
    let is_called = |cut: &&str| it.holds(&[".", cut, "("]) && !it.holds(&[cut, "(", ")"]);
    if let Some(cut) = CUTS.into_iter().find(is_called) {
        let has_a_reason = it.has(&["args", "args_os", "+"])
            || it.has(&["limit"]) && !it.fits("for ( _ , _ , _ )");
        return (!has_a_reason).then(|| format!("`{cut}` leaves items out."));
    }
    if it.fits("0 .. 9 ) . zip ( 0 .. 9") {
        return Some(
            "`zip` pairs 0 with 0, 1 with 1, and so on. It does not give every pair.".to_owned(),
        );
    }
    let leaves = |it: &Statement<'_>| it.starts(&["return"]) || it.starts(&["break"]);
    if it.starts(&["return"])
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
        && block
            .earlier_branches()
            .iter()
            .all(|branch| branch.body().last().is_some_and(leaves));
    let line = walk.first_line();
    let may_skip_it = walk
        .inside()
        .any(|other| other.is_before(it) && other.has(&["continue"]));
    if may_skip_it && (block == walk || all_branches_leave) {
        return None;
    } else if block == walk || all_branches_leave && block.around().next() == Some(walk) {
        return Some(format!(
            "The loop of line {line} never gets past its first round."
        ));
    } else if all_branches_leave && !block.around().any(finds_an_empty_cell) {
        return Some(format!(
            "Both the `if` and this `else` leave the loop of line {line}, so only one item is \
             ever tested."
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

fn finds_an_empty_cell(test: Statement<'_>) -> bool {
    test.has(&["is_none", "None"]) && !test.has(&["!", "!="])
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
    let inner = it
        .inside()
        .find(|step| assigns(*step, counter) && step.nearest_loop() != Some(it));
    is_so.then(|| match inner {
        Some(step) => format!(
            "`{counter}` moves on only at line {}, which is in the inner loop.",
            step.first_line()
        ),
        None => format!("`{counter}` has to move on, but does not in every round."),
    })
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
