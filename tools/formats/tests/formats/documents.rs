//! JSON, source code and XML.

use crate::samples::*;

fn lists(cells: &str, empty: &str) -> String {
    format!(
        "[\n{}]",
        rows(cells, "[c, c, c, c, c, c, c, c, c],", empty).concat()
    )
}

#[test]
fn nested_lists_read_as_many_languages_write_them() {
    let java = rows(
        FIRST,
        "  {'c','c','c','c','c','c','c','c','c'}, // it's row n",
        ".",
    )
    .concat();
    let arrays = rows(FIRST, "  XX int[] {c,c,c,c,c,c,c,c,c},", "0")
        .concat()
        .replace("XX", "new");
    for text in [
        lists(FIRST, "-1"),
        lists(FIRST, "\"\""),
        lists(FIRST, "' '"),
        format!(
            "import numpy as np\n\ngrid = np.array({})\nprint(grid[0][1])\n",
            lists(FIRST, "0")
        ),
        format!("class A {{\n/* don't [ */\nchar[][] board = {{\n{java}}};\n}}\n"),
        format!("var board = new int[][] {{\n{arrays}}};"),
        format!(
            "board = (\n{})",
            rows(FIRST, "(c, c, c, c, c, c, c, c, c),", "0").concat()
        ),
        format!("Input: board = {}", lists(FIRST, "\".\"").replace('\n', "")),
        format!(
            "{{\"size\": [3, 3], \"game\": {{\"board\": {}}}}}",
            lists(FIRST, "0")
        ),
        format!("{{\"board\": \"{}\"}}", packed(FIRST).replace('\n', "\\n")),
        format!("[{}]", rows(FIRST, "\"c,c,c,c,c,c,c,c,c\",", "").concat()),
    ] {
        assert_reads(text, &[FIRST]);
    }
}

#[test]
fn a_document_may_hold_many_puzzles_with_their_names() {
    let text = format!(
        r#"{{"easy": {}, "more": [{{"name": "Caf\u00e9", "puzzle": "{SECOND}"}}, "{THIRD}"]}}"#,
        lists(FIRST, "0")
    );
    assert_reads(&text, &[FIRST, SECOND, THIRD]);
    assert_eq!(names(text), ["easy", "Café", "-"]);
}

