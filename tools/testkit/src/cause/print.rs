//! `fmt`: change one cell, and see how the text changes.

use sudoku_grid::{Cell, all_cells};

use super::{Finding, Work, describe};
use crate::{Kind, boards, plain, with};

pub fn examine(work: &Work) -> Option<Finding> {
    let print = work.text.as_ref()?.print;
    let full = boards(&[Kind::Solved])[0];
    let print_with = |digit, cell| plain(&print(&with(full, digit, &[cell])));
    let text = plain(&print(&full));
    let mut places = Vec::new();
    for (row, col) in all_cells() {
        places.push(first_difference(
            &text,
            &print_with(full.get(row, col) % 9 + 1, (row, col)),
        ));
    }
    let unseen = all_cells()
        .zip(&places)
        .filter(|(_, place)| place.is_none());
    let unseen: Vec<Cell> = unseen.map(|(cell, _)| cell).collect();
    let text = if unseen.len() == 81
        && print_with(0, (0, 0)).len() <= text.len()
        && print_with(0, (0, 0)) != text
    {
        "fmt tells a filled cell from an empty one, but prints the same for every digit. Write the digit that is inside the Some.".to_owned()
    } else if unseen.len() == 81 {
        "No digit reaches the formatter. Each one must go through write!(f, ...): print! and \
         println! go straight to the screen, and a String has to be written to f as well."
            .to_owned()
    } else if !unseen.is_empty() {
        format!("fmt prints a digit, {}", describe::overlooked(&unseen))
    } else {
        let places: Vec<(usize, usize)> = places.into_iter().flatten().collect();
        let looks: Vec<String> = (1..=9).map(|digit| print_with(digit, (0, 0))).collect();
        let shown = wrong_digits(&looks).or_else(|| wrong_order(&places));
        shown.or_else(|| wrong_width(&text, &print_with(0, (0, 0)), places[0].0))?
    };
    Some(Finding::new(text).of("print"))
}

/// The line, and the position in it.
fn first_difference(a: &str, b: &str) -> Option<(usize, usize)> {
    let at = a.bytes().zip(b.bytes()).position(|(a, b)| a != b);
    let before = &a.as_bytes()[..at.or((a != b).then_some(a.len().min(b.len())))?];
    let lines: Vec<&[u8]> = before.split(|&byte| byte == b'\n').collect();
    Some((lines.len() - 1, lines.last()?.len()))
}

/// `looks` has the text for each digit in one cell.
fn wrong_digits(looks: &[String]) -> Option<String> {
    type Shown = fn(u8) -> String;
    let near_misses: [(Shown, &str); 4] = [
        (
            |digit| (digit + b'0').to_string(),
            "fmt prints each digit's character code: 49 for 1, 50 for 2, and so on. Write the \
             Digit or the char itself, not a number made from the char.",
        ),
        (
            |digit| char::from(digit).to_string(),
            "fmt prints invisible characters: `1 as char` is the character with the code 1, not \
             '1'. Write the Digit itself, or use to_char().",
        ),
        (
            |digit| (digit - 1).to_string(),
            "fmt prints each digit one too low: 0 for 1, 1 for 2, and so on.",
        ),
        (
            |digit| (digit + 1).to_string(),
            "fmt prints each digit one too high: 2 for 1, 3 for 2, and so on.",
        ),
    ];
    let pairs = looks[0].bytes().zip(looks[1].bytes());
    let start = pairs.take_while(|(a, b)| a == b).count();
    let is_so = |shown: Shown| {
        let has_it = |(digit, look): (u8, &String)| {
            look.as_bytes()[start..].starts_with(shown(digit).as_bytes())
        };
        (1..).zip(looks).all(has_it)
    };
    let (_, text) = near_misses.into_iter().find(|&(shown, _)| is_so(shown))?;
    Some(text.to_owned())
}

/// `places` has each cell's line and position.
fn wrong_order(places: &[(usize, usize)]) -> Option<String> {
    let line = |(row, col): Cell| places[row * 9 + col].0;
    let lines: Vec<usize> = places.chunk_by(|a, b| a.0 == b.0).map(<[_]>::len).collect();
    Some(if lines.len() == 1 {
        "fmt prints all 81 cells on one line. Each row needs a writeln!(f) after it.".to_owned()
    } else if all_cells().all(|(row, col)| line((row, col)) == line((0, col))) {
        "fmt prints each column as a line, so row and column are swapped.".to_owned()
    } else if lines.len() == 81 {
        "fmt ends the line after every cell. It should end it once, after the row's last cell."
            .to_owned()
    } else if lines != [9; 9] {
        let start = describe::list(lines.iter().take(4));
        format!(
            "fmt ends its lines in the wrong places. Each should hold 9 cells, but the first hold {start}."
        )
    } else if line((0, 0)) > line((8, 0)) {
        "fmt prints the rows from the bottom up.".to_owned()
    } else if places[0].1 > places[8].1 {
        "fmt prints each row from right to left.".to_owned()
    } else {
        return None;
    })
}

fn wrong_width(full: &str, first_cell_empty: &str, line: usize) -> Option<String> {
    let width = |text: &str| Some(text.lines().nth(line)?.chars().count());
    let (full, empty) = (width(full)?, width(first_cell_empty)?);
    let (by, how) = (
        full.abs_diff(empty),
        if empty < full { "narrower" } else { "wider" },
    );
    let plural = if by == 1 { "" } else { "s" };
    let debug = match first_cell_empty.contains("None") {
        true => {
            " It shows an Option with {:?}. Use match to print a digit for Some and a dot for None."
        }
        false => "",
    };
    (by > 0).then(|| {
        format!("fmt prints an empty cell {by} character{plural} {how} than a digit, so the rest of its row slips.{debug}")
    })
}
