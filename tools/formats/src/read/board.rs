//! Accepts 81 cells as a board, or says what is wrong with them.

use sudoku_words::counted;

use super::cell::{Cell, Token, count};
use crate::Grid;

const PENCIL_MARKS: &str = "this is a grid of pencil marks (candidates), which does not say which \
     cells are givens; export the puzzle without them";
const ODD_EMPTY: &str = "this cell is not written like the other empty cells; is a digit missing?";
const ZERO_AS_DIGIT: &str = "this 0 is ambiguous: other empty cells are written differently and \
     there is no 9, so the digits may run from 0 to 8; write them as 1 to 9";

/// The slice of the text where something is wrong, and the cause.
pub type Fault<'a> = (&'a str, String);
pub type Board<'a> = Result<Grid, Fault<'a>>;

pub fn fault<T>(at: &str, cause: impl Into<String>) -> Result<T, Fault<'_>> {
    Err((at, cause.into()))
}

/// The board of exactly 81 good cells. There must be at least one.
pub fn of_cells<'a>(tokens: &[Token<'a>]) -> Board<'a> {
    let side = tokens.len().isqrt();
    if side * side == tokens.len() {
        check_side(side, tokens[0].text)?;
    }
    check_pencil_marks(tokens)?;
    check_cells(tokens, "puzzle", 81)?;
    check_empty_cells(tokens)?;
    let value = |row: usize, col: usize| tokens[9 * row + col].cell.value().unwrap_or(0);
    Ok(Grid::from_fn(value))
}

/// Refuses a row or a puzzle that is not so many good cells. There must be at least one.
pub fn check_cells<'a>(tokens: &[Token<'a>], what: &str, wanted: usize) -> Result<(), Fault<'a>> {
    if let Some(Token { text, .. }) = tokens.iter().find(|token| !token.is_cell()) {
        let cut = text.chars().nth(20).map_or("", |_| "...");
        let advice = "write 1 to 9, or . or 0 for an empty one";
        return fault(text, format!("'{text:.20}{cut}' is not a cell; {advice}"));
    } else if tokens.len() == wanted {
        return Ok(());
    }
    // It points at the first cell too many, or at where the next one should be.
    let last = tokens[tokens.len() - 1].text;
    let at = tokens.get(wanted).map_or(&last[last.len()..], |t| t.text);
    let cells = counted(tokens.len() as u64, "cell");
    fault(at, format!("this {what} has {cells}, not {wanted}"))
}

/// Names a square board of another size. One of 27 has a place for each pencil mark.
pub fn check_side(side: usize, at: &str) -> Result<(), Fault<'_>> {
    let cause = match side {
        4 | 6 | 12 | 16 | 25 => format!("this is a {side}x{side} board; only 9x9 can be read"),
        27 => PENCIL_MARKS.to_owned(),
        _ => return Ok(()),
    };
    fault(at, cause)
}

pub fn check_pencil_marks<'a>(tokens: &[Token<'a>]) -> Result<(), Fault<'a>> {
    match count(tokens, Cell::Number) {
        10.. => fault(tokens[0].text, PENCIL_MARKS),
        _ => Ok(()),
    }
}

/// Where most empty cells are written one way, another way is more likely a lost digit.
fn check_empty_cells<'a>(tokens: &[Token<'a>]) -> Result<(), Fault<'a>> {
    let empty = || tokens.iter().filter(|token| token.cell.value() == Some(0));
    let usual = most_common(empty().map(|token| token.cell)).unwrap_or(Cell::Blank);
    let alike = count(tokens, usual);
    let unlike = empty().count() - alike;
    let may_count_from_zero = usual == Cell::Null && count(tokens, Cell::Digit(9)) == 0;
    for token in empty().filter(|token| token.cell != usual) {
        match token.cell {
            Cell::Mark('0') if may_count_from_zero => return fault(token.text, ZERO_AS_DIGIT),
            // These two are the course's own, and mean nothing else.
            Cell::Mark('.' | '0') => {}
            Cell::Mark(_) if 2 * unlike <= alike => return fault(token.text, ODD_EMPTY),
            // A table that a person fills in may have some zeros, and some fields left empty.
            _ if unlike == 1 && alike > 1 => return fault(token.text, ODD_EMPTY),
            _ => {}
        }
    }
    Ok(())
}

/// The value that occurs most often; the greatest such one on a tie.
pub fn most_common<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    Some(values.chunk_by(T::eq).max_by_key(|same| same.len())?[0])
}
