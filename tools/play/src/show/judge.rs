//! Turns the end of a search into a verdict. Every sentence here states something that was seen.

use anyhow::Result;
use part1_board::Digit;
use part2_rules::Rules;
use sudoku_grid::{Grid, all_cells, fitting_digits, repeats};
use sudoku_moves::{Fault, FaultKind, Move, Replay};
use sudoku_words::counted;

use super::follow::{Audience, Ending, SILENCE_ALLOWED, follow};
use super::interrupt::CtrlC;
use super::verdict::{Kind, Verdict, sentence};
use super::wire::{Answer, LIMIT, STEPS_SENT_SINGLY};
use crate::convert::board_from;

/// Puzzles with one solution. Right solvers finish them in a tenth of `MAX_CONTROL_STEPS`.
const CONTROLS: [&str; 2] = [
    "37........8.3.6.7.....253.1.3.94...774......3.......6565.8.....89..345.6....59.48",
    "...54.9.8..96231.....8.1..6..13.9.7.9...7.2.3.73..481..9.....4.....326....4.....1",
];
const MAX_CONTROL_STEPS: u64 = 200_000;

pub fn judge(ending: Ending, replay: &Replay, ctrl_c: &CtrlC) -> Result<Verdict> {
    let steps = counted(replay.tally().steps(), "step");
    let may_have_lost_steps = replay.tally().steps() >= STEPS_SENT_SINGLY;
    let lost = may_have_lost_steps.then(|| "Its last thousand steps or so may be missing.".into());
    let (headline, detail) = match ending {
        Ending::Returned(answer) => return judge_answer(&answer, replay, ctrl_c),
        Ending::Fault(fault) => return Ok(at_fault(fault)),
        Ending::Interrupted => {
            let headline = format!("Interrupted after {}.", work(replay));
            return Ok(Verdict::new(Kind::Interrupted, headline));
        }
        Ending::Panicked(message) => (format!("broke off after {steps}"), Some(message)),
        Ending::Overflowed => (format!("overflowed its stack after {steps}"), lost),
        Ending::Exited(how) => (format!("ended the program after {steps} ({how})"), lost),
        Ending::Silent => {
            let silence = counted(SILENCE_ALLOWED.as_secs(), "second");
            let headline = format!("was stopped after {steps}: it reported none for {silence}");
            (headline, lost)
        }
        Ending::TooLong => (
            format!("was stopped, unfinished, after {steps}"),
            Some("A higher --max-steps lets it go on.".into()),
        ),
    };
    let mut verdict = Verdict::new(Kind::Wrong, format!("The search {headline}."));
    verdict.details.extend(detail);
    Ok(with_clue(verdict, replay.clue()))
}

fn judge_answer(answer: &Answer, replay: &Replay, ctrl_c: &CtrlC) -> Result<Verdict> {
    let Some(first) = answer.first else {
        return judge_no_solution(replay, ctrl_c);
    };
    let verdict = if let Some(fault) = replay.fault() {
        at_fault(fault.clone())
    } else if first.givens() < 81 || !repeats(&first).is_empty() {
        let headline = "search() returned a board that is not solved.".to_owned();
        with_clue(Verdict::new(Kind::Wrong, headline), replay.clue())
    } else if answer.boards > LIMIT {
        let boards = answer.boards;
        let headline = format!("search() returned {boards} boards, but its limit was {LIMIT}.");
        Verdict::new(Kind::Wrong, headline)
    } else {
        Verdict {
            solution: Some(first),
            ..Verdict::new(Kind::Solved, format!("Solved in {}.", work(replay)))
        }
    };
    Ok(verdict)
}

/// This program has no solver but the student's, so it does not know whether there is a solution.
/// A right search may also skip digits for reasons that it does not report. So a clue is shown only
/// if part 2 is seen to be wrong, or if the search fails on a control puzzle too.
fn judge_no_solution(replay: &Replay, ctrl_c: &CtrlC) -> Result<Verdict> {
    let clue = replay.clue();
    let lost = clue.clone().filter(|it| it.kind == FaultKind::SolutionLost);
    if let Some(fault) = lost {
        let is_rejected = denies(|| Rules::is_solved(&board_from(&fault.position)));
        let mut verdict = at_fault(fault);
        let rejection = "is_solved() returns false for that board.";
        verdict
            .details
            .extend(is_rejected.then(|| rejection.into()));
        return Ok(verdict);
    }
    if let Some(fault) = replay.fault() {
        return Ok(at_fault(fault.clone()));
    }
    let verdict = Verdict::new(
        Kind::NoSolution,
        format!("No solution found in {}.", work(replay)),
    );
    if clue.is_none() && replay.tally().steps() > 0 {
        return Ok(verdict);
    }
    let position = clue.as_ref().map_or(replay.puzzle(), |it| &it.position);
    let evidence = match refusal_by_part2(position) {
        Some(refusal) => refusal,
        None if fails_a_control(ctrl_c)? => {
            "The search also finds no solution for a puzzle that is known to have one.".to_owned()
        }
        None => return Ok(verdict),
    };
    let mut verdict = with_clue(verdict, clue);
    verdict.details.push(evidence);
    Ok(verdict)
}

fn at_fault(fault: Fault) -> Verdict {
    let headline = format!("Something is wrong: {fault}.");
    Verdict {
        fault: Some(fault),
        ..Verdict::new(Kind::Wrong, headline)
    }
}

fn with_clue(mut verdict: Verdict, clue: Option<Fault>) -> Verdict {
    verdict.details.extend(clue.as_ref().map(sentence));
    verdict.fault = clue;
    verdict
}

fn work(replay: &Replay) -> String {
    let tally = replay.tally();
    format!(
        "{}: {}, {}, greatest depth {}",
        counted(tally.steps(), "step"),
        counted(tally.placements, "placement"),
        counted(tally.undos, "undo"),
        tally.greatest_depth
    )
}

fn fails_a_control(ctrl_c: &CtrlC) -> Result<bool> {
    for control in CONTROLS {
        let (replay, nobody) = (
            &mut Replay::new(&control.parse()?),
            &mut Audience::default(),
        );
        match follow(replay, nobody, MAX_CONTROL_STEPS, ctrl_c)? {
            Ending::Returned(answer) if answer.boards == 0 => return Ok(true),
            Ending::Returned(_) => {}
            _ => break,
        }
    }
    Ok(false)
}

/// Asks part 2 about every digit that fits in a valid position.
fn refusal_by_part2(position: &Grid) -> Option<String> {
    if !repeats(position).is_empty() {
        return None;
    }
    for cell @ (row, col) in all_cells().filter(|&(row, col)| position.get(row, col) == 0) {
        for digit in fitting_digits(position, cell) {
            let (mut after, asked) = (*position, Digit::new(digit)?);
            after.set(row, col, digit);
            let function = if denies(|| Rules::can_place(&board_from(position), row, col, asked)) {
                "can_place"
            } else if denies(|| Rules::is_valid(&board_from(&after))) {
                "is_valid"
            } else {
                continue;
            };
            return Some(format!(
                "{function}() does not let the search {}, although that breaks no rule. \
                 `cargo course check part2` says more.",
                Move::Place(cell, digit)
            ));
        }
    }
    None
}

/// A function that is still a `todo!` denies nothing: the solver may not use it.
fn denies(ask: impl FnOnce() -> bool) -> bool {
    matches!(sudoku_runner::catch(ask), Ok(false))
}
