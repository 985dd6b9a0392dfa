use crate::source::outline::Outline;

fn remarks(body: &str) -> String {
    remarks_on(format!(
        "fn walk(&self, row: usize, col: usize) -> bool {{ {body} }}"
    ))
}

fn remarks_on(code: String) -> String {
    let outline = Outline::new("rules.rs", code.leak());
    outline.statements().filter_map(super::remark).collect()
}

/// Each has some right code, a slip in it, and the remark on that.
const SLIPS: &[(&str, &str, &str, &str)] = &[
    ("for r in 0..9 { look(r); }", "0..9", "0..8", "from 0 to 7"),
    (
        "for r in 0..=8 { look(r); }",
        "0..=8",
        "1..=9",
        "from 1 to 9",
    ),
    (
        "for i in 0..8 { for j in i + 1..9 { look(i, j); } }",
        "1..9",
        "1..9 {} for k in 1..9",
        "from 1 to 8",
    ),
    (
        "for r in top..top + 3 { look(r); }",
        "..top",
        "..=top",
        "holds 4 numbers",
    ),
    (
        "for c in left..left + 3 { look(c); }",
        "..left",
        "..top",
        "from `left` to `top + 3`",
    ),
    (
        "for c in 0..9 { look(c); }",
        "0..9",
        "row..9",
        "from `row` to `9`",
    ),
    (
        "let mut i = 0; while i < 9 { look(i); i += 1; }",
        "= 0",
        "= 1",
        "from 1 to 8",
    ),
    (
        "let mut i = 0; while i < 9 { if look(i) { note(); } i += 1; }",
        "} i += 1;",
        "i += 1; }",
        "not in every round",
    ),
    (
        "for r in 0..9 { let mut c = 0; while c < 9 { c += 1; } }",
        "for r in 0..9 { let mut c = 0;",
        "let mut c = 0; for r in 0..9 {",
        "does not start again",
    ),
    (
        "self.get(row, col).is_some()",
        "row, col",
        "col, row",
        "the row comes first",
    ),
    (
        "self.cells[row][col] == 0",
        "[col]",
        "[row]",
        "`row` where the column belongs",
    ),
    (
        "self.get(row, col).is_some()",
        "(row,",
        "(0,",
        "fixed number",
    ),
    (
        "tell(Step::Undo { row, col });",
        "col }",
        "col: col + 1 }",
        "shifts the cell",
    ),
    (
        "r != row && c != col",
        "!= row",
        "!= col",
        "a row with a column",
    ),
    (
        "for d in all { if d == 0 { continue; } look(d); }",
        "continue",
        "break",
        "`break` ends the whole loop",
    ),
    (
        "for d in all { if bad(d) { return false; } } good()",
        "} } good()",
        "} return good(); } good()",
        "past its first round",
    ),
    (
        "let mut seen = Vec::new(); for d in all { seen.push(d); look(&seen); }",
        "let mut seen = Vec::new(); for d in all {",
        "for d in all { let mut seen = Vec::new();",
        "anew in each round",
    ),
    (
        "let mut ok = true; for d in all { ok = ok && good(d); } ok",
        "ok && ",
        "",
        "replaces what `ok` held",
    ),
    (
        "for (r, c) in all { look(r, c); }",
        "(r, c) in",
        "(row, c) in",
        "hides that of line 1",
    ),
    (
        "let mut n = 0; for d in all { n = n + d; } n == 0",
        "{ n =",
        "{ let n =",
        "hides that of line 1",
    ),
    (
        "let mut all = Vec::new(); fill(&mut all); all.is_empty()",
        "all.is_empty()",
        "good()",
        "never read",
    ),
    (
        "if bad() { return false; } true",
        "false",
        "true",
        "Every way out",
    ),
    (
        "self.walk(row, col + 1)",
        "row, col + 1",
        "0, row",
        "hands on `row` as `col`",
    ),
    (
        "let mut bad = 0; for j in 0..9 { if wrong(j) { bad = all[j]; } } bad == 0",
        "all[j]",
        "vec![j]",
        "replaces what `bad` held",
    ),
    (
        "rows_ok && cols_ok",
        "cols_ok",
        "rows_ok",
        "the same condition twice",
    ),
    (
        "for c in 0..9 { look(all[c]); }",
        "0..9",
        "0..3",
        "from 0 to 2",
    ),
    (
        "for k in 0..9 { note(Unit::Box(k)); }",
        "0..9",
        "0..3",
        "from 0 to 2",
    ),
    (
        "const N: usize = 9; for k in 0..N { look(k); }",
        "..N",
        "..=N",
        "from 0 to 9",
    ),
    (
        "for i in 0..all.len() { look(all[i]); }",
        "len()",
        "len() - 1",
        "leaves out the last item",
    ),
    (
        "let mut i = 0; while i < all.len() && !done { look(all[i]); i += 1; }",
        "i < all",
        "i <= all",
        "one past the last item",
    ),
    (
        "for i in 0..all.len() { look(all[i]); }",
        "all[i]",
        "other[i]",
        "never looks in `all`",
    ),
    (
        "for a in 0..9 { for b in a + 1..9 { look(a, b); } }",
        "a + 1..9 { look(a, b)",
        "a..9 { look(a + 1, b)",
        "starts out equal to `a`",
    ),
    (
        "let mut i = 0; while i < 9 { for j in all { look(j); } i += 1; }",
        "} i += 1;",
        "i += 1; }",
        "in the inner loop",
    ),
    (
        "if self.get(y, x).is_none() { return Some((y, x)); } rest()",
        "((y, x",
        "((x, y",
        "hands on (x, y)",
    ),
    (
        "if self.can_place(y, x, d) { self.set(y, x, one); self.set(y, x, two); }",
        "set(y, x",
        "set(x, y",
        "has (x, y), but",
    ),
    (
        "for (r, c) in cells_of(Unit::Column(col)) { if r != row { look(r, c); } }",
        "r != row",
        "c != col",
        "All along this column",
    ),
    (
        "for d in all { if fits(d) { list.push(d); } }",
        "push(d);",
        "push(d); break;",
        "has added one item",
    ),
    (
        "for d in all { if let Some(v) = d { if bad(v) { return false; } else { note(v); } } } \
         good()",
        "note(v);",
        "note(v); return good();",
        "Both the `if` and this `else`",
    ),
    (
        "for d in all { if d != None { if bad(d) { return false; } else { note(d); } } } good()",
        "note(d);",
        "return good();",
        "Both the `if` and this `else`",
    ),
    (
        "all.for_each(|d| { if bad(d) { note(d); } });",
        "note(d)",
        "return",
        "only the closure",
    ),
    (
        "let mut ok = true; for d in all { if bad(d) { ok = false; } } ok",
        "false; }",
        "false; } else { ok = true; }",
        "replaces what `ok` held",
    ),
    (
        "for u in units { let mut seen = Vec::new(); for d in u { if seen.contains(&d) { bad(); } \
         seen.push(d); } }",
        "for u in units { let mut seen = Vec::new();",
        "let mut seen = Vec::new(); for u in units {",
        "keeps what the earlier rounds",
    ),
    (
        "for (r, c) in all { if self.get(r, c) == five { note(r, c); } }",
        "get(r, c)",
        "get(row, col)",
        "the same place in every round",
    ),
    (
        "let rows = all(); for one in rows { if one.len() != 9 { bad(); } }",
        "one.len",
        "rows.len",
        "same answer in every round",
    ),
    (
        "let mut n = 0; for d in all { n += 1; look(n); }",
        "n += 1;",
        "",
        "No later line changes it",
    ),
    (
        "if let Some(d) = cell { note(d); }",
        "note(d)",
        "note(col)",
        "`d` holds the value",
    ),
    (
        "if full { self.all[row][col] = one; } else { self.all[row][col] = two; }",
        "else { self.all[row][col] = two; }",
        "self.all[row][col] = two;",
        "overwrites what line",
    ),
    (
        "if full { all[row] = one; } else { all[row] = two; }",
        "two",
        "one",
        "the same as line",
    ),
    (
        "self.all[row][col] = one;",
        " = ",
        " == ",
        "does not return it or hand it",
    ),
    (
        "all.filter(is_full).count() == 9",
        "filter",
        "map",
        "`map` keeps every item",
    ),
    ("fill(&mut list);", "list", "Vec::new()", "lends a new list"),
    (
        "for d in all { if bad(d) { return true; } if last(d) { return good(); } } false",
        "} false",
        "} true",
        "same answer as line",
    ),
    (
        "for u in [Unit::Row(i), Unit::Box(i)] { look(u); }",
        "Box",
        "Row",
        "one unit twice",
    ),
    ("c >= '1' && c <= '9'", "&&", "||", "true whatever `c` is"),
    ("c == '.' || c == '0'", "||", "&&", "false whatever `c` is"),
    (
        "if seen.contains(&d) { bad(); } seen.push(d);",
        "if seen.contains(&d) { bad(); } seen.push(d);",
        "seen.push(d); if seen.contains(&d) { bad(); }",
        "has just put it in",
    ),
    (
        "let mut found = Vec::new(); if cells.len() > 1 { found.push(cells); } found",
        "cells.len",
        "found.len",
        "grows only inside",
    ),
];

