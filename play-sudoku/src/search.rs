//! Runs the search for two solutions, and hands over the first as soon as its steps have built it.
//! Ruling out a second can take a plain solver far longer than finding the first.

use std::time::{Duration, Instant};

use anyhow::Result;
use part1_board::SudokuBoard;
use part2_rules::Rules;
use part3_solver::{Step, search};
use sudoku_formats::Grid;

use crate::grids::{board_from, grid_from};
use crate::stats::Stats;
use crate::unfinished::PartFailed;

/// How long the search for a second solution may run in silence.
const PATIENCE: Duration = Duration::from_secs(1);

/// What happens in a search, in this order.
pub enum Event<'a> {
    /// The search for a first solution is over, with or without one.
    Searched(Option<&'a SudokuBoard>, &'a Stats),
    /// The search for a second is taking long.
    StillSearching,
}

/// Returns the solutions that the search found: none, one or two.
pub fn search_for_two(
    board: &SudokuBoard,
    mut on_event: impl FnMut(Event<'_>) -> Result<()>,
) -> Result<Vec<SudokuBoard>> {
    let puzzle = grid_from(board);
    let mut position = puzzle;
    let mut stats = Stats::start();
    let mut first: Option<(SudokuBoard, Instant)> = None;
    let mut has_said_why = false;
    let mut reported = Ok(());

    let mut solutions = search(board, 2, &mut |step| match &first {
        None => {
            stats.count(step);
            follow(&mut position, step);
            if solves(&position, &puzzle) {
                let solution = board_from(&position);
                reported = on_event(Event::Searched(Some(&solution), &stats));
                first = Some((solution, Instant::now()));
            }
        }
        Some((_, since)) if !has_said_why && reported.is_ok() && since.elapsed() > PATIENCE => {
            has_said_why = true;
            reported = on_event(Event::StillSearching);
        }
        Some(_) => {}
    });
    reported?;

    if !solutions
        .iter()
        .all(|found| solves(&grid_from(found), &puzzle))
    {
        return Err(PartFailed::wrong_solution().into());
    }
    match (first, solutions.first_mut()) {
        (Some(_), None) => return Err(PartFailed::lost_solution().into()),
        (Some((shown, _)), Some(returned)) => *returned = shown,
        // A solver that reports no steps yet shows its solution only by returning it.
        (None, returned) => on_event(Event::Searched(returned.as_deref(), &stats))?,
    }
    Ok(solutions)
}

pub fn follow(position: &mut Grid, step: Step) {
    let (row, col, digit) = match step {
        Step::Place { row, col, digit } => (row, col, digit.get()),
        Step::Undo { row, col } => (row, col, 0),
    };
    if row < 9 && col < 9 {
        position.set(row, col, digit);
    }
}

pub fn solves(position: &Grid, puzzle: &Grid) -> bool {
    let mut cells = puzzle.cells().iter().zip(position.cells());
    !position.cells().contains(&0)
        && cells.all(|(&given, &digit)| given == 0 || given == digit)
        && Rules::is_solved(&board_from(position))
}
