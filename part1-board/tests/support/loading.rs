//! Good and bad texts, for both ways from a text to a board.

use part1_board::SudokuBoard;
use sudoku_checks::*;

use super::{board_from, grid_from};

pub struct Loader {
    pub name: &'static str,
    pub load: fn(&str) -> anyhow::Result<SudokuBoard>,
}

pub const FROM_STR: Loader = Loader {
    name: "from_str()",
    load: |text| text.parse(),
};

impl Loader {
    pub fn check_boards(&self, kinds: &[Kind]) {
        for grid in boards(kinds) {
            let advice = match repeats(&grid).is_empty() {
                true => "The first line is row 0, and its first character is column 0.",
                false => "Loading does not check the rules: that is part 2's business.",
            };
            self.expect_board(&sdk_text(&grid), &grid, advice);
        }
    }

    pub fn check_editors(&self) {
        for grid in boards(&[Kind::Unfinished, Kind::Solved]) {
            for (what, text) in as_editors_save(&grid) {
                let advice = format!("This text has {what}. sdk_rows(text) takes care of that.");
                self.expect_board(&text, &grid, &advice);
            }
        }
    }

    pub fn check_row_counts(&self) {
        let grid = boards(&[Kind::Unfinished])[0];
        self.expect_to_load(&sdk_text(&grid), "Nine rows are right.");
        for count in [8, 10, 0, 1, 18] {
            let rows: Vec<String> = sdk_lines(&grid).into_iter().cycle().take(count).collect();
            self.expect_error(&rows, &format!("{count} rows"), None, None);
        }
    }

    pub fn check_row_lengths(&self) {
        for row in 0..9 {
            for length in [8, 10, 1, 20] {
                let mut rows = some_rows();
                rows[row] = rows[row].chars().cycle().take(length).collect();
                self.expect_error(
                    &rows,
                    &format!("a row of {length} cells"),
                    Some(row + 1),
                    None,
                );
            }
        }
        let mut rows = some_rows();
        let moved = rows[2].split_off(8);
        rows[3].insert_str(0, &moved);
        self.expect_error(&rows, "81 cells, but not nine in each row", None, None);
    }

    pub fn check_bad_characters(&self) {
        for (cell, bad) in all_cells().zip("%@Zq&~+".chars().cycle()) {
            self.expect_error(
                &rows_with(bad, cell),
                "a bad character",
                Some(cell.0 + 1),
                Some(bad),
            );
        }
        for bad in ['x', '-', '/', ':', '#', ' ', 'é', '٣'] {
            let fault = format!("a {bad:?} for a cell");
            self.expect_error(&rows_with(bad, (4, 4)), &fault, Some(5), None);
        }
    }

    pub fn check_line_numbers(&self) {
        let mut lines = vec!["# a comment".to_owned(), String::new()];
        lines.extend(rows_with('%', (3, 0)));
        self.expect_error(&lines, "a bad character", Some(6), Some('%'));
    }

    fn expect_to_load(&self, text: &str, advice: &str) -> SudokuBoard {
        ask(Call::Function, self.name, About::Text(text));
        (self.load)(text).unwrap_or_else(|error| {
            fail(
                format!("{} refused this good text: {error:#}", self.name),
                numbered(text),
                advice,
            )
        })
    }

    fn expect_board(&self, text: &str, expected: &Grid, advice: &str) {
        let (name, board) = (self.name, self.expect_to_load(text, advice));
        let loaded = grid_from(&board);
        if loaded != *expected {
            let picture = Picture::new(&loaded).marked(differences(&loaded, expected));
            fail(
                format!(
                    "{name} loaded another board than the text shows. The marked cells differ."
                ),
                format!("{}\n{picture}", numbered(text)),
                advice,
            );
        }
        if board != board_from(expected) {
            fail(
                format!("The board from {name} is not == to the same board made with set()."),
                numbered(text),
                "Store an empty cell in one way only, whether it comes from empty(), set() or text.",
            );
        }
    }

    /// The error must name the `line` and quote the `character`, if there are any.
    fn expect_error(
        &self,
        lines: &[String],
        fault: &str,
        line: Option<usize>,
        character: Option<char>,
    ) {
        let (name, text) = (self.name, &text_of(lines));
        let words = format!("{name}, given a text with {fault},");
        ask(Call::Function, &words, About::Text(text));
        let Err(error) = (self.load)(text) else {
            fail(
                format!("{name} accepted a text with {fault}."),
                numbered(text),
                "A board is exactly nine rows, each exactly nine of 1-9 and '.'. For anything else, \
                 return an error with bail!.",
            );
        };
        let message = format!("{error:#}");
        let lacks = |fact: String, advice: &str| -> ! {
            fail(
                format!("{name} rightly refused a text with {fault}, but its error lacks {fact}."),
                format!("{}\nThe error: {message}", numbered(text)),
                advice,
            )
        };
        if let Some(line) = line.filter(|line| !lines_named(&message).contains(line)) {
            lacks(
                format!("\"line {line}\""),
                "An error about a row must keep its line number, all the way out to the caller.",
            );
        }
        if let Some(character) = character.filter(|&c| !message.contains(c)) {
            lacks(
                format!("the {character:?}"),
                "Quote the character, so that a person can find it.",
            );
        }
    }
}

/// The nine rows of a good board: the last one, so that the grader's is used when there is one.
pub fn some_rows() -> Vec<String> {
    sdk_lines(&boards(&[Kind::Unfinished]).pop().unwrap())
}

pub fn rows_with(character: char, (row, col): Cell) -> Vec<String> {
    let mut rows = some_rows();
    rows[row].replace_range(col..=col, &character.to_string());
    rows
}
