//! Grids that must not be read, and what is said about them.

use crate::samples::*;

#[test]
fn an_error_names_file_line_column_and_cause_and_points_at_the_fault() {
    let error = entries(with_line(&packed(FIRST), 3, ".1.2o3.8.\n"))
        .remove(0)
        .grid
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "in.txt, line 3, column 5: 'o' is not a cell; write 1 to 9, or . or 0 for an empty one"
    );
    assert_eq!(error.excerpt().unwrap(), ".1.2o3.8.\n    ^");
}

#[test]
fn an_error_keeps_control_characters_from_the_terminal() {
    let error = entries(with_line(&packed(FIRST), 3, "\t.1.2\u{1b}3.8.\n"))
        .remove(0)
        .grid
        .unwrap_err();
    assert!(error.to_string().contains(r"column 6: '\u{1b}'"), "{error}");
    assert_eq!(error.excerpt().unwrap(), " .1.2\\u{1b}3.8.\n     ^");
}

#[test]
fn a_bad_row_spoils_only_its_own_grid() {
    for (row, error) in [
        (
            ".1.2.3.8\n",
            "line 12, column 9: this row has 8 cells, not 9",
        ),
        (
            ".1.2.3.8..\n",
            "line 12, column 10: this row has 10 cells, not 9",
        ),
        ("#1.2.3.8.\n", "line 12, column 1: '#' is not a cell"),
        (".1..\n", "this row has 4 cells"),
        (".1 .2.3.8.\n", "not grouped in threes"),
    ] {
        let text = packed(SECOND) + &with_line(&packed(FIRST), 3, row) + &packed(THIRD);
        assert_reads(text, &[SECOND, error, THIRD]);
    }
}

#[test]
fn a_short_row_does_not_borrow_from_a_long_neighbour() {
    let text = with_line(
        &with_line(&packed(FIRST), 2, ".54...71\n"),
        3,
        "..1.2.3.8.\n",
    );
    assert_reads(text, &["line 2, column 9: this row has 8 cells"]);
}

#[test]
fn a_damaged_first_or_last_row_is_not_a_title_or_a_note() {
    assert_reads(
        with_line(&packed(FIRST), 1, "2..1.5..\n"),
        &["line 1, column 9"],
    );
    assert_reads(
        format!("2..1.5..\n{}", packed(FIRST)),
        &["line 1, column 9"],
    );
    assert_reads(format!("{}7..4\n", packed(FIRST)), &["line 10, column 5"]);
    assert_reads(
        with_line(&packed(FIRST), 9, "70\n"),
        &["line 9, column 1: this should be row 9"],
    );
}

#[test]
fn words_in_place_of_a_row_give_one_error() {
    let text = with_line(&packed(FIRST), 4, "row four is lost\n") + "\n" + &packed(SECOND);
    assert_reads(text, &["line 4, column 1: this should be row 4", SECOND]);
}

#[test]
fn ten_rows_are_not_a_board_and_a_leftover() {
    assert_reads(
        packed(FIRST) + "2..1.5..3\n",
        &["line 10, column 1: found 10 rows"],
    );
    assert_reads(packed(FIRST) + "123456789\n", &["found 10 rows"]);
    assert_reads(
        (packed(FIRST) + "2..1.5..3\n").replace('\n', "\n\n"),
        &["found 10 rows"],
    );
}

#[test]
fn a_lost_row_in_an_unbroken_run_shifts_no_grid() {
    let text = packed(SECOND) + &with_line(&packed(FIRST), 2, "") + &packed(THIRD);
    assert_reads(text, &["found 26 rows, from line 1 to line 26"]);
    let underscores = (packed(SECOND) + &packed(THIRD)).replace('.', "_");
    assert_reads(format!("_________\n{underscores}"), &["found 19 rows"]);
}

#[test]
fn reading_resumes_after_a_grid_that_has_lost_a_row() {
    let short = with_line(&packed(FIRST), 2, "");
    for gap in ["\n", "Next\n", "# next\n", "-----\n", "7\n"] {
        assert_reads(
            [&*packed(SECOND), &short, &packed(THIRD)].join(gap),
            &[SECOND, "8 rows", THIRD],
        );
    }
    let banded = |cells| banded(&rows(cells, "ccc ccc ccc", "."), "");
    let text = [
        banded(SECOND),
        with_line(&banded(FIRST), 2, ""),
        banded(THIRD),
    ];
    assert_reads(text.join("\n"), &[SECOND, "8 rows", THIRD]);
}

