//! Many ways to write one puzzle, for the tests that try them all.

use crate::samples::{banded, rows};

pub struct Layout {
    pub write: fn(&str) -> String,
    /// What may stand between two puzzles.
    pub gaps: &'static [&'static str],
}

const ANY_GAP: &[&str] = &["", "\n", "\n\n", "Next one\n", "\n# next\n", "=====\n"];
/// For layouts where a line at a grid's edge could otherwise belong to either grid.
const CLEAR_GAP: &[&str] = &["\nNext one\n"];

const fn any_gap(write: fn(&str) -> String) -> Layout {
    Layout {
        write,
        gaps: ANY_GAP,
    }
}

const fn clear_gap(write: fn(&str) -> String) -> Layout {
    Layout {
        write,
        gaps: CLEAR_GAP,
    }
}

fn plain(cells: &str, pattern: &str, empty: &str) -> String {
    rows(cells, pattern, empty).concat()
}

fn framed(cells: &str, pattern: &str, empty: &str, [top, middle, bottom]: [&str; 3]) -> String {
    format!(
        "{top}\n{}{bottom}\n",
        banded(&rows(cells, pattern, empty), middle)
    )
}

fn joined(cells: &str, pattern: &str, empty: &str, between: &str) -> String {
    plain(cells, pattern, empty)
        .trim_end_matches('\n')
        .replace('\n', between)
}

/// Rows between `first` and `last`, with `between` after all but the last.
fn wrapped(cells: &str, pattern: &str, empty: &str, [first, between, last]: [&str; 3]) -> String {
    format!("{first}{}{last}\n", joined(cells, pattern, empty, between))
}

const SPACED: &str = "c c c c c c c c c";
const BOXES: &str = "| c c c | c c c | c c c |";
const RULE: &str = "+-------+-------+-------+";
const DOTTED_RULE: &str = "...............................";
const COMMAS: &str = "c,c,c,c,c,c,c,c,c";

