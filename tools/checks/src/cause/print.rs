//! `fmt`: change one cell, and see how the text changes.

use sudoku_grid::{Cell, all_cells};

use super::{Finding, Work, answer, cells, describe};
use crate::source::Code;
use crate::source::Role::*;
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
    let only_tells_empty_from_filled =
        unseen.len() == 81 && answer(|| print_with(0, (0, 0))).is_some_and(|it| it != text);
    if only_tells_empty_from_filled && text.matches('.').count() >= 81 {
        let text = "fmt prints a dot for a filled cell, and something else for an empty one. Its \
                    condition for an empty cell is the wrong way round.";
        return Some(Finding::new(text, &[Text(&["\". ", "'.'", "\".\""]), Origin]).of("print"));
    }
    let text = if only_tells_empty_from_filled {
        "fmt tells a filled cell from an empty one, but the print is the same whichever digit it \
         holds. The cell's own digit must be written to f."
            .to_owned()
    } else if unseen.len() == 81 {
        "No digit reaches the formatter. Each one must be read from self, and go through write!(f, \
         ...). print! and println! go straight to the screen, and a String has to be written to f \
         as well."
            .to_owned()
    } else if !unseen.is_empty() {
        let is_on = |ends: &[usize]| {
            all_cells()
                .filter(|cell| ends.contains(&cell.0))
                .eq(unseen.iter().copied())
                || all_cells()
                    .filter(|cell| ends.contains(&cell.1))
                    .eq(unseen.iter().copied())
        };
        match [&[3, 6][..], &[0, 3, 6], &[2, 5], &[2, 5, 8]]
            .into_iter()
            .any(is_on)
        {
            true => format!(
                "fmt prints a digit, but not in {} That is just where a box's frame goes. Write \
                 the frame as well as the cells, and not in their place.",
                describe::cells(&unseen)
            ),
            false => format!("fmt prints a digit, {}", describe::overlooked(&unseen)),
        }
    } else {
        let places: Vec<(usize, usize)> = places.into_iter().flatten().collect();
        let looks: Vec<String> = (1..=9).map(|digit| print_with(digit, (0, 0))).collect();
        let shown = wrong_digits(&looks).or_else(|| wrong_order(&places, &text));
        let repeats_a_neighbour = || {
            let is_so = print_with(0, (0, 1)) == print_with(full.get(0, 0), (0, 1));
            is_so.then(|| {
                "fmt prints an empty cell with the digit of the cell before it. So what it holds \
                 for one cell is not set afresh for the next."
                    .to_owned()
            })
        };
        let emptied = |cell| print_with(0, cell);
        let of_an_empty_cell =
            wrong_empty_cell(&looks, &emptied, &places).filter(|_| shown.is_none());
        if of_an_empty_cell.is_some()
            && let Some(finding) = cells::two_kinds_of_empty(work.text.as_ref()?)
        {
            return Some(finding);
        }
        shown.or(of_an_empty_cell).or_else(repeats_a_neighbour)?
    };
    let stray = ["print !", "println !"];
    let prints = stray.iter().any(|it| Code::of(&["fmt"]).count(it) > 0);
    Some(
        match prints {
            true => Finding::new(
                format!("{text} What print! and println! print does not reach f."),
                &[Text(&["print!(", "println!("])],
            ),
            false if (1..81).contains(&unseen.len()) => Finding::new(
                text,
                &[
                    Text(&["continue", "break", "return"]),
                    Place,
                    Loop,
                    Origin,
                    Sum,
                    Store,
                    Test,
                ],
            ),
            false => Finding::new(
                text,
                &[
                    Text(&["write", "push", "format!", "+= "]),
                    Text(&["write"]),
                    Text(&["\\n"]),
                    Origin,
                    Place,
                ],
            ),
        }
        .of("print"),
    )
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
    if let Some((_, text)) = near_misses.into_iter().find(|&(shown, _)| is_so(shown)) {
        return Some(text.to_owned());
    }
    let is_wrong =
        |digit: u8| looks[usize::from(digit) - 1].as_bytes().get(start) != Some(&(b'0' + digit));
    let digits = describe::only_some_digits(is_wrong)?;
    Some(format!(
        "fmt prints the other digits, but not {digits}. Look at the range or the comparison that \
         decides what a cell shows."
    ))
}

