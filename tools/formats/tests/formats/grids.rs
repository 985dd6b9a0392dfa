//! Grids of nine rows, and what stands around them.

use crate::samples::*;

const COUNTING: &str =
    "123456789.54...71..1.2.3.8.6.28.73.4.........1.53.98.6.2.7.1.6..81...24.7..4.2..1";
const TOP_ROW_EMPTY: &str =
    "..........54...71..1.2.3.8.6.28.73.4.........1.53.98.6.2.7.1.6..81...24.7..4.2..1";
const EMPTY_ROW: &str = ",,,,,,,,\n";

#[test]
fn a_title_becomes_the_name_and_the_line_is_the_first_row() {
    let text = format!("Grid 01\n{}Grid 02\n\n{}", packed(FIRST), packed(SECOND));
    assert_eq!(names(&text), ["Grid 01", "Grid 02"]);
    assert_eq!(
        entries(text)
            .iter()
            .map(|entry| entry.line)
            .collect::<Vec<_>>(),
        [Some(2), Some(13)]
    );
}

#[test]
fn titles_of_many_kinds_are_not_rows() {
    for (title, name) in [
        ("# question", "question"),
        ("% Monday", "Monday"),
        ("=== Puzzle 1 ===", "Puzzle 1"),
        ("------ Level 12 ------", "Level 12"),
        ("Sudoku 9x9 - 2024-01-05", "Sudoku 9x9 - 2024-01-05"),
        ("2024-01-05", "2024-01-05"),
        ("Sudoku (2024-1-15)", "Sudoku (2024-1-15)"),
        ("Puzzle 123456789", "Puzzle 123456789"),
        ("[Easy]", "[Easy]"),
        ("S U D O K U # 1 2", "S U D O K U # 1 2"),
        ("Grid [1] (hard)", "Grid [1] (hard)"),
        ("Weekend,,,,,,,,", "Weekend"),
        ("\"Hard, \"\"very\"\"\",,,,,,,,", "Hard, \"very\""),
        ("数独", "数独"),
        ("Heading\n-------", "Heading"),
        ("9 9", "-"),
        ("1", "-"),
        ("[code]", "-"),
        ("```", "-"),
        ("# Licence, line one\n# and line two", "-"),
    ] {
        let text = format!("{title}\n{}", packed(FIRST));
        assert_reads(&text, &[FIRST]);
        assert_eq!(names(text), [name]);
    }
}

#[test]
fn a_note_under_one_grid_is_not_the_title_of_the_next() {
    let text = format!(
        "{}Givens: 30\n\n{}\nThe end, 2 of 2.\n(c) 2020\n12:30:45\nE12005\n",
        packed(FIRST),
        packed(SECOND)
    );
    assert_reads(&text, &[FIRST, SECOND]);
    assert_eq!(names(text), ["-", "-"]);
}

#[test]
fn only_the_puzzle_section_of_an_sdk_file_holds_the_givens() {
    let text = format!(
        "#AAn author\n#DThe description\n#LEasy\n[Puzzle]\n{}[State]\n{}[PencilMarks]\n,29,145,,\n[Undo]\n{}[Puzzle]\n{}",
        packed(THIRD),
        packed(THIRD_SOLVED),
        packed(&THIRD.replacen('.', "1", 1)),
        packed(FIRST),
    );
    assert_reads(&text, &[THIRD, FIRST]);
    assert_eq!(names(text), ["The description", "-"]);
}

#[test]
fn blank_lines_and_comments_may_stand_anywhere_in_a_grid() {
    for line in 1..=9 {
        for extra in ["\n", "# remark\n", "  \n\n"] {
            let mut lines = rows(FIRST, "ccccccccc", ".");
            lines.insert(line, extra.into());
            assert_reads(lines.concat(), &[FIRST]);
            assert_reads(
                [packed(SECOND), lines.concat(), packed(THIRD)].join("\n"),
                &[SECOND, FIRST, THIRD],
            );
        }
    }
}

#[test]
fn marks_for_empty_may_be_mixed() {
    let mut marks = ".0_*xX-?".chars().cycle();
    let mixed: String = packed(FIRST)
        .chars()
        .map(|c| if c == '.' { marks.next().unwrap() } else { c })
        .collect();
    assert_reads(mixed, &[FIRST]);
}

#[test]
fn numbers_as_pandas_and_numpy_save_them_are_cells() {
    let with_gaps = rows(FIRST, "n.0,c.0,c.0,c.0,c.0,c.0,c.0,c.0,c.0,c.0", "?")
        .concat()
        .replace("?.0", "");
    assert_reads(with_gaps, &[FIRST]);
    assert_reads(
        csv(FIRST).replace('5', "5E+00").replace('1', "1.0"),
        &[FIRST],
    );
    assert_reads(
        rows(FIRST, "c.0,c.0,c.0,c.0,c.0,c.0,c.0,c.0,c.0", "0").concat(),
        &[FIRST],
    );
    assert_reads(
        rows(FIRST, &["c.000e+00"; 9].join(" "), "0").concat(),
        &[FIRST],
    );
    assert_reads(rows(FIRST, "c,c,c,c,c,c,c,c,c", "NaN").concat(), &[FIRST]);
    assert_reads(rows(FIRST, "c c c c c c c c c", "-1").concat(), &[FIRST]);
}

