//! `can_place`: which cells does it look at?

use sudoku_grid::{Cell, Grid, UnitKind, all_cells, are_peers};

use super::{Finding, Work, describe, units};
use crate::only;

type CanPlace = fn(&Grid, Cell, u8) -> bool;

pub fn examine(work: &Work) -> Option<Finding> {
    let can_place = work.rules.as_ref()?.can_place;
    let is_affected = |kind: UnitKind| {
        let (cell, holder) = ((1, 4), [(1, 8), (8, 4), (0, 3)][kind as usize]);
        can_place(&only(5, &[holder]), cell, 5) && can_place(&Grid::EMPTY, cell, 5)
    };
    if let Some(finding) = units::examine(work, &is_affected) {
        return Some(finding.of("can_place"));
    }
    let text = wrong_question(can_place)
        .or_else(|| wrong_cells(can_place))
        .or_else(|| distractions(can_place))?;
    Some(Finding::new(text).of("can_place"))
}

fn wrong_question(can_place: CanPlace) -> Option<String> {
    let (cell, peer) = ((0, 0), [(0, 1)]);
    Some(if !can_place(&Grid::EMPTY, cell, 5) {
        match can_place(&only(5, &[(0, 1), (1, 0), (1, 1)]), cell, 5) {
            true => "can_place has its answers the wrong way round. It should be true when no peer holds the digit.",
            false if can_place(&only(5, &all_cells().collect::<Vec<_>>()), cell, 5) => "can_place says no when a peer does not hold the digit. That comparison is the wrong way round.",
            false => "can_place says no even on an empty board. When no peer holds the digit, it must end with true.",
        }
        .to_owned()
    } else if !can_place(&only(6, &peer), cell, 5) {
        "can_place says no when a peer holds any digit at all. Only the same digit matters."
            .to_owned()
    } else {
        let digits =
            describe::only_some_digits(|digit| can_place(&only(digit, &peer), cell, digit))?;
        format!("can_place never sees {digits} in a peer.")
    })
}

