//! `conflicts`: which change to the right list gives the student's?

use sudoku_grid::{Cell, Grid, Repeat, UnitKind, repeats};

use super::{Finding, Work, answer, describe, stuck, units};
use crate::source::Role::{self, *};
use crate::{Kind, boards, only};

/// The lines of `conflicts`, or if they are many, those that decide what it lists.
const FINDS: &[Role] = &[Any, Test, Answer, Store, Loop];

type Change = fn(&mut Repeat);

/// Slips that spoil each conflict in the same way.
const NEAR_MISSES: [(Change, &str); 11] = [
    (
        |it| it.unit = UnitKind::Row,
        "calls every unit a row. Put the unit that you are walking into the Conflict",
    ),
    (
        |it| it.cells.truncate(2),
        "lists only the first two cells that hold the digit. It should list them all",
    ),
    (
        |it| _ = it.cells.remove(0),
        "leaves out the first cell that holds the digit. That one is part of the conflict too",
    ),
    (
        |it| _ = it.cells.pop(),
        "leaves out the last cell that holds the digit",
    ),
    (
        |it| it.cells.reverse(),
        "lists the cells backwards. They should be in reading order",
    ),
    (
        |it| it.cells.sort_by_key(|&(row, col)| (col, row)),
        "lists a box's cells column by column. They should be in reading order",
    ),
    (
        |it| {
            it.cells
                .iter_mut()
                .for_each(|cell| *cell = (cell.1, cell.0))
        },
        "gives each cell as (col, row), and not as (row, col)",
    ),
    (
        |it| {
            it.cells
                .iter_mut()
                .for_each(|cell| *cell = (cell.0 + 1, cell.1 + 1))
        },
        "counts the cells' rows and columns from 1. Code counts from 0",
    ),
    (
        |it| it.index += 1,
        "numbers the units from 1. Code counts from 0",
    ),
    (
        |it| it.unit = [UnitKind::Column, UnitKind::Row, UnitKind::Box][it.unit as usize],
        "calls a row a column, and a column a row",
    ),
    (
        |it| {
            if it.unit == UnitKind::Box {
                it.index = it.index % 3 * 3 + it.index / 3
            }
        },
        "numbers the boxes downwards. They are numbered in reading order, so (0, 3) is in \
         Unit::Box(1)",
    ),
];

