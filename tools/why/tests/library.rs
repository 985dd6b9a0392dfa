//! The edits of small programs, compiled and run for real.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use sudoku_why::{Code, Edit, Notes, Place, Switch, Switched, compile_in};
use tempfile::TempDir;

fn code(files: &[(&str, &str)]) -> Code {
    let mut code = Code::default();
    for (path, text) in files {
        code.add(path, text).unwrap();
    }
    code
}

fn edited(text: &str) -> Vec<String> {
    let code = code(&[("main.rs", text)]);
    code.edits().iter().map(|edit| edit.apply(text)).collect()
}

/// Asserts that one edit turns the first body into the second.
#[track_caller]
fn assert_mends(wrong: &str, right: &str) {
    let function = |body| format!("fn f(a: usize, b: usize) -> bool {{\n    {body}\n}}");
    assert!(
        edited(&function(wrong)).contains(&function(right)),
        "{wrong} -> {right}"
    );
}

#[test]
fn each_kind_of_edit_is_listed() {
    assert_mends("g(8)", "g(9)");
    assert_mends("g('1')", "g('0')");
    assert_mends("a <= b", "a < b");
    assert_mends("g(0..=a)", "g(0..a)");
    assert_mends("g().any(h)", "g().all(h)");
    assert_mends("g(a)", "!g(a)");
    assert_mends("g(a, a)", "g(a, b)");
    assert_mends("g(a * 2)", "g((a + 1) * 2)");
    assert_mends("g(a / 2)", "g(a / 2 * 2)");
    assert_mends("g(0..8, 0..8)", "g(0..9, 0..9)");
    assert_mends("if g() {}", "if g() && a > 0 {}");
    assert_mends("g[a][b]", "g[b][a]");
    assert_mends("g(S { a, b })", "g(S { a: b, b: a })");
    assert_mends("g(E::A, E::A, E::B)", "g(E::A, E::B, E::B)");
    assert_mends("g().skip(1).h()", "g().h()");
    assert_mends(r#"bail!("at {a:?}")"#, r#"bail!("at {b:?}")"#);
    assert_mends("g(vec![a; 8])", "g(vec![a; 9])");
    assert_mends("g();\n    h();\n    true", "h();\n    true");
    assert_mends("g();\n    h();\n    true", "h();\n    g();\n    true");
    assert_mends(
        "g();\n    loop {\n        h();\n    }",
        "loop {\n        g();\n        h();\n    }",
    );
    assert_mends(
        "loop {\n        g();\n        h();\n    }",
        "loop {\n        g();\n    }\n    h();",
    );
    assert_mends(
        "loop {\n        g();\n    }",
        "loop {\n        g();\n        break;\n    }",
    );
    assert_mends(
        "g(Some(a));\n    h();",
        "g(Some(a));\n    h();\n    g(None);",
    );
}

#[test]
fn a_file_from_windows_has_the_same_edits_on_the_same_lines() {
    let clean =
        "// é\nfn f(a: u8) {\n    g(Some(a));\n    for _ in 0..9 {\n        h(a);\n    }\n}\n";
    let saved = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let expected: Vec<String> = edited(clean).iter().map(|text| saved(text)).collect();
    assert_eq!(edited(&saved(clean)), expected);
    let lines = |text| Vec::from_iter(code(&[("a.rs", text)]).edits().iter().map(|it| it.line));
    assert_eq!(lines(&saved(clean)), lines(clean));
}

#[test]
fn tests_and_constant_functions_are_left_alone() {
    let text =
        "const fn f() -> u8 { 1 } #[test] fn g() { h(1) } #[cfg(test)] mod m { fn i() { h(1) } }";
    assert_eq!(edited(text), [""; 0]);
}

#[test]
fn text_that_is_not_rust_is_an_error_with_its_place() {
    let error = Code::default()
        .add("src/a.rs", "fn f() {}\nfn 3() {}")
        .unwrap_err();
    assert!(error.to_string().starts_with("src/a.rs:2: "), "{error}");
}

/// It calls a function of every shape, and prints what they give.
const MAIN: &str = r#"
mod child;
use std::fmt;

struct Pair<'a, T>(&'a T, u8);
impl<'a, T: fmt::Display> fmt::Display for Pair<'a, T> where T: Copy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result { write!(f, "{}{}", self.0, self.1 + 1) }
}
impl<T> Pair<'_, T> {
    fn bumped(mut self, (by, _): (u8, u8)) -> Self { self.1 += by; self }
}
trait Doubles { fn doubled(&self) -> u8 { 2 } }
impl Doubles for u8 {}
mod inner {
    pub fn evens(all: &[u8]) -> impl Iterator<Item = u8> + '_ { all.iter().copied().filter(|n| n % 2 == 0) }
}
fn awkward() -> Option<impl Fn() -> u8> { Some(|| 7) }

