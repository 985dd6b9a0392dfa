//! A term on each course site, from the download to the upload.

use std::fs;

use super::class::*;
use super::sites::*;
use crate::common::*;
use predicates::prelude::*;
use predicates::str::contains;
use pretty_assertions::assert_eq;

#[test]
fn a_gradebook_that_does_not_fit_is_an_error_before_anything_is_written() {
    let class = Class::new("wrong gradebook");
    let is_refused = |options: &str, gradebook: &str, why: &str| {
        class.week(options, gradebook).code(2).stderr(contains(why));
        assert!(!class.dir.join("out").exists());
    };
    class.download(
        "a.zip",
        &[("doejo_101_1_a.zip", b""), ("doejo_102_2_a.zip", b"")],
    );
    is_refused("--part part1", "a,b\n1,2\n", "neither Canvas's");
    is_refused(
        "--part part1",
        &CANVAS.replace(",10", ",90"),
        "another course",
    );
    is_refused(
        "--part part1",
        &worksheet(1, 30),
        "from Canvas, but the gradebook is from Moodle",
    );
    is_refused("--part part3", CANVAS, "--column \"Last one (13)\"");
    is_refused("", CANVAS, "--part");
    let out_of_100 = CANVAS.replace("10.00,30.00", "10.00,100.00");
    is_refused(
        "--part part1",
        &out_of_100,
        "out of 100, and part1 is out of 30",
    );

    class.download("a.zip", &[("Jo Doe_101_assignsubmission_file/a.zip", b"")]);
    is_refused("--part part1", &worksheet(2, 30), "another assignment");
    class.download("a.zip", &[("Group A_101_assignsubmission_file/a.zip", b"")]);
    is_refused("--part part1", &worksheet(1, 30), "match nobody");
}

#[test]
#[ignore = "slow"]
fn three_weeks_on_canvas() {
    let class = Class::new("canvas");
    let model = model_answer();
    let (work, no_main) = (zipped(&model), b"fn main() {} // </pre><script>");
    class.download(
        "submissions.zip",
        &[
            ("doejo_101_8_notes.pdf", b"%PDF"),
            ("doejo_101_9_board.rs", b"an older upload"),
            (
                "doejo_101_10_board-3f2504e0-4f89-41d3-9a0c-0305e82c3301.rs",
                &model[BOARD],
            ),
            ("doejo_101_11_main.rs", no_main),
            ("doejo_LATE_102_12_my_work.zip", &work),
            ("doejo_LATE_102_13_notes.pdf", b"%PDF"),
            ("n\u{303}andu\u{301}zoe\u{308}_103_14_submission.zip", &work),
            ("gone_de_gil_999_15_submission.zip", &work),
        ],
    );
    class.week("--part part1", CANVAS).success().stderr(
        contains("look at gone_de_gil (999): matches nobody")
            .and(contains("handed in nothing: Absent, Al (104)")),
    );
    assert_eq!(class.uploaded("part1"), ["101: 27", "102: 30", "103: 30"]);
    class.assert_feedback(
        "part1-feedback.zip",
        &[
            ("doejo_101_11_feedback.rs", "101"),
            ("doejo_102_12_feedback.zip", "102"),
            ("nanduzoe_103_14_feedback.zip", "103"),
        ],
    );
    let (table, page) = (class.output("grades.csv"), class.page("101"));
    assert!(table.starts_with('\u{feff}') && table.contains("\"Ñandú, Zoë\""));
    assert!(table.contains("102,30,,,,30,,part1 late,"));
    let note = "Ignored: notes.pdf (the tests do not use it)";
    assert!(page.contains(note) && class.feedback("101").contains(note));
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script"));
    let order = ["27 of 30", "What went wrong", "Your code", "<details>"];
    assert!(order.map(|heading| page.find(heading).unwrap()).is_sorted());

    class.download(
        "submissions",
        &[
            ("doejo_101_21_submission-1.zip", &work),
            ("doejo_102_22_rules.rs", &model[RULES]),
            ("renamed_103_text.html", b"It is on paper"),
        ],
    );
    class.adjust(
        "adjustments-a.csv",
        "12345,part2,-10%,late\n101,part2,-2,untidy\njd2,part2,,Well done",
    );
    class.adjust(
        "Adjustments B.csv",
        "101,part2,-2,untidy\nZoë Ñandú,part2,set 31,on paper\nJo Doe,part2,1,",
    );
    class.week("--part part2", CANVAS).success().stderr(
        contains("look at Doe, Jo (101): the adjustment \"-2 in part2\" repeats")
            .and(contains("part2 comes to 31, which is over 30"))
            .and(contains(
                "line 4, was not applied: \"Jo Doe\" could be more than one student. Write \"Jo Doe=101\"",
            )),
    );
    assert_eq!(class.uploaded("part2"), ["101: 23.4", "102: 30", "103: 31"]);
    assert!(class.page("102").contains("Well done") && !class.page("101").contains("Well done"));

    class.download(
        "submissions (2).zip",
        &[("doejo_101_31_submission-2.zip", &work)],
    );
    class.adjust(
        "adjustments.csv",
        "101,part3,-1,names\n101,extra,-4,helped\n102,part3,same as 101,\n103,part3,excused,ill",
    );
    class.week("--part part3 --column 13", CANVAS).success();
    assert_eq!(class.uploaded("part3"), ["101: 45", "102: 45", "103: EX"]);
    assert!(class.page("102").contains("Your code for part3"));
    let (student, desk) = (class.dir.join("out/students/101"), class.dir.join("desk"));
    staff()
        .arg("unpack")
        .args([&student, &desk])
        .assert()
        .success();
    assert_eq!(
        fs::read(desk.join(MAIN)).unwrap(),
        model[MAIN],
        "week 3's, not week 1's"
    );
    class.assert_marks(&[
        ("101", "27,23.4,39,6,95.4"),
        ("102", "30,30,39,6,105"),
        ("103", "30,31,,,61"),
        ("104", ",,,,"),
        ("999", "30,,,,30"),
    ]);
}

