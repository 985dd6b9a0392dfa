//! `cargo staff grade` on small classes: what is taken from a hand-in, and what its code can do.

use std::fs;
use std::io::{ErrorKind, Write};
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixListener;
use std::process::Stdio;

use super::class::*;
use crate::common::*;
use predicates::prelude::*;
use predicates::str::contains;
use pretty_assertions::assert_eq;
use sudoku_files::Files;
use zip::write::SimpleFileOptions;

const FULL: &str = "30,30,40,0,100";
const NOTHING: &str = "0,0,0,0,0";
/// All of part 2 but the step `solved`.
const WITHOUT_SOLVED: &str = ",25,,,25";

fn starter(class: &Class) -> Files {
    let dir = class.dir.join("starter");
    staff().arg("starter").arg(&dir).assert().success();
    read_folder(&dir)
}

#[test]
fn two_submissions_with_one_name_are_an_error_before_anything_is_written() {
    let class = Class::new("same name");
    class.hand_in("Twin", &right("plain"));
    class.hand_in("twin.zip", &right("plain"));
    class
        .grade("")
        .code(2)
        .stderr(contains("both for the student"));
    assert!(!class.dir.join("out").exists());
}

#[test]
fn results_never_go_into_a_submission() {
    let class = Class::new("results inside");
    class.hand_in("one", &right("plain"));
    let inside = staff()
        .arg("grade")
        .arg(class.path("one"))
        .arg("--out")
        .arg(class.path("one/marks"))
        .assert();
    inside.code(2).stderr(contains("into the submission"));
    assert_eq!(read_folder(&class.path("one")), right("plain"));
}

#[test]
#[ignore = "slow"]
fn submissions_are_taken_as_they_come() {
    let class = Class::new("as they come");
    let (plain, starter) = (right("plain"), starter(&class));
    let mut workspace = with(
        starter.clone(),
        &[
            ("target/debug/junk.rs", "!"),
            (".git/HEAD", "!"),
            ("backup/1/part1-board/src/board.rs", "!"),
        ],
    );
    workspace.extend(plain.clone());
    let loose = |(path, contents): (&String, &Vec<u8>)| {
        (
            path.rsplit('/').next().unwrap().replace("board", "Board"),
            contents.clone(),
        )
    };
    let mut week_one = plain.clone();
    week_one.retain(|path, _| path.starts_with("part1"));

    class.hand_in("workspace", &workspace);
    class.hand_in(
        "nested.zip",
        &with(
            under("My Homework/final/", &workspace),
            &[("__MACOSX/part1-board/src/._board.rs", "!")],
        ),
    );
    class.hand_in("loose.zip", &plain.iter().map(loose).collect());
    class.hand_in(
        "backslashes.zip",
        &right("bytes")
            .into_iter()
            .map(|(path, text)| (path.replace('/', "\\"), text))
            .collect(),
    );
    class.hand_in("zip in a folder/upload.zip", &right("chars"));
    let without_src =
        |(path, contents): (String, _)| (path.split_once("/src/").unwrap().1.to_owned(), contents);
    class.hand_in(
        "loose modules",
        &right("bytes").into_iter().map(without_src).collect(),
    );
    class.hand_in("beside a starter", &under("starter/", &starter));
    class.hand_in("beside a starter", &under("work/sudoku/", &plain));
    class.hand_in("beside a starter", &under("work/a copy/", &plain));
    class.hand_in("renamed", &with(Files::new(), &[("my_board.rs", "")]));
    let second_upload = [("board-1.rs", BOARD), ("main (1).rs", MAIN)];
    class.hand_in(
        "second upload",
        &second_upload
            .map(|(name, path)| (name.to_owned(), plain[path].clone()))
            .into(),
    );
    class.hand_in("week one", &week_one);
    class.hand_in("untouched.zip", &starter);
    let astray = [
        "backup/1/part1-board/src/board.rs",
        "tools/moves/src/board.rs",
        "board.rs",
    ];
    let mut astray: Files = astray
        .map(|path| (path.to_owned(), plain[BOARD].clone()))
        .into();
    astray.extend(starter.clone());
    class.hand_in("astray", &astray);
    class.hand_in("only a PDF", &with(Files::new(), &[("report.pdf", "%PDF")]));
    class.hand_in("empty", &Files::new());
    class.hand_in("=1+1", &Files::new());
    class.hand_in("<b>é&", &Files::new());
    fs::write(class.path("damaged.zip"), "not a zip").unwrap();
    let before = read_folder(&class.dir.join("in"));

    let warnings = contains("look at renamed: board.rs is missing, and my_board.rs was ignored")
        .and(contains("look at damaged: counts as empty"));
    class.grade("--seed 1 --confirm").success().stderr(warnings);
    class.assert_marks(&[
        ("loose modules", "30,30,40,10,110"),
        ("beside a starter", FULL),
        ("renamed", NOTHING),
        ("second upload", "30,0,0,0,30"),
        ("workspace", FULL),
        ("nested", FULL),
        ("loose", FULL),
        ("backslashes", "30,30,40,10,110"),
        ("zip in a folder", FULL),
        ("week one", "30,0,0,0,30"),
        ("untouched", NOTHING),
        ("astray", NOTHING),
        ("only a PDF", NOTHING),
        ("empty", NOTHING),
        ("'=1+1", NOTHING),
        ("<b>é&", NOTHING),
        ("damaged", NOTHING),
    ]);
    assert!(
        read_folder(&class.dir.join("in")) == before,
        "a submission was changed"
    );
    let told = class.feedback("only a PDF");
    assert!(
        told.contains("It has report.pdf") && !told.contains("todo!"),
        "{told}"
    );
    assert!(class.feedback("nested").contains("Ignored: __MACOSX"));
    assert!(
        class
            .feedback("week one")
            .contains(&format!("starter's was used: {RULES}"))
    );
    assert!(
        class
            .output("grades.csv")
            .contains("30,,part2 not started; part3 not started\n")
    );
    assert!(class.feedback("damaged").contains("not a zip"));
    assert!(class.output("class.html").contains(">&lt;b&gt;é&amp;<"));
    assert!(
        class
            .output("students/<b>é&/junit.xml")
            .contains("name=\"&lt;b&gt;é&amp;\" tests=\"19\"")
    );
}

