//! Lists with a puzzle on each line.

use crate::samples::*;

#[test]
fn other_fields_may_stand_before_and_after_the_puzzle() {
    for line in [
        format!("  {THIRD}  "),
        format!("17 {THIRD} 7.2"),
        format!("#N/A,{THIRD}"),
        format!("0001d2888928 {THIRD}\t7.1"),
        format!("{THIRD}:1:{THIRD_SOLVED}"),
        format!("{THIRD_SOLVED},{THIRD}"),
        format!("\"4\";\"{THIRD}\";\"{THIRD_SOLVED}\""),
        format!("{THIRD}|{THIRD_SOLVED}|ED=1.2/1.2/1.2"),
        format!("{THIRD}#hard [see 1, 2"),
        format!("12345678901234567890123456789012,{THIRD}"),
        format!("https://example.com/solve?board={THIRD}&x=1"),
        format!("puzzle = '{THIRD}'"),
    ] {
        assert_reads(format!("{line}\n{line}"), &[THIRD, THIRD]);
    }
}

#[test]
fn a_count_or_a_header_may_come_first_and_is_no_name() {
    for first in [
        "2",
        "49151",
        "1000000",
        "100000000",
        "quizzes,solutions",
        ",puzzle",
        "sudoku",
    ] {
        let text = format!("{first}\n{FIRST}\n{SECOND}\n");
        assert_reads(&text, &[FIRST, SECOND]);
        assert_eq!(names(text), ["-", "-"]);
    }
}

#[test]
fn a_title_a_remark_or_a_name_column_names_a_puzzle() {
    assert_eq!(
        names(format!(
            "One\n{FIRST}\n{FIRST}\n{SECOND} # Two\nThree: {THIRD}"
        )),
        ["One", "-", "Two", "Three"]
    );
    assert_eq!(
        names(format!("level,name,puzzle\neasy,\"Yes, this\",{FIRST}\n")),
        ["Yes, this"]
    );
}

#[test]
fn the_header_says_which_column_is_the_puzzle() {
    assert_reads(format!("mask,puzzle\n{SECOND},{THIRD}\n"), &[THIRD]);
    assert_reads(
        format!("solution,puzzle\n{SECOND},{THIRD_SOLVED}\n"),
        &[THIRD_SOLVED],
    );
    assert_reads(
        format!("puzzle,start,solution\n7,{THIRD},{THIRD_SOLVED}\n"),
        &[THIRD],
    );
}

#[test]
fn unrelated_puzzles_on_one_line_are_all_read() {
    assert_reads(format!("{FIRST} {SECOND}"), &[FIRST, SECOND]);
}

#[test]
fn a_field_of_nearly_81_cells_is_an_error_beside_a_whole_solution() {
    assert_reads(
        format!("{},{THIRD_SOLVED}", &THIRD[1..]),
        &["column 81: this puzzle has 80 cells, not 81"],
    );
    assert_reads(
        format!("{THIRD_SOLVED},{THIRD}."),
        &["column 164: this puzzle has 82 cells"],
    );
    assert_reads(format!("{},{THIRD_SOLVED}", &THIRD[..40]), &["40 cells"]);
    assert_reads(
        format!("{} {},{THIRD_SOLVED}", &THIRD[..40], &THIRD[41..]),
        &["column 41: ' ' is not a cell"],
    );
}

#[test]
fn a_solution_does_not_stand_in_for_a_missing_puzzle() {
    let good = format!("{THIRD},{THIRD_SOLVED}\n");
    assert_reads(
        format!("puzzle,solution\n,{THIRD_SOLVED}\n{good}"),
        &["line 2", THIRD],
    );
    assert_reads(
        format!("{good}3.6,{THIRD_SOLVED}\n{good}"),
        &[THIRD, "line 2", THIRD],
    );
    assert_reads(
        format!("id,puzzle,level\n1,{THIRD},easy\n2,,hard\n"),
        &[THIRD, "line 3"],
    );
}

#[test]
fn every_bad_line_gives_one_error_in_its_place() {
    for (bad, error) in [
        (&FIRST[..80], "80 cells"),
        (&FIRST[..30], "30 cells"),
        (&FIRST[..12], "12 cells"),
        (&FIRST.repeat(2), "162 cells"),
        (&format!("#{}", &FIRST[1..]), "'#'"),
        (&FIRST.replace('.', "o"), "'o'"),
        ("invalid", "'invalid' stands in place of a puzzle"),
        ("no-solution", "'no-solution'"),
        ("unreadable", "'unreadable'"),
    ] {
        assert_reads(
            format!("{SECOND}\n{bad}\n{bad}\n{THIRD}\n"),
            &[SECOND, error, error, THIRD],
        );
    }
}

#[test]
fn a_puzzle_that_is_commented_out_is_skipped() {
    assert_reads(format!("#{FIRST}\n// {FIRST}\n{SECOND}"), &[SECOND]);
}

#[test]
fn eighty_one_dashes_are_a_puzzle_only_among_puzzles_with_dashes() {
    let (dashes, empty) = ("-".repeat(81), ".".repeat(81));
    assert_reads(format!("{FIRST}\n{dashes}\n{SECOND}"), &[FIRST, SECOND]);
    assert_reads(
        format!("{}\n{dashes}\n", FIRST.replace('.', "-")),
        &[FIRST, &empty],
    );
}