#[test]
fn a_spreadsheet_may_have_empty_rows_and_columns_around_its_grid() {
    let body = rows(FIRST, ",c,c,c,c,c,c,c,c,c,,", "").concat();
    let empty = ",,,,,,,,,,,\n";
    let text = format!("Friday,,,,,,,,,,,\n{empty}{body}{empty}{empty}From the paper,,,,,,,,,,,\n");
    assert_reads(&text, &[FIRST]);
    assert_eq!(names(text), ["Friday"]);
}

#[test]
fn a_spreadsheet_may_part_its_boxes_with_empty_rows_and_columns() {
    assert_reads(
        banded(&rows(FIRST, "c,c,c,,c,c,c,,c,c,c", ""), ",,,,,,,,,,"),
        &[FIRST],
    );
}

#[test]
fn a_spreadsheet_may_end_in_any_number_of_empty_rows() {
    assert_reads(csv(FIRST) + &EMPTY_ROW.repeat(40_000), &[FIRST]);
}

#[test]
fn a_row_may_have_a_note_to_its_right() {
    let text =
        rows(FIRST, "c,c,c,c,c,c,c,c,c,,", "")
            .concat()
            .replacen(",,\n", ",,took 5 minutes\n", 1);
    assert_reads(text, &[FIRST]);
    let checked = rows(FIRST, "c,c,c,c,c,c,c,c,c,ok", "");
    assert_reads(checked.concat(), &[FIRST]);
    assert_reads(
        with_line(&packed(FIRST), 1, "2..1.5..3  top row\n"),
        &[FIRST],
    );
}

#[test]
fn a_markdown_table_is_a_grid() {
    let body = rows(FIRST, "|c|c|c|c|c|c|c|c|c|", " ").concat();
    assert_reads(
        format!("|A|B|C|D|E|F|G|H|I|\n|---|---|---|---|---|---|---|---|---|\n{body}"),
        &[FIRST],
    );
}

#[test]
fn the_count_decides_whether_commas_are_a_row_or_a_spacer() {
    assert_reads(csv(TOP_ROW_EMPTY), &[TOP_ROW_EMPTY]);
    assert_reads(
        format!("{EMPTY_ROW}{}", csv(TOP_ROW_EMPTY)),
        &[TOP_ROW_EMPTY],
    );
    assert_reads(csv(SECOND) + &csv(TOP_ROW_EMPTY), &[SECOND, TOP_ROW_EMPTY]);
    let boards = [SECOND, TOP_ROW_EMPTY, THIRD, FIRST].repeat(3);
    for count in 2..=12 {
        let texts: Vec<String> = boards[..count].iter().map(|board| csv(board)).collect();
        assert_reads(texts.join(EMPTY_ROW), &boards[..count]);
    }
}

#[test]
fn empty_rows_that_happen_to_be_nine_apart_are_not_spacers() {
    let with_empty_rows = |empty: &[usize]| -> String {
        let row = |row| {
            if empty.contains(&row) {
                "........."
            } else {
                &SECOND[9 * row..][..9]
            }
        };
        (0..9).map(row).collect()
    };
    let boards = [
        SECOND.into(),
        with_empty_rows(&[0, 5]),
        with_empty_rows(&[6]),
        SECOND.into(),
    ];
    let boards = boards.each_ref().map(String::as_str);
    assert_reads(boards.map(csv).concat(), &boards);
}

#[test]
fn spacers_between_full_height_grids_need_not_be_even() {
    let text = [
        csv(SECOND),
        EMPTY_ROW.into(),
        csv(THIRD),
        EMPTY_ROW.repeat(5),
        csv(SECOND),
    ];
    assert_reads(text.concat(), &[SECOND, THIRD, SECOND]);
    assert_reads(
        [csv(FIRST), EMPTY_ROW.repeat(5), csv(FIRST)].concat(),
        &[FIRST, FIRST],
    );
}

#[test]
fn the_position_decides_whether_dashes_are_a_row_or_a_rule() {
    assert_reads(
        banded(&rows(FIRST, "ccccccccc", "-"), "---------"),
        &[FIRST],
    );
    assert_reads(with_line(&packed(FIRST), 5, "---------\n"), &[FIRST]);
}