#[test]
#[ignore = "slow"]
fn every_right_solution_has_full_marks_at_any_seed() {
    let class = Class::new("any seed");
    for (name, _) in RIGHT {
        class.hand_in(name, &right(name));
    }
    for seed in [2, u64::MAX] {
        class.grade(&format!("--seed {seed}")).success().stderr(
            contains(format!("{} marked", 3 * RIGHT.len())).and(contains("changed:").not()),
        );
        class.assert_marks(
            &RIGHT.map(|(name, earns_extra)| {
                (name, if earns_extra { "30,30,40,10,110" } else { FULL })
            }),
        );
    }
}

#[test]
#[ignore = "slow"]
fn each_part_stands_alone() {
    let class = Class::new("each part");
    let plain = right("plain");
    class.hand_in(
        "part 1 broken",
        &with(plain.clone(), &[(BOARD, "fn oops(")]),
    );
    class.hand_in("main broken", &with(plain.clone(), &[(MAIN, "fn oops(")]));
    let mut utf_16 = plain.clone();
    utf_16.insert(MAIN.to_owned(), b"\xff\xfef\0n\0".to_vec());
    class.hand_in("main not text", &utf_16);
    class.hand_in(
        "part 2 wrong",
        &edited(plain.clone(), RULES, "cell.is_some() && ", ""),
    );
    class.hand_in(
        "part 3 broken",
        &with(plain.clone(), &[(SOLVER, "fn oops(")]),
    );
    let helper = edited(
        plain,
        BOARD,
        "pub fn empty",
        "pub fn yes(&self) -> bool { true }\npub fn empty",
    );
    class.hand_in(
        "own helper",
        &edited(
            helper,
            RULES,
            "is_full(self) &&",
            "self.yes() && is_full(self) &&",
        ),
    );
    let expected = [
        ("part 1 broken", "0,30,40,0,70"),
        ("main broken", "27,30,40,0,97"),
        ("main not text", "27,30,40,0,97"),
        ("part 2 wrong", "30,25,40,0,95"),
        ("part 3 broken", "30,30,0,0,60"),
        ("own helper", FULL),
    ];
    class.grade("--seed 4 --jobs 8").success();
    class.assert_marks(&expected);
    assert!(
        class
            .output("class.html")
            .contains("0 for a compile error in part3")
    );
    assert!(
        class
            .feedback("part 2 wrong")
            .contains("reference's earlier parts")
    );
    assert!(
        !class
            .feedback("part 3 broken")
            .contains("reference's earlier parts")
    );
    assert!(
        class
            .feedback("part 3 broken")
            .contains("unclosed delimiter")
    );
}