#[test]
#[ignore = "slow"]
fn three_weeks_on_moodle_of_which_the_first_begins_by_name() {
    let class = Class::new("moodle");
    let model = model_answer();
    let work = zipped(&model);
    class.download(
        "course-week 1-5.zip",
        &[
            ("Jo Doe_101_assignsubmission_file/submission.zip", &work),
            ("Jo Doe_102_assignsubmission_file/board.rs", &model[BOARD]),
            ("Jo Doe_102_assignsubmission_file/main.rs", &model[MAIN]),
            (
                "Jo Doe_102_assignsubmission_onlinetext/onlinetext.html",
                b"Sorry",
            ),
            (
                "Zoe\u{308} de N\u{303}andu\u{301}_103_assignsubmission_file/a.zip",
                &work,
            ),
        ],
    );
    class
        .grade("--part part1")
        .success()
        .stderr(contains("Add --gradebook"));
    class.adjust("adjustments.csv", "Jo Doe_102,part1,-1,untidy");
    class
        .week("--part part1", &worksheet(1, 30))
        .success()
        .stderr(
            contains("renamed: Jo Doe_102 is now jd2@example.org")
                .and(contains("0 marked, 3 unchanged")),
        );
    assert_eq!(class.uploaded("part1"), ["101: 30", "102: 29", "103: 30"]);
    assert!(class.page("jd2@example.org").contains("handed in late"));

    class.download(
        "unpacked",
        &[
            ("Jo Doe_202_assignsubmission_file_submission.zip", &work),
            ("Zoë de Ñandú_203_assignsubmission_file_/a.zip", &work),
        ],
    );
    class.week("--part part2", &worksheet(2, 30)).success();
    assert_eq!(class.uploaded("part2"), ["202: 30", "203: 30"]);
    class.assert_feedback(
        "part2-feedback.zip",
        &[
            (
                "Jo Doe_202_assignsubmission_file/feedback.html",
                "jd2@example.org",
            ),
            (
                "Zoë de Ñandú_203_assignsubmission_file/feedback.html",
                "zn@example.org",
            ),
        ],
    );

    // As the shell gives `unpacked/*`. The modules are loose, as where a site takes no folders.
    fs::remove_dir_all(class.path("unpacked")).unwrap();
    let flat =
        |(path, contents): (String, _)| (path.rsplit('/').next().unwrap().to_owned(), contents);
    class.hand_in(
        "Zoë de Ñandú_303_assignsubmission_file",
        &model.into_iter().map(flat).collect(),
    );
    let graded = class.week("--part part3", &worksheet(3, 40)).success();
    graded.stderr(contains("Moodle would skip 50"));
    assert_eq!(class.uploaded("part3"), ["303: 40"]);
    class.assert_marks(&[
        ("jd1@example.org", "30,,,,30"),
        ("jd2@example.org", "29,30,,,59"),
        ("zn@example.org", "30,30,40,10,110"),
        ("aa@example.org", ",,,,"),
    ]);
}