#[test]
fn one_to_nine_is_a_row_among_nine_lines_and_labels_above_nine() {
    assert_reads(packed(COUNTING), &[COUNTING]);
    assert_reads(packed(COUNTING).repeat(10), &[COUNTING; 10]);
    assert_reads(format!("1,2,3,4,5,6,7,8,9\n{}", csv(FIRST)), &[FIRST]);
    assert_reads(format!("1,2,3,4,5,6,7,8,9\n{}", csv(COUNTING)), &[COUNTING]);
}

#[test]
fn a_grid_may_be_wholly_empty_or_wholly_full() {
    let empty = ".".repeat(81);
    for mark in [".", "0", "_", "-"] {
        assert_reads(rows(&empty, "ccccccccc", mark).concat(), &[&empty]);
    }
    assert_reads(csv(&empty), &[&empty]);
    assert_reads(
        banded(&rows(&empty, "ccc|ccc|ccc", "_"), "---+---+---"),
        &[&empty],
    );
    assert_reads(
        banded(&rows(THIRD_SOLVED, "ccccccccc", ""), "---------"),
        &[THIRD_SOLVED],
    );
}

#[test]
fn a_run_longer_than_the_bound_still_reads_whole() {
    let boards = [TOP_ROW_EMPTY, SECOND, THIRD].repeat(700);
    let banded_text = |cells: &str| banded(&rows(cells, "ccc ccc ccc", "."), "");
    let layouts = [
        (packed as fn(&str) -> String, ""),
        (csv, ""),
        (csv, EMPTY_ROW),
        (banded_text, "\n"),
    ];
    for (write, gap) in layouts {
        let texts: Vec<String> = boards.iter().map(|board| write(board)).collect();
        assert_reads(texts.join(gap), &boards);
    }
}

#[test]
fn row_labels_may_count_down() {
    let lines = rows(FIRST, "c c c c c c c c c", ".");
    let labelled = (1..=9)
        .rev()
        .zip(lines)
        .map(|(n, row)| format!("{n} {row}"));
    assert_reads(labelled.collect::<String>(), &[FIRST]);
}

#[test]
fn between_bars_spaces_are_empty_cells_even_if_an_editor_has_trimmed_them() {
    let lines = rows(SECOND, "c c c | c c c | c c c", " ");
    let trimmed = lines.iter().map(|row| format!("{}\n", row.trim_end()));
    assert_reads(trimmed.collect::<String>(), &[SECOND]);
}

#[test]
fn a_saved_games_sections_hide_nothing_that_follows_them() {
    let played = packed(&FIRST.replacen('.', "7", 1));
    let colours = "[Colours]\n".to_owned() + &".1.......\n".repeat(9);
    for sections in [format!("[State]\n{played}"), colours, "[State]\n".into()] {
        for gap in ["", "\n", "Tuesday\n", "[Tuesday]\n"] {
            let text = format!(
                "[Puzzle]\n{}{sections}{gap}{}",
                packed(FIRST),
                packed(SECOND)
            );
            assert_reads(text, &[FIRST, SECOND]);
        }
    }
}

#[test]
fn dates_numbers_and_code_around_a_grid_are_no_rows() {
    let zeros = rows(FIRST, "ccccccccc", "0").concat();
    for text in [packed(FIRST), zeros, csv(FIRST)] {
        for gap in ["\n", "\n\n"] {
            for date in [
                "2031-4-17",
                "17.4.2031",
                "4/17/31",
                "20310417",
                "17. 4. 2031",
            ] {
                assert_reads(format!("{date}{gap}{text}").repeat(2), &[FIRST, FIRST]);
            }
            for after in [
                "0.25",
                "0.0312507",
                "1704412800",
                "digits = \"123456789\"",
                "row = [0, 0, 0, 0, 0, 0, 0, 0, 0]",
                "ok :-\n  X1 \\= X2, X1 \\= X3,\n  X2 \\= X3.",
                "starts = [(0,0),(0,3),(0,6),(3,0),(3,3),(3,6)]",
            ] {
                assert_reads(format!("{}{gap}{after}\n", text.trim_end()), &[FIRST]);
            }
        }
    }
}

#[test]
fn rows_may_be_strings_or_a_table_inside_a_program_or_a_page() {
    let strings = rows(FIRST, "    + \"ccccccccc\"", "0").concat();
    let table = rows(FIRST, "c & c & c & c & c & c & c & c & c \\\\", " ");
    let matrix = rows(FIRST, "c c c c c c c c c;", "0").concat();
    for text in [
        format!("class Game {{\n  String rows = \"\"\n{strings};\n}}\n"),
        format!(
            "\\begin{{tabular}}{{ccc|ccc|ccc}}\n{}\\end{{tabular}}\n",
            banded(&table, "\\hline")
        ),
        format!("A = [{}];\n", matrix.replace('\n', " ")),
    ] {
        assert_reads(text, &[FIRST]);
    }
}