#[test]
fn a_short_grid_does_not_borrow_from_a_long_one_or_from_a_spacer() {
    let (short, long) = (
        with_line(&packed(FIRST), 2, ""),
        packed(SECOND) + "2..1.5..3\n",
    );
    assert_reads(format!("{short}\n{long}"), &["8 rows", "10 rows"]);
    let text = [csv(SECOND), with_line(&csv(THIRD), 2, ""), csv(THIRD)].join(",,,,,,,,\n");
    assert_reads(text, &[SECOND, "8 rows", THIRD]);
}

#[test]
fn two_half_grids_with_titles_are_two_errors() {
    let half = &packed(FIRST)[..40];
    assert_reads(
        format!("Grid 01\n{half}Grid 02\n{half}"),
        &["4 rows", "4 rows"],
    );
}

#[test]
fn neither_a_rule_nor_labels_make_up_for_a_lost_row() {
    let ruled = banded(&rows(SECOND, "ccccccccc", "."), "---------");
    assert_reads(with_line(&ruled, 2, ""), &["8 rows"]);
    let dashes = banded(&rows(SECOND, "ccc|ccc|ccc", "-"), "---|---|---");
    assert_reads(
        with_line(&with_line(&dashes, 8, "--------\n"), 6, ""),
        &["9 rows"],
    );
    let boxes = banded(
        &rows(SECOND, "c c c | c c c | c c c", "."),
        "------+-------+------",
    );
    assert_reads(
        format!("1 2 3   4 5 6   7 8 9\n{}", with_line(&boxes, 2, "")),
        &["8 rows"],
    );
    assert_reads(
        format!("1 2 3 | 4 5 6 | 7 8 9\n{}", with_line(&boxes, 6, "")),
        &["9 rows"],
    );
}

#[test]
fn two_readings_that_differ_are_reported_and_not_guessed() {
    let eight_rows = with_line(&csv(SECOND), 1, "");
    assert_reads(
        format!(",,,,,,,,\n{eight_rows},,,,,,,,\n"),
        &["line 1, column 1: this line is ambiguous"],
    );
    assert_reads(
        format!("1,2,3,4,5,6,7,8,9\n{eight_rows},,,,,,,,\n"),
        &["a row or column labels"],
    );
    assert_reads(
        rows(SECOND, ",c,c,c,c,c,c,c,c,", "").concat(),
        &["ambiguous"],
    );
    assert_reads(
        rows(SECOND, "n,c,c,c,c,c,c,c,c,", "").concat(),
        &["ambiguous"],
    );
}

#[test]
fn a_lost_or_extra_comma_is_an_error() {
    assert_reads(
        with_line(&csv(FIRST), 2, ",5,4,,,7,1,\n"),
        &["line 2, column 12: this row has 8 cells"],
    );
    assert_reads(
        with_line(&csv(FIRST), 2, ",,5,4,,,,7,1,\n"),
        &["this row has 10 cells"],
    );
    assert_reads(
        with_line(&csv(FIRST), 2, ",54,,,,7,1,\n"),
        &["'54' is not a cell"],
    );
}

#[test]
fn one_missing_value_among_zeros_is_a_lost_digit() {
    let text = rows(FIRST, "c,c,c,c,c,c,c,c,c", "0").concat();
    for missing in ["", "NaN"] {
        assert_reads(
            text.replacen('5', missing, 1),
            &["line 1, column 11: this cell is not written like"],
        );
    }
}

#[test]
fn one_blank_among_words_or_in_a_full_grid_is_a_lost_digit() {
    for text in [
        rows(THIRD, "c,c,c,c,c,c,c,c,c", "NA"),
        rows(THIRD_SOLVED, "ccc|ccc|ccc", ""),
    ] {
        assert_reads(text.concat().replacen('4', "", 1), &["is a digit missing?"]);
    }
}

#[test]
fn a_labelled_row_that_is_short_does_not_use_its_label() {
    let text = rows(FIRST, "n c c c c c c c c c", ".").concat();
    assert_reads(
        with_line(&text, 2, "2 . 5 4 . . 7 1 .\n"),
        &["line 2, column 18: this row has 8 cells"],
    );
}

#[test]
fn an_unknown_way_to_write_empty_cells_is_an_error_in_the_first_row() {
    assert_reads(
        packed(SECOND).replace('.', "o"),
        &["line 1, column 1: 'oo3o2o6oo' is not a cell"],
    );
}