#[test]
fn a_slip_gets_its_remark_and_the_right_code_gets_none() {
    for &(right, old, new, remark) in SLIPS {
        assert_eq!(remarks(right), "", "{right}");
        let wrong = right.replacen(old, new, 1);
        assert!(
            remarks(&wrong).contains(remark),
            "{wrong}: {}",
            remarks(&wrong)
        );
    }
}

#[test]
fn comments_and_texts_are_not_code() {
    let body = r#"// for r in 0..8 {
            let text = "\" get(col, row) {"; /* 1..9 */ let brace = '{'; let quote = '\'';
            self.get(col, col).is_some()"#;
    assert_eq!(remarks(body), "This has `col` where the row belongs.");
}

#[test]
fn a_search_that_is_out_of_order_gets_its_remark() {
    const PLACE: &str = "board.set(row, col, Some(digit));";
    const CALL: &str = "go(board, all, most);";
    const STOP: &str = "if all.len() >= most { return; }";
    const UNDO: &str = "board.set(row, col, None); tell(Step::Undo { row, col });";
    let search = |base: &str, round: &[&str], after: &str| {
        remarks_on(format!(
            "fn go(board: &mut SudokuBoard, all: &mut Vec<SudokuBoard>, most: usize) {{
                let todo = blanks(board);
                if todo.is_empty() {{ all.push(board.clone()); {base} }}
                for digit in Digit::ALL {{ if fits(digit) {{ {} }} }}
                {after}
            }}",
            round.join(" ")
        ))
    };
    let right = [PLACE, CALL, STOP, UNDO];
    assert_eq!(search("return;", &right, ""), "");
    let stop = |test: &str| format!("if {test} {{ return; }}");
    let undo_and_stop = format!("if all.len() >= most {{ {UNDO} return; }}");
    let rounds: [(&[&str], &str, &str); 12] = [
        (&[CALL, PLACE, STOP, UNDO], "", "only after the call"),
        (
            &[PLACE, UNDO, CALL, STOP],
            "",
            "empties the cell again before",
        ),
        (
            &[PLACE, STOP, CALL, UNDO],
            "",
            "No condition follows that call",
        ),
        (&[PLACE, CALL, &undo_and_stop], "", "No other line empties"),
        (&[PLACE, STOP, UNDO], CALL, "outside the loop"),
        (&[PLACE, CALL, UNDO], STOP, "cannot stop that loop"),
        (&[PLACE, CALL, STOP], UNDO, "once for each placement"),
        (
            &right,
            "all.push(board.clone());",
            "whether it is full or not",
        ),
        (
            &[PLACE, "go(board, &mut all.clone(), most);", STOP, UNDO],
            "",
            "only a copy",
        ),
        (
            &[PLACE, CALL, &stop("all.len() < most"), UNDO],
            "",
            "leaves too soon",
        ),
        (
            &[PLACE, CALL, &stop("all.len() > most"), UNDO],
            "",
            "false when there are just 2",
        ),
        (
            &[PLACE, CALL, &stop("todo.len() >= most"), UNDO],
            "",
            "not the list of solutions",
        ),
    ];
    for (round, after, remark) in rounds {
        let said = search("return;", round, after);
        assert!(said.contains(remark), "{round:?} {after}: {said}");
    }
    assert!(search("", &right, "").contains("No return follows"));
}

