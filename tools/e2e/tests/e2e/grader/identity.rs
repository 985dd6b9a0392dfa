//! A student is one key, and what could mean two students counts for neither.

use std::fs;

use predicates::prelude::*;
use predicates::str::contains;

use super::class::*;
use super::sites::*;
use crate::common::*;

#[test]
#[ignore = "slow"]
fn one_students_school_id_is_anothers_canvas_id() {
    let class = Class::new("two ids");
    let bobs = with(right("plain"), &[(MAIN, "fn main() {} // Bob's")]);
    class.hand_in("1042.zip", &bobs);
    class.hand_in("7001.zip", &right("plain"));
    class.grade("--part part1").success();
    class.adjust("adjustments.csv", "1042,part1,-2,Bob's reason");
    let work = zipped(&right("plain"));
    class.download(
        "submissions.zip",
        &[("ann_1042_1_a.zip", &work), ("bob_5_2_a.zip", &work)],
    );
    let is_nobodys = || {
        assert!(!class.page("1042").contains("Bob") && !class.page("5").contains("Bob&"));
        assert_eq!(class.marks()["1042=unclear"], "27,,,,27");
    };

    // Without a gradebook, nothing says that 1042 is a school id as well.
    class.grade("--part part2").success();
    is_nobodys();
    class.hand_in("5.zip", &bobs);
    class
        .grade("--part part2")
        .code(2)
        .stderr(contains("Name it \"5=5\""));
    fs::remove_file(class.path("5.zip")).unwrap();
    let only_ann = canvas(&[("Ann", 1042, 7001, ""), ("Cy", 5, 7002, "")]);
    class.week("--part part2", &only_ann).success();
    is_nobodys();

    let export = canvas(&[("Ann", 1042, 7001, ""), ("Bob", 5, 1042, "")]);
    class.week("--part part2", &export).success().stderr(
        contains("rename students/1042=unclear to \"1042=1042\" for Ann").and(contains(
            "line 2, was not applied: \"1042\" could be more than one",
        )),
    );
    is_nobodys();

    let students = class.dir.join("out/students");
    fs::rename(students.join("1042=unclear"), students.join("1042=5")).unwrap();
    class.adjust(
        "adjustments.csv",
        "1042=5,part1,-2,Bob's reason\nAnn=1042,part2,-1,",
    );
    let graded = class.week("--part part2", &export).success();
    graded.stderr(contains("look at").or(contains("warning")).not());
    class.assert_marks(&[("1042", "30,29,,,59"), ("5", "25,30,,,55")]);

    class.download("1042.zip", &[("rules.rs", b"")]);
    class
        .grade("--part part2")
        .code(2)
        .stderr(contains("\"1042=5\" for Bob"));
}

#[test]
#[ignore = "slow"]
fn a_rounded_id_joins_nobody_and_a_new_email_address_is_asked_about() {
    let class = Class::new("rounded");
    let work = zipped(&right("plain"));
    let files = [
        "Ann_1_assignsubmission_file/a.zip",
        ". Cy_2_assignsubmission_file/a.zip",
    ];
    class.download("a.zip", &files.map(|name| (name, &*work)));
    let first = moodle(&["Ann,2.02612E+11,ann@x.org", ". Cy,,cy@x.org"]);
    class.week("--part part1", &first).success();

    class.download("a.zip", &[("Bob_1_assignsubmission_file/a.zip", &work)]);
    let second = moodle(&["Bob,2.02612E+11,bob@x.org", ". Cy,,new@x.org"]);
    let advice = "rename students/cy@x.org to \"cy@x.org=new@x.org\"";
    for _ in 0..2 {
        class
            .week("--part part2", &second)
            .success()
            .stderr(contains(advice));
    }

    let students = class.dir.join("out/students");
    fs::rename(
        students.join("cy@x.org"),
        students.join("cy@x.org=new@x.org"),
    )
    .unwrap();
    class.adjust(
        "adjustments.csv",
        "cy@x.org,part1,-1,\n2.02612E+11,part1,-5,",
    );
    let graded = class.week("--part part2", &second).success();
    graded.stderr(contains("has rounded the id").and(contains("look at").not()));
    class.assert_marks(&[
        ("ann@x.org", "30,,,,30"),
        ("bob@x.org", ",30,,,30"),
        ("new@x.org", "29,,,,29"),
    ]);
}
