//! What right code seldom does, in any function.
//!
//! A remark says only what its statement does. That is true even where the statement is right.

mod cells;
mod conditions;
mod loops;
mod ranges;
mod rounds;
mod search;
mod storage;
#[cfg(test)]
mod tests;
mod values;

use super::outline::Statement;

const CHECKS: &[fn(Statement<'_>) -> Option<String>] = &[
    storage::hides,
    values::swapped_arguments,
    ranges::unusual,
    ranges::of_a_list,
    ranges::starts_at_the_outer_counter,
    cells::not_row_then_column,
    cells::mixed_axes,
    cells::turned_round,
    cells::set_the_other_way,
    cells::skips_its_whole_unit,
    loops::cut_short,
    rounds::forgets,
    loops::stuck_counter,
    loops::runs_on,
    rounds::carries_over,
    rounds::reads_one_item,
    values::drops_an_answer,
    values::changes_a_copy,
    storage::never_read,
    values::one_answer,
    storage::never_changes,
    values::wasted,
    storage::pasted,
    conditions::same_twice,
    conditions::foregone,
    conditions::misses_the_limit,
    conditions::asks_too_late,
    search::out_of_order,
    search::records_loosely,
    search::reports_elsewhere,
    search::limits_another_list,
    rounds::ignores_its_loop,
    conditions::waits_for_itself,
    storage::overwrites,
    storage::unused,
];

pub fn remark(it: Statement<'_>) -> Option<String> {
    CHECKS.iter().find_map(|check| check(it))
}