#[test]
fn an_answer_that_is_dropped_gets_its_remark() {
    let caller = |call| {
        remarks_on(format!(
            "fn bad(board: &SudokuBoard) -> bool {{ look(board) }} fn check() {{ {call} }}"
        ))
    };
    assert_eq!(caller("if bad(board) { stop(); }"), "");
    assert_eq!(
        caller("bad(board);"),
        "`bad` returns something, and this drops it."
    );
}

#[test]
fn an_error_that_is_muffled_gets_its_remark() {
    let loader = |end| {
        remarks_on(format!(
            "fn cell(c: char) -> Result<u8> {{ read(c) }} fn row() {{ keep(cell(c){end}); }}"
        ))
    };
    assert_eq!(loader("?"), "");
    assert_eq!(
        loader(".ok()"),
        "`ok` throws away the error that `cell` returns."
    );
}

#[test]
fn right_code_that_resembles_a_slip_gets_no_remark() {
    let bodies = [
        "for c in 0..9 { if full(c) { continue; } fill(c); return good(); } bad()",
        "for u in units { if u.iter().any(|&(r, c)| r != row && self.get(r, c) == five) { \
         note(u); } }",
        "let mut n = 0; for d in all { match d { 1 => n += 1, _ => {} } if n == 9 { note(); } }",
        "let mut n = 0; all.for_each(|d| n += d); n == 9",
        "look(all.map(|line| line.chars().count()))",
        "all.for_each(|r| { for c in 0..9 { if bad(r, c) { note(); break; } } });",
        "for b in all { if self.get(row, col) != None && self.get(row, col) == self.get(row, b) { \
         note(); } }",
        "c == '.' || c == '0'",
        "for (r, c) in all_cells() {\n// same row\nif r == row && bad(r, c) { note(); } }",
        "for (r, c) in [cells_of(Unit::Row(row)), cells_of(Unit::Box(b))].concat() { if r == row \
         { look(r, c); } }",
        "for n in 1..=rows.len() { look(rows[n - 1]); }",
        "for c in 0..9 { if self.get(row, c).is_none() { if fill(c) { return true; } else { \
         return false; } } } good()",
        "const BOX: usize = 3; let mut seen = Vec::new(); for r in top..top + BOX { for c in \
         left..left + BOX { if seen.contains(&d) { bad(r, c); } seen.push(d); } }",
        "for i in 0..9 { for j in i + 1..9 { if let Some(a) = self.get(row, i) { if let Some(b) = \
         self.get(row, j) { look(a, b); } } } }",
        "for r in 0..3 { for c in 0..3 { square[r][c] = self.get(top + r, left + c); } }",
    ];
    let mut remarked = bodies.map(|body| (body, remarks(body))).to_vec();
    remarked.retain(|(_, remark)| !remark.is_empty());
    assert_eq!(remarked, []);
}

