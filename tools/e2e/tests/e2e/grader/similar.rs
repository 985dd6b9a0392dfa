//! `cargo staff similar`. It needs compare50 on the `PATH`, where `.ci/run` puts it.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use super::class::*;
use crate::common::*;
use predicates::str::contains;

#[test]
#[ignore = "slow"]
fn a_renamed_copy_comes_first() {
    let class = Class::new("similar");
    // The program is this student's own, so that the copy is nearer to it than any of our solutions is.
    let own = "fn main() { let mut total = 0; for (index, word) in std::env::args().enumerate() {
        match word.split_once('=') { Some((key, value)) if key.len() > index => total += value.len(),
        _ => { for letter in word.chars().rev().skip(2) { if letter == 'x' { total *= 2; } } } } }
        while total > 81 { total -= 9; } println!(\"{total}\"); }";
    let copy = own
        .replace("total", "sum")
        .replace("word", "text")
        .replace("letter", "c");
    let other = "fn main() { let path = std::env::args().nth(1).unwrap(); println!(\"{path}\"); }";
    for (name, main) in [("author", own), ("<copier>", &copy), ("another", other)] {
        class.hand_in(name, &with(right("plain"), &[(MAIN, main)]));
    }
    class.grade("--part part1").success();
    let similar = || {
        let mut staff = staff();
        staff.arg("similar").arg(class.dir.join("out"));
        staff
    };

    let without = similar().env("PATH", "").assert().success();
    without.stderr(contains("pipx install compare50"));
    let files = read_folder(&class.dir.join("out/similar"));
    assert_eq!(
        files["students/copier/part1-board-main.rs"],
        copy.as_bytes()
    );
    assert!(files.contains_key("base/part1-board-board.rs"));
    assert!(files.contains_key("ours/plain/part3-solver-solver.rs"));
    assert!(files.contains_key("ours/tools/units.rs"));
    assert!(!class.output("class.html").contains("similar/"));

    // As pipx installs it: only a link is on the PATH, and the launcher needs the Python beside it.
    let (links, own) = (class.dir.join("bin"), class.dir.join("venv"));
    for folder in [&links, &own] {
        fs::create_dir(folder).unwrap();
    }
    for (name, script) in [
        ("compare50", "python3 -m compare50"),
        ("python3", "/bin/mkdir results && : > results/index.html"),
    ] {
        fs::write(own.join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(own.join(name), Permissions::from_mode(0o755)).unwrap();
    }
    symlink(own.join("compare50"), links.join("compare50")).unwrap();
    let linked = similar().env("PATH", &links).assert().success();
    linked.stderr(contains("follow the link in class.html"));

    similar().assert().success();
    let link = "href=\"similar/results/index.html\"";
    assert!(class.output("class.html").contains(link));
    let best = class.output("similar/results/match_1.html");
    assert!(best.contains("students/author") && best.contains("students/copier"));
}