/// `places` has each cell's line and position.
fn wrong_order(places: &[(usize, usize)], text: &str) -> Option<String> {
    let line = |(row, col): Cell| places[row * 9 + col].0;
    let lines: Vec<usize> = places.chunk_by(|a, b| a.0 == b.0).map(<[_]>::len).collect();
    Some(if lines.len() == 1 && text.contains("\\n") {
        "fmt prints a backslash and an n where a line should end. {:?} does that to a String, and \
         so does \"\\\\n\". Write the text with {}."
            .to_owned()
    } else if lines.len() < 9 && text.contains("/n") {
        "fmt prints /n where a line should end. A line end is written with a backslash: \\n."
            .to_owned()
    } else if lines.len() == 1 && text.contains("[[") {
        "fmt prints the whole array with {:?}, on one line. Write the cells one by one, with a \
         line end after each row."
            .to_owned()
    } else if lines.len() == 1 {
        "fmt prints all 81 cells on one line. Each row needs a line end after it, inside the loop \
         over the rows."
            .to_owned()
    } else if all_cells().all(|(row, col)| line((row, col)) == line((0, col))) {
        "fmt prints each column as a line, so row and column are swapped.".to_owned()
    } else if lines.len() == 81 {
        "fmt ends the line after every cell. It should end it once, after the row's last cell."
            .to_owned()
    } else if lines.iter().all(|cells| cells % 9 == 0) && lines != [9; 9] {
        "fmt puts several rows on one line, so a row's own line end is missing. Each row needs a \
         writeln! or a \\n after its last cell."
            .to_owned()
    } else if lines != [9; 9] {
        let start = describe::list(lines.iter().take(4));
        format!(
            "fmt ends its lines in the wrong places. A line should hold 9 cells, but its first \
             lines hold {start} cells. Look at when it writes a line end."
        )
    } else if line((0, 0)) > line((8, 0)) {
        "fmt prints the rows from the bottom up.".to_owned()
    } else if places[0].1 > places[8].1 {
        "fmt prints each row from right to left.".to_owned()
    } else {
        return None;
    })
}

/// `looks` has the text for each digit in the first cell, and `emptied` that with one cell empty.
fn wrong_empty_cell(
    looks: &[String],
    emptied: &dyn Fn(Cell) -> String,
    places: &[(usize, usize)],
) -> Option<String> {
    let (full, first_empty, line) = (&looks[0], emptied((0, 0)), places[0].0);
    let width = |text: &str| Some(text.lines().nth(line)?.chars().count());
    let lines = (full.lines().count(), first_empty.lines().count());
    if let Some(digit) = looks.iter().position(|look| *look == first_empty) {
        return Some(format!(
            "fmt prints an empty cell just like the digit {}. Print a dot for it.",
            digit + 1
        ));
    } else if full.matches('.').count() >= 81 {
        return Some(
            "fmt prints the dot for every cell, even beside a digit. Print either the digit or \
             the dot, with `match` or `else`."
                .to_owned(),
        );
    } else if lines.1 > lines.0 {
        return Some(
            "fmt ends the line at an empty cell. Use write!, and not writeln!, for it.".to_owned(),
        );
    } else if lines.1 + 4 < lines.0 {
        return Some(
            "fmt stops printing at the first empty cell. Print a dot, and go on.".to_owned(),
        );
    } else if emptied((0, 8)).lines().count() < lines.0 {
        return Some(
            "fmt ends a row's line only if its last cell holds a digit. The line end must not \
             depend on the cell."
                .to_owned(),
        );
    } else if width(&first_empty) < width(&emptied((0, 4))) {
        return Some(
            "fmt drops the rest of a row after an empty cell. Print a dot, and go on: no `break`."
                .to_owned(),
        );
    }
    let (full, empty) = (width(full)?, width(&first_empty)?);
    let (by, how) = (
        full.abs_diff(empty),
        if empty < full { "narrower" } else { "wider" },
    );
    let plural = if by == 1 { "" } else { "s" };
    let debug = match first_empty.contains("None") || first_empty.contains("Digit(") {
        true => {
            " It prints with {:?}, which shows Rust's own names. Print a digit with {}, and a dot \
             for None."
        }
        false => " Both must take the same room, with any space or bar after them.",
    };
    (by > 0).then(|| {
        format!(
            "fmt prints an empty cell {by} character{plural} {how} than a digit, so the rest of \
             its row slips.{debug}"
        )
    })
}