/// Layouts that write every cell out, so that a lost one shows.
pub const EXPLICIT: &[Layout] = &[
    any_gap(|p| plain(p, "ccccccccc", ".")),
    any_gap(|p| plain(p, "ccccccccc", "0")),
    any_gap(|p| plain(p, "ccccccccc", "_")),
    any_gap(|p| plain(p, "ccccccccc", "-")),
    any_gap(|p| plain(p, "ccccccccc", "x")),
    any_gap(|p| plain(p, "  ccccccccc  ", "X")),
    any_gap(|p| plain(p, "\"ccccccccc\",", "?")),
    any_gap(|p| plain(p, "c c c c c c c c c ", "0")),
    any_gap(|p| plain(p, "c c c  c c c  c c c", "*")),
    any_gap(|p| {
        plain(
            p,
            "c\u{a0}c\u{a0}c\u{a0}c\u{a0}c\u{a0}c\u{a0}c\u{a0}c\u{a0}c",
            "·",
        )
    }),
    any_gap(|p| plain(p, "\tc c c c c c c c c", ".")),
    any_gap(|p| plain(p, "c c c\tc c c\tc c c", ".")),
    any_gap(|p| plain(p, "c\tc\tc\tc\tc\tc\tc\tc\tc", "0")),
    any_gap(|p| plain(p, COMMAS, "0")),
    any_gap(|p| plain(p, "c, c, c,  c, c, c,  c, c, c,", "0")),
    any_gap(|p| plain(p, "c;c;c;c;c;c;c;c;c;;;", "0")),
    any_gap(|p| plain(p, "c,c,c|c,c,c|c,c,c", "_")),
    any_gap(|p| plain(p, "[c, c, c, c, c, c, c, c, c]", "0")),
    any_gap(|p| plain(p, "> ccc ccc ccc", ".")),
    any_gap(|p| plain(p, "  - [c, c, c, c, c, c, c, c, c]", "0")),
    any_gap(|p| plain(p, "  - \"ccccccccc\"", ".")),
    any_gap(|p| plain(p, "c c c c c c c c c", "–")),
    any_gap(|p| framed(p, "| c  c  c | c  c  c | c  c  c |", "0", [DOTTED_RULE; 3])),
    any_gap(|p| format!("`{p}`\n")),
    any_gap(|p| banded(&rows(p, "ccc+ccc+ccc", "."), "---+---+---")),
    any_gap(|p| {
        banded(
            &rows(p, "c c c | c c c | c c c", "0"),
            ".....................",
        )
    }),
    any_gap(|p| plain(p, "Row n: ccccccccc", "0")),
    any_gap(|p| plain(p, "c c c c c c c c c  # a remark", "0")),
    any_gap(|p| banded(&rows(p, "ccc ccc ccc", "."), "")),
    any_gap(|p| rows(p, "c c c c c c c c c", "0").join("\n")),
    any_gap(|p| banded(&rows(p, "ccc|ccc|ccc", "."), "-----------")),
    any_gap(|p| banded(&rows(p, "ccc!ccc!ccc", "."), "---!---!---")),
    any_gap(|p| banded(&rows(p, "ccccccccc", "."), "---------")),
    any_gap(|p| banded(&rows(p, "c c c|c c c|c c c", "0"), "-----------------")),
    any_gap(|p| {
        banded(
            &rows(p, "c c c | c c c | c c c", "-"),
            "------+-------+------",
        )
    }),
    clear_gap(|p| banded(&rows(p, "ccc|ccc|ccc", "-"), "---|---|---")),
    any_gap(|p| framed(p, BOXES, ".", [RULE; 3])),
    any_gap(|p| {
        framed(
            p,
            BOXES,
            ".",
            [
                ".-------.-------.-------.",
                ":-------+-------+-------:",
                "'-------'-------'-------'",
            ],
        )
    }),
    any_gap(|p| {
        framed(
            p,
            " |ccc|ccc|ccc|",
            ".",
            [" *-----------*", " |---+---+---|", " *-----------*"],
        )
    }),
    any_gap(|p| {
        framed(
            p,
            "* c c c * c c c * c c c *",
            ".",
            ["*************************"; 3],
        )
    }),
    any_gap(|p| {
        framed(
            p,
            "║ c c c │ c c c │ c c c ║",
            ".",
            [
                "╔═══════╤═══════╤═══════╗",
                "╟───────┼───────┼───────╢",
                "╚═══════╧═══════╧═══════╝",
            ],
        )
    }),
    any_gap(|p| rows(p, "┃c│c│c┃c│c│c┃c│c│c┃", "0").join("┠─┼─┼─╂─┼─┼─╂─┼─┼─┨\n")),
    any_gap(|p| plain(p, "|| c | c | c || c | c | c || c | c | c ||", "0")),
    any_gap(|p| {
        format!(
            "    1 2 3   4 5 6   7 8 9\n{}",
            framed(p, &format!("L {BOXES}"), ".", [RULE; 3])
        )
    }),
    any_gap(|p| {
        format!(
            "    A B C   D E F   G H I\n{}",
            framed(p, &format!("n {BOXES} n"), ".", [RULE; 3])
        )
    }),
    any_gap(|p| format!("  123456789\n{}", plain(p, "L ccccccccc", "."))),
    clear_gap(|p| {
        format!(
            ",1,2,3,4,5,6,7,8,9\n{}",
            plain(p, &format!("n,{COMMAS}"), "0")
        )
    }),
    any_gap(|p| wrapped(p, SPACED, "0", ["A = [", ";\n     ", "];"])),
    any_gap(|p| wrapped(p, COMMAS, "0", ["A = [", ";...\n", "];"])),
    any_gap(|p| wrapped(p, SPACED, "0", ["A = [ ...\n", "; ...\n", "];"])),
    any_gap(|p| wrapped(p, COMMAS, "_", ["start = [| ", "\n | ", " |];"])),
    any_gap(|p| wrapped(p, COMMAS, "0", ["start = [|\n", "|\n", "|];"])),
    any_gap(|p| wrapped(p, COMMAS, "0", ["m <- matrix(c(", ",\n", "), 9)"])),
    any_gap(|p| wrapped(p, "ccccccccc", ".", ["grid = \"", "\" +\n  \"", "\";"])),
    any_gap(|p| plain(p, "ccccccccc\\", ".")),
    any_gap(|p| plain(p, "c & c & c & c & c & c & c & c & c \\\\", "0")),
    any_gap(|p| plain(p, "<row>ccccccccc</row>", "0")),
    any_gap(|p| {
        wrapped(
            p,
            SPACED,
            "0",
            ["<sudoku>\n<r>", "</r>\n<r>", "</r>\n</sudoku>"],
        )
    }),
    any_gap(|p| format!("{p}\n")),
    any_gap(|p| format!("{}\n", p.replace('.', "0"))),
    any_gap(|p| format!("{}\n", p.replace('.', "-"))),
    any_gap(|p| format!("ab12cd,{p},easy\n")),
    any_gap(|p| joined(p, "c c c c c c c c c", "0", " ") + "\n"),
    any_gap(|p| joined(p, COMMAS, "0", ",") + "\n"),
    any_gap(|p| joined(p, "ccccccccc", ".", "/") + "\n"),
    any_gap(|p| joined(p, "ccc ccc ccc", "0", " ") + "\n"),
    any_gap(|p| format!("[{}]\n", joined(p, COMMAS, "0", ","))),
    any_gap(|p| format!("[[{}]]\n", joined(p, COMMAS, "null", "],["))),
    any_gap(|p| {
        format!(
            "board = [\n{}]\n",
            plain(p, "  [c, c, c, c, c, c, c, c, c],", "None")
        )
    }),
    any_gap(|p| format!("[[{}]]\n", joined(p, "c c c c c c c c c", "0", "]\n ["))),
    any_gap(|p| format!("{{\"rows\": [\n{}]}}\n", plain(p, "  \"ccccccccc\",", "."))),
    any_gap(|p| format!("{{\"puzzle\":\"{p}\"}}\n")),
    any_gap(|p| {
        format!(
            "<opensudoku>\n<game data=\"{}\"/>\n</opensudoku>\n",
            p.replace('.', "0")
        )
    }),
];