#[test]
fn pencil_marks_are_named() {
    assert_reads(
        "| 2 679 6789 | 1 46789 5 | 469 9 3 |\n".repeat(9),
        &["pencil marks"],
    );
    assert_reads(
        "2,679,6789,1,46789,5,469,9,3\n".repeat(9),
        &["pencil marks"],
    );
    assert_reads("1.3...7..".repeat(81), &["pencil marks"]);
}

#[test]
fn boards_of_other_sizes_are_named() {
    for (row, side) in [
        ("1..4", 4),
        ("1004", 4),
        ("1 0 0 4", 4),
        ("| 1 . | . 4 |", 4),
        ("1,,,4", 4),
        ("1.3..6", 6),
        ("103006", 6),
        ("1 0 3 0 0 6", 6),
        ("0 0 12 0 5 0 0 16 0 1 0 0 10 0 0 3", 16),
        ("1..A.F..3...B..C", 16),
        ("1..A .F.. 3... B..C", 16),
        ("1EDA.F2G3.9.B87C", 16),
        ("1 . . A . F . . 3 . . . B . . C", 16),
    ] {
        assert_reads(
            format!("{row}\n").repeat(side),
            &[&format!("{side}x{side} board")],
        );
    }
    assert_reads("1..4".repeat(4), &["4x4"]);
    assert_reads("1.3..6".repeat(6), &["6x6"]);
    assert_reads("1..A.F..3...B..C".repeat(16), &["16x16"]);
}

#[test]
fn a_grid_with_an_unknown_mark_is_not_skipped_as_text() {
    for pattern in ["c c c c c c c c c", "c,c,c,c,c,c,c,c,c"] {
        let text = rows(SECOND, pattern, "o").concat() + "\n" + &packed(THIRD);
        assert_reads(text, &["line 1, column 1: 'o' is not a cell", THIRD]);
    }
}

#[test]
fn a_row_of_spaces_counts_among_rows_that_are_mostly_full() {
    let cells = format!("..{}{}", &THIRD_SOLVED[2..72], ".".repeat(9));
    assert_reads(rows(&cells, "ccc|ccc|ccc", " ").concat(), &[&cells]);
}

#[test]
fn spaces_between_bars_must_keep_their_places() {
    let text = rows(SECOND, "ccc|ccc|ccc", " ").concat();
    assert_reads(
        with_line(&text, 2, "912 |345|671\n"),
        &["line 2, column 1: this row's bars are not in line"],
    );
    assert_reads(
        with_line(&text, 2, "912|345| 671\n"),
        &["line 2, column 10: this row's last box is wider"],
    );
}

#[test]
fn a_line_of_code_does_not_make_up_for_a_lost_row() {
    let short = with_line(&packed(FIRST), 2, "");
    assert_reads(format!("seed=483920117\n{short}"), &["8 rows"]);
    assert_reads(short + "row = [0, 0, 0, 0, 0, 0, 0, 0, 0]\n", &["line 9"]);
}

#[test]
fn a_short_row_of_a_matrix_does_not_borrow_from_a_long_one() {
    let text = rows(FIRST, "c c c c c c c c c;", "0").concat();
    let text = with_line(&text, 2, "0 5 4 0 0 7 1 0;\n");
    let text = with_line(&text, 3, "0 1 0 2 0 0 3 0 8 0;\n");
    assert_reads(
        format!("A = [{text}]"),
        &["line 2, column 15: this row has 8 cells"],
    );
}

#[test]
fn a_grid_that_text_cuts_in_many_places_gives_one_error() {
    let mut text = packed(FIRST);
    for (line, words) in [
        (2, "lost\n"),
        (4, "smudged\n"),
        (6, "torn off\n"),
        (8, "gone\n"),
    ] {
        text = with_line(&text, line, words);
    }
    assert_reads(text + "Next\n" + &packed(SECOND), &["line 1", SECOND]);
}

#[test]
fn a_list_of_coordinates_is_named() {
    for pattern in [
        "R C D\n",
        "R,C,D,\n",
        "(R, C, D)\n",
        "RCD\n",
        "cell(R,C,D).\n",
    ] {
        let text = crate::layouts::givens(FIRST, pattern);
        assert_reads(text, &["line 1, column 1: this is a list of coordinates"]);
    }
}

#[test]
fn a_players_digit_in_a_grid_is_never_taken_for_a_given() {
    let text = rows(FIRST, "c c c c c c c c c", ".").concat();
    assert_reads(text.replacen('.', "+7", 1), &["'+7' is not a cell"]);
}
