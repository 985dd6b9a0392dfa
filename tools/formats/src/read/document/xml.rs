//! Cuts XML into pieces, and reads the saved games of OpenSudoku.

use super::piece::Piece;
use crate::Grid;
use crate::read::board::Board;
use crate::read::cell::Cell;

const STARTS: &str = "?xml !-- !doctype html svg opensudoku game sudoku";

pub fn starts(line: &str) -> bool {
    let tag = line.trim_start().strip_prefix('<');
    let tag = tag.map(|tag| format!("{tag:.10}").to_lowercase());
    tag.is_some_and(|tag| STARTS.split(' ').any(|start| tag.starts_with(start)))
}

/// Takes the next tag or text off `rest`, and gives its pieces. What is not whole yet stays there.
pub fn next<'a>(rest: &mut &'a str) -> Option<Vec<Piece<'a>>> {
    let text = *rest;
    let inside;
    if let Some(comment) = text.strip_prefix("<!--") {
        (inside, *rest) = ("", comment.split_once("-->")?.1);
    } else if let Some(data) = text.strip_prefix("<![CDATA[") {
        (inside, *rest) = data.split_once("]]>")?;
    } else if let Some(tag) = text.strip_prefix('<') {
        let mut quote = None;
        (inside, *rest) = tag.split_once(|c| {
            quote = match (quote, c) {
                (None, '"' | '\'') => Some(c),
                _ => quote.filter(|&open| open != c),
            };
            c == '>' && quote.is_none()
        })?;
        return Some(tag_pieces(inside));
    } else {
        (inside, *rest) = text.split_at(text.find('<')?);
    }
    // Inside a line, spaces may be empty cells.
    let has_lines = inside.contains('\n');
    let value = if has_lines { inside.trim() } else { inside };
    let piece = (!value.is_empty()).then_some(Piece::Value(value));
    Some(Vec::from_iter(piece))
}

/// `tag` is without its angle brackets.
fn tag_pieces(tag: &str) -> Vec<Piece<'_>> {
    let (name, mut rest) = match tag.find(|c: char| c.is_whitespace() || c == '/') {
        _ if tag.starts_with(['?', '!']) => return Vec::new(),
        _ if tag.starts_with('/') => return vec![Piece::Close(tag)],
        end => tag.split_at(end.unwrap_or(tag.len())),
    };
    let mut pieces = vec![Piece::Key(name), Piece::Open(name)];
    while let Some((key, after)) = rest.split_once('=')
        && let Some(quote @ ('"' | '\'')) = after.trim_start().chars().next()
        && let Some((value, after)) = after.trim_start()[1..].split_once(quote)
    {
        pieces.extend([Piece::Key(key.trim()), Piece::Value(value)]);
        rest = after;
    }
    // A tag with broken attributes must not lose its puzzle silently.
    let broken = [name, rest].into_iter().filter(|it| it.len() > 80);
    pieces.extend(broken.map(Piece::Value));
    pieces.extend(tag.ends_with('/').then_some(Piece::Close(rest)));
    pieces
}

/// The givens of an OpenSudoku game in play. It starts with `version: 4`, and then has several
/// fields for each cell: the digit, any notes, and last whether the player may edit it.
pub fn saved_game(data: &str) -> Option<Board<'_>> {
    let rest = unescaped(data.strip_prefix("version: ")?);
    let (version, cells) = rest.split_at_checked(1)?;
    let size = version.parse().unwrap_or(0).clamp(3, 5);
    let mut fields: Vec<&str> = cells.trim().split_terminator('|').take(6 * 81).collect();
    // Version 2 doubles the bar after a cell's notes.
    if version == "2" && fields.len() > 81 * size {
        fields.retain(|field| !field.is_empty());
    }
    let given = |cell: &[&str]| match cell {
        [digit, .., "0"] if cell.len() == size => Cell::of(digit).value(),
        [_, .., "1"] if cell.len() == size => Some(0),
        _ => None,
    };
    let givens: Option<Vec<u8>> = fields.chunks(size).map(given).collect();
    let grid = givens.and_then(|givens| Grid::new(givens.try_into().ok()?));
    let cause = format!("this saved game is not 81 cells of {size} fields each");
    Some(grid.ok_or((data, cause)))
}

pub fn unescaped(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or("").to_owned();
    for part in parts {
        let (name, rest) = part.split_once(';').unwrap_or_default();
        let (c, rest) = entity(name).map_or(('&', part), |c| (c, rest));
        plain.extend([c].into_iter().chain(rest.chars()));
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ if name.starts_with("#x") => char::from_u32(u32::from_str_radix(&name[2..], 16).ok()?),
        _ => char::from_u32(name.strip_prefix('#')?.parse().ok()?),
    }
}
