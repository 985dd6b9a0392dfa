//! Why a search found no solution, if there is evidence that the student's code is at fault.

use anyhow::Result;
use part1_board::Digit;
use part2_rules::Rules;
use part3_solver::{Replay, Step};
use sudoku_grid::{Cell, Grid, all_cells, fitting_digits};
use sudoku_moves::give_up::{GiveUp, Pattern, controls};

use super::ending::Ending;
use super::follow::{Audience, follow};
use super::interrupt::CtrlC;
use crate::board_from;

/// A right solver needs a tenth of this for a control puzzle.
const MAX_CONTROL_STEPS: u64 = 200_000;
const FAILS_A_CONTROL: &str = "Your search also finds no solution for a puzzle that has one.";

/// What is known about a search that returned no solution.
#[derive(Default)]
pub struct Diagnosis {
    pub give_up: Option<GiveUp>,
    pub advice: Option<String>,
}

/// Keeps a suspicious give-up, and explains it, only if part 2 is shown to be wrong or the search
/// fails on a control puzzle too. A right solver may have had reasons that it did not report.
pub fn confirm(
    puzzle: &Grid,
    mut give_up: Option<GiveUp>,
    steps: u64,
    ctrl_c: &CtrlC,
) -> Result<Diagnosis> {
    if give_up.is_none() && steps > 0 {
        return Ok(Diagnosis::default());
    }
    let mut lines = Vec::new();
    if let Some(refusal) = refusal_by_part2(puzzle, give_up.as_ref()) {
        lines.push(refusal);
        // The pattern would send the student to the solver.
        forget_pattern(&mut give_up);
        lines.extend(give_up.iter().map(GiveUp::to_string));
    } else if let Some(on_control) = failure_on_a_control(ctrl_c)? {
        // The control puzzle may show clearly what this one only hints at.
        let is_clear = |found: &GiveUp| {
            !matches!(
                found.pattern,
                Pattern::Unknown | Pattern::UndoLeavesDigitsOrNoSecondDigit
            )
        };
        let clearer =
            (on_control.give_up.filter(is_clear)).filter(|_| !give_up.iter().any(is_clear));
        if clearer.is_some() {
            forget_pattern(&mut give_up);
        }
        lines.extend(give_up.iter().map(GiveUp::to_string));
        lines.push(match clearer {
            Some(found) => format!("{FAILS_A_CONTROL} {}", found.pattern),
            None if steps == 0 => format!("{FAILS_A_CONTROL} Here it reported no steps."),
            None => FAILS_A_CONTROL.to_owned(),
        });
    } else {
        return Ok(Diagnosis::default());
    }
    let advice = Some(lines.join("\n"));
    Ok(Diagnosis { give_up, advice })
}

fn forget_pattern(give_up: &mut Option<GiveUp>) {
    if let Some(found) = give_up {
        found.pattern = Pattern::Unknown;
    }
}

fn failure_on_a_control(ctrl_c: &CtrlC) -> Result<Option<Diagnosis>> {
    for control in controls() {
        let mut replay = Replay::new(&board_from(&control));
        let nobody = &mut Audience::default();
        match follow(&control, &mut replay, nobody, MAX_CONTROL_STEPS, ctrl_c)? {
            Ending::NoSolution(diagnosis) => return Ok(Some(diagnosis)),
            Ending::Solved => {}
            _ => break,
        }
    }
    Ok(None)
}

/// Asks part 2 about every digit that fits where the search gave up, the skipped ones first.
fn refusal_by_part2(puzzle: &Grid, give_up: Option<&GiveUp>) -> Option<String> {
    let position = give_up.map_or(puzzle, |found| &found.position);
    let skipped = give_up.map(|found| (found.cell, found.digits.clone()));
    let empty_cells = all_cells().filter(|&(row, col)| position.get(row, col) == 0);
    let fitting = empty_cells.map(|cell| (cell, fitting_digits(position, cell)));
    skipped
        .into_iter()
        .chain(fitting)
        .find_map(|(cell, digits)| {
            let mut digits = digits.into_iter().filter_map(Digit::new);
            digits.find_map(|digit| refusal(position, cell, digit))
        })
}

fn refusal(position: &Grid, (row, col): Cell, digit: Digit) -> Option<String> {
    // The solver may not use a function that is still a `todo!`.
    let denies = |ask: &dyn Fn() -> bool| matches!(sudoku_runner::catch(ask), Ok(false));
    let before = board_from(position);
    let mut after = before.clone();
    after.set(row, col, Some(digit));
    let function = if denies(&|| Rules::can_place(&before, row, col, digit)) {
        "can_place"
    } else if denies(&|| Rules::is_valid(&after)) {
        "is_valid"
    } else {
        return None;
    };
    let step = Step::Place { row, col, digit };
    Some(format!(
        "Look at part 2 first: {function}() does not let the search {step}, although that breaks \
         no rule. `cargo course check part2` says more."
    ))
}
