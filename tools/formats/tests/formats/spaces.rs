//! Grids with a space for an empty cell.

use crate::samples::*;

fn untrimmed(cells: &str) -> String {
    rows(cells, "ccccccccc", " ").concat()
}

fn trimmed(cells: &str) -> String {
    let trim = |row: &str| format!("{}\n", row.trim_end());
    untrimmed(cells).lines().map(trim).collect()
}

#[test]
fn spaces_are_empty_cells_whether_or_not_an_editor_has_trimmed_the_rows() {
    for write in [untrimmed, trimmed] {
        let boards = [FIRST, SECOND, THIRD_SOLVED, THIRD, FIRST];
        assert_reads(boards.map(write).join("\n"), &boards);
        assert_reads(
            boards.map(write).concat().replace("\n\n", "\n         \n"),
            &boards,
        );
        assert_eq!(names(format!("Monday\n\n{}", write(FIRST))), ["Monday"]);
    }
}

#[test]
fn a_count_may_touch_untrimmed_rows() {
    assert_reads(format!("1\n{}15\n", untrimmed(FIRST)), &[FIRST]);
}

#[test]
fn a_nearly_full_grid_may_have_spaces_too() {
    let cells = THIRD_SOLVED.replacen('7', ".", 2);
    assert_reads(untrimmed(&cells), &[&cells]);
}

#[test]
fn a_board_that_is_not_certain_gives_one_error_that_says_why() {
    let no_top_row = format!(".........{}", &SECOND[9..]);
    let no_edges: String = rows(SECOND, "ccccccccc", ".")
        .iter()
        .map(|row| format!(".{}.", &row[1..8]))
        .collect();
    for (text, why) in [
        (
            trimmed(&no_top_row),
            "an empty row cannot be told from a blank line",
        ),
        (trimmed(SECOND).replace('\n', "\n\n"), "not nine rows"),
        (
            banded(&rows(SECOND, "ccccccccc", " "), "---------"),
            "not nine rows",
        ),
        (trimmed(&no_edges), "the columns are not certain"),
        (
            with_line(&untrimmed(SECOND), 3, " 18 64  \n"),
            "line 3, column 1: spaces seem to be empty cells here, but this row is short",
        ),
        (
            with_line(&untrimmed(SECOND), 2, "9  3  5  1\n"),
            "wider than nine cells",
        ),
    ] {
        assert_reads(text + "\n" + &packed(THIRD_SOLVED), &[why, THIRD_SOLVED]);
    }
}

#[test]
fn nine_lines_of_numbers_are_no_board() {
    for lines in ["1 12\n2 7\n3 145\n", "  1  4  7\n  2  5  8\n  3  1  1\n"] {
        assert!(
            entries(lines.repeat(3))
                .iter()
                .all(|entry| entry.grid.is_err())
        );
    }
}

#[test]
fn a_run_longer_than_the_bound_still_reads_whole() {
    let boards = [FIRST, SECOND, THIRD].repeat(700);
    for (write, gap) in [(untrimmed as fn(&str) -> String, ""), (trimmed, "\n\n")] {
        let texts: Vec<String> = boards.iter().map(|board| write(board)).collect();
        assert_reads(texts.join(gap), &boards);
    }
}