#[test]
fn separated_cells_on_one_line_must_be_81() {
    let separated =
        |cells: &str, by: &str| cells.chars().map(String::from).collect::<Vec<_>>().join(by);
    assert_reads(separated(SECOND, ",").replace('.', ""), &[SECOND]);
    assert_reads(format!("easy,{},\n", separated(FIRST, ",")), &[FIRST]);
    assert_reads(separated(&format!("{THIRD}{THIRD_SOLVED}"), ","), &[THIRD]);
    assert_reads(separated(&FIRST[1..], " "), &["80 cells"]);
    assert_reads(separated(&format!("1{FIRST}"), " "), &["82 cells"]);
    assert_reads(
        separated(FIRST, " ").replacen('5', "15", 1),
        &["'15' is not a cell"],
    );
}

#[test]
fn the_fast_path_for_pairs_takes_only_a_puzzle_and_its_solution() {
    let pair = format!("{THIRD},{THIRD_SOLVED}\r\n");
    let cases: [(String, &[&str]); 4] = [
        (format!("{THIRD_SOLVED},{THIRD}"), &[THIRD]),
        (format!("{FIRST},{SECOND}"), &[FIRST, SECOND]),
        (format!("{THIRD},{THIRD_SOLVED}1"), &["82 cells"]),
        (format!(",{THIRD_SOLVED}"), &["line 3"]),
    ];
    for (line, expected) in cases {
        assert_reads(
            format!("{pair}{pair}{line}\n{pair}"),
            &[&[THIRD, THIRD], expected, &[THIRD]].concat(),
        );
    }
    assert_reads(format!("mask,puzzle\n{pair}{pair}"), &[THIRD_SOLVED; 2]);
}

#[test]
fn a_header_above_81_columns_shows_which_column_is_an_id() {
    let header: String = (0..81).map(|cell| format!(",{cell}")).collect();
    let row: String = FIRST.chars().map(|cell| format!(",{cell}")).collect();
    assert_reads(format!("{header}\n0{row}\n1{row}\n"), &[FIRST, FIRST]);
    assert_reads(format!("{}\n{}\n", &header[1..], &row[1..]), &[FIRST]);
}

#[test]
fn a_puzzle_that_a_spreadsheet_has_rounded_is_named() {
    assert_reads(
        "puzzle,solution\n2.00105E+80,2.78146E+80\n4.3E+78,8.6E+80\n",
        &["rounded"; 2],
    );
}

#[test]
fn line_numbers_stay_right_on_the_fast_path() {
    let text = format!("# list\n{FIRST}\r\n{FIRST}\r\n\r\n{FIRST}\n{FIRST}\r{FIRST}");
    let lines: Vec<usize> = entries(text)
        .iter()
        .filter_map(|entry| entry.line)
        .collect();
    assert_eq!(lines, [2, 3, 5, 6, 7]);
}

#[test]
fn every_puzzle_column_is_read_but_not_a_game_in_progress() {
    let played = THIRD.replacen('.', "1", 1);
    for header in [
        "puzzle,b,c,d",
        "puzzle,puzzle 2,state,solution",
        "board,board,now,end",
    ] {
        let row = format!("{THIRD},{FIRST},{played},{THIRD_SOLVED}\n");
        assert_reads(
            format!("{header}\n{row}{row}"),
            &[THIRD, FIRST, THIRD, FIRST],
        );
    }
    assert_reads(
        format!("puzzle,b\n{THIRD},{}\n", &FIRST[..40]),
        &["40 cells"],
    );
}

#[test]
fn a_digit_after_a_plus_was_placed_by_the_player_and_is_no_given() {
    let played = THIRD.replacen('.', "+1", 1).replacen('.', "+7", 1);
    assert_reads(
        format!(":0100:7:{played}:712 713::\n{played}"),
        &[THIRD, THIRD],
    );
    assert_reads(&played[1..], &["80 cells"]);
    let parted = rows(THIRD_SOLVED, "ccccccccc", "").concat();
    assert_reads(parted.trim_end().replace('\n', "+"), &["'+' is not a cell"]);
}

#[test]
fn lines_of_four_by_four_puzzles_are_named() {
    for line in ["0200003010000004", "easy,.2....3.1......4,3241413214232314"] {
        assert_reads(format!("{line}\n").repeat(9), &["4x4"; 9]);
    }
    assert_reads(format!("Saved 2024010112300000\n{FIRST}"), &[FIRST]);
}

#[test]
fn a_puzzle_with_letters_for_its_runs_of_empty_cells_is_not_skipped() {
    let sparse = "1..2...3.".repeat(9).replace(".1", "1.");
    for cells in [THIRD, &sparse] {
        let mut code = cells.to_owned();
        for run in (1..=8).rev() {
            code = code.replace(&".".repeat(run), &"abcdefgh"[run - 1..run]);
        }
        assert_reads(format!("3x3:{code}\n{FIRST}"), &["line 1", FIRST]);
    }
}