fn main() {
    let evens = inner::evens(&[1, 2, 4]).count();
    let pair = Pair(&0, 0).bumped((2, 0));
    println!("{pair} {} {evens} {} {}", 0.doubled(), awkward().unwrap()(), child::count_down(3));
}
"#;
const CHILD: &str = "
pub fn count_down(mut n: u8) -> u8 {
    while n > 1 {
        n -= 1;
    }
    if n == 0 { 0 } else { 1 + count_down(n - 1) }
}
pub fn unused() -> u8 { 1 }
";

fn compile(folder: &Path, files: &BTreeMap<String, String>) -> anyhow::Result<Vec<Place>> {
    for (path, text) in files {
        fs::write(folder.join(path), text)?;
    }
    let mut rustc = Command::new("rustc");
    rustc.args([
        "main.rs",
        "--edition=2024",
        "--cap-lints=allow",
        "--error-format=short",
    ]);
    let said = String::from_utf8(rustc.current_dir(folder).output()?.stderr)?;
    let place = |line: &str| {
        let mut fields = line.split_once(": error")?.0.split(':');
        let (file, line) = (fields.next()?.to_owned(), fields.next()?.parse().ok()?);
        Some(Place { file, line })
    };
    Ok(said.lines().filter_map(place).collect())
}

fn run(folder: &Path, edit: Option<&Edit>) -> (Output, Notes) {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (fuel, notes) = (Some(10_000), Some(file.path()));
    let mut program = Command::new(folder.join("main"));
    Switch { edit, fuel, notes }.set(&mut program);
    let output = program.output().unwrap();
    (output, Notes::read(&fs::read_to_string(file).unwrap()))
}

#[test]
fn one_build_holds_the_edits_of_functions_of_every_shape() {
    let code = code(&[("main.rs", MAIN), ("child.rs", CHILD)]);
    let folder = TempDir::new().unwrap();
    let wanted = code.edits().iter().filter(|edit| edit.function != "main");
    let kept = compile_in(Switched::new(&code, wanted), |files| {
        compile(folder.path(), files)
    })
    .unwrap();
    let find = |wanted: &str| {
        let source = |edit: &Edit| if edit.file == "main.rs" { MAIN } else { CHILD };
        let mut kept = kept.iter().copied();
        kept.find(|edit| edit.apply(source(edit)).contains(wanted))
    };
    let with = |wanted| run(folder.path(), Some(find(wanted).expect(wanted)));
    let printed = |wanted| String::from_utf8(with(wanted).0.stdout).unwrap();

    let (unedited, notes) = run(folder.path(), None);
    assert_eq!(unedited.stdout, b"03 2 2 7 1\n");
    assert!(notes.reached(find("n > 2").unwrap()));
    assert!(!notes.reached(find("unused() -> u8 { 2 }").unwrap()));

    assert_eq!(printed("self.1 - 1"), "01 2 2 7 1\n");
    assert_eq!(printed("self.1 += by + 1"), "04 2 2 7 1\n");
    assert_eq!(printed("u8 { 3 }"), "03 3 2 7 1\n");
    assert_eq!(printed("n % 2 != 0"), "03 2 1 7 1\n");
    assert_eq!(printed("n > 2"), "03 2 2 7 2\n");
    assert_eq!(find("|| 8"), None, "its copies have different types");
    assert_eq!(find("{ !self }"), None, "it does not compile");

    let (endless_loop, notes) = with("n -= 0");
    assert_eq!(
        (endless_loop.status.code(), notes.ran_out_of_fuel),
        (Some(101), true)
    );
    let (endless_recursion, notes) = with("count_down(n)");
    assert_eq!(
        (endless_recursion.status.code(), notes.ran_out_of_fuel),
        (Some(101), false)
    );
}

#[test]
fn code_that_did_not_compile_before_is_an_error() {
    let code = code(&[("main.rs", "fn main() { missing(1) }")]);
    let folder = TempDir::new().unwrap();
    let built = compile_in(Switched::new(&code, code.edits()), |files| {
        compile(folder.path(), files)
    });
    assert!(
        built
            .unwrap_err()
            .to_string()
            .contains("does not compile, at main.rs:1")
    );
}
