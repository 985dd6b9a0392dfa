//! A range that no walk of a board, a box or the digits has.

use crate::source::axis;
use crate::source::outline::Statement;
use crate::source::variables::declaration;

/// The first and the last number of a unit, the rows of a band, the board, and all the units.
const USUAL: [(u32, u32); 6] = [(0, 8), (0, 2), (3, 5), (6, 8), (0, 80), (0, 26)];

pub fn unusual(it: Statement<'_>) -> Option<String> {
    let words = it.words();
    if let ["while", counter, sign @ ("<" | "<="), end]
    | ["while", counter, sign @ ("<" | "<="), end, "&&", ..] = words[..]
    {
        let [.., "=", start] = declaration(it, counter)?.words()[..] else {
            return None;
        };
        return of_numbers(it, counter, number(start)?, last(end, sign == "<=")?);
    }
    let is_operand = |word: &&&str| !["in", "(", ")", "[", "]", "=", ",", "."].contains(word);
    let counter = if it.starts(&["for"]) {
        words.get(1)?
    } else {
        ""
    };
    (0..words.len())
        .filter(|&at| words[at].starts_with(".."))
        .find_map(|at| {
            let start = &words[at - words[..at].iter().rev().take_while(is_operand).count()..at];
            let end = &words[at + 1..][..words[at + 1..].iter().take_while(is_operand).count()];
            let is_inclusive = words[at] == "..=";
            let is_a_place = |part| axis::of(part).is_some();
            let is_odd = match (start, end) {
                ([first], [end]) if number(first).and(number(end)).is_some() => {
                    return of_numbers(it, counter, number(first)?, last(end, is_inclusive)?);
                }
                (_, [same @ .., "+", more]) if same == start => {
                    let size = last(more, is_inclusive)?
                        .checked_add(1)
                        .filter(|&size| size != 3)?;
                    return Some(format!(
                        "This range holds {size} numbers, and a box is 3 wide."
                    ));
                }
                (["0"], [_]) => is_a_place(end),
                ([_], [end]) if number(end).is_some() => is_a_place(start),
                _ => axis::differ(start, end),
            };
            let (start, end) = (start.join(" "), end.join(" "));
            is_odd.then(|| {
                format!(
                    "This range goes from `{start}` to `{end}`, so it is not the same size \
                     everywhere."
                )
            })
        })
}

fn of_numbers(it: Statement<'_>, counter: &str, first: u32, last: u32) -> Option<String> {
    let compares_pairs = it.inside().any(|inner| inner.holds(&[counter, "+", "1"]));
    let is_usual = USUAL.contains(&(first, last))
        || (first, last) == (1, 9) && axis::of_name(counter).is_none()
        || (first, last) == (0, 7) && compares_pairs
        || it.has(&["step_by", "=>", "matches"]);
    (!is_usual).then(|| {
        format!(
            "This counts from {first} to {last}. Rows and columns are 0 to 8, those within a box \
             0 to 2, and digits 1 to 9."
        )
    })
}

fn number(word: &str) -> Option<u32> {
    word.parse().ok()
}

fn last(end: &str, is_inclusive: bool) -> Option<u32> {
    number(end)?.checked_sub(u32::from(!is_inclusive))
}
