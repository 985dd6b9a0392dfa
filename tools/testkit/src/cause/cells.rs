//! `empty`, `get` and `set`.

use sudoku_grid::{Cell, Grid, all_cells};

use super::{Finding, Work, answer, describe};
use crate::{differences, only};

pub fn examine(work: &Work) -> Option<Finding> {
    let store = work.store;
    let text = if store(&[]) != Grid::EMPTY {
        let filled = describe::cells(&differences(&store(&[]), &Grid::EMPTY));
        format!(
            "empty() and get() disagree on what an empty cell holds. On a new board, get() finds a digit in {filled}"
        )
    } else if let Some(pattern) = misplaced(&|cell, digit| Some(store(&[(cell, digit)]))) {
        format!("set() and get() disagree. A digit that is set {pattern}")
    } else if store(&[((0, 0), 5), ((0, 0), 0)]) != Grid::EMPTY {
        "set() stores a digit, but set(row, col, None) does not empty the cell.".to_owned()
    } else if store(&[((0, 0), 5), ((0, 0), 6)]) != only(6, &[(0, 0)]) {
        "set() fills an empty cell, but does not replace a digit that is already there.".to_owned()
    } else if store(&[((0, 0), 5), ((8, 8), 5)]) != only(5, &[(0, 0), (8, 8)]) {
        "Each call of set() loses what the call before it stored in another cell.".to_owned()
    } else {
        return None;
    };
    Some(Finding::new(text).of("cells"))
}

/// What goes wrong with one digit on its way into a cell, as the end of a sentence about it.
pub fn misplaced(put: &dyn Fn(Cell, u8) -> Option<Grid>) -> Option<String> {
    let arrivals = |cell, digit| -> Option<Vec<(Cell, u8)>> {
        let grid = answer(|| put(cell, digit))??;
        let filled = differences(&grid, &Grid::EMPTY).into_iter();
        Some(
            filled
                .map(|(row, col)| ((row, col), grid.get(row, col)))
                .collect(),
        )
    };
    for digit in 1..=9 {
        if let Some([(_, other)]) = arrivals((4, 4), digit).as_deref()
            && *other != digit
        {
            return Some(format!(
                "comes back as another digit: {digit} becomes {other}."
            ));
        }
    }
    let is_lost = |digit| arrivals((4, 4), digit).is_none_or(|arrived| arrived.is_empty());
    if let Some(digits) = describe::only_some_digits(is_lost) {
        return Some(format!("arrives, unless it is {digits}."));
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
                return Some(format!("in {cell} turns up in {cells}"));
            }
        }
    }
    if let Some(how) = describe::displacement(&moves) {
        Some(format!("turns up in another cell, because {how}."))
    } else if let Some(&(from, to)) = moves.iter().find(|(from, to)| from != to) {
        Some(format!(
            "in {} turns up in {}.",
            describe::cell(from),
            describe::cell(to)
        ))
    } else if moves.is_empty() && !lost.is_empty() {
        Some("is never found by get(). Either it does not reach the board, or it is stored in a form that get() does not turn back into a digit.".to_owned())
    } else {
        (!lost.is_empty()).then(|| format!("arrives, {}", describe::overlooked(&lost)))
    }
}