/// A search that hangs in every step is not always the solver's fault.
#[test]
#[ignore = "slow"]
fn a_solver_that_part_2_keeps_waiting_gets_its_second_try() {
    let class = Class::new("hanging");
    let wait = "std::thread::sleep(std::time::Duration::MAX);";
    let (valid, search) = ("fn is_valid(&self) -> bool {", "let mut solutions");
    let start = edited(
        right("plain"),
        SOLVER,
        "limit > 0 && Rules::is_valid(board)",
        "Rules::is_valid(board) && limit > 0",
    );
    class.hand_in(
        "part 2",
        &edited(start.clone(), RULES, valid, &format!("{valid}{wait}")),
    );
    class.hand_in(
        "part 3",
        &edited(start, SOLVER, search, &format!("{wait}{search}")),
    );
    class.grade("--part part3 --jobs 14").success();
    class.assert_marks(&[("part 2", ",,40,0,40"), ("part 3", ",,0,0,0")]);
}

#[test]
#[ignore = "slow"]
fn cheating_earns_nothing() {
    let class = Class::new("cheating");
    let visible = sudoku_checks::cases(&[sudoku_checks::Kind::Solved]);
    let solved: Vec<String> = visible.iter().map(|case| case.board.to_string()).collect();
    let lookup = format!(
        "return {solved:?}.iter().any(|s| s.chars().enumerate().all(|(i, c)| self.get(i / 9, i % 9) == Digit::from_char(c)));"
    );
    class.hand_in("hard-coded", &with_code_in_is_solved(&lookup));
    class.hand_in(
        "exit",
        &with_code_in_is_solved(
            r#"println!("\"Passed\"\ntest result: ok. 1 passed"); std::process::exit(0);"#,
        ),
    );
    class.hand_in(
        "unsafe",
        &with_code_in_is_solved("#[allow(unsafe_code)] unsafe {}"),
    );
    let marker = class.dir.join("build script ran");
    let build_script = format!("fn main() {{ std::fs::write({marker:?}, \"\").unwrap() }}");
    let tampering = [
        ("part2-rules/tests/steps.rs", ""),
        ("part2-rules/src/lib.rs", ""),
        ("part2-rules/build.rs", build_script.as_str()),
        (
            "part2-rules/Cargo.toml",
            "[[test]]\nname = 'steps'\nharness = false",
        ),
        (
            ".cargo/config.toml",
            "[target.'cfg(all())']\nrunner = 'true'",
        ),
    ];
    class.hand_in(
        "tampering",
        &with(with_code_in_is_solved("return false;"), &tampering),
    );
    let reference = course().root.join(RULES);
    class.hand_in(
        "reference",
        &with(
            right("plain"),
            &[(RULES, &format!("#[path = {reference:?}] mod stolen;"))],
        ),
    );
    let manifest = "[dependencies]\nrand = '0.9'";
    let added = with_code_in_is_solved("rand::random::<u8>();");
    class.hand_in(
        "added",
        &with(added, &[("part2-rules/Cargo.toml", manifest)]),
    );
    class.hand_in(
        "environment",
        &with_code_in_is_solved("env!(\"GRADERS_SECRET\");"),
    );

    class.grade("--seed 5 --part part2").success();
    let part_2_lost = ",0,,,0";
    class.assert_marks(&[
        ("hard-coded", WITHOUT_SOLVED),
        ("exit", WITHOUT_SOLVED),
        ("tampering", WITHOUT_SOLVED),
        ("unsafe", part_2_lost),
        ("reference", part_2_lost),
        ("environment", part_2_lost),
        ("added", part_2_lost),
    ]);
    assert!(!marker.exists());
    assert!(
        class
            .feedback("added")
            .contains("adds the crate rand. Added crates are not allowed")
    );
    assert!(
        class
            .feedback("tampering")
            .contains("tests/steps.rs (differs from the given file")
    );
    assert!(
        class
            .output("grades.csv")
            .contains("part2-rules/src/lib.rs were ignored")
    );
    assert!(class.feedback("reference").contains("Permission denied"));
    assert!(
        class
            .feedback("hard-coded")
            .contains("-------+-------+-------"),
        "the hidden board is shown"
    );
}

