//! An upload changes only what we mean to change.

use predicates::prelude::*;
use predicates::str::contains;
use pretty_assertions::assert_eq;

use super::class::*;
use super::sites::*;
use crate::common::*;

#[test]
#[ignore = "slow"]
fn canvas_gets_only_our_own_marks_and_the_feedback_that_changed() {
    let class = Class::new("own marks");
    let work = zipped(&right("plain"));
    let files = [
        "a_1_11_a.zip",
        "b_2_12_a.zip",
        "c_3_13_a.zip",
        "d_4_14_a.pdf",
    ];
    class.download("submissions.zip", &files.map(|name| (name, &*work)));
    let site = |[a, b, c]: [&str; 3]| {
        canvas(&[
            ("A", 1, 91, a),
            ("B", 2, 92, b),
            ("C", 3, 93, c),
            ("D", 4, 94, ""),
        ])
    };
    let graded = class
        .week("--part part1", &site(["", "", "12.00"]))
        .success();
    graded.stderr(
        contains("look at C (3): the site has 12.00").and(contains("look at D (4): has no zip")),
    );
    assert_eq!(
        class.output("upload/part1-grades.csv"),
        "Student,ID,SIS User ID,SIS Login ID,Section,Part 1 (11)\nPoints Possible,,,,,30.00\n\
         A,1,91,,A,30\nB,2,92,,A,30\nD,4,94,,A,0\n"
    );

    // That was imported, and then B's mark was set by hand.
    let imported = site(["30.00", "0.00", "12.00"]);
    class.adjust("adjustments.csv", "A,part1,-40,copied");
    let graded = class.week("--part part1", &imported).success();
    graded.stderr(contains("look at B (2): the site has 0.00").and(contains("stays at 0")));
    assert_eq!(class.uploaded("part1"), ["1: 0", "4: 0"]);
    class.assert_feedback(
        "part1-feedback-changed.zip",
        &[("a_1_11_feedback.zip", "1")],
    );

    // The export is now older than our last upload.
    class.adjust("adjustments.csv", "B,part1,excused,ill");
    class.week("--part part1", &imported).success();
    assert_eq!(class.uploaded("part1"), ["1: 30", "4: 0"]);
    let rest = [("a_1_11_feedback.zip", "1"), ("c_3_13_feedback.zip", "3")];
    class.assert_feedback("part1-feedback.zip", &rest);
    assert!(!class.page("2").contains("Your code") && !class.feedback("2").contains("cells"));

    // We sent D a 5, and a person has put our earlier 0 back.
    let with_d = |d: &str| imported.replace("D,4,94,,A,", &format!("D,4,94,,A,{d}"));
    class.adjust("adjustments-d.csv", "D,part1,set 5,");
    class.week("--part part1", &with_d("0.00")).success();
    assert_eq!(class.uploaded("part1"), ["4: 5"]);
    let later = with_d("0.00").replace("D,4,94,,A,", "D,4,94,,B,");
    let graded = class.week("--part part1", &later).success();
    graded.stderr(contains("look at D (4): the site has 0.00"));

    class.grade("--part part1").success();
    assert_eq!(class.uploaded("part1"), [""; 0]);
    class.adjust("adjustments.csv", "A,part1,-1,");
    class
        .grade("--part part1")
        .success()
        .stderr(contains("so it was removed"));
    assert_eq!(read_folder(&class.dir.join("out/upload")).len(), 0);
}

#[test]
#[ignore = "slow"]
fn moodle_keeps_its_comments_and_locks_and_a_mark_is_scaled_only_on_request() {
    let class = Class::new("moodle upload");
    let work = zipped(&with(right("plain"), &[(MAIN, "fn main() {}")]));
    let files = [
        "A_1_assignsubmission_file/a.zip",
        "B_2_assignsubmission_file/a.zip",
    ];
    class.download("a.zip", &files.map(|name| (name, &*work)));
    let worksheet = moodle(&["A,1,a@x.org", "B,2,b@x.org"])
        .replace("30.00", "100.00")
        .replace("a@x.org,Submitted", "a@x.org,Draft (not submitted)")
        .replace(
            "b@x.org,Submitted,,100.00,Yes",
            "b@x.org,Submitted,,100.00,No",
        );
    class
        .week("--part part1", &worksheet)
        .code(2)
        .stderr(contains("--scale"));

    class
        .week("--part part1 --scale", &worksheet)
        .success()
        .stderr(
            contains("look at A (a@x.org): the hand-in that was graded is a draft")
                .and(contains("look at B (b@x.org): the grade is locked"))
                .and(contains("1. part1-grades.csv"))
                .and(contains("Allow updating records")),
        );
    assert_eq!(
        class.output("upload/part1-grades.csv"),
        "Identifier,Full name,ID number,Email address,Grade,Last modified (grade)\n\
         Participant 1,A,1,a@x.org,90,-\n"
    );
    assert_eq!(class.marks()["a@x.org"], "27,,,,27");

    let (marking, page) = (
        class.output("students/a@x.org/marking.html"),
        class.page("a@x.org"),
    );
    for for_markers in [
        "../b@x.org/marking.html",
        "href=\"#code-part1\"",
        "private 9x9 array",
    ] {
        assert!(marking.contains(for_markers) && !page.contains(for_markers));
    }
    assert!(page.contains("<h1>Feedback for A (a@x.org)</h1>"));
}
