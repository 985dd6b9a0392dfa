//! Tests of the reference and the given code. The starter leaves them out.

#[allow(dead_code, reason = "most of it serves `steps.rs`")]
mod support;

use part1_board::{Digit, SudokuBoard, sdk_rows};
use pretty_assertions::assert_eq;
use sudoku_checks::scratch_file;
use sudoku_grid::Grid;
use support::{board_from, grid_from};

const DATA1: &str = "../data/data1.sdk";

fn error_of(text: &str) -> String {
    format!("{:#}", text.parse::<SudokuBoard>().unwrap_err())
}

#[test]
fn the_board_has_a_frame_round_each_box() {
    let look = "\
┌───────┬───────┬───────┐
│ 2 . . │ 1 . 5 │ . . 3 │
│ . 5 4 │ . . . │ 7 1 . │
│ . 1 . │ 2 . 3 │ . 8 . │
├───────┼───────┼───────┤
│ 6 . 2 │ 8 . 7 │ 3 . 4 │
│ . . . │ . . . │ . . . │
│ 1 . 5 │ 3 . 9 │ 8 . 6 │
├───────┼───────┼───────┤
│ . 2 . │ 7 . 1 │ . 6 . │
│ . 8 1 │ . . . │ 2 4 . │
│ 7 . . │ 4 . 2 │ . . 1 │
└───────┴───────┴───────┘";
    assert_eq!(SudokuBoard::from_file(DATA1).unwrap().to_string(), look);
}

#[test]
fn any_board_survives_printing_and_parsing() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let grid = Grid::new([(); 81].map(|()| random.u8(0..=9))).unwrap();
        let cells = grid.to_string();
        let rows: Vec<&str> = (0..9).map(|row| &cells[row * 9..][..9]).collect();
        let board: SudokuBoard = rows.join("\n").parse().unwrap();
        assert_eq!(grid_from(&board), grid);
        let mut without_frame = board.to_string();
        without_frame.retain(|c| c.is_ascii() && c != ' ');
        assert_eq!(
            without_frame.parse::<SudokuBoard>().unwrap(),
            board_from(&grid)
        );
    }
}

#[test]
fn zero_is_an_empty_cell_too() {
    assert_eq!(
        "000000000\n".repeat(9).parse::<SudokuBoard>().unwrap(),
        SudokuBoard::empty()
    );
}

#[test]
fn errors_name_the_line_and_the_cause() {
    assert_eq!(
        error_of(".........\n"),
        "a board has 9 rows, but this has 1"
    );
    assert_eq!(
        error_of("\n...\n"),
        "line 2: a row has 9 cells, but this has 3"
    );
    assert_eq!(
        error_of("..\x1b"),
        r"line 1: '\u{1b}' is not a cell: write 1 to 9, or '.' for empty"
    );
}

#[test]
fn a_file_may_take_64_kib_and_no_more() {
    let padded = |bytes: usize| {
        let text = ".........\n".repeat(9) + &" ".repeat(bytes - 90);
        SudokuBoard::from_file(scratch_file(&format!("{bytes}-bytes.sdk"), text))
    };
    assert_eq!(padded(65_536).unwrap(), SudokuBoard::empty());
    assert!(format!("{:#}", padded(65_537).unwrap_err()).contains("larger than 64 KiB"));
}

#[test]
fn only_one_to_nine_are_digits() {
    let from_values: Vec<Digit> = (0..=u8::MAX).filter_map(Digit::new).collect();
    let from_chars: Vec<Digit> = ('\0'..=char::MAX).filter_map(Digit::from_char).collect();
    assert_eq!(
        (from_values, from_chars),
        (Digit::ALL.to_vec(), Digit::ALL.to_vec())
    );
    assert_eq!(Digit::ALL.map(Digit::get), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(
        String::from_iter(Digit::ALL.map(Digit::to_char)),
        "123456789"
    );
    assert_eq!(format!("{:>2}", Digit::ALL[6]), " 7");
}

#[test]
fn sdk_rows_keeps_rows_as_they_are() {
    let rows: Vec<_> = sdk_rows("\u{feff}a\r\n\t\n # b\n c #d ").collect();
    assert_eq!(rows, [(1, "a"), (4, "c #d")]);
}
