//! Which cells does `can_place` look at?

use sudoku_grid::{Cell, Grid, UnitKind, all_cells, are_peers};

use super::can_place::{CanPlace, DECIDES};
use super::{Finding, describe};
use crate::only;
use crate::source::Role::*;

/// For each cell that is asked about, the cells whose digit forbids it.
pub fn looks_at(can_place: &dyn Fn(&Grid, Cell, u8) -> bool) -> Vec<Vec<Cell>> {
    let mut looks_at = vec![Vec::new(); 81];
    for holder in all_cells() {
        let board = only(5, &[holder]);
        for (at, cell) in all_cells().enumerate() {
            if !can_place(&board, cell, 5) {
                looks_at[at].push(holder);
            }
        }
    }
    looks_at
}

pub fn wrong_box(looks_at: &[Vec<Cell>]) -> Option<Finding> {
    let boxes: Vec<Vec<Cell>> = (0..9).map(|index| UnitKind::Box.cells(index)).collect();
    all_cells().zip(looks_at).find_map(|(cell, seen)| {
        let is_walked = |index: usize| {
            boxes[index]
                .iter()
                .all(|it| *it == cell || seen.contains(it))
        };
        let right = UnitKind::Box.of(cell);
        let index = (0..9).find(|&index| !is_walked(right) && is_walked(index))?;
        let text = format!(
            "can_place works out the wrong box for a cell. For {cell:?} it looks in \
             Unit::Box({index}), but that cell is in Unit::Box({right})."
        );
        Some(
            Finding::new(text, &[Sum, Text(&["Unit::Box"]), Origin, Guard, Loop])
                .about(UnitKind::Box),
        )
    })
}

pub fn wrong_cells(can_place: CanPlace) -> Option<Finding> {
    let looks_at = looks_at(&can_place);
    let near_miss = near_miss(can_place, &looks_at)
        .map(|text| Finding::new(text, &[Any, Test, Store, Sum, Loop]));
    near_miss
        .or_else(|| wrong_box(&looks_at))
        .or_else(|| by_kind(can_place, &looks_at))
}

fn near_miss(can_place: CanPlace, looks_at: &[Vec<Cell>]) -> Option<String> {
    // The cell's own digit is a matter of its own.
    let is_so = |rule: &dyn Fn(Cell, Cell) -> bool| {
        all_cells().zip(looks_at).all(|(cell, seen)| {
            let expected = all_cells().filter(|&other| other != cell && rule(cell, other));
            expected.eq(seen.iter().copied().filter(|&other| other != cell))
        })
    };
    if is_so(&are_peers) {
        let text = "can_place counts the cell itself. Only other cells can forbid a digit, so \
                    each of the three walks must skip the one whose row and column both match.";
        let minds = |digit| !can_place(&only(digit, &[(4, 4)]), (4, 4), 5);
        return (minds(5) && !minds(6)).then(|| text.to_owned());
    }
    if all_cells()
        .zip(looks_at)
        .all(|(cell, seen)| seen == &[cell])
    {
        return Some(
            "can_place looks only at the cell itself, and at no peer. Either it reads (row, col) \
             where it should read the peer, or its condition for skipping the cell is the wrong \
             way round."
                .to_owned(),
        );
    }
    if all_cells()
        .zip(looks_at)
        .all(|(_, seen)| (1..=3).contains(&seen.len()))
    {
        return Some(
            "can_place goes by only one peer of a unit. Either it answers after the first, or \
             each peer's answer replaces the one before. Return false at a peer with the digit, \
             but return true only after all the loops."
                .to_owned(),
        );
    }
    let shares = |kind: UnitKind, a, b| kind.of(a) == kind.of(b);
    let in_line = |a: Cell, b: Cell| a.0 == b.0 || a.1 == b.1;
    let in_square = |(top, left): Cell, b: Cell| {
        (top..top + 3).contains(&b.0) && (left..left + 3).contains(&b.1)
    };
    type Rule<'a> = &'a dyn Fn(Cell, Cell) -> bool;
    let near_misses: [(Rule, &str); 11] = [
        (
            &|a, b| b.0 == a.0 || b.1 == a.0 || shares(UnitKind::Box, a, b),
            "can_place uses the row's number for the column too: for (1, 7), it looks down column \
             1.",
        ),
        (
            &|a, b| b.0 == a.1 || b.1 == a.1 || shares(UnitKind::Box, a, b),
            "can_place uses the column's number for the row too: for (1, 7), it looks along row 7.",
        ),
        (
            &|a, b| b.0 == a.1 || b.1 == a.0 || shares(UnitKind::Box, a, b),
            "can_place looks in the right box, but has row and column swapped: for (1, 7), it \
             looks along row 7 and down column 1.",
        ),
        (
            &|a, b| are_peers(a, b) && b < a,
            "can_place stops walking a unit when it comes to the cell itself. Skip that one cell, \
             and carry on: `continue`, not `break`.",
        ),
        (
            &|a, b| a.0 == b.0 && b.1 < a.1,
            "can_place answers as soon as it comes to the cell itself. Skip that one cell, and \
             carry on.",
        ),
        (
            &|_, _| false,
            "can_place says yes when a peer holds the digit, whichever peer that is. So follow \
             such a peer. It must not be skipped as the cell itself, its condition must be true, \
             and that must lead to false.",
        ),
        (
            &|a, b| are_peers(a, b) && !in_line(a, b),
            "can_place skips every cell whose row or column matches. Skip a cell only if both \
             match: `r != row && c != col` is not the same as `(r, c) != (row, col)`.",
        ),
        (
            &|a, b| are_peers((a.1, a.0), b) || (a.1, a.0) == b,
            "can_place has row and column swapped.",
        ),
        (
            &|a, b| in_line(a, b) || shares(UnitKind::Box, (a.1, a.0), b),
            "can_place looks in the wrong box: band and stack are swapped, either where it works \
             out the box's number, or where a box's cells are listed. Boxes are numbered in \
             reading order, so (0, 3) is in Unit::Box(1).",
        ),
        (
            &|a, b| in_line(a, b) || in_square((a.0 / 3, a.1 / 3), b),
            "can_place looks at the wrong square for the box. It starts at row 0, 1 or 2, where a \
             box starts at row 0, 3 or 6; likewise for the column.",
        ),
        (
            &|a, b| in_line(a, b) || UnitKind::Box.of(b) == a.0 / 3 + a.1 / 3,
            "can_place looks in the wrong box: it adds the band and the stack, but each band \
             holds three boxes.",
        ),
    ];
    let (_, text) = near_misses.iter().find(|(rule, _)| is_so(rule))?;
    Some((*text).to_owned())
}

