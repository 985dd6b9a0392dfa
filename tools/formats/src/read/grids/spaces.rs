//! Grids with a space for an empty cell, where only its place says which cell a digit is.

use std::ops::Range;

use super::row::Row;
use crate::read::board::{self, Board, fault};
use crate::read::cell::Token;
use crate::read::classify::{Doubt, row_with_spaces};
use crate::read::split::{Style, characters, is_bar, is_space};

const NOT_NINE: &str = "these are not nine rows, and an empty row looks like a blank line";
const UNCERTAIN: &str = "the rows' ends are trimmed, and the columns are not certain";

/// The columns of a row's nine cells. One that is left of the line's start is negative.
type Places = [isize; 9];

/// The first stretch of rows that are only digits and spaces, and whose spaces are cells. Tables
/// of numbers have their gaps in the same places, and a puzzle does not.
pub fn find(rows: &[Row], text: &str) -> Option<Range<usize>> {
    let is_plain = |row: &Row| matches!(row.look.style, Style::Packed | Style::Spaced);
    let is_bare = |row: &Row| is_plain(row) && (row.look.marks == 0 || row.doubt == Doubt::Spacer);
    let has_gap = |row: &&Row| row.doubt == Doubt::Number && row.line(text).contains(is_space);
    let has_patterns = |rows: &[Row]| {
        let pattern = |row: &Row| columns(row.line(text), char::is_numeric);
        let mut patterns = Vec::from_iter(rows.iter().filter(has_gap).map(pattern));
        let needed = if patterns.len() > 4 { 3 } else { 2 };
        patterns.sort_unstable();
        patterns.dedup();
        rows.len() >= 5 && patterns.len() >= needed
    };
    let mut end = 0;
    let mut stretches = rows.chunk_by(|a, b| is_bare(a) == is_bare(b));
    stretches.find_map(|stretch| {
        end += stretch.len();
        let is_found = is_bare(&stretch[0]) && stretch.chunks(9).any(has_patterns);
        is_found.then(|| end - stretch.len()..end)
    })
}

/// Calls `give` with the rows and the board of each grid that [`find`] found.
pub fn each_grid<'a>(rows: &[Row], text: &'a str, give: &mut impl FnMut(&[Row], Board<'a>)) {
    // Untrimmed rows stand out from a count above or below them.
    let is_untrimmed = rows.iter().any(|row| ends_in_space(row.line(text)));
    let is_row = |row: &Row| row.look.marks == 0 && !(is_untrimmed && is_count(row.line(text)));
    let rows = Vec::from_iter(rows.iter().copied().filter(is_row));
    let touches = |a: &Row, b: &Row| a.start as usize + a.line(text).len() + 1 == b.start as usize;
    let nine_lines = |row: &Row| {
        let mut lines = row.rest(text).lines();
        [(); 9].map(|()| lines.next().unwrap_or(""))
    };
    let mut rest = &rows[..];
    while let Some(block) = rest.chunk_by(touches).next() {
        // An editor trims an empty row to a blank line, so up to three of nine lines may be blank.
        let lines = nine_lines(&block[0]);
        let filled = lines.iter().filter(|line| !line.is_empty()).count();
        let ends_there = rest.get(filled - 1).is_some_and(|last| {
            let is_ninth = last.line(text).as_ptr() == lines[8].as_ptr();
            is_ninth && rest.get(filled).is_none_or(|next| !touches(last, next))
        });
        // After less than most of a grid, it is not known where the next one starts.
        let (taken, size) = match block.len() {
            length if length % 9 == 0 => (length, Some(9)),
            _ if ends_there && filled >= 6 => (filled, Some(filled)),
            length => (if length < 7 { rest.len() } else { length }, None),
        };
        for grid in rest[..taken].chunks(size.unwrap_or(taken)) {
            let lines = nine_lines(&grid[0]);
            let board = size.map_or_else(|| refuse(lines[0], NOT_NINE), |_| read(lines));
            give(grid, board);
        }
        rest = &rest[taken..];
    }
}

fn refuse<'a>(line: &'a str, why: &str) -> Board<'a> {
    let cause = format!("spaces seem to be empty cells here, but {why}; write them as . or 0");
    fault(line, cause)
}

