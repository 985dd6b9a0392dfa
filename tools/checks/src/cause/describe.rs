//! Words and pictures for a pattern of wrong answers. They count from 1.

use std::fmt::Display;

use sudoku_grid::{Cell, Grid, Picture, UnitKind, all_cells};
use sudoku_words::listed;

use crate::text::indented;
use crate::{only, with};

const LOOPS: &str = "Look at each loop and each `if` round the line that uses a cell, at anything \
                     that leaves them early, and at how the row and the column are worked out.";

/// `a, b and c`
pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    listed(items, "and")
}

/// Sorted numbers, as a range if they are one.
pub fn numbers(numbers: &[usize]) -> String {
    match numbers {
        [first, _, _, .., last] if last - first + 1 == numbers.len() => {
            format!("{first} to {last}")
        }
        _ => list(numbers),
    }
}

/// `the digit 9`, `the digits 1 and 2`
pub fn digits(digits: &[u8]) -> String {
    let plural = if digits.len() == 1 { "" } else { "s" };
    format!("the digit{plural} {}", list(digits))
}

pub fn plural(kind: UnitKind) -> &'static str {
    ["rows", "columns", "boxes"][kind as usize]
}

/// `row 9`, `boxes 2, 3 and 4`
pub fn units(kind: UnitKind, indices: &[usize]) -> String {
    let name = if indices.len() == 1 {
        kind.name()
    } else {
        plural(kind)
    };
    let from_one: Vec<usize> = indices.iter().map(|index| index + 1).collect();
    format!("{name} {}", numbers(&from_one))
}

pub fn cell((row, col): Cell) -> String {
    format!("r{}c{}", row.saturating_add(1), col.saturating_add(1))
}

/// The end of a sentence that names these cells: in words if it can, and otherwise on a map.
pub fn cells(cells: &[Cell]) -> String {
    let others: Vec<Cell> = all_cells().filter(|cell| !cells.contains(cell)).collect();
    match (in_words(cells), in_words(&others)) {
        _ if others.is_empty() => "every cell.".to_owned(),
        (Some(_), Some(words)) if others.len() < cells.len() => format!("every cell but {words}."),
        (Some(words), _) => format!("{words}."),
        (_, Some(words)) => format!("every cell but {words}."),
        _ => format!("the cells marked x:\n\n{}\n\n", map(cells)),
    }
}

/// The end of a sentence about a loop that overlooks these cells: what it does look at, if that is
/// little, and what kind of slip leaves just that.
pub fn overlooked(unseen: &[Cell]) -> String {
    let seen: Vec<Cell> = all_cells().filter(|cell| !unseen.contains(cell)).collect();
    let is = |kind: UnitKind, index| seen == kind.cells(index);
    let why = match seen[..] {
        [(0, 0)] => {
            "So it gives its answer after the first cell, or looks at that cell every time. Is a \
             return inside the loops that belongs after them?"
        }
        [(8, 8)] => {
            "So what it learns from each cell overwrites what it learnt before, or only the last \
             cell is used."
        }
        _ if is(UnitKind::Row, 0) => {
            "So it never gets to another row. Is a return inside the outer loop that belongs after \
             it? Does the row that it reads or writes change, and does the column start again at 0?"
        }
        _ if is(UnitKind::Row, 8) => {
            "So each row's result replaces that of the row before, or only the last row is used."
        }
        _ if is(UnitKind::Column, 0) => {
            "So look at what ends a row early, at whether the column changes, and at anything that \
             the first cell leaves behind for the others."
        }
        _ if is(UnitKind::Column, 8) => {
            "So each cell's result replaces that of the cell before it in the row, or is used only \
             after the inner loop."
        }
        _ if seen.len() == 9 && seen.iter().all(|(row, col)| row == col) => {
            "So it uses one number for both the row and the column."
        }
        _ if seen.len() < unseen.len() && in_words(&seen).is_some() => LOOPS,
        _ => {
            return format!(
                "but not in {} {}",
                cells(unseen),
                at_the_ends(unseen).unwrap_or(LOOPS)
            );
        }
    };
    format!("but only in {} {why}", cells(&seen))
}

