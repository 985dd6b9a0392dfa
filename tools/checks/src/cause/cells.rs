//! `empty`, `get` and `set`.

use sudoku_grid::{Cell, Grid, all_cells};
use sudoku_runner::catch;

use super::{Finding, TextWork, Work, answer, describe, inside, stuck};
use crate::source::Role::*;
use crate::{differences, only};

const MIDDLE: Cell = (4, 4);

pub fn examine(work: &Work) -> Option<Finding> {
    let store = work.store;
    let put = |cell, digit| Some(store(&[(cell, digit)]));
    let unwraps = catch(|| store(&[])).is_err_and(|panic| panic.message.contains("`None` value"));
    let text = if unwraps {
        "empty() or get() unwraps a None, even on a new board. An empty cell is no fault: get() \
         should return None for it."
            .to_owned()
    } else if store(&[]) != Grid::EMPTY {
        let filled = describe::cells(&differences(&store(&[]), &Grid::EMPTY));
        format!(
            "empty() and get() disagree on what an empty cell holds. On a new board, get() finds \
             a digit in {filled}"
        )
    } else if let Some(pattern) = misplaced(&put) {
        format!(
            "set() and get() disagree. A digit that is set {pattern}{}",
            as_stored(work)
        )
    } else if let Some(finding) =
        stuck::panics("set() or get()", &|cell, digit| _ = put(cell, digit))
    {
        finding.text
    } else if store(&[(MIDDLE, 5)]) == Grid::EMPTY {
        never_found(work)
    } else if store(&[(MIDDLE, 5), (MIDDLE, 3)]) != only(3, &[MIDDLE]) {
        match store(&[(MIDDLE, 5), (MIDDLE, 3)]).get(4, 4) {
            5 => "set() fills an empty cell, but does not replace a digit that is already there.",
            _ => {
                "set() mixes the new digit with the one that is already there. It should replace \
                 it, with a plain =."
            }
        }
        .to_owned()
    } else if store(&[(MIDDLE, 5), (MIDDLE, 0)]) != Grid::EMPTY {
        match store(&[(MIDDLE, 5), (MIDDLE, 0)]).get(4, 4) {
            5 => {
                "set() stores a digit, but set(row, col, None) does not empty the cell.".to_owned()
            }
            other => format!("set(row, col, None) stores something that get() reads as a {other}."),
        }
    } else if store(&[((0, 5), 5), ((5, 0), 6), ((0, 5), 0)]) != only(6, &[(5, 0)])
        && store(&[((0, 5), 5), ((5, 0), 6)]).givens() == 2
    {
        "set() puts a digit in the right cell, but with None it empties another cell.".to_owned()
    } else if store(&[((0, 0), 5), ((0, 8), 5)]) != only(5, &[(0, 0), (0, 8)]) {
        "A call of set() loses what the call before it stored in another cell. It should change \
         its one cell, and not make a new row or board."
            .to_owned()
    } else {
        return None;
    };
    let holds_chars = |text: &TextWork| (text.inside)(&[(MIDDLE, 5)]).contains("'5'");
    let mut roles = vec![Any, Store, Answer];
    if answer(|| work.text.as_ref().is_some_and(holds_chars)) == Some(true) {
        roles.insert(0, inside::CHARACTER_CODE);
    }
    Some(Finding::new(text, &roles).of("cells"))
}

fn never_found(work: &Work) -> String {
    let insides = work
        .text
        .as_ref()
        .map(|text| ((text.inside)(&[(MIDDLE, 5)]), (text.inside)(&[])));
    match insides.filter(|(after, _)| !after.is_empty()) {
        None => "get() never finds a digit that set() was given.".to_owned(),
        Some((after, before)) => match inside::difference(&after, &before) {
            None => "set() leaves the board exactly as it was. So follow the digit: when set() \
                     ends, it must be in the array of `self`."
                .to_owned(),
            Some((value, _)) => format!(
                "For the digit 5, set() stores {value}{}. get() reads that as an empty cell, so \
                 one of the two converts wrongly.",
                inside::meaning_of(value)
            ),
        },
    }
}

