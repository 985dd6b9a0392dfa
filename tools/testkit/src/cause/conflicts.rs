//! `conflicts`: which change to the right list gives the student's?

use sudoku_grid::{Grid, Repeat, UnitKind, repeats};

use super::{Finding, Work, describe, units};
use crate::{Kind, boards, only};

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
        "numbers the boxes downwards. They are numbered in reading order, so (0, 3) is in Unit::Box(1)",
    ),
];

pub fn examine(work: &Work) -> Option<Finding> {
    let conflicts = work.rules.as_ref()?.conflicts;
    let sorted = |mut list: Vec<Repeat>| {
        list.sort();
        list
    };
    let mut probes = boards(&[Kind::ManyConflicts]);
    for kind in UnitKind::ALL {
        probes.extend((0..9).map(|index| only(index as u8 + 1, &kind.cells(index)[2..4])));
    }
    let lists = |grid: &Grid| (sorted(conflicts(grid)), repeats(grid));
    let lists: Vec<(Vec<Repeat>, Vec<Repeat>)> = probes.iter().map(lists).collect();
    lists.iter().find(|(found, right)| found != right)?;
    if let Some(finding) = units::examine(work, &|_| true) {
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
    let fault = if let Some((_, fault)) = NEAR_MISSES.iter().find(|(change, _)| is_so(*change)) {
        (*fault).to_owned()
    } else if all(&|found, _| found.is_empty()) {
        "returns an empty list for every board".to_owned()
    } else if !conflicts(&Grid::EMPTY).is_empty() {
        "lists digits that a unit does not hold at all. A conflict takes two cells or more"
            .to_owned()
    } else if all(&|found, _| found.iter().all(|it| it.cells.is_empty())) {
        "leaves each conflict's list of cells empty".to_owned()
    } else if conflicts(&only(5, &[(0, 0), (0, 8)]))
        .iter()
        .any(|it| it.digit != 5)
    {
        "lists cells under a digit that they do not hold. Start a new list of cells for each digit of each unit, and add a cell only if it holds that digit".to_owned()
    } else if conflicts(&only(5, &[(4, 4)]))
        .iter()
        .any(|it| it.cells.len() > 1)
    {
        "lists cells that are not in the unit, or do not hold the digit. Start a new list of cells for each digit of each unit".to_owned()
    } else if !conflicts(&only(5, &[(4, 4)])).is_empty() {
        "lists a digit that a unit holds only once. A conflict takes two cells or more".to_owned()
    } else if !all(&|found, _| !found.windows(2).any(|two| is_about(&two[0], &two[1]))) {
        "lists one digit of one unit several times. Collect all the cells that hold the digit first, and push one Conflict after that loop".to_owned()
    } else if all(&|found, right| found.iter().all(|it| right.contains(it))) {
        left_out(&lists)?
    } else {
        let is_wrong = |grid: &Grid| sorted(conflicts(grid)) != repeats(grid);
        let board = describe::smallest(*probes.iter().find(|grid| is_wrong(grid))?, is_wrong);
        let said = conflicts(&board).into_iter().take(3).map(|it| {
            format!(
                "{:?}({}), {}, at {:?}",
                it.unit, it.index, it.digit, it.cells
            )
        });
        let said = said.collect::<Vec<_>>().join("; ");
        let said = if said.is_empty() { "nothing" } else { &said };
        let text = format!(
            "This is the smallest board on which conflicts is wrong. It lists {said}.\n\n{}",
            describe::picture(&board)
        );
        return Some(Finding::new(text));
    };
    Some(Finding::new(format!("conflicts {fault}.")))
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
        return Some("returns only one conflict, however many there are".to_owned());
    }
    if found.iter().all(|(it, _)| it.index == 0) {
        return Some(
            "stops after the first unit: a return is inside the loop that belongs after it"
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
                "finds the others, but no conflict {}",
                values.join(", or ")
            ));
        }
    }
    let has_a_twin = |(it, _): &(&Repeat, bool)| {
        found
            .iter()
            .any(|(other, _)| (other.unit, other.index) == (it.unit, it.index))
    };
    missed.iter().all(has_a_twin).then(|| {
        "finds a conflict that is alone, but leaves some out when a board has several".to_owned()
    })
}