/// Which unit's walk is wrong, and what the peers that it misses have in common.
fn by_kind(can_place: CanPlace, looks_at: &[Vec<Cell>]) -> Option<Finding> {
    // A cell that is asked about, and a peer of it.
    type Pair = (Cell, Cell);
    let mut pairs: [[Vec<Pair>; 2]; 3] = Default::default();
    let mut strays = Vec::new();
    for (cell, seen) in all_cells().zip(looks_at) {
        strays.extend(
            seen.iter()
                .filter(|&&it| it != cell && !are_peers(cell, it))
                .map(|&it| (cell, it)),
        );
        for other in all_cells().filter(|&other| are_peers(cell, other)) {
            let mut shared = UnitKind::ALL
                .into_iter()
                .filter(|kind| kind.of(cell) == kind.of(other));
            if let (Some(kind), None) = (shared.next(), shared.next()) {
                pairs[kind as usize][usize::from(seen.contains(&other))].push((cell, other));
            }
        }
    }
    let kinds = |is_so: &dyn Fn(&[Vec<Pair>; 2]) -> bool| -> Vec<UnitKind> {
        UnitKind::ALL
            .into_iter()
            .filter(|&kind| is_so(&pairs[kind as usize]))
            .collect()
    };
    let names = |kinds: &[UnitKind]| {
        describe::list(kinds.iter().map(|kind| format!("the {}", kind.name())))
    };
    let (faulty, sound) = (
        kinds(&|[missed, _]| !missed.is_empty()),
        kinds(&|[missed, _]| missed.is_empty()),
    );
    if faulty.is_empty() && strays.is_empty() {
        return None;
    }
    let finding = |text: String, roles| {
        let finding = Finding::new(text, roles);
        Some(match faulty[..] {
            [only] => finding.about(only),
            _ => finding,
        })
    };
    let walks = &[Any, Loop, Test, Sum];
    if let Some(&(cell, _)) = strays.last() {
        let walk = match &faulty[..] {
            [] => "One of its walks goes too far, or starts too early".to_owned(),
            _ => format!(
                "It walks the wrong cells for {}, so look at where that starts and ends",
                names(&faulty)
            ),
        };
        let cell = strays
            .iter()
            .map(|it| it.0)
            .find(|&it| it == (4, 7))
            .unwrap_or(cell);
        let map = describe::map(&looks_at[cell.0 * 9 + cell.1]);
        return finding(
            format!(
                "can_place looks at cells that are not peers. {walk}. For {cell:?}, it looks at \
                 the cells marked x:\n\n{map}"
            ),
            &[Any, Sum, Loop, Place],
        );
    }
    if faulty
        .iter()
        .all(|&kind| pairs[kind as usize][1].is_empty())
    {
        let in_silent: Vec<Cell> = faulty
            .iter()
            .map(|&kind| [(4, 0), (0, 4), (3, 3)][kind as usize])
            .collect();
        let why = match can_place(&only(5, &in_silent), (4, 4), 5) {
            false => {
                "It objects only if they hold the digit together, so an && and an || are mixed up."
            }
            true => {
                "So follow a digit there. That walk must be reached, it must read that peer, and \
                 its find must lead to false."
            }
        };
        return finding(
            format!(
                "can_place checks {}, but not {}. {why}",
                names(&sound),
                names(&faulty)
            ),
            &[&[Text(&["Unit::"])], DECIDES].concat(),
        );
    }
    let [missed, found] = [0, 1].map(|is_seen| -> Vec<Pair> {
        faulty
            .iter()
            .flat_map(|&kind| pairs[kind as usize][is_seen].clone())
            .collect()
    });
    let position = |(cell, other): &Pair| match cell.0 == other.0 {
        true => other.1,
        false if cell.1 == other.1 => other.0,
        false => other.0 % 3 * 3 + other.1 % 3,
    };
    let from_one =
        |values: &[usize]| describe::numbers(&values.iter().map(|it| it + 1).collect::<Vec<_>>());
    let skip = |what: &str| {
        format!(
            "whose {what}. So the condition that skips the cell itself compares the wrong two \
             numbers"
        )
    };
    use UnitKind::*;
    let traits: [describe::Trait<'_, Pair>; 13] = [
        (&|(_, b)| b.0 % 3, &|it| {
            format!(
                "in {}. Look at the loops over a box",
                describe::lines_of_a_box(Row, it)
            )
        }),
        (&|(_, b)| b.1 % 3, &|it| {
            format!(
                "in {}. Look at the loops over a box",
                describe::lines_of_a_box(Column, it)
            )
        }),
        (&|(_, b)| b.0, &|it| {
            format!("in {}. Look at that loop's range", describe::units(Row, it))
        }),
        (&|(_, b)| b.1, &|it| {
            format!(
                "in {}. Look at that loop's range",
                describe::units(Column, it)
            )
        }),
        (&position, &|it| {
            format!(
                "at place {} of the nine. Look at that loop's range, and at whether a later cell \
                 can replace its answer",
                from_one(it)
            )
        }),
        (&|(a, b)| usize::from(a < b), &|it| {
            format!(
                "that come {} the cell itself. The walk must cover the whole unit, and only skip \
                 that cell",
                ["before", "after"][it[0]]
            )
        }),
        (&|(a, b)| usize::from(b.0 == a.1), &|_| {
            skip("row has the number of the cell's column")
        }),
        (&|(a, b)| usize::from(b.1 == a.0), &|_| {
            skip("column has the number of the cell's row")
        }),
        (&|(a, b)| usize::from(*b == (a.1, a.0)), &|_| {
            skip("row and column are the cell's column and row")
        }),
        (&|(a, _)| Box.of(*a), &|it| {
            format!(
                "of cells in {}. Look at how it works out a box's first and last cell",
                describe::units(Box, it)
            )
        }),
        (&|(a, b)| usize::from(b.1 < a.1), &|it| {
            format!(
                "to the {} of the cell. The walk must cover all of the unit's columns, wherever \
                 the cell is",
                ["right", "left"][it[0]]
            )
        }),
        (&|(a, b)| usize::from(b.0 < a.0), &|it| {
            format!(
                "{} the cell. The walk must cover all of the unit's rows, wherever the cell is",
                ["below", "above"][it[0]]
            )
        }),
        (&|(a, b)| usize::from(b.0 < a.0 || b.1 < a.1), &|_| {
            "above the cell or to its left. The walk must start at the unit's first cell".to_owned()
        }),
    ];
    let walk = format!("When can_place walks {}, it misses", names(&faulty));
    finding(
        match describe::in_common(&missed, &found, &traits) {
            Some(words) => format!("{walk} just the peers {words}."),
            None => {
                let cell = missed[missed.len() / 2].0;
                let map = describe::map(&looks_at[cell.0 * 9 + cell.1]);
                format!(
                    "{walk} some peers, so look at that walk's ranges and at what it skips. For \
                     {cell:?}, it looks only at the cells marked x:\n\n{map}"
                )
            }
        },
        walks,
    )
}