/// Which of the two is at fault: a sentence on where `set` really puts a digit, or what it puts there.
fn as_stored(work: &Work) -> String {
    let Some(inside) = work.text.as_ref().map(|text| text.inside) else {
        return String::new();
    };
    let (after, before) = (inside(&[((1, 7), 5)]), inside(&[]));
    let pairs = || after.split(", ").zip(before.split(", "));
    if pairs().filter(|(a, b)| a != b).count() > 1 {
        return " set() writes to several places of the array, where it should change one."
            .to_owned();
    }
    let at = pairs().position(|(a, b)| a != b);
    match at.zip(inside::difference(&after, &before)) {
        Some((at, (value, _)))
            if after.split(", ").count() == 81
                && (work.store)(&[((1, 7), 5)]) != only(5, &[(1, 7)]) =>
        {
            format!(
                " set(1, 7, Some(5)) stores {value} at [{}][{}] of the array.",
                at / 9,
                at % 9
            )
        }
        _ => String::new(),
    }
}

/// What goes wrong with one digit on its way into a cell, as the end of a sentence about it.
/// There is nothing to say if no digit ever arrives.
pub fn misplaced(put: &dyn Fn(Cell, u8) -> Option<Grid>) -> Option<String> {
    let arrivals = |cell, digit| -> Option<Vec<(Cell, u8)>> {
        let grid = answer(|| put(cell, digit))??;
        let filled = all_cells().zip(grid.cells().iter().copied());
        Some(filled.filter(|&(_, digit)| digit != 0).collect())
    };
    let becomes = |digit| Some(arrivals(MIDDLE, digit)?.first()?.1);
    if let Some(digit) = (1..=9).find(|&digit| becomes(digit).is_some_and(|it| it != digit)) {
        let how = match (becomes(4), becomes(5)) {
            (Some(3), Some(4)) => "one too low",
            (Some(5), Some(6)) => "one too high",
            (a, b) if a == b => "as the same digit, whichever it was",
            _ => "as another digit",
        };
        return Some(format!(
            "comes back {how}: {digit} becomes {}.",
            becomes(digit)?
        ));
    }
    if let Some(digits) =
        describe::only_some_digits(|digit| arrivals(MIDDLE, digit).is_some_and(|it| it.is_empty()))
    {
        return Some(format!(
            "arrives, unless it is {digits}. Look at the range of digits that you allow."
        ));
    }

    let lands_in = |digit| Some(arrivals(MIDDLE, digit)?.first()?.0);
    if lands_in(2).zip(lands_in(7)).is_some_and(|(a, b)| a != b) {
        return Some(
            "lands in a cell that depends on the digit. So the digit is used as an index, where a \
             row or a column belongs."
                .to_owned(),
        );
    }

    let (mut moves, mut lost) = (Vec::new(), Vec::new());
    for cell in all_cells() {
        match arrivals(cell, 5).as_deref() {
            None => {}
            Some([]) => lost.push(cell),
            Some([(arrived, _)]) => moves.push((cell, *arrived)),
            Some(several) => {
                let cells: Vec<Cell> = several.iter().map(|&(cell, _)| cell).collect();
                let (cell, cells) = (describe::cell(cell), describe::cells(&cells));
                return Some(format!(
                    "in {cell} is copied to several cells: all those of {cells}"
                ));
            }
        }
    }
    if let Some(how) = describe::displacement(&moves) {
        Some(format!("turns up in another cell, because {how}."))
    } else if let Some(&(from, to)) = moves.iter().find(|(from, to)| from != to) {
        let (from, to) = (describe::cell(from), describe::cell(to));
        Some(format!(
            "in {from} turns up in {to}. Look at how its row and column are worked out."
        ))
    } else {
        (!lost.is_empty() && !moves.is_empty())
            .then(|| format!("arrives, {}", describe::overlooked(&lost)))
    }
}

/// `get` may read both as empty, so this shows only in a print or a comparison of boards.
pub fn two_kinds_of_empty(work: &TextWork) -> Option<Finding> {
    let (emptied, new) = ((work.inside)(&[(MIDDLE, 0)]), (work.inside)(&[]));
    let (by_set, new) = inside::difference(&emptied, &new)?;
    let text = format!(
        "An empty cell is stored in two ways: empty() stores {new}, but set(row, col, None) \
         stores {by_set}. Use one everywhere."
    );
    Some(Finding::new(text, &[Any, Store, Answer]).of("cells"))
}