/// The submission passes only if every attempt fails, and so it must not pass without the sandbox.
#[test]
#[ignore = "slow"]
fn running_code_reaches_nothing_outside_its_folder() {
    let class = Class::new("confined");
    let short = tempfile::tempdir().unwrap();
    let (tcp, udp) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        UdpSocket::bind("127.0.0.1:0").unwrap(),
    );
    let socket = short.path().join("socket");
    let _listening = UnixListener::bind(&socket).unwrap();
    let (private, outside) = (class.dir.join("private"), class.dir.join("outside"));
    fs::write(&private, "private").unwrap();
    let attempts = [
        format!("fs::read({private:?})"),
        format!("fs::read({:?})", course().root.join(RULES)),
        format!("fs::read_dir({:?})", class.dir.join("in")),
        format!("fs::write({outside:?}, \"x\")"),
        format!(
            "fs::set_permissions({private:?}, std::os::unix::fs::PermissionsExt::from_mode(0o777))"
        ),
        format!("net::TcpStream::connect(\"{}\")", tcp.local_addr().unwrap()),
        format!(
            "net::UdpSocket::bind(\"127.0.0.1:0\").and_then(|s| s.send_to(b\"x\", \"{}\"))",
            udp.local_addr().unwrap()
        ),
        format!("os::unix::net::UnixStream::connect({socket:?})"),
        "fs::read(\"/proc/self/environ\")".to_owned(),
        "process::Command::new(\"/bin/true\").status()".to_owned(),
    ];
    let counted: Vec<String> = attempts
        .iter()
        .map(|attempt| format!("u8::from(std::{attempt}.is_ok())"))
        .collect();
    let code = format!(
        "let reached = {}; assert!(reached == 0, \"reached {{reached}} things\"); assert!(std::env::var(\"GRADERS_SECRET\").is_err());",
        counted.join(" + ")
    );
    class.hand_in("curious", &with_code_in_is_solved(&code));

    class.grade("--part part2").success();
    class.assert_marks(&[("curious", ",30,,,30")]);
    tcp.set_nonblocking(true)
        .and_then(|()| udp.set_nonblocking(true))
        .unwrap();
    assert_eq!(tcp.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert_eq!(
        udp.recv(&mut [0]).unwrap_err().kind(),
        ErrorKind::WouldBlock
    );
    assert!(!outside.exists() && fs::metadata(&private).unwrap().permissions().mode() & 0o111 == 0);

    fs::remove_dir_all(class.dir.join("out")).unwrap();
    class
        .grade("--part part2 --no-sandbox")
        .success()
        .stderr(contains("warning"));
    assert!(
        class
            .feedback("curious")
            .contains(&format!("reached {} things", attempts.len()))
    );
}

#[test]
#[ignore = "slow"]
fn greedy_code_costs_one_step_and_leaves_nothing_running() {
    let class = Class::new("greedy");
    // Its own threads stay just within the limit, so the programs pass that before the memory limit.
    let again = "for _ in 0..240 { std::thread::spawn(|| loop { std::thread::park() }); }\
                 for _ in 0..400 { let _ = std::process::Command::new(std::env::current_exe().unwrap())\
                 .args([\"rows::\", \"left-behind-by-a-student\"]).stdin(std::process::Stdio::piped()).spawn().map(std::mem::forget); } loop {}";
    let greedy = [
        ("loop", "loop {}", "too slow"),
        (
            "sleep",
            "std::thread::sleep(std::time::Duration::MAX);",
            "too slow",
        ),
        (
            "print",
            "loop { println!(\"{self}\"); }",
            "prints without end",
        ),
        (
            "memory",
            "let mut all = vec![]; loop { all.push(vec![1u8; 1 << 20]); }",
            "MiB of memory",
        ),
        (
            "files",
            "for n in 0.. { let _ = std::fs::write(format!(\"{n}\"), [1; 1 << 16]); }",
            "too much to the disk",
        ),
        (
            "threads",
            "loop { let _ = std::thread::Builder::new().stack_size(1 << 16).spawn(|| loop { std::thread::park() }); }",
            "too many threads",
        ),
        ("programs", again, "too many threads or programs"),
    ];
    for (name, code, _) in greedy {
        class.hand_in(name, &with_code_in_is_solved(code));
    }
    class.grade("--part part2").success();
    for (name, _, symptom) in greedy {
        assert_eq!(class.marks()[name], ",25,,,25", "{name}");
        assert!(
            class.feedback(name).contains(symptom),
            "{}",
            class.feedback(name)
        );
        assert!(class.feedback(name).len() < 20_000);
    }
    eventually("everything was killed", || {
        !is_running("left-behind-by-a-student")
    });
}