fn wrong_cells(can_place: CanPlace) -> Option<String> {
    // For each cell that is asked about, the cells whose digit forbids it.
    let mut looks_at = vec![Vec::new(); 81];
    for holder in all_cells() {
        let board = only(5, &[holder]);
        for (at, cell) in all_cells().enumerate() {
            if !can_place(&board, cell, 5) {
                looks_at[at].push(holder);
            }
        }
    }
    // The cell's own digit is a matter of its own.
    let is_so = |rule: &dyn Fn(Cell, Cell) -> bool| {
        all_cells().zip(&looks_at).all(|(cell, seen)| {
            let expected = all_cells().filter(|&other| other != cell && rule(cell, other));
            expected.eq(seen.iter().copied().filter(|&other| other != cell))
        })
    };
    if is_so(&are_peers) {
        let text = "can_place counts the cell itself. Only other cells can forbid a digit, so skip \
                    the one whose row and column both match.";
        return (!can_place(&only(5, &[(4, 4)]), (4, 4), 5)).then(|| text.to_owned());
    }
    if all_cells()
        .zip(&looks_at)
        .all(|(cell, seen)| seen == &[cell])
    {
        return Some("can_place looks only at the cell itself, which is the one cell to skip. That test is the wrong way round.".to_owned());
    }
    if all_cells()
        .zip(&looks_at)
        .all(|(_, seen)| (1..=3).contains(&seen.len()))
    {
        return Some("can_place answers after the first cell that it looks at. Return false at a peer with the digit, but return true only after all the loops.".to_owned());
    }
    let shares = |kind: UnitKind, a, b| kind.of(a) == kind.of(b);
    let in_line = |a: Cell, b: Cell| a.0 == b.0 || a.1 == b.1;
    let in_square = |(top, left): Cell, b: Cell| {
        (top..top + 3).contains(&b.0) && (left..left + 3).contains(&b.1)
    };
    type Rule<'a> = &'a dyn Fn(Cell, Cell) -> bool;
    let near_misses: [(Rule, &str); 14] = [
        (
            &|a, b| b.0 == a.0 || b.1 == a.0 || shares(UnitKind::Box, a, b),
            "can_place uses the row's number for the column too: for (1, 7), it looks down column 1.",
        ),
        (
            &|a, b| b.0 == a.1 || b.1 == a.1 || shares(UnitKind::Box, a, b),
            "can_place uses the column's number for the row too: for (1, 7), it looks along row 7.",
        ),
        (
            &|a, b| b.0 == a.1 || b.1 == a.0 || shares(UnitKind::Box, a, b),
            "can_place looks in the right box, but has row and column swapped: for (1, 7), it looks along row 7 and down column 1.",
        ),
        (
            &|a, b| are_peers(a, b) && b < a,
            "can_place stops walking a unit when it comes to the cell itself. Skip that one cell, and carry on: `continue`, not `break`.",
        ),
        (
            &|a, b| a.0 == b.0 && b.1 < a.1,
            "can_place answers as soon as it comes to the cell itself. Skip that one cell, and carry on.",
        ),
        (&|_, _| false, "can_place says yes whatever the peers hold."),
        (
            &in_line,
            "can_place checks the row and the column, but not the box.",
        ),
        (
            &|a, b| a.0 == b.0 || shares(UnitKind::Box, a, b),
            "can_place checks the row and the box, but not the column.",
        ),
        (
            &|a, b| a.1 == b.1 || shares(UnitKind::Box, a, b),
            "can_place checks the column and the box, but not the row.",
        ),
        (
            &|a, b| are_peers(a, b) && !in_line(a, b),
            "can_place skips every cell whose row or column matches. Skip a cell only if both match: `r != row && c != col` is not the same as `(r, c) != (row, col)`.",
        ),
        (
            &|a, b| are_peers((a.1, a.0), b) || (a.1, a.0) == b,
            "can_place has row and column swapped.",
        ),
        (
            &|a, b| in_line(a, b) || shares(UnitKind::Box, (a.1, a.0), b),
            "can_place looks in the wrong box: band and stack are swapped, either where it works out the box's number, or where a box's cells are listed. Boxes are numbered in reading order, so (0, 3) is in Unit::Box(1).",
        ),
        (
            &|a, b| in_line(a, b) || in_square((a.0 / 3, a.1 / 3), b),
            "can_place looks at the wrong square for the box. It starts at row 0, 1 or 2, where a box starts at row 0, 3 or 6; likewise for the column.",
        ),
        (
            &|a, b| in_line(a, b) || UnitKind::Box.of(b) == a.0 / 3 + a.1 / 3,
            "can_place looks in the wrong box: it adds the band and the stack, but each band holds three boxes.",
        ),
    ];
    if let Some((_, text)) = near_misses.iter().find(|(rule, _)| is_so(rule)) {
        return Some((*text).to_owned());
    }

    let its_box = |seen: &[Cell]| {
        (0..9).find(|&index| {
            UnitKind::Box
                .cells(index)
                .iter()
                .all(|cell| seen.contains(cell))
        })
    };
    for (cell, seen) in all_cells().zip(&looks_at) {
        let (with_itself, right) = ([seen, &[cell][..]].concat(), UnitKind::Box.of(cell));
        if let Some(index) = its_box(&with_itself).filter(|&index| {
            index != right
                && !UnitKind::Box
                    .cells(right)
                    .iter()
                    .all(|cell| with_itself.contains(cell))
        }) {
            return Some(format!(
                "can_place works out the wrong box for a cell. For {cell:?} it looks in Unit::Box({index}), but that cell is in Unit::Box({right})."
            ));
        }
    }
    if is_so(&|a, b| a.0 == b.0) {
        return Some(
            "can_place checks the row, and answers before it has looked at the column or the box."
                .to_owned(),
        );
    }

    let wrong_in = |(cell, seen): (Cell, &Vec<Cell>)| -> Vec<Cell> {
        all_cells()
            .filter(|&other| other != cell && are_peers(cell, other) != seen.contains(&other))
            .collect()
    };
    let (cell, seen) = all_cells()
        .zip(&looks_at)
        .max_by_key(|&asked| wrong_in(asked).len())?;
    let (missed, surplus): (Vec<Cell>, Vec<Cell>) = wrong_in((cell, seen))
        .into_iter()
        .partition(|&other| are_peers(cell, other));
    let is_missed = |kind: &UnitKind| {
        let has_only_this = |&other: &Cell| {
            UnitKind::ALL
                .iter()
                .all(|&its| shares(its, cell, other) == (its == *kind))
        };
        missed.iter().any(has_only_this)
    };
    let units = describe::list(
        UnitKind::ALL
            .into_iter()
            .filter(is_missed)
            .map(UnitKind::name),
    );
    let misses = (!units.is_empty()).then(|| format!("misses cells of its {units}"));
    let strays = (!surplus.is_empty()).then(|| "looks at cells that are not its peers".to_owned());
    let faults = describe::list(misses.iter().chain(&strays));
    let faults = if faults.is_empty() {
        "misses some peers"
    } else {
        &faults
    };
    Some(format!(
        "For {cell:?}, can_place {faults}. It looks at the cells marked x:\n\n{}",
        describe::map(seen)
    ))
}

fn distractions(can_place: CanPlace) -> Option<String> {
    let text = if !can_place(&only(6, &[(4, 4)]), (4, 4), 5) {
        "can_place says no whenever the cell is filled. What the cell itself holds makes no difference."
    } else if can_place(&only(5, &[(0, 4), (4, 4)]), (4, 4), 5) {
        "can_place says yes when the cell already holds the digit, even if a peer holds it too."
    } else if !can_place(&only(6, &[(0, 0), (0, 1)]), (4, 4), 5) {
        "can_place says no when the board has a conflict somewhere else. Only the cell's own peers \
         count, so is_valid cannot answer this question."
    } else {
        return None;
    };
    Some(text.to_owned())
}
