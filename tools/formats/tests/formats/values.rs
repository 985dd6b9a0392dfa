//! Grids, shuffles, pictures, statuses and safe text.

use std::collections::HashSet;

use sudoku_formats::{Format, Grid, ParseGridError, Picture, Status};
use sudoku_grid::Shuffle;
use sudoku_words::printable;

use crate::samples::*;

#[test]
fn a_grid_holds_only_digits_and_empty_cells() {
    let mut cells = [0; 81];
    cells[80] = 9;
    assert_eq!(
        Grid::new(cells).map(|grid| (grid.get(8, 8), grid.givens())),
        Some((9, 1))
    );
    cells[80] = 10;
    assert_eq!(Grid::new(cells), None);
}

#[test]
#[should_panic(expected = "outside the grid")]
fn a_column_past_the_edge_does_not_wrap_to_the_next_row() {
    Grid::EMPTY.get(0, 9);
}

#[test]
fn a_grid_parses_from_81_cells_and_says_what_else_it_got() {
    assert_eq!(grid(&FIRST.replace('.', "0")).to_string(), FIRST);
    assert_eq!(FIRST[1..].parse::<Grid>(), Err(ParseGridError::Length(80)));
    assert_eq!(
        "12é".parse::<Grid>(),
        Err(ParseGridError::Character {
            position: 3,
            found: 'é'
        })
    );
}

#[test]
fn serde_sees_a_grid_as_its_string() {
    let json = serde_json::to_string(&grid(FIRST)).unwrap();
    assert_eq!(json, format!("\"{FIRST}\""));
    assert_eq!(serde_json::from_str::<Grid>(&json).unwrap(), grid(FIRST));
    assert!(serde_json::from_str::<Grid>("\"123\"").is_err());
}

#[test]
fn a_shuffle_keeps_a_solution_solved_and_true_to_its_puzzle() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut seen = HashSet::new();
    for _ in 0..200 {
        let shuffle = Shuffle::random(|n| rng.usize(..n));
        let (puzzle, solution) = (
            shuffle.apply(&grid(THIRD)),
            shuffle.apply(&grid(THIRD_SOLVED)),
        );
        let mut digits_in_units = HashSet::new();
        for (cell, &digit) in solution.cells().iter().enumerate() {
            let (row, col) = (cell / 9, cell % 9);
            digits_in_units
                .extend([row, 9 + col, 18 + row / 3 * 3 + col / 3].map(|unit| (unit, digit)));
            assert!([0, digit].contains(&puzzle.get(row, col)));
        }
        assert_eq!(
            (digits_in_units.len(), puzzle.givens()),
            (27 * 9, grid(THIRD).givens())
        );
        assert!(seen.insert(puzzle));
    }
}

#[test]
fn a_shuffle_can_take_a_digit_to_any_cell_and_any_value() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut one = Grid::EMPTY;
    one.set(0, 0, 1);
    let images: HashSet<Grid> = (0..15_000)
        .map(|_| Shuffle::random(|n| rng.usize(..n)).apply(&one))
        .collect();
    assert_eq!(images.len(), 81 * 9);
}

#[test]
fn a_picture_brackets_its_marked_cells_and_keeps_its_columns() {
    let picture = Picture::new(&grid(FIRST))
        .marked([(0, 0), (0, 8), (1, 1), (1, 2), (1, 3)])
        .to_string();
    assert!(picture.starts_with(
        "[2]. . | 1 . 5 | . .[3]\n .[5 4]|[.]. . | 7 1 .\n . 1 . | 2 . 3 | . 8 .\n-------+-------+-------\n"
    ));
    assert_reads(picture, &[FIRST]);
}

#[test]
fn a_picture_colours_the_filled_in_digits_only_when_asked() {
    let picture = Picture::new(&grid(THIRD_SOLVED)).filled_in_since(&grid(THIRD));
    assert!(!picture.to_string().contains('\u{1b}'));
    assert!(
        picture
            .coloured(true)
            .to_string()
            .starts_with(" 3 \u{1b}[36m1\u{1b}[0m 6 |")
    );
}

#[test]
fn each_status_has_its_word_and_exit_code() {
    use Status::*;
    let described = [Solved, Multiple, Invalid, NoSolution, Unreadable]
        .map(|s| format!("{s} {}", s.exit_code()));
    assert_eq!(
        described,
        [
            "solved 0",
            "multiple 0",
            "invalid 1",
            "no-solution 1",
            "unreadable 2"
        ]
    );
}

#[test]
fn a_format_parses_from_its_name() {
    for &format in Format::ALL {
        assert_eq!(format.to_string().parse(), Ok(format));
    }
    assert!(
        "xml"
            .parse::<Format>()
            .unwrap_err()
            .to_string()
            .contains("pretty, judge, sdk, line, euler, json")
    );
}

#[test]
fn printable_text_has_no_control_or_bidi_character() {
    assert_eq!(
        printable("Café\t\u{7}\u{9b}\u{202e}"),
        r"Café \u{7}\u{9b}\u{202e}"
    );
}
