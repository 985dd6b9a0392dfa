//! What right code seldom does, in any function.
//!
//! A remark says only what its statement does. That is true even where the statement is right.

mod cells;
mod conditions;
mod loops;
mod ranges;
mod search;
mod values;

use super::outline::Statement;

const CHECKS: &[fn(Statement<'_>) -> Option<String>] = &[
    values::hides,
    values::swapped_arguments,
    ranges::unusual,
    ranges::of_a_list,
    ranges::starts_at_the_outer_counter,
    cells::not_row_then_column,
    cells::mixed_axes,
    cells::turned_round,
    cells::set_the_other_way,
    cells::skips_its_whole_unit,
    loops::cut_short,
    loops::forgets,
    loops::stuck_counter,
    loops::runs_on,
    loops::carries_over,
    loops::reads_one_item,
    values::drops_an_answer,
    values::changes_a_copy,
    values::never_read,
    values::one_answer,
    values::never_changes,
    values::wasted,
    values::pasted,
    conditions::same_twice,
    conditions::foregone,
    conditions::misses_the_limit,
    conditions::asks_too_late,
    search::out_of_order,
    search::records_loosely,
    search::reports_elsewhere,
    search::limits_another_list,
    loops::ignores_its_loop,
    conditions::waits_for_itself,
    values::overwrites,
    values::unused,
];

pub fn remark(it: Statement<'_>) -> Option<String> {
    CHECKS.iter().find_map(|check| check(it))
}

#[cfg(test)]
mod tests {
    use super::super::outline::Outline;

    fn remarks(body: &str) -> String {
        let code = format!("fn walk(&self, row: usize, col: usize) -> bool {{ {body} }}");
        let outline = Outline::new("rules.rs", code.leak());
        outline.statements().filter_map(super::remark).collect()
    }

    /// Each has some right code, a slip in it, and the remark on that.
    const SLIPS: [(&str, &str, &str, &str); 25] = [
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
            "the same test twice",
        ),
    ];

    #[test]
    fn a_slip_gets_its_remark_and_the_right_code_gets_none() {
        for (right, old, new, remark) in SLIPS {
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
}