#[test]
#[ignore = "slow"]
fn a_term_that_was_begun_by_name_goes_on_by_id() {
    let class = Class::new("by name");
    let stored = course()
        .root
        .join("tools/e2e/fixtures/release-1/marks/students");
    for name in [
        "doejo",
        "n\u{303}andu\u{301}zoe\u{308}",
        "absental_104_5_submission",
    ] {
        let folder = class.dir.join("out/students").join(name);
        fs::create_dir_all(&folder).unwrap();
        fs::copy(
            stored.join("one-solution/feedback.json"),
            folder.join("feedback.json"),
        )
        .unwrap();
    }
    class.adjust("adjustments.csv", "doejo,part1,-1,\nñandúzoë,part1,-2,");
    class.download(
        "submissions.zip",
        &[("doejo_102_1_a.zip", &zipped(&model_answer()))],
    );
    let graded = class.week("--part part2", CANVAS).success();
    graded.stderr(contains(
        "look at doejo: it is not clear whose results these are",
    ));

    let students = class.dir.join("out/students");
    fs::rename(students.join("doejo"), students.join("doejo=102")).unwrap();
    class.adjust("adjustments.csv", "doejo=102,part1,-1,\nñandúzoë,part1,-2,");
    class.week("--part part2", CANVAS).success();
    class.assert_marks(&[
        ("101", ",,,,"),
        ("102", "29,30,32,0,91"),
        ("103", "28,30,32,0,90"),
        ("104", "30,30,32,0,92"),
    ]);
}

#[test]
#[ignore = "slow"]
fn no_stored_mark_is_lost_to_a_bad_hand_in_or_a_damaged_result() {
    let class = Class::new("kept");
    let model = model_answer();
    let names = [
        "two zips",
        "next week",
        "only the board",
        "worse",
        "no module",
        "damaged",
    ];
    names.iter().for_each(|name| class.hand_in(name, &model));
    class.grade("--part part1").success();

    let worse = with(model.clone(), &[(MAIN, "fn main() {}")]);
    class.download("next week", &[("rules.rs", &model[RULES])]);
    class.hand_in("two zips/a.zip", &model);
    class.hand_in("two zips/b.zip", &model);
    class.hand_in(
        "only the board",
        &[("board-1.rs".to_owned(), model[BOARD].clone())].into(),
    );
    class.hand_in("worse", &worse);
    class.hand_in("no module", &with(model.clone(), &[(MAIN, "mod app;")]));
    class.hand_in("damaged", &model);
    let damaged = class.dir.join("out/students/damaged/feedback.json");
    fs::write(&damaged, "{").unwrap();
    class.adjust("adjustments.csv", "partner,part1,same as worse,");
    class.grade("--part part1 --confirm").code(1).stderr(
        contains("(the stored 30 stands)")
            .and(contains(
                "look at next week: the new hand-in has no work in part1-board/src/board.rs",
            ))
            .and(contains(
                "look at only the board: the new hand-in has no work in part1-board/src/main.rs",
            ))
            .and(contains(
                "look at no module: the new hand-in lacks the file of a module",
            ))
            .and(contains("changed: worse part1: 30 -> 27"))
            .and(contains("feedback.json\" is damaged")),
    );
    class.assert_marks(&[
        ("two zips", "30,,,,30"),
        ("next week", "30,,,,30"),
        ("only the board", "30,,,,30"),
        ("no module", "30,,,,30"),
        ("worse", "27,,,,27"),
        ("partner", "27,,,,27"),
        ("damaged", ",,,,"),
    ]);
    assert_eq!(fs::read(damaged).unwrap(), b"{");
    class.assert_no_page_holds_a_folder();

    // A dispute needs no hand-in: both versions are kept, and the feedback's command uses one.
    fs::remove_dir_all(class.dir.join("in")).unwrap();
    let versions = read_folder(&class.dir.join("out/students/worse/versions"));
    assert!(
        [&model, &worse]
            .iter()
            .all(|it| versions.values().any(|kept| *kept == it[MAIN]))
    );
    let feedback = class.feedback("worse");
    assert!(feedback.contains("earlier  30 points"));
    let command = feedback
        .lines()
        .find_map(|line| line.strip_prefix("cargo staff "));
    let recheck = class.dir.join("recheck");
    let mut arguments = shlex::split(command.unwrap()).unwrap();
    arguments[3] = recheck.display().to_string();
    arguments[1] = arguments[1].replacen("marks", &class.dir.join("out").to_string_lossy(), 1);
    staff().args(arguments).assert().success();
    let again = read_folder(&recheck)
        .into_iter()
        .find(|(path, _)| path.ends_with(".md"));
    let again = String::from_utf8(again.unwrap().1).unwrap();
    let checksums = |text: &str| text.split("sources  ").nth(1).unwrap()[..70].to_owned();
    assert_eq!(checksums(&again), checksums(&feedback));

    let desk = class.dir.join("desk");
    let student = class.dir.join("out/students/worse");
    staff()
        .arg("unpack")
        .args([&student, &desk])
        .assert()
        .success();
    assert_eq!(fs::read(desk.join(MAIN)).unwrap(), worse[MAIN]);
}