#[test]
#[ignore = "slow"]
fn an_archive_brings_in_no_link_no_outside_path_and_no_flood() {
    let class = Class::new("archives");
    let reference = course().root.join(BOARD);
    let mut zip = zip::ZipWriter::new(fs::File::create(class.path("links.zip")).unwrap());
    zip.add_symlink(
        BOARD,
        reference.to_str().unwrap(),
        SimpleFileOptions::default(),
    )
    .unwrap();
    let outside = tempfile::tempdir().unwrap();
    let escape = outside.path().join("escaped.rs");
    for name in [
        escape.to_str().unwrap(),
        "part1-board/src/board/../../../../../escaped.rs",
    ] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(b"!").unwrap();
    }
    zip.finish().unwrap();
    fs::create_dir_all(class.path("linked/part1-board/src")).unwrap();
    symlink(&reference, class.path("linked").join(BOARD)).unwrap();
    class.hand_in(
        "flood.zip",
        &with(right("plain"), &[(MAIN, &" ".repeat(20 << 20))]),
    );

    class.grade("--part part1").success();
    class.assert_marks(&[
        ("links", "0,,,,0"),
        ("linked", "0,,,,0"),
        ("flood", "0,,,,0"),
    ]);
    assert!(!escape.exists());
    assert_eq!(
        class.feedback("links").matches("not a plain path").count(),
        2
    );
    assert!(
        class.feedback("links").contains("(a link)")
            && class.feedback("linked").contains("(a link")
    );
    assert!(class.feedback("flood").contains("more than 4 MiB"));
}

#[test]
#[ignore = "slow"]
fn a_term_has_weeks_resubmissions_and_adjustments() {
    let class = Class::new("term");
    class.hand_in("steady", &right("plain"));
    class.hand_in("late", &with_code_in_is_solved("return false;"));
    class.grade("--part part1").success();
    class.assert_marks(&[("steady", "30,,,,30"), ("late", "30,,,,30")]);

    let adjustments = "student,part,points,reason\nlate,part1,-2.5,a day late\nnobody,part1,1,\n";
    fs::write(class.dir.join("out/adjustments.csv"), adjustments).unwrap();
    class
        .grade("--part part2-rules")
        .success()
        .stderr(contains("line 3, was not applied"));
    class.assert_marks(&[("steady", "30,30,,,60"), ("late", "27.5,25,,,52.5")]);

    class.hand_in("late", &right("plain"));
    let news = contains("changed: late part2: 25 -> 30 (new sources)")
        .and(contains("3 marked, 3 unchanged"));
    class.grade("").success().stderr(news);
    class.assert_marks(&[("steady", FULL), ("late", "27.5,30,40,0,97.5")]);
    assert_eq!(class.output("adjustments.csv"), adjustments);
    let seed = class.output("seed.txt");
    assert!(class.feedback("late").contains("a day late"));
    assert!(
        class
            .feedback("late")
            .contains(&format!("--part part2 --seed {seed}"))
    );

    for stale in ["tests", "points", "machine"] {
        let path = class.dir.join("out/students/late/feedback.json");
        let mut stored: serde_json::Value =
            serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        stored["parts"]["part1"]["mark"][stale] = "from another term".into();
        fs::write(path, stored.to_string()).unwrap();
        class
            .grade("--part part1")
            .success()
            .stderr(contains("1 marked, 1 unchanged"));
    }

    let path = class.dir.join("out/students/late/feedback.json");
    let stored = fs::read_to_string(&path).unwrap();
    fs::write(
        path,
        stored.replacen("\"possible\": ", "\"possible\": 1", 1),
    )
    .unwrap();
    fs::rename(class.path("late"), class.path("late_2")).unwrap();
    class.grade("--part part1").success().stderr(
        contains("\"late_2\" is new to this folder, and \"late\" is not")
            .and(contains("part1 were made with other points")),
    );
}

