//! Notices a board in a layout that nothing here reads, so that it is not passed over as text.

use super::board::fault;
use super::cell::is_cell;
use super::choose::Found;
use super::classify::comment;
use super::split::is_listed;

const CAUSE: &str = "this looks like a board in a layout that cannot be read, such as a list of \
     coordinates or one cell at a time; write nine rows of nine cells, or 81 cells on one line";
/// The smallest puzzle has 17 givens, each with a row, a column and a digit.
const ENOUGH: usize = 3 * 17;
/// Words that name the parts of a cell are data, and no sign of prose.
const CELL_WORDS: &str = "tr row col column cell value val digit";

/// How many cells `text` holds, or 0 if they are few among its other words.
fn cells_in(text: &str) -> usize {
    let (mut cells, mut others) = (0, 0);
    for word in text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '.' | '_')) {
        match word.as_bytes() {
            [] => {}
            [b'0'..=b'9' | b'.'] | [b'0'..=b'9', b'.'] | b"null" => cells += 1,
            row if matches!(row.len(), 7..=9) && word.chars().all(is_cell) => cells += row.len(),
            _ if is_run_length_code(word) => cells += 81,
            _ => others += 1,
        }
    }
    if others <= 8 * cells { cells } else { 0 }
}

/// 81 cells with `a` for one empty cell, `b` for two, and so on. A hash has 32 characters.
fn is_run_length_code(word: &str) -> bool {
    let cells = word.bytes().map(|byte| match byte {
        b'1'..=b'9' => Some(1),
        b'a'..=b'z' => Some(usize::from(byte - b'a') + 1),
        _ => (byte == b'_').then_some(0),
    });
    let digits = word.matches(char::is_numeric).count();
    digits >= 17 && word.len() != 32 && cells.sum::<Option<usize>>() == Some(81)
}

/// The error for a list or an element that has the cells for a board.
pub fn in_group(text: &str) -> Option<Found<'_>> {
    (cells_in(text) >= ENOUGH).then(|| Found::new(text, fault(text, CAUSE)))
}

/// An error for each stretch of lines, between lines of prose, that has the cells for a board.
pub fn in_lines(text: &str) -> Vec<Found<'_>> {
    let (mut found, mut first, mut total) = (Vec::new(), "", 0);
    for line in text.lines().map(str::trim).filter(|_| text.len() > 2 * 16) {
        let before = total;
        total = weight(line).map_or(0, |weight| before + weight);
        first = if before == 0 { line } else { first };
        if before < ENOUGH && total >= ENOUGH {
            found.push(Found::new(first, fault(first, CAUSE)));
        }
    }
    found
}

/// How much a line counts towards a board, or `None` if it is prose.
fn weight(line: &str) -> Option<usize> {
    let (cells, digits) = (cells_in(line), line.matches(char::is_numeric).count());

    let words = line.split(|c: char| !c.is_alphabetic());
    let mut words = words.filter(|word| word.len() > 1 && !is_listed(word, CELL_WORDS));
    let first = words.next();
    let is_prose = words.any(|word| Some(word) != first);
    match (cells, digits) {
        // A comment may hold anything, but a grid that is framed in `#` is none.
        _ if comment(line).is_some() => Some(cells * usize::from(line.ends_with(" #"))),
        (ENOUGH.., _) => Some(cells),
        _ if is_prose => None,
        // Without any letters, the givens alone are enough.
        (1.., _) if !line.contains(char::is_alphabetic) => Some(3 * cells),
        // `r1c4=7` or `147`, and `A4 7`.
        (_, 3) | (1, 2) => Some(3),
        (0, 1..) => None,
        // One word may stand for each empty cell.
        (1..9, _) if line.split([' ', ',', ';', '\t']).count() == 9 => Some(9),
        _ => Some(cells),
    }
}