#[test]
fn unpack_gives_our_tests_and_only_the_students_sources() {
    let class = Class::new("unpack");
    let theirs = [
        ("part1-board/tests/steps.rs", "theirs"),
        ("part1-board/tests/yours.rs", "theirs"),
        ("part1-board/build.rs", "theirs"),
        (".cargo/config.toml", "theirs"),
    ];
    class.hand_in("a.zip", &with(right("bytes"), &theirs));
    let desk = class.dir.join("desk");
    let unpack = || {
        staff()
            .arg("unpack")
            .args([&class.path("a.zip"), &desk])
            .assert()
    };
    unpack().success().stderr(contains("outside the sandbox"));

    let files = read_folder(&desk);
    assert!(
        right("bytes")
            .iter()
            .all(|(path, work)| files[path] == *work)
    );
    assert!(files.values().all(|contents| contents != b"theirs"));
    assert!(files.contains_key("part1-board/tests/steps.rs") && !files.contains_key(SOLVER));
    unpack().code(2).stderr(contains("not empty"));
}

#[test]
#[ignore = "slow"]
fn a_mark_that_goes_down_gets_a_look_until_it_is_replaced() {
    let class = Class::new("lower");
    let (plain, fall) = (right("plain"), "part1 went down from 30 to 27");
    class.hand_in("jo", &plain);
    let no_look = || contains("look at").not();
    class.grade("--part part1").success().stderr(no_look());

    class.hand_in("jo", &with(plain.clone(), &[(MAIN, "fn main() {}")]));
    for _ in 0..2 {
        let graded = class.grade("--part part1").success();
        graded.stderr(contains(format!("look at jo: {fall}")));
        assert!(class.output("class.html").contains(fall));
        class.assert_marks(&[("jo", "27,,,,27")]);
    }

    class.hand_in("jo", &right("chars"));
    class.grade("--part part1").success().stderr(no_look());
    class.assert_marks(&[("jo", "30,,,,30")]);
}

#[test]
#[ignore = "slow"]
fn canvas_test_student_is_graded_but_never_missed() {
    let class = Class::new("test student");
    let export = format!("{CANVAS}\"Student, Test\",105,,4c96f8db,A,,,,,\n");
    let work = zipped(&right("plain"));
    let only_real_ones =
        || contains("handed in nothing: Absent, Al").and(contains("Student, Test").not());
    let week = |part: &str, upload: &str| {
        class.download("submissions.zip", &[(upload, &work)]);
        let graded = class.week(&format!("--part {part}"), &export).success();
        graded.stderr(only_real_ones());
    };

    week("part1", "doejo_101_1_a.zip");
    assert!(!class.marks().contains_key("105"));
    assert!(!class.output("class.html").contains("Student, Test"));
    assert_eq!(class.uploaded("part1"), ["101: 30"]);

    week("part1", "studenttest_105_2_a.zip");
    assert_eq!(class.uploaded("part1"), ["101: 30", "105: 30"]);

    week("part2", "doejo_101_3_a.zip");
    assert_eq!(class.marks()["105"], "30,,,,30");
}

#[test]
#[ignore = "slow"]
fn another_weeks_download_and_an_older_one_get_a_look() {
    let class = Class::new("wrong download");
    let plain = right("plain");
    let hand_in = |main: &[u8]| {
        let files = [
            ("doejo_101_1_board.rs", &*plain[BOARD]),
            ("doejo_101_2_main.rs", main),
        ];
        class.download("submissions.zip", &files);
    };
    let (wrong_week, older) = (
        || contains("have not begun part2"),
        || contains("an old download"),
    );
    for main in [b"fn main() {}", &*plain[MAIN]] {
        hand_in(main);
        class
            .week("--part part1", CANVAS)
            .success()
            .stderr(wrong_week().or(older()).not());
    }
    hand_in(b"fn main() {}");
    class.week("--part part1", CANVAS).success().stderr(older());
    class
        .week("--part part2", CANVAS)
        .success()
        .stderr(wrong_week());
    assert!(class.output("class.html").contains("have not begun part2"));
}
