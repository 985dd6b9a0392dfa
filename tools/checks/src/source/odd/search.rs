//! The order of a search: place, call, and only then empty the cell. Record once, and return.

use crate::source::outline::Statement;
use crate::source::solutions;

pub fn out_of_order(it: Statement<'_>) -> Option<String> {
    (it.has(&["set", "if"]) || it.recurses()).then_some(())?;
    let all: Vec<Statement<'_>> = it.function()?.inside().collect();
    let (first_call, call) = (
        all.iter().find(|it| it.recurses())?,
        all.iter().rfind(|it| it.recurses())?,
    );
    let (placement, line) = (all.iter().find(|it| places(it))?, call.first_line());
    let block = it.around().next()?;
    Some(
        if it == *placement && call.is_before(it) && call.nearest_loop().is_some() {
            format!("This puts the digit on the board only after the call of line {line}.")
        } else if it == *call && first_call == call && it.nearest_loop().is_none() {
            let walk = placement.nearest_loop()?.first_line();
            format!(
                "This call is outside the loop of line {walk}, so it does not follow each \
                 placement."
            )
        } else if solutions::are_counted_by(it)
            && it.starts(&["if"])
            && placement.is_before(it)
            && it.is_before(*call)
            && !call.is_in(it)
            && call.nearest_loop() == it.nearest_loop()
            && !all.iter().any(|other| {
                call.is_before(*other) && (other.is_exit() || solutions::are_counted_by(*other))
            })
        {
            format!(
                "This condition comes before the call of line {line}, which may find the \
                 solution. No condition follows that call."
            )
        } else if solutions::are_counted_by(it)
            && it.starts(&["if"])
            && it.nearest_loop().is_none()
            && let Some(walk) = call
                .nearest_loop()
                .filter(|walk| walk.is_before(it) && !walk.inside().any(solutions::are_counted_by))
        {
            format!(
                "This condition comes after the loop of line {}, so it cannot stop that loop.",
                walk.first_line()
            )
        } else if !empties(&it) || all.iter().filter(|it| empties(it)).count() > 1 {
            return None;
        } else if placement.is_before(it) && it.is_before(*call) && call.is_in(block) {
            format!("This empties the cell again before the call of line {line}.")
        } else if block.has(&["if"]) && !call.is_in(block) && block.body().last()?.has(&["return"])
        {
            format!(
                "This runs only if line {} is true, just before the return. No other line empties \
                 the cell.",
                block.first_line()
            )
        } else {
            return None;
        },
    )
}

pub fn records_loosely(it: Statement<'_>) -> Option<String> {
    let (block, function) = (it.around().next()?, it.function()?);
    solutions::are_added_to_by(it).then_some(())?;
    let mut later = function.inside().filter(|other| it.is_before(*other));
    if block == function || block.is_loop() && !block.fits("for _ in") {
        let mut all = it.outline.statements();
        let other = all.find(|&other| other != it && solutions::are_added_to_by(other))?;
        // A scan that returns once it has tried an empty cell gets to its end only on a full board.
        let ends_the_scan = |exit: Statement<'_>| {
            let tries = |block: Statement<'_>| block.inside().any(Statement::recurses);
            exit.starts(&["return"])
                && exit.is_before(it)
                && exit.around().next().is_some_and(tries)
        };
        let line = other.first_line();
        return (!function.inside().any(ends_the_scan)).then(|| {
            format!(
                "This records a board whether it is full or not, and line {line} records one too."
            )
        });
    }
    let next = later.find(|other| !other.is_in(block))?;
    let goes_on = block.starts(&["if"])
        && !next.starts(&["else"])
        && !next.has(&["=>"])
        && !next.is_exit()
        && !block.inside().any(Statement::is_exit);
    let searches = function
        .inside()
        .any(|other| it.is_before(other) && other.has(&["set", "mut"]));
    (goes_on && searches).then(|| {
        "No return follows this, so the code below runs for the same board too.".to_owned()
    })
}

/// A report that can run without the placement. A search that does not recurse undoes in a later round.
pub fn reports_elsewhere(it: Statement<'_>) -> Option<String> {
    (it.holds(&["Step", "::"]) && it.function()?.inside().any(Statement::recurses)).then_some(())?;
    let [placement] = it.function()?.inside().filter(places).collect::<Vec<_>>()[..] else {
        return None;
    };
    let line = placement.first_line();
    let is_apart = placement.nearest_loop().is_some() && !it.is_in(placement.around().next()?);
    is_apart.then(|| {
        format!(
            "This is outside the block of line {line}, so it does not run once for each placement."
        )
    })
}

/// The limit is the number that a search hands down unchanged.
pub fn limits_another_list(it: Statement<'_>) -> Option<String> {
    let [.., list, ".", "len", "(", ")", ">=" | ">" | "==", limit] = *it.words() else {
        return None;
    };
    let function = it
        .function()
        .filter(|head| head.holds(&[limit, ":", "usize"]))?;
    let is_handed_down = |call: Statement<'_>| {
        call.recurses() && [",", ")"].iter().any(|end| call.holds(&[",", limit, end]))
    };
    let is_so = function.fits("Vec < SudokuBoard")
        && function.inside().any(is_handed_down)
        && !solutions::are_counted_by(it);
    is_so.then(|| {
        format!(
            "This compares `{limit}` with the length of `{list}`, which is not the list of \
             solutions."
        )
    })
}

fn places(it: &Statement<'_>) -> bool {
    it.has(&["set"]) && it.fits(". set ( ~ Some (")
}

fn empties(it: &Statement<'_>) -> bool {
    it.has(&["set"]) && it.fits(". set ( ~ None )")
}