/// Layouts that cannot show every loss: an empty cell is written as nothing, or labels as a row.
pub const LOSSY: &[Layout] = &[
    clear_gap(|p| format!("1 2 3 4 5 6 7 8 9\n{}", plain(p, "c c c c c c c c c", "."))),
    any_gap(|p| plain(p, COMMAS, "")),
    any_gap(|p| plain(p, "|c|c|c|c|c|c|c|c|c|.", " ")),
    any_gap(|p| plain(p, "c&c&c&c&c&c&c&c&c\\\\", "")),
    any_gap(|p| plain(p, "c\tc\tc\tc\tc\tc\tc\tc\tc", "")),
    any_gap(|p| plain(p, r#""c";"c";"c";"c";"c";"c";"c";"c";"c""#, "")),
    any_gap(|p| framed(p, BOXES, " ", [RULE; 3])),
    any_gap(|p| framed(p, "|c c c |c c c |c c c |", " ", [RULE; 3])),
    any_gap(|p| framed(p, "| c   c   c | c   c   c | c   c   c |", " ", [RULE; 3])),
    any_gap(|p| banded(&rows(p, "ccc|ccc|ccc", " "), "---+---+---")),
    any_gap(|p| {
        banded(
            &rows(p, "c c c | c c c | c c c", " "),
            "------+-------+------",
        )
    }),
    any_gap(|p| rows(p, "| c | c | c | c | c | c | c | c | c |", " ").join("+---+---+---+\n")),
    clear_gap(|p| {
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            plain(p, &format!("n,{COMMAS}"), "")
        )
    }),
    any_gap(|p| {
        format!(
            ",A,B,C,D,E,F,G,H,I,,\n{}",
            plain(p, &format!("n,{COMMAS},,"), "")
        )
    }),
    any_gap(|p| {
        format!(
            "[[\"{}\"]]\n",
            joined(p, r#"c","c","c","c","c","c","c","c","c"#, "", "\"],[\"")
        )
    }),
];

/// Spaces for empty cells. A damaged row of these looks like no row at all.
pub const BARE: &[Layout] = &[
    any_gap(|p| plain(p, "ccccccccc", " ")),
    any_gap(|p| plain(p, SPACED, " ")),
    any_gap(|p| plain(p, "\"ccccccccc\",", " ")),
];

/// Layouts that are not read, and so must give an error.
pub const UNREAD: &[Layout] = &[
    any_gap(|p| givens(p, "R C D\n")),
    any_gap(|p| givens(p, "R,C,D,\n")),
    any_gap(|p| givens(p, "rRcC=D\n")),
    any_gap(|p| givens(p, "given(R, C, D).\n")),
    any_gap(|p| format!("[{}]\n", givens(p, "{\"y\": R, \"x\": C, \"n\": D},\n"))),
    any_gap(|p| format!("<sudoku>{}</sudoku>\n", givens(p, "<g y='R' x='C'>D</g>"))),
    any_gap(|p| plain(p, "c\nc\nc\nc\nc\nc\nc\nc\nc", "0")),
    any_gap(|p| plain(p, SPACED, "gap")),
    any_gap(|p| plain(p, "<box>ccccccccc</box>", "0")),
    any_gap(|p| format!("{{\n{}}}\n", plain(p, "\"rn\": \"ccccccccc\",", "0"))),
];

/// `pattern` for each given, with its row for `R`, its column for `C` and its digit for `D`.
pub fn givens(cells: &str, pattern: &str) -> String {
    let write = |(index, digit): (usize, char)| {
        pattern
            .replace('R', &(index / 9 + 1).to_string())
            .replace('C', &(index % 9 + 1).to_string())
            .replace('D', &digit.to_string())
    };
    let givens = cells.char_indices().filter(|&(_, cell)| cell != '.');
    givens.map(write).collect()
}
