//! Picks the nine cells of each row from among labels, frames, spacers and notes.

use super::spaces;
use crate::Grid;
use crate::read::board::{self, Board, Fault, fault, most_common};
use crate::read::cell::{Cell, Token, count};
use crate::read::classify::row_with_spaces;
use crate::read::split::{Split, Style, is_bar, plain_row, split};

/// How far from the left edge a grid is looked for.
const MAX_MARGIN: usize = 30;
const AMBIGUOUS: &str = "this grid is ambiguous: it is not clear which nine columns hold its \
     cells; write its empty cells as 0, or delete the spare columns";

/// The indices of nine tokens in each row.
type Columns = [usize; 9];

/// The board in nine lines. The text `above` them may end in the columns' labels.
pub fn read<'a>(lines: [&'a str; 9], above: &str) -> Board<'a> {
    if let Some(grid) = plain(lines) {
        return Ok(grid);
    } else if lines.iter().any(has_spaces_between_bars) {
        return spaces::read(lines);
    }
    let rows = lines.map(split);
    let narrowest = rows.iter().map(|row| row.tokens.len()).min().unwrap_or(0);
    let together = |start| std::array::from_fn(|col| start + col);
    let with_spacers = |start| std::array::from_fn(|col| start + col + col / 3);
    let cells = |columns: &Columns| rows.each_ref().map(|row| pick(row, columns)).concat();
    let mut choices: Vec<Columns> = (0..narrowest.min(MAX_MARGIN))
        .flat_map(|start| [together(start), with_spacers(start)])
        .filter(|columns| columns[8] < narrowest && is_only_margin_outside(&rows, columns))
        .filter(|columns| cells(columns).iter().all(Token::is_cell))
        .collect();
    if choices.len() > 1 {
        let last = last_label(above).filter(|&last| choices.iter().any(|it| it[8] == last));
        choices.retain(|columns| last.is_none_or(|last| columns[8] == last));
    }
    // A blank cell has no sign of its own, so a lost one shows only in its row's length.
    let has_blank = |columns| count(&cells(columns), Cell::Blank) > 0;
    let is_ragged = rows.iter().any(|row| row.tokens.len() > narrowest);
    if choices.first().is_none_or(|it| is_ragged && has_blank(it)) {
        return check_rows(&lines).and(fault(lines[0], AMBIGUOUS));
    }
    rows.iter().try_for_each(Split::check_groups)?;
    let board = board::of_cells(&cells(&choices[0]))?;
    let differs = |columns| board::of_cells(&cells(columns)) != Ok(board);
    if choices[1..].iter().any(differs) {
        return fault(lines[0], AMBIGUOUS);
    }
    Ok(board)
}

fn pick<'a>(row: &Split<'a>, columns: &Columns) -> [Token<'a>; 9] {
    columns.map(|col| row.tokens[col])
}

fn has_spaces_between_bars(line: &&str) -> bool {
    line.contains(is_bar) && row_with_spaces(line).is_some()
}

/// Nine plain rows have no other reading.
fn plain(lines: [&str; 9]) -> Option<Grid> {
    let mut cells = [[0; 9]; 9];
    for (row, line) in cells.iter_mut().zip(lines) {
        let packed = line.as_bytes().try_into().ok();
        *row = packed.or_else(|| Some(plain_row(line)?.0))?;
    }
    Grid::from_ascii(cells.as_flattened().try_into().ok()?)
}

/// The field in which the columns' labels end.
fn last_label(above: &str) -> Option<usize> {
    let Split { tokens, style, .. } = split(above.lines().next_back()?);
    let filled = tokens.len() - count(&tokens, Cell::Blank);
    let are_labels = style == Style::Fields && matches!(filled, 9 | 10);
    are_labels.then(|| tokens.iter().rposition(Token::is_filled))?
}

fn is_only_margin_outside(rows: &[Split; 9], columns: &Columns) -> bool {
    // A note starts with a word to the right of the cells, and may then hold anything.
    let without_notes = rows.each_ref().map(|Split { tokens, .. }| {
        let note = (columns[8] + 1..tokens.len()).find(|&col| tokens[col].is_word());
        &tokens[..note.unwrap_or(tokens.len())]
    });
    let widest = without_notes.iter().map(|row| row.len()).max().unwrap_or(0);
    (0..widest).filter(|col| !columns.contains(col)).all(|col| {
        let cells = without_notes.map(|row| row.get(col).map_or(Cell::Blank, |t| t.cell));
        let is_frame = cells[0] == Cell::Mark('*') && columns[8] - columns[0] > 8;
        let is_margin = is_frame || matches!(cells[0], Cell::Blank | Cell::Other);
        let counts_down = (1..=9).rev().map(Cell::Digit).eq(cells);
        is_margin && cells == [cells[0]; 9] || counts_down || numbered_rows(rows, col) == 9
    })
}

/// How many of the rows count up, one by one, in this column.
fn numbered_rows(rows: &[Split], col: usize) -> usize {
    let starts = rows.iter().enumerate().filter_map(|(index, row)| {
        let number = row.tokens.get(col)?.text.trim_end_matches(".0");
        let number: usize = number.trim_end_matches(['.', ':']).parse().ok()?;
        number.checked_sub(index)
    });
    let usual = most_common(starts.clone());
    starts.filter(|&start| Some(start) == usual).count()
}

/// Finds the first line that is no row like the others.
pub fn check_rows<'a>(lines: &[&'a str]) -> Result<(), Fault<'a>> {
    let written_out = lines.iter().filter(|line| !has_spaces_between_bars(line));
    let rows: Vec<Split> = written_out.map(|line| split(line)).collect();
    let usual = most_common(rows.iter().map(|row| row.tokens.len())).unwrap_or(9);
    let firsts = rows.iter().filter_map(|row| row.tokens.first());
    let lettered = firsts.filter(|first| first.cell == Cell::Other).count();
    let label = usize::from(usual > 9 && lettered.max(numbered_rows(&rows, 0)) >= 7);
    let cells = rows.iter().flat_map(|row| row.tokens.iter().skip(label));
    board::check_pencil_marks(&Vec::from_iter(cells.copied()))?;
    for row in rows.iter().filter(|row| row.tokens.len() > label) {
        // Where most rows have more than nine tokens, the rest are labels, empty columns or a frame.
        let has_spare = label > 0 || row.style == Style::Fields || usual == 13;
        let spare = usual.saturating_sub(9 + label) * usize::from(has_spare);
        let end = row.tokens.len().saturating_sub(spare).max(label + 1);
        board::check_cells(&row.tokens[label..end], "row", 9)?;
        row.check_groups()?;
    }
    Ok(())
}