pub fn examine(work: &Work) -> Option<Finding> {
    let conflicts = work.rules.as_ref()?.conflicts;
    stuck::hangs_at_an_empty_cell("conflicts", "conflicts", &|grid| _ = conflicts(grid));
    let in_a_row =
        |(row, col), digit| _ = conflicts(&only(digit, &[(row, col), (row, (col + 1) % 9)]));
    if let Some(finding) = stuck::panics("conflicts", &in_a_row) {
        return Some(finding);
    }
    let sorted = |mut list: Vec<Repeat>| {
        list.sort();
        list
    };
    let mut probes = boards(&[Kind::ManyConflicts]);
    for kind in UnitKind::ALL {
        probes.extend((0..9).map(|index| only(index as u8 + 1, &kind.cells(index)[2..4])));
        probes.extend((0..9).map(|index| {
            only(
                9 - index as u8,
                &[kind.cells(index)[0], kind.cells(index)[8]],
            )
        }));
    }
    let lists = |grid: &Grid| (sorted(conflicts(grid)), repeats(grid));
    let lists: Vec<(Vec<Repeat>, Vec<Repeat>)> = probes.iter().map(lists).collect();
    lists.iter().find(|(found, right)| found != right)?;
    if let Some(finding) = units::examine(work, &|kind| is_wrong_elsewhere(work, kind)) {
        return Some(finding);
    }
    let all = |test: &dyn Fn(&[Repeat], &[Repeat]) -> bool| {
        lists.iter().all(|(found, right)| test(found, right))
    };
    let is_so = |change: Change| {
        all(&|found, right| {
            let mut changed = right.to_vec();
            changed.iter_mut().for_each(change);
            sorted(changed) == found
        })
    };
    let is_about =
        |a: &Repeat, b: &Repeat| (a.unit, a.index, a.digit) == (b.unit, b.index, b.digit);
    // With a cell from elsewhere, a conflict may only bear the wrong unit's name.
    let is_in_its_unit = |it: &Repeat| {
        it.cells
            .iter()
            .all(|cell| it.unit.cells(it.index).contains(cell))
    };
    let are_twins = |two: &[Repeat]| is_about(&two[0], &two[1]) && two.iter().all(is_in_its_unit);
    let fault = if let Some((_, fault)) = NEAR_MISSES.iter().find(|(change, _)| is_so(*change)) {
        (*fault).to_owned()
    } else if all(&|found, _| found.is_empty()) {
        "returns an empty list for every board. So follow a repeat through it. The cells must be \
         collected, the condition on their number must be true, and the Conflict must reach the \
         list that it returns"
            .to_owned()
    } else if !conflicts(&Grid::EMPTY).is_empty() {
        "lists conflicts on an empty board. A conflict takes two cells or more that hold the \
         digit, so look at both conditions: which cells it collects, and how many it wants"
            .to_owned()
    } else if let Some(lone) = conflicts(&only(5, &[(4, 4)])).first() {
        let why = match lone.cells[..] {
            [] | [_] if lone.digit == 5 => "A conflict takes two cells or more",
            [a, b, ..] if a == b && lone.unit == UnitKind::Row => "It notes one cell twice",
            _ if lone.cells.iter().all(|&cell| cell == (4, 4)) => CARRIED_OVER,
            _ => "It collects cells that do not hold the digit",
        };
        format!(
            "lists a digit that the board holds only once. For a lone 5 at (4, 4), it gives \
             {:?}({}) with the cells {:?}. {why}",
            lone.unit, lone.index, lone.cells
        )
    } else if !all(&|found, _| !found.windows(2).any(are_twins)) {
        match all(&|found, right| found.iter().all(|it| right.contains(it))) {
            true => {
                "lists the very same conflict several times. So it walks a unit more than once, or \
                 pushes once for each cell, or adds one list twice"
            }
            false => {
                "lists one digit of one unit several times. Collect all the cells that hold the \
                 digit first, and push one Conflict after that loop"
            }
        }
        .to_owned()
    } else if let Some(fault) = wrong_fields(conflicts, &probes, &lists) {
        fault
    } else if all(&|found, right| found.iter().all(|it| right.contains(it))) {
        left_out(&lists)?
    } else {
        let is_wrong = |grid: &Grid| sorted(conflicts(grid)) != repeats(grid);
        let board = describe::smallest(*probes.iter().find(|grid| is_wrong(grid))?, is_wrong);
        let listed = conflicts(&board);
        let more = if listed.len() > 3 { ", and more" } else { "" };
        let said = listed.into_iter().take(3).map(|it| {
            format!(
                "the digit {2} in {:?}({}), at {3:?}",
                it.unit, it.index, it.digit, it.cells
            )
        });
        let said = said.collect::<Vec<_>>().join("; ");
        let said = if said.is_empty() { "nothing" } else { &said };
        let text = format!(
            "This is the smallest board on which conflicts is wrong. It lists {said}{more}. A \
             conflict takes two cells or more that hold the digit.\n\n{}",
            describe::picture(&board)
        );
        return Some(Finding::new(text, FINDS));
    };
    // Cells that are in order in rows and columns get their order from the listing.
    let boxes_are_reordered = all(&|found, right| {
        let is_alike = |(a, b): (&Repeat, &Repeat)| {
            a == b
                || a.unit == UnitKind::Box
                    && is_about(a, b)
                    && b.cells.iter().all(|cell| a.cells.contains(cell))
        };
        found.len() == right.len() && found.iter().zip(right).all(is_alike)
    });
    let is_only_reordered = all(&|found, right| {
        let in_order = found.iter().map(|it| Repeat {
            cells: units::sorted(&it.cells),
            ..*it
        });
        in_order.eq(right.iter().cloned())
    });
    let unordered = Clue(
        "let ~ HashSet",
        "A HashSet keeps its items in no order. A Vec keeps the order.",
    );
    let shortcut = Clue(
        "if ! ~ is_valid ~ return",
        "This returns early for just those boards that have a conflict.",
    );
    let roles = match (boxes_are_reordered, is_only_reordered) {
        (true, _) => units::CELLS,
        (_, true) => &[&[unordered], FINDS].concat(),
        _ if all(&|found, _| found.is_empty()) => &[&[shortcut], FINDS].concat(),
        _ => FINDS,
    };
    let finding = Finding::new(format!("conflicts {fault}."), roles);
    let is_lost = |kind: &UnitKind| all(&|found, _| found.iter().all(|it| it.unit != *kind));
    Some(
        match UnitKind::ALL
            .into_iter()
            .filter(is_lost)
            .collect::<Vec<_>>()[..]
        {
            [kind] => finding.about(kind),
            _ => finding,
        },
    )
}