#[test]
fn a_right_search_of_another_shape_gets_no_remark() {
    let searches = [
        "if full(board) { all.push(board.clone()); return; }
        for r in 0..9 { for c in 0..9 { if board.get(r, c).is_none() {
            for d in Digit::ALL { put(board, r, c, d); go(board, all, most); }
            return;
        } } }
        all.push(board.clone());",
        "match first_empty(board) {
            None => { if all.len() < most { all.push(board.clone()); } }
            Some((r, c)) => { board.set(r, c, Some(d)); go(board, all, most); }
        }",
        "loop {
            if let Some(d) = next() { board.set(r, c, Some(d)); tell(Step::Place { row: r, col: c, \
         digit: d }); }
            else { board.set(r, c, None); tell(Step::Undo { row: r, col: c }); }
        }",
        "fill(board, all); if all.len() > most { all.truncate(most); }",
    ];
    let head = "fn go(board: &mut SudokuBoard, all: &mut Vec<SudokuBoard>, most: usize)";
    let said = searches.map(|body| remarks_on(format!("{head} {{ {body} }}")));
    assert_eq!(said, [""; 4]);
    let search = "fn search(board: &SudokuBoard) -> Vec<SudokuBoard> {
        let mut found = Vec::new();
        let mut candidates = Vec::new();
        for d in Digit::ALL { if fits(d) { candidates.push(d); } }
        for d in candidates { let mut next = board.clone(); put(&mut next, d); \
                  found.extend(search(&next)); }
        found
    }";
    assert_eq!(remarks_on(search.to_owned()), "");
}