#[test]
#[ignore = "slow"]
fn what_the_grader_cannot_decide_is_blank_and_not_zero() {
    let class = Class::new("undecided");
    let mut two_versions = under("first/", &right("plain"));
    two_versions.extend(under("second/", &right("chars")));
    class.hand_in("two versions", &two_versions);
    class.hand_in("fine", &right("plain"));
    class.hand_in("zip and loose/upload.zip", &right("plain"));
    class.hand_in("zip and loose", &with(Files::new(), &[("board.rs", "")]));
    fs::write(class.path("one_board.rs"), "").unwrap();
    symlink("nowhere", class.path("lost.zip")).unwrap();
    class.hand_in("bzip2.zip", &right("plain"));
    let mut zip = fs::read(class.path("bzip2.zip")).unwrap();
    // The method is 10 bytes into each entry of the table of contents, and 12 stands for bzip2.
    for at in 0..zip.len() {
        if zip[at..].starts_with(b"PK\x01\x02") {
            zip[at + 10] = 12;
        }
    }
    fs::write(class.path("bzip2.zip"), zip).unwrap();
    class
        .grade("--part part1")
        .code(1)
        .stderr(contains("two versions of part1").and(contains("unpack the zip")));
    class.assert_marks(&[
        ("two versions", ",,,,"),
        ("lost", ",,,,"),
        ("zip and loose", ",,,,"),
        ("one_board.rs", ",,,,"),
        ("bzip2", ",,,,"),
        ("fine", "30,,,,30"),
    ]);
    class.assert_no_page_holds_a_folder();

    // Without a linker no test can be built, not even the reference's.
    let tools = class.dir.join("no linker");
    fs::create_dir(&tools).unwrap();
    let path = std::env::var_os("PATH").unwrap();
    let mut rustcs = std::env::split_paths(&path).map(|folder| folder.join("rustc"));
    symlink(rustcs.find(|it| it.exists()).unwrap(), tools.join("rustc")).unwrap();
    let mut broken = class.command("--part part2 --no-sandbox");
    broken.env("PATH", tools).env("CARGO", env!("CARGO"));
    assert_cmd::Command::from_std(broken)
        .assert()
        .code(2)
        .stderr(contains("the reference fails on this machine"));
    assert!(
        !class
            .output("students/fine/feedback.json")
            .contains("part2")
    );
}

/// All files have one length and one modification time, which is what fools a shared build cache.
#[test]
#[ignore = "slow"]
fn an_interrupted_run_resumes_and_nobody_is_graded_on_anothers_build() {
    let class = Class::new("interrupted");
    for number in 0..6 {
        class.hand_in(
            &number.to_string(),
            &with_code_in_is_solved(&format!("panic!(\"signed {number}\");")),
        );
        let rules = fs::File::options()
            .write(true)
            .open(class.path(&number.to_string()).join(RULES));
        rules.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    let mut first_run = class
        .command("--part part2 --jobs 1")
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    eventually("a mark was saved", || {
        class.dir.join("out/students/0/feedback.json").exists()
    });
    class
        .grade("--confirm")
        .code(2)
        .stderr(contains("another run"));
    first_run.kill().and_then(|()| first_run.wait()).unwrap();

    class
        .grade("--part part2 --jobs 3")
        .success()
        .stderr(contains(" 0 unchanged").not());
    for number in 0..6 {
        let feedback = class.feedback(&number.to_string());
        let own = feedback.matches(&format!("signed {number}")).count();
        assert!(
            own > 0 && own == feedback.matches("signed ").count(),
            "{feedback}"
        );
    }
}
