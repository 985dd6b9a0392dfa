//! Good texts, for both ways from a text to a board.

use sudoku_grid::{Grid, Picture, all_cells};
use sudoku_runner::{About, Call, Failure, ask, catch};
use sudoku_words::{beside, numbered};

use super::code::{BoardCode, Loaded};
use super::texts::{as_editors_save, sdk_text};
use crate::built::differences;
use crate::cases::{Kind, boards};
use crate::probe::{Map, Verbs, near_miss, traits_of_cell};
use crate::scratch::scratch_file;

impl BoardCode {
    pub fn must_parse_valid_boards(self) {
        Loader::FromStr(self).check_boards(&[Kind::Unfinished, Kind::Solved]);
    }

    pub fn must_parse_boards_that_break_the_rules(self) {
        Loader::FromStr(self).check_boards(&[Kind::ManyConflicts, Kind::FullButInvalid]);
    }

    pub fn must_parse_texts_as_editors_save_them(self) {
        Loader::FromStr(self).check_editors();
    }
}

#[derive(Clone, Copy)]
pub enum Loader {
    FromStr(BoardCode),
    FromFile(BoardCode),
}

impl Loader {
    pub fn name(self) -> &'static str {
        match self {
            Loader::FromStr(_) => "from_str()",
            Loader::FromFile(_) => "from_file()",
        }
    }

    /// The board, or the error's whole message. `what` describes the text.
    pub fn load(self, text: &str, what: &str) -> Result<Loaded, String> {
        let words = format!("{}, given {what},", self.name());
        ask(Call::Function, &words, About::Text(text));
        let loaded = match self {
            Loader::FromStr(code) => (code.from_str)(text),
            Loader::FromFile(code) => (code.from_file)(&scratch_file("board.sdk", text)),
        };
        loaded.map_err(|error| format!("{error:#}"))
    }

    /// For a probe: the board, unless there is an error or a panic.
    pub fn grid(self, text: &str) -> Option<Grid> {
        let loaded = catch(|| self.load(text, "a text")).ok()?;
        loaded.ok().map(|loaded| loaded.grid)
    }

    pub fn check_boards(self, kinds: &[Kind]) {
        for grid in boards(kinds) {
            if let Err(failure) = self.gives(&sdk_text(&grid), "a good text", &grid) {
                failure.with_probe(move || self.survey(&grid)).raise();
            }
        }
    }

    pub fn check_editors(self) {
        for grid in boards(&[Kind::Unfinished, Kind::Solved]) {
            for (special, text) in as_editors_save(&grid) {
                let what = format!("a good text with {special}");
                if let Err(failure) = self.gives(&text, &what, &grid) {
                    let probe = move || match self.grid(&sdk_text(&grid)) == Some(grid) {
                        true => "It loads the same board rightly from nine plain lines.".to_owned(),
                        false => self.survey(&grid),
                    };
                    failure.with_probe(probe).raise();
                }
            }
        }
    }

    fn gives(self, text: &str, what: &str, expected: &Grid) -> Result<(), Failure> {
        let name = self.name();
        let refusal =
            |error| Failure::new(format!("{name} refused {what}: {error}"), numbered(text));
        let loaded = self.load(text, what).map_err(refusal)?;
        if loaded.grid != *expected {
            let picture = Picture::new(&loaded.grid).marked(differences(&loaded.grid, expected));
            return Err(Failure::new(
                format!("{name}, given {what}, loaded another board. The marked cells differ."),
                beside(
                    ("The text:", numbered(text)),
                    ("What get() shows:", picture),
                ),
            ));
        }
        if !loaded.is_as_set {
            let symptom = format!(
                "The board from {name} is not == to the same board made with set(), although get() \
                 shows the same cells in both."
            );
            Failure::new(symptom, numbered(text)).raise();
        }
        Ok(())
    }

    /// Which texts are refused, if this board's is, or else which cells are loaded wrongly.
    fn survey(self, failed: &Grid) -> String {
        let loaded = |grid: Grid| Some((grid, self.grid(&sdk_text(&grid))?));
        let Some(shown) = loaded(*failed) else {
            let verb = |grid| {
                if loaded(grid).is_some() {
                    "loads"
                } else {
                    "does not load"
                }
            };
            let (full, empty) = (verb(boards(&[Kind::Solved])[0]), verb(Grid::EMPTY));
            return format!("It {full} a solved board, and it {empty} a board of 81 dots.");
        };
        let mut others = boards(&[Kind::Unfinished, Kind::Solved]);
        others.retain(|other| other != failed);
        let results: Vec<_> = others
            .into_iter()
            .filter_map(loaded)
            .chain([shown])
            .collect();
        near_miss("what it loads", &results).unwrap_or_else(|| {
            // An empty cell is right by default, so it tells nothing unless it is wrong.
            let cells = results.iter().flat_map(|(right, found)| {
                all_cells().filter_map(move |(row, col)| {
                    let (digit, is_right) = (
                        right.get(row, col),
                        right.get(row, col) == found.get(row, col),
                    );
                    (digit != 0 || !is_right).then(|| (traits_of_cell((row, col), digit), is_right))
                })
            });
            let questions = format!("cells that hold or get a digit in {} boards", results.len());
            let is_full_and_wrong =
                |(right, found): &(Grid, Grid)| right.givens() == 81 && right != found;
            let has_full = results.iter().any(|(right, _)| right.givens() == 81);
            if has_full && !results.iter().any(is_full_and_wrong) {
                return "It loads solved boards rightly. They have no empty cell.".to_owned();
            }
            Map::from_iter(cells).sentence(&questions, "it is", Verbs("right about", "wrong about"))
        })
    }
}