/// The board in nine lines, if every digit stands in one of nine certain places.
pub fn read(lines: [&str; 9]) -> Board<'_> {
    let bars = columns(lines[0], is_bar);
    // Outside a frame stand labels.
    let is_inside = |col: &isize| bars.len() < 4 || (bars[0]..bars[3]).contains(col);
    let misfit = |places: &Places| {
        let fits = |(c, col): (char, isize)| match c {
            '1'..='9' if places.contains(&col) => true,
            _ if bars.len() == 2 && col >= 2 * bars[1] - bars[0] => false,
            _ => is_space(c) || is_bar(c) || !is_inside(&col),
        };
        let is_in_line = |it: &str| columns(it, is_bar) == bars && it.chars().zip(0..).all(fits);
        lines.into_iter().find(|line| !is_in_line(line))
    };
    let choices = places(&bars);
    let Some(places) = choices.iter().find(|places| misfit(places).is_none()) else {
        let line = misfit(&choices[0]).unwrap_or(lines[0]);
        return refuse(line, "this row does not line up with the others");
    };
    let cell = |index: usize| {
        let (line, place) = (lines[index / 9], places[index % 9]);
        let found = characters(line).nth(place.try_into().unwrap_or(usize::MAX));
        Token::new(found.unwrap_or(&line[..0]).trim())
    };
    let with_spaces = Vec::from_iter(lines.into_iter().filter(|it| row_with_spaces(it).is_some()));
    match (bars.len(), &with_spaces[..], doubt(lines, places)) {
        // Without a frame, a row that has lost a character looks like one that ends in a space.
        (0 | 2, [only], _) => refuse(only, "only this row has any, so it may be damaged"),
        (0, _, Some((line, why))) => refuse(line, why),
        _ => board::of_cells(&Vec::from_iter((0..81).map(cell))),
    }
}

/// Why nine lines without bars, of which some are short, are not certain.
fn doubt<'a>(lines: [&'a str; 9], places: &Places) -> Option<(&'a str, &'static str)> {
    let is_short = |line: &&str| (1..=places[8]).contains(&(line.chars().count() as isize));
    let short = lines.into_iter().find(is_short)?;
    let digits = lines.map(|line| columns(line, char::is_numeric)).concat();
    let times = |place| digits.iter().filter(|&&col| col == place).count();
    let is_apart = |edge: usize, next: usize| is_count(lines[edge]) && lines[next].is_empty();
    // They may be indented, or a table of numbers, or have a space between their cells.
    let is_narrow = times(places[8]) == 0 && matches!(times(0), 0 | 9);
    let is_spread = places[1] == 1 && digits.iter().all(|col| col % 2 == 0);
    match lines.into_iter().any(ends_in_space) {
        true => Some((short, "this row is short, and the others are not trimmed")),
        false if is_apart(0, 1) || is_apart(8, 7) => Some((lines[0], NOT_NINE)),
        false => (is_narrow || is_spread).then_some((short, UNCERTAIN)),
    }
}

/// The ways in which nine cells may stand among these bars. The middle box gives the measure,
/// because without a frame the outer ones may lack their outer spaces.
fn places(bars: &[isize]) -> Vec<Places> {
    let starts = match *bars {
        [one, two] => [2 * one - two, one, two],
        [left, one, two, _] => [left, one, two],
        _ => return vec![[0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 2, 4, 6, 8, 10, 12, 14, 16]],
    };
    let width = starts[2] - starts[1] - 1;
    let step = ((width + 1) / 3 - isize::from(width == 8)).max(1);
    let padding = width - 2 * step - 1;
    let place = |margin, col: usize| starts[col / 3] + 1 + margin + step * (col as isize % 3);
    let with_margin = |margin| std::array::from_fn(|col| place(margin, col));
    vec![with_margin(padding / 2), with_margin(padding - padding / 2)]
}

/// The columns of the characters that are `wanted`.
fn columns(line: &str, wanted: impl Fn(char) -> bool) -> Vec<isize> {
    let found = line.chars().zip(0..).filter(|&(c, _)| wanted(c));
    found.map(|(_, col)| col).collect()
}

fn ends_in_space(line: &str) -> bool {
    line.ends_with(is_space) && !line.trim().is_empty()
}

fn is_count(line: &str) -> bool {
    (1..4).contains(&line.len()) && line.trim() == line
}
