//! Looks through the moves of a failed search, all of which could be made on the board.

use sudoku_grid::{Cell, Grid, UnitKind, all_cells, are_peers, fitting_digits, repeats};

use crate::fault::{Fault, FaultKind};
use crate::moves::Move;

/// The first placement that breaks a rule and is not taken back at once. Some right solvers place
/// any digit, and look for a clash afterwards.
pub fn first_clash(puzzle: &Grid, moves: &[Move]) -> Option<Fault> {
    let mut position = *puzzle;
    for (step_number, pair) in (1..).zip(moves.windows(2)) {
        let cell @ (row, col) = pair[0].cell();
        position.set(row, col, pair[0].digit());
        if let [Move::Place(_, digit), Move::Place(..)] = *pair
            && !fitting_digits(&position, cell).contains(&digit)
        {
            let holds_it = |&peer: &Cell| position.get(peer.0, peer.1) == digit;
            let peer = (all_cells().filter(holds_it)).find(|&peer| are_peers(cell, peer))?;
            return Some(Fault {
                step_number,
                position,
                kind: FaultKind::WentOnFromAClash { cell, peer },
            });
        }
    }
    None
}

/// A position that the search left while it could still have led to a solution. `is_whole` says
/// that the search ended after these moves.
///
/// It is the first in which the search had tried a digit, since only then do the moves show which
/// cell it gave up on. Failing that, it is the first of all.
pub fn give_up(puzzle: &Grid, moves: &[Move], is_whole: bool) -> Option<Fault> {
    let mut position = *puzzle;
    // What has been tried from the puzzle, and from each placement on the board.
    let mut levels: Vec<Vec<Move>> = vec![Vec::new()];
    let mut turned_back = None;
    // At its end, a search leaves the puzzle itself.
    let end = (is_whole && !moves.is_empty()).then_some(None);
    for (step_number, next) in (0..).zip(moves.iter().copied().map(Some).chain(end)) {
        if let Some(step @ Move::Place(..)) = next {
            levels.last_mut()?.push(step);
            levels.push(Vec::new());
        } else {
            let tried = levels.pop()?;
            let is_wanted = !tried.is_empty() || turned_back.is_none();
            if is_wanted && !is_dead_end(&position, &tried) {
                let fault = Fault {
                    step_number,
                    position,
                    kind: how_it_left(&position, &tried),
                };
                if !tried.is_empty() {
                    return Some(fault);
                }
                turned_back = Some(fault);
            }
        }
        if let Some(step) = next {
            position.set(step.cell().0, step.cell().1, step.digit());
        }
    }
    turned_back
}

fn how_it_left(position: &Grid, tried: &[Move]) -> FaultKind {
    let Some(cell) = tried.last().map(|step| step.cell()) else {
        return FaultKind::TurnedBack;
    };
    let in_cell = tried.iter().filter(|step| step.cell() == cell);
    FaultKind::GaveUpOnACell {
        cell,
        tried: in_cell.map(|step| step.digit()).collect(),
        untried: untried(position, cell, tried),
    }
}

fn untried(position: &Grid, cell: Cell, tried: &[Move]) -> Vec<u8> {
    let mut digits = fitting_digits(position, cell);
    digits.retain(|&digit| !tried.contains(&Move::Place(cell, digit)));
    digits
}

/// Whether there is plainly nothing more to find from a position, once these placements are done.
fn is_dead_end(position: &Grid, tried: &[Move]) -> bool {
    let is_used_up = |cell| untried(position, cell, tried).is_empty();
    if position.givens() == 81 || tried.last().is_some_and(|step| is_used_up(step.cell())) {
        return true;
    }
    let mut has_a_place = [[[false; 9]; 9]; 3];
    for cell in all_cells() {
        let digits = match position.get(cell.0, cell.1) {
            0 => untried(position, cell, tried),
            digit => vec![digit],
        };
        if digits.is_empty() {
            return true;
        }
        for digit in digits {
            for kind in UnitKind::ALL {
                has_a_place[kind as usize][kind.of(cell)][usize::from(digit) - 1] = true;
            }
        }
    }
    has_a_place != [[[true; 9]; 9]; 3] || !repeats(position).is_empty()
}