const CARRIED_OVER: &str = "So look at how a cell gets into the list. That must be new for each \
                            digit of each unit, and take a cell only if it holds that very digit";

/// Whether `is_valid` is wrong about a kind of unit too, so that a helper of both may be at fault.
fn is_wrong_elsewhere(work: &Work, kind: UnitKind) -> bool {
    let is_right = |rules: &super::RulesWork| {
        let pair = |index| only(5, &[kind.cells(index)[0], kind.cells(index)[8]]);
        (0..9).all(|index| !(rules.is_valid)(&pair(index)))
            && boards(&[Kind::Solved]).iter().all(rules.is_valid)
    };
    work.rules
        .as_ref()
        .and_then(|rules| answer(|| is_right(rules)))
        == Some(false)
}

/// If one field of a conflict is wrong while the others are right: which, and how.
fn wrong_fields(
    conflicts: fn(&Grid) -> Vec<Repeat>,
    boards: &[Grid],
    lists: &[(Vec<Repeat>, Vec<Repeat>)],
) -> Option<String> {
    // The simplest boards come last.
    let mut listed = boards
        .iter()
        .zip(lists)
        .rev()
        .flat_map(|(board, (found, right))| found.iter().map(move |it| (board, it, right)));
    let (board, it, right) = listed.find(|(_, it, right)| !right.contains(it))?;
    let holds = |&(row, col): &Cell| row < 9 && col < 9 && board.get(row, col) == it.digit;
    let same = |is_same: &dyn Fn(&Repeat) -> bool| right.iter().find(|right| is_same(right));
    let unit = format!("Unit::{:?}({})", it.unit, it.index);
    Some(
        if let Some(right) =
            same(&|right| (right.unit, right.index, right.digit) == (it.unit, it.index, it.digit))
        {
            let fives = conflicts(&Grid::new([5; 81])?);
            let is_right_when_full = fives
                .iter()
                .all(|it| it.index < 9 && it.cells == it.unit.cells(it.index));
            let why = if right.cells.iter().all(|cell| it.cells.contains(cell)) {
                match it.cells.iter().all(|cell| right.cells.contains(cell)) {
                    true if it.cells.len() == right.cells.len() => "So they are in the wrong order",
                    true => "So it notes a cell more than once",
                    false if it.cells.len() == 9 => {
                        "So it puts all the unit's cells into the Conflict, and not just those \
                         with the digit"
                    }
                    false => {
                        "Some of them do not hold that digit. Either its condition for a cell does \
                         not compare the digit, or its list is carried over from another digit or \
                         unit"
                    }
                }
            } else if it.cells.iter().all(holds) {
                "So some cells that hold the digit are not added, or are removed again"
            } else if is_right_when_full {
                "It is right when no cell is empty, so leaving out the empty cells shifts its \
                 positions"
            } else {
                "So look at the (row, col) that it notes for a cell"
            };
            format!(
                "has the right unit and digit, but the wrong cells. On another board, for {unit} \
                 it lists the cells {:?} in place of {:?}. {why}",
                it.cells, right.cells
            )
        } else if let Some(right) =
            same(&|right| (right.unit, right.index, &right.cells) == (it.unit, it.index, &it.cells))
                .filter(|_| {
                    lists
                        .iter()
                        .all(|(found, right)| found.len() == right.len())
                })
        {
            format!(
                "has the right unit and cells, but gives the digit {} for a {}. Look at the digit \
                 that it puts into the Conflict",
                it.digit, right.digit
            )
        } else if let Some(right) =
            same(&|right| (right.digit, &right.cells, right.unit) == (it.digit, &it.cells, it.unit))
                .or(same(&|right| {
                    (right.digit, &right.cells) == (it.digit, &it.cells)
                }))
        {
            format!(
                "finds the right cells, but calls their unit {unit}, where it is Unit::{:?}({}). \
                 Look at the unit that it puts into the Conflict, and at the cells that it walks \
                 for that unit",
                right.unit, right.index
            )
        } else if it.index < 9
            && it.cells.len() > 1
            && !it
                .cells
                .iter()
                .all(|cell| holds(cell) && it.unit.of(*cell) == it.index)
        {
            let is_in_unit = |cell: &Cell| it.unit.cells(it.index).contains(cell);
            let why = match it.cells.iter().all(is_in_unit)
                || it.cells.iter().any(is_in_unit) && it.cells.iter().all(holds)
            {
                true => CARRIED_OVER,
                false => {
                    "So it walks other cells than that unit's, or keeps its list from an earlier \
                     unit"
                }
            };
            format!(
                "lists cells that do not belong. On another board, it gives {:?} for the digit {} \
                 in {unit}, but they do not all hold it there. {why}",
                it.cells, it.digit
            )
        } else {
            return None;
        },
    )
}

