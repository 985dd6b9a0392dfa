//! `cargo course why`. The benchmark `why` runs it on every known mistake.

use predicates::prelude::*;
use predicates::str::contains;
use sudoku_files::Files;

use crate::common::*;
use crate::desk::{Desk, only};

const GEOMETRY: &str = "part2-rules/src/rules/geometry.rs";
const SHORT_PRINT: [&str; 3] = [BOARD, "for col in 0..9", "for col in 0..8"];

fn plain_with(edits: &[[&str; 3]]) -> Files {
    let edit = |files, [path, from, to]: &[&str; 3]| edited(files, path, from, to);
    edits.iter().fold(right("plain"), edit)
}

fn desk_with(work: &Files) -> Desk {
    let desk = Desk::fresh();
    desk.hold(work);
    desk
}

/// The output names the first line that has this text.
fn names(work: &Files, path: &str, text: &str) -> impl Predicate<str> + use<> {
    let mut lines = str::from_utf8(&work[path]).unwrap().lines();
    let number = lines.position(|line| line.contains(text)).unwrap() + 1;
    contains(format!("\n{path}:{number}\n"))
}

#[test]
#[ignore = "slow"]
fn the_line_is_named_the_change_is_shown_only_on_request_and_no_file_changes() {
    let mut work = plain_with(&[SHORT_PRINT]);
    let from_windows = str::from_utf8(&work[BOARD]).unwrap().replace('\n', "\r\n");
    work.insert(BOARD.to_owned(), format!("\u{feff}{from_windows}").into());
    let desk = desk_with(&work);
    let before = read_folder(desk.root());
    desk.cargo("course why")
        .success()
        .stdout(contains("here makes every test of `print` pass:"))
        .stdout(names(&work, BOARD, "0..8").and(contains("\n    for col in 0..8 {\n")))
        .stdout(contains("0..=8").or(contains("more remains")).not());
    desk.cargo("course why print --show")
        .success()
        .stdout(contains("- for col in 0..8 {\n").and(contains("+ for col in 0..=8 {\n")));
    assert!(read_folder(desk.root()) == before);
}

#[test]
#[ignore = "slow"]
fn an_endless_loop_is_mended() {
    let endless = "let mut col = 0;\nwhile col < 9 {\ncol += 0;\n}\nwriteln!(f)?;";
    let work = only(plain_with(&[[BOARD, "writeln!(f)?;", endless]]), "part1");
    let desk = desk_with(&work);
    desk.cargo("course why print")
        .success()
        .stdout(names(&work, BOARD, "col += 0"));
}

#[test]
#[ignore = "slow"]
fn a_recursion_that_overflows_the_stack_is_mended() {
    let work = plain_with(&[[SOLVER, "set(row, col, Some(digit))", "set(row, col, None)"]]);
    let desk = desk_with(&work);
    desk.cargo("course why")
        .success()
        .stdout(names(&work, SOLVER, "set(row, col, None)"))
        .stdout(contains("more remains").not());
}

#[test]
#[ignore = "slow"]
fn with_two_bugs_the_first_is_named_and_more_remains() {
    let work = plain_with(&[SHORT_PRINT, [BOARD, "rows.len() != 9", "rows.len() > 9"]]);
    let desk = desk_with(&work);
    desk.cargo("course why")
        .success()
        .stdout(names(&work, BOARD, "0..8"))
        .stdout(contains("more remains: with it, `errors` would still fail"));
}

/// While `is_valid` refuses every board, tests of `boxes` pass that the mended code will fail.
#[test]
#[ignore = "slow"]
fn unfinished_later_steps_do_not_get_in_the_way() {
    let work = plain_with(&[
        [RULES, "cell.is_some() && seen", "cell.is_some() || seen"],
        [RULES, "units.push(Unit::Box(index));", ""],
        [RULES, "is_full(self) && Rules::is_valid(self)", "todo!()"],
    ]);
    let desk = desk_with(&work);
    desk.cargo("course why")
        .success()
        .stdout(names(&work, RULES, "cell.is_some() ||"))
        .stdout(contains("`rows` and `columns` pass").and(contains("`solved`").not()));
}

#[test]
#[ignore = "slow"]
fn it_starts_with_an_earlier_part_that_fails_and_covers_main() {
    let work = plain_with(&[[MAIN, "nth(1)", "nth(0)"], [RULES, "> 1", "> 2"]]);
    let desk = desk_with(&work);
    desk.cargo("course why conflicts")
        .success()
        .stdout(contains("A step of part1 fails").and(names(&work, MAIN, "nth(0)")));
}

#[test]
#[ignore = "slow"]
fn a_child_module_that_returns_impl_trait_is_covered() {
    let work = edited(right("bytes"), GEOMETRY, "n % 3 * 3 +", "n % 3 * 2 +");
    let desk = desk_with(&work);
    desk.cargo("course why boxes")
        .success()
        .stdout(names(&work, GEOMETRY, "* 2"));
}

#[test]
#[ignore = "slow"]
fn if_no_change_helps_it_says_how_many_it_tried() {
    let work = plain_with(&[[
        RULES,
        "is_full(self) && Rules::is_valid(self)",
        "self.get(8, 8).is_some()",
    ]]);
    let desk = desk_with(&work);
    let tried = |text: &str| text.split(' ').nth(1).unwrap().parse::<u32>().unwrap() > 10;
    desk.cargo("course why")
        .code(1)
        .stdout(contains(
            " small changes, and found none that makes `solved` pass",
        ))
        .stdout(predicate::function(tried).and(contains("cargo course hint solved")));
}

#[test]
#[ignore = "slow"]
fn with_nothing_to_try_it_says_why() {
    let desk = Desk::fresh();
    desk.cargo("course why")
        .code(1)
        .stdout(contains("`cells` still reaches a todo!"));
    desk.cargo("course why nonsense")
        .code(2)
        .stderr(contains("no part or step called"));
    desk.hold(&right("plain"));
    desk.cargo("course why print")
        .code(1)
        .stdout(contains("`print` passes"));
    desk.hold(&plain_with(&[[BOARD, "Ok(())", "Ok(("]]));
    desk.cargo("course why")
        .code(1)
        .stdout(contains("does not compile"));
}