/// What a loop's range does to leave out just these cells.
pub fn at_the_ends(unseen: &[Cell]) -> Option<&'static str> {
    let all = |is_so: fn(&Cell) -> bool| !unseen.is_empty() && unseen.iter().all(is_so);
    if all(|cell| cell.0 == 8 || cell.1 == 8) {
        Some(
            "So it stops one too soon. The last row or column is 8, and its walk must include \
             that.",
        )
    } else if all(|cell| cell.0 == 0 || cell.1 == 0) {
        Some(
            "So it skips the first: a row or a column starts, or starts again, at 1. Code counts \
             from 0.",
        )
    } else {
        None
    }
}

/// A way to sort things, and the words for some of its sorts.
pub type Trait<'a, T> = (&'a dyn Fn(&T) -> usize, &'a dyn Fn(&[usize]) -> String);

/// The first trait that alone tells the wrong things from the right ones, in words.
pub fn in_common<T>(wrong: &[T], right: &[T], traits: &[Trait<'_, T>]) -> Option<String> {
    traits.iter().find_map(|(sort_of, words)| {
        let mut sorts: Vec<usize> = wrong.iter().map(sort_of).collect();
        sorts.sort();
        sorts.dedup();
        let tells = !sorts.is_empty() && !right.iter().any(|it| sorts.contains(&sort_of(it)));
        tells.then(|| words(&sorts))
    })
}

/// `the top and middle rows of a box`
pub fn lines_of_a_box(kind: UnitKind, lines: &[usize]) -> String {
    let names = [["top", "middle", "bottom"], ["left", "middle", "right"]][kind as usize];
    let noun = if lines.len() == 1 {
        kind.name()
    } else {
        plural(kind)
    };
    format!(
        "the {} {noun} of a box",
        list(lines.iter().map(|&line| names[line]))
    )
}

fn in_words(cells: &[Cell]) -> Option<String> {
    if cells.len() <= 4 {
        return Some(list(cells.iter().copied().map(cell)));
    }
    type Shape = fn(&Cell) -> bool;
    let shapes: [(Shape, &str); 16] = [
        (|(row, col)| row == col, "the diagonal"),
        (
            |(row, col)| col < row,
            "the cells whose column is less than their row",
        ),
        (
            |(row, col)| col <= row,
            "the cells whose column is at most their row",
        ),
        (
            |(row, col)| col > row,
            "the cells whose column is more than their row",
        ),
        (
            |(row, col)| col >= row,
            "the cells whose column is at least their row",
        ),
        (|&(row, col)| row > 0 && col == 0, "column 1 of rows 2 to 9"),
        (|&(row, col)| row < 8 && col == 8, "column 9 of rows 1 to 8"),
        (|(row, col)| row % 3 == col % 3, "the diagonal of each box"),
        (|(row, _)| row % 3 == 0, "the first row of each box"),
        (|(row, _)| row % 3 == 2, "the last row of each box"),
        (|(_, col)| col % 3 == 0, "the first column of each box"),
        (|(_, col)| col % 3 == 2, "the last column of each box"),
        (
            |(row, col)| row % 3 == 0 || col % 3 == 0,
            "the first row and column of each box",
        ),
        (
            |(row, col)| row % 3 == 2 || col % 3 == 2,
            "the last row and column of each box",
        ),
        (
            |(row, col)| row % 3 == 0 && col % 3 == 0,
            "the first cell of each box",
        ),
        (|(row, col)| (row + col) % 2 == 1, "every second cell"),
    ];
    let is_it = |shape: &Shape| all_cells().filter(shape).eq(cells.iter().copied());
    if let Some((_, words)) = shapes.iter().find(|(shape, _)| is_it(shape)) {
        return Some((*words).to_owned());
    }
    let after = all_cells().nth(cells.len());
    if let Some(after) = after.filter(|_| {
        !cells.len().is_multiple_of(9) && all_cells().take(cells.len()).eq(cells.iter().copied())
    }) {
        return Some(format!("the cells before {}", cell(after)));
    }
    let whole = |kind: UnitKind| -> Vec<usize> {
        let size = |index| cells.iter().filter(|&&cell| kind.of(cell) == index).count();
        (0..9).filter(|&index| size(index) == 9).collect()
    };
    use UnitKind::*;
    [&[Row][..], &[Column], &[Box], &[Row, Column]]
        .iter()
        .find_map(|kinds| {
            let named: Vec<_> = kinds.iter().map(|&kind| (kind, whole(kind))).collect();
            let is_named = |&cell: &Cell| {
                named
                    .iter()
                    .any(|(kind, whole)| whole.contains(&kind.of(cell)))
            };
            let words = named.iter().map(|(kind, whole)| units(*kind, whole));
            cells.iter().all(is_named).then(|| list(words))
        })
}

/// The board with an x in these cells.
pub fn map(cells: &[Cell]) -> String {
    indented(Picture::new(&only(1, cells))).replace('1', "x")
}

pub fn picture(grid: &Grid) -> String {
    indented(Picture::new(grid))
}

/// The near miss that takes each first cell to its second, if one does and any cell moves.
pub fn displacement(moves: &[(Cell, Cell)]) -> Option<String> {
    let &(from, to) = moves.iter().find(|(from, to)| from != to)?;
    let all = |rule: &dyn Fn(Cell) -> Cell| moves.iter().all(|&(from, to)| rule(from) == to);
    let shift = |from: usize, to: usize| (to % 9 + 9 - from) % 9;
    let (down, across) = (shift(from.0, to.0), shift(from.1, to.1));
    let is_shifted =
        |&(from, to): &(Cell, Cell)| (shift(from.0, to.0), shift(from.1, to.1)) == (down, across);
    let how = if all(&|(row, col)| (col, row)) {
        "row and column are swapped"
    } else if all(&|(row, _)| (row, row)) {
        "the row is used for the column too"
    } else if all(&|(_, col)| (col, col)) {
        "the column is used for the row too"
    } else if moves.iter().all(|&(_, other)| other == to) {
        "the cell is always the same"
    } else if moves.iter().all(|(_, other)| other.0 == to.0) {
        "the row is always the same"
    } else if moves.iter().all(|(_, other)| other.1 == to.1) {
        "the column is always the same"
    } else if moves.iter().all(is_shifted) {
        match (down, across) {
            (1, 1) => "row and column are both one too high, but code counts from 0",
            (1, 0) => "the row is one too high, but code counts from 0",
            (0, 1) => "the column is one too high, but code counts from 0",
            (8, 0) => "the row is one too low, as if the first were skipped",
            (0, 8) => "the column is one too low, as if the first were skipped",
            (8, 8) => "row and column are both one too low",
            _ => "every cell is shifted by the same amount",
        }
    } else {
        return None;
    };
    Some(format!("{how}: {} becomes {}", cell(from), cell(to)))
}

/// Empties cells for as long as the answer stays wrong.
pub fn smallest(mut grid: Grid, is_wrong: impl Fn(&Grid) -> bool) -> Grid {
    for cell in all_cells() {
        let smaller = with(grid, 0, &[cell]);
        if smaller != grid && is_wrong(&smaller) {
            grid = smaller;
        }
    }
    grid
}

/// The digits for which something is wrong, if it is right for the others.
pub fn only_some_digits(is_wrong: impl Fn(u8) -> bool) -> Option<String> {
    let wrong: Vec<u8> = (1..=9).filter(|&digit| is_wrong(digit)).collect();
    (1..9).contains(&wrong.len()).then(|| digits(&wrong))
}