/// What the conflicts that are missing have in common. Each list stands beside the right one.
fn left_out(lists: &[(Vec<Repeat>, Vec<Repeat>)]) -> Option<String> {
    let each = lists
        .iter()
        .flat_map(|(found, right)| right.iter().map(|it| (it, found.contains(it))));
    let (found, missed): (Vec<_>, Vec<_>) = each.partition(|&(_, is_found)| is_found);
    type Trait = fn(&Repeat) -> String;
    let traits: [Trait; 4] = [
        |it| format!("in a {}", it.unit.name()),
        |it| format!("of the digit {}", it.digit),
        |it| {
            if it.cells.len() == 2 {
                "of two cells"
            } else {
                "of three cells or more"
            }
            .to_owned()
        },
        |it| format!("in {} {}", it.unit.name(), it.index + 1),
    ];
    if lists.iter().all(|(found, _)| found.len() == 1) {
        return Some(
            "returns only one conflict, however many there are. So it returns at the first, or \
             each replaces the last"
                .to_owned(),
        );
    }
    let is_one_a_unit = |list: &[Repeat]| {
        list.windows(2)
            .all(|two| (two[0].unit, two[0].index) != (two[1].unit, two[1].index))
    };
    let has_a_twin = |(it, _): &(&Repeat, bool)| {
        found.iter().any(|(other, _)| {
            (other.unit, other.index, other.digit != it.digit) == (it.unit, it.index, true)
        })
    };
    if lists.iter().all(|(found, _)| is_one_a_unit(found)) && missed.iter().all(has_a_twin) {
        return Some(
            "lists only one conflict for each unit. After a repeated digit, it must go on to the \
             unit's other digits"
                .to_owned(),
        );
    }
    if found.iter().all(|(it, _)| it.index == 0) {
        return Some(
            "finds conflicts only in the first unit. So a return is inside the loop that belongs \
             after it, or it walks that unit every time"
                .to_owned(),
        );
    }
    if found.iter().all(|(it, _)| it.index == 8) {
        return Some(
            "keeps only the last unit's conflicts. Make the list once, before the loops".to_owned(),
        );
    }
    for of in traits {
        let mut values: Vec<String> = missed.iter().map(|(it, _)| of(it)).collect();
        values.sort();
        values.dedup();
        if !found.iter().any(|(it, _)| values.contains(&of(it))) {
            return Some(format!(
                "finds some conflicts, but no conflict {}. Look at what leaves those out: a \
                 range, a list or a condition",
                values.join(", or ")
            ));
        }
    }
    let is_listed_elsewhere = |(found, right): &(Vec<Repeat>, Vec<Repeat>)| {
        right
            .iter()
            .all(|it| found.iter().any(|other| other.digit == it.digit))
    };
    Some(
        match lists.iter().all(is_listed_elsewhere) {
            true => {
                "lists each digit, but not for every unit that repeats it. Each unit needs its own \
                 Conflict, even for the same digit and cells"
            }
            false => {
                "lists only true conflicts, but leaves some out. So it skips some cells or units, \
                 or stops early, or a later find replaces an earlier one"
            }
        }
        .to_owned(),
    )
}