#[test]
fn an_object_gives_its_puzzle_and_not_its_solution_or_its_progress() {
    let played = THIRD.replacen('.', "1", 1);
    for text in [
        format!(
            r#"{{"solution": {}, "value": {}}}"#,
            lists(THIRD_SOLVED, ""),
            lists(THIRD, "0")
        ),
        format!(r#"{{"a": "{THIRD_SOLVED}", "b": "{THIRD}"}}"#),
        format!(r#"{{"board": "{played}", "puzzle": "{THIRD}"}}"#),
        format!(r#"{{"quizzes": {{"0": "{THIRD}"}}, "solutions": {{"0": "{THIRD_SOLVED}"}}}}"#),
        format!(
            "1,\"{}\",\"{}\"",
            lists(THIRD, "0"),
            lists(THIRD_SOLVED, "")
        )
        .replace('\n', ""),
    ] {
        assert_reads(text, &[THIRD]);
    }
}

#[test]
fn a_solution_does_not_stand_in_for_a_damaged_or_missing_puzzle() {
    for (puzzle, error) in [
        (&*format!("\"{}\"", &THIRD[1..]), "80 cells"),
        ("null", "no puzzle"),
        ("\"\"", "0 cells"),
    ] {
        assert_reads(
            format!(r#"{{"puzzle": {puzzle}, "solution": "{THIRD_SOLVED}"}}"#),
            &[error],
        );
    }
}

#[test]
fn a_bad_list_says_where_and_spares_the_others() {
    let good = lists(FIRST, "0");
    for (row, error) in [
        (
            "[0, 5, 4, 0, 0, 7, 1, 0],\n",
            "line 3, column 24: this row has 8 cells",
        ),
        (
            "[0, 5, 4, 0, 0, 0, 7, 12, 0],\n",
            "line 3, column 23: '12' is not a cell",
        ),
        ("[0, 5, 4, 0, 0, 0, 7, true, 0],\n", "'true' is not a cell"),
        ("", "this list has 8 rows"),
        ("[],\n", "this list has 8 rows"),
    ] {
        assert_reads(
            format!("[{}, {good}]", with_line(&good, 3, row)),
            &[error, FIRST],
        );
    }
}

#[test]
fn other_sizes_and_pencil_marks_are_named_in_lists_too() {
    assert_reads("[[1,0,0,4],[0,0,1,0],[0,1,0,0],[4,0,0,1]]", &["4x4"]);
    assert_reads(
        format!("[{}]", "[0,12,0,0,5,0,0,16,0,0,1,0,0,0,3,0],".repeat(16)),
        &["16x16"],
    );
    assert_reads(lists(FIRST, "[1, 2]"), &["pencil marks"]);
}

#[test]
fn a_document_that_is_cut_short_is_an_error() {
    assert_reads(
        &lists(FIRST, "0")[..100],
        &["line 1, column 1: this bracket is never closed"],
    );
    assert_reads(
        lists(FIRST, "0").replacen("],", "},", 1),
        &["line 2, column 27: this '}' does not match"],
    );
    assert_reads(
        format!("<opensudoku><game data='{FIRST}'/><game data='2..1"),
        &[FIRST, "never closed"],
    );
}

#[test]
fn json_lines_resume_after_a_broken_record() {
    let record = format!("{{\"puzzle\":\"{FIRST}\"}}\n");
    assert_reads(
        format!("{record}{}\n{{\"id\":3}}\n{record}", &record[..50]),
        &[FIRST, "line 2", "line 3", FIRST],
    );
}

#[test]
fn opensudoku_gives_each_game_under_the_collections_name() {
    let text = format!(
        "<?xml version=\"1.0\"?>\n<opensudoku>\n<name>Tom &amp; Zo&#235;</name>\n<!-- <game data='{THIRD}'/> -->\n\
         <game data='{FIRST}' />\n<game data=\"12\"/><game\n  data=\"{SECOND}\"></game>\n</opensudoku>\n"
    );
    assert_reads(
        &text,
        &[FIRST, "line 6, column 15: this puzzle has 2 cells", SECOND],
    );
    assert_eq!(names(text), ["Tom & Zoë"; 3]);
}

#[test]
fn an_opensudoku_game_in_play_gives_only_its_givens() {
    let cell = |(given, digit)| format!("{digit}|-|{}|", u8::from(given == '.'));
    let cells: String = THIRD.chars().zip(THIRD_SOLVED.chars()).map(cell).collect();
    assert_reads(
        format!("<opensudoku version=\"2\"><game data=\"version: 1&#10;{cells}\"/></opensudoku>"),
        &[THIRD],
    );
}

#[test]
fn other_xml_may_hold_a_puzzle_as_text() {
    let text = format!(
        "<sudoku><puzzle>\n{}</puzzle><solution>{THIRD_SOLVED}</solution></sudoku>",
        packed(THIRD)
    );
    assert_reads(text, &[THIRD]);
}

#[test]
fn nesting_stops_at_32_levels() {
    let nested = |depth| format!("{}\"{FIRST}\"{}", "[".repeat(depth), "]".repeat(depth));
    assert_reads(nested(32), &[FIRST]);
    assert_reads(
        nested(33),
        &["column 33: the brackets are nested more than 32 deep"],
    );
    assert_reads(
        format!("<opensudoku>{}", "<a>".repeat(32)),
        &["nested more than 32 deep"],
    );
}

#[test]
fn a_list_far_from_a_grid_is_not_dropped_from_among_puzzles() {
    let flat = |cells: &str| format!("{:?}", cells.chars().collect::<Vec<_>>());
    let narrow = format!("[{}]", "[1, 0, 0, 4, 0, 0, 7],".repeat(9));
    for (bad, error) in [
        (format!("\"{}\"", &SECOND[..20]), "20 cells"),
        (format!("{{\"board\": \"{}\"}}", &SECOND[..20]), "20 cells"),
        (flat(&SECOND[..60]), "60 cells"),
        (format!("{{\"grid\": {}}}", flat(&SECOND[..60])), "60 cells"),
        (format!("[{}]", flat(&SECOND[..9])), "1 row"),
        (narrow, "this row has 7 cells"),
    ] {
        let text = format!("[{}, {bad}, \"{THIRD}\"]", lists(FIRST, "0"));
        assert_reads(text, &[FIRST, error, THIRD]);
    }
    assert_reads(
        format!("[{},\n{}", flat(FIRST), &flat(SECOND)[1..]),
        &[FIRST, "line 2, column 2: these cells are in no list"],
    );
    assert_reads(
        format!("{},\n\"{FIRST}\"]", flat(SECOND).trim_end_matches(']')),
        &["line 1, column 3: these cells are in no list", FIRST],
    );
    assert_reads(
        format!("<sudoku><puzzle>{}</puzzle></sudoku>", &FIRST[..20]),
        &["20 cells"],
    );
}

#[test]
fn ids_dates_and_sizes_beside_a_puzzle_are_not_damaged_puzzles() {
    assert_reads(
        format!(r#"[[7, "2024-01-05", 1704412800000, [3, 3], "{FIRST}"]]"#),
        &[FIRST],
    );
    let moves = "[1, 2, 3, 4, 5],".repeat(9);
    assert_reads(
        format!(
            r#"{{"meta": {{"game": "20240105120000"}}, "grid": "{FIRST}", "moves": [{moves}]}}"#
        ),
        &[FIRST],
    );
}

#[test]
fn what_belongs_to_a_puzzle_is_not_another_puzzle() {
    let played = THIRD.replacen('.', "1", 1);
    let flags = THIRD.replace(|c| c != '.', "1");
    let (puzzle, solution) = (lists(THIRD, "0"), lists(THIRD_SOLVED, ""));
    for text in [
        format!("[[{puzzle}, {solution}]]"),
        format!(r#"{{"currentBoard": "{played}", "initialBoard": "{THIRD}"}}"#),
        format!(r#"{{"board": {puzzle}, "fixed": {}}}"#, lists(&flags, "0")),
        format!("puzzle = {puzzle}\nsolution = {solution}\n"),
        format!("Puzzle: {THIRD}\nSolution: {THIRD_SOLVED}\n"),
        format!("<sudoku end='{THIRD_SOLVED}' begin='{THIRD}'/>"),
    ] {
        assert_reads(text, &[THIRD]);
    }
    assert_reads(
        format!("Puzzle: {FIRST}\nSolution: {THIRD_SOLVED}\n"),
        &[FIRST, THIRD_SOLVED],
    );
}

#[test]
fn digits_that_may_run_from_zero_to_eight_are_not_guessed() {
    let from_zero = SECOND.replace('9', "0");
    assert_reads(
        lists(&from_zero, "null"),
        &["line 3, column 2: this 0 is ambiguous"],
    );
    let spaced = rows(&from_zero, "c c c c c c c c c", "-1").concat();
    assert_reads(spaced, &["this 0 is ambiguous"]);
}

#[test]
fn every_version_of_an_opensudoku_game_gives_only_its_givens() {
    for (version, notes) in [(2, "257|"), (3, "257"), (4, "0|16"), (5, "257|16|3")] {
        let cell = |(given, digit)| match given {
            '.' => format!("{digit}|{notes}|1|"),
            _ => format!("{digit}|{}0|", "0|".repeat(version.max(3) - 2)),
        };
        let cells: String = THIRD.chars().zip(THIRD_SOLVED.chars()).map(cell).collect();
        for (attribute, newline) in [("data", "&#10;"), ("cells_data", "\n")] {
            let game = format!("<game {attribute}=\"version: {version}{newline}{cells}\"/>");
            assert_reads(format!("<opensudoku>{game}</opensudoku>"), &[THIRD]);
            assert_reads(game.replacen("3|", "", 1), &["is not 81 cells"]);
        }
    }
}

#[test]
fn xml_may_hold_each_row_in_an_element() {
    for (pattern, empty) in [
        ("<r>ccccccccc</r>", " "),
        ("<r i='n' v='c,c,c,c,c,c,c,c,c'/>", ""),
    ] {
        let [first, puzzle, solution] =
            [FIRST, THIRD, THIRD_SOLVED].map(|cells| rows(cells, pattern, empty).concat());
        let text = format!(
            "<sudokus><a><made>1704412800</made></a><a>{first}</a><game data='{SECOND}'/>\
             <a>{puzzle}<solution>{solution}</solution></a></sudokus>"
        );
        assert_reads(&text, &[FIRST, SECOND, THIRD]);
        assert_reads(with_line(&text, 2, ""), &["8 rows", SECOND, THIRD]);
    }
}

#[test]
fn one_value_may_hold_several_puzzles() {
    for text in [
        format!("<sudokus>\n{FIRST}\n{SECOND}\n</sudokus>"),
        format!("<sudoku a='{FIRST}' b='{SECOND}'/>"),
        format!("{{\"list\": \"{FIRST}\\n{SECOND}\"}}"),
    ] {
        assert_reads(text, &[FIRST, SECOND]);
    }
}

#[test]
fn a_solution_does_not_stand_in_for_a_puzzle_in_an_unread_layout() {
    let cells = crate::layouts::givens(THIRD, "[R, C, D],");
    assert_reads(
        format!(r#"{{"puzzle": [{cells}], "solution": "{THIRD_SOLVED}"}}"#),
        &["a layout that cannot be read"],
    );
    assert_reads(
        format!(r#"{{"puzzle": "{THIRD}", "moves": [{cells}]}}"#),
        &[THIRD],
    );
}
