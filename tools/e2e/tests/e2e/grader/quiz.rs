//! `cargo staff quiz`.

use predicates::prelude::*;
use predicates::str::contains;
use sudoku_grid::{Grid, all_cells, fitting_digits};

use super::class::*;
use crate::common::*;

fn quiz(class: &Class, options: &str) -> assert_cmd::assert::Assert {
    let mut quiz = staff();
    quiz.arg("quiz").arg(class.dir.join("out"));
    quiz.args(options.split(' ')).assert()
}

/// Each student's section, as text.
fn sheets(class: &Class, file: &str) -> Vec<String> {
    let entities = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&#x27;", "'"),
        ("&#x2f;", "/"),
        ("&amp;", "&"),
    ];
    let unescaped =
        |html: &str| (entities.iter()).fold(html.to_owned(), |it, (a, b)| it.replace(a, b));
    let page = class.output(&format!("quiz/{file}.html"));
    page.split("<section>").skip(1).map(unescaped).collect()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text
        .split_once(start)
        .unwrap_or_else(|| panic!("no {start} in {text}"));
    rest.split_once(end).unwrap().0
}

#[test]
#[ignore = "slow"]
fn each_key_is_true_of_the_students_own_code() {
    let class = Class::new("quiz");
    let plain = right("plain");
    class.hand_in("a", &plain);
    class.hand_in("b <i>", &plain);
    let broken = [BOARD, RULES, SOLVER].map(|file| (file, "fn broken("));
    class.hand_in("c", &with(plain.clone(), &broken));
    class.grade("--seed 1").success();

    let with_the_bugs = Class::new("quiz's bugs");
    for (part, file) in [("part1", BOARD), ("part2", RULES), ("part3", SOLVER)] {
        let written = quiz(&class, &format!("--part {part}")).success();
        written.stderr(contains("3 pages, 2 of them").and(contains("look at").not()));
        let (pages, keys) = (sheets(&class, part), sheets(&class, &format!("{part}-key")));
        assert!(pages[0].contains("Predict") && !pages[2].contains("class=\"listing\""));
        assert_ne!(
            between(&pages[0], "<pre>", "</pre>"),
            between(&pages[1], "<pre>", "</pre>")
        );
        for (page, key) in pages.iter().zip(&keys) {
            let mut answers = key.split("<pre class=\"answer\">").skip(1);
            assert!(
                answers.all(|it| !page.contains(between(it, "\n", "</pre>"))),
                "{page}"
            );
        }

        let number: usize = between(&keys[0], "\nLine ", " has").parse().unwrap();
        let mut lines = Vec::from_iter(str::from_utf8(&plain[file]).unwrap().lines());
        assert_eq!(
            lines[number - 1].trim(),
            between(&keys[0], "their own\n    ", "</pre>")
        );
        lines[number - 1] = between(&keys[0], " has\n    ", "\n");
        assert!(pages[0].contains(lines[number - 1]));
        with_the_bugs.hand_in(part, &with(plain.clone(), &[(file, &lines.join("\n"))]));
    }
    with_the_bugs.grade("--seed 1").success();
    for (part, marks) in with_the_bugs.marks() {
        assert_ne!(marks, "30,30,40,0,100", "{part}");
    }

    let key = &sheets(&class, "part3-key")[0];
    let cells = between(key, "<pre>", "</pre>").replace([' ', '\n', '|', '-', '+'], "");
    let board: Grid = cells.parse().unwrap();
    let (row, col) = all_cells()
        .find(|&(row, col)| board.get(row, col) == 0)
        .unwrap();
    let digit = fitting_digits(&board, (row, col))[0];
    let moves = between(key, "<pre class=\"answer\">\n", "</pre>");
    assert!(moves.starts_with(&format!("place {digit} at r{}c{}, ", row + 1, col + 1)));
    assert!(moves.contains("undo"), "{moves}");

    let first = class.output("quiz/part3.html");
    assert!(first.contains("b &lt;i&gt;"));
    quiz(&class, "--part part3 --jobs 1").success();
    assert!(class.output("quiz/part3.html") == first);
    class.assert_no_page_holds_a_folder();
}

#[test]
fn a_quiz_needs_marks() {
    let refused = quiz(&Class::new("no marks"), "--part part1").code(2);
    refused.stderr(contains("holds no marks"));
}
