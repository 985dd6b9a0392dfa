//! Puts many versions of a student's file behind one switch, so that one build serves them all.
//!
//! Each version becomes a module, in which `crate::` means a stand-in for the crate. The file's own
//! place is taken by a template from `switches/`, which hands each call on to the chosen version.

use sudoku_files::Files;

/// The environment variable that names the solution in use.
pub const SOLUTION: &str = "SUDOKU_SOLUTION";

/// For each of the student's files, its template and what its stand-in for the crate holds.
const SWITCHES: [(&str, &str, &str); 4] = [
    ("board", include_str!("switches/board.rs"), ""),
    ("main", include_str!("switches/main.rs"), ""),
    ("rules", include_str!("switches/rules.rs"), OWN_TRAIT),
    ("solver", include_str!("switches/solver.rs"), ""),
];

/// A type can implement a trait only once, so each version gets a trait of its own.
const OWN_TRAIT: &str = "pub trait Rules {
    fn is_valid(&self) -> bool;
    fn is_solved(&self) -> bool;
    fn conflicts(&self) -> Vec<Conflict>;
    fn can_place(&self, row: usize, col: usize, digit: part1_board::Digit) -> bool;
}";

/// The files that stand for `path` in all these solutions. The first is the one used by default.
pub fn switched(path: &str, solutions: &[(String, Files)]) -> Files {
    let (src, file) = path.rsplit_once('/').unwrap();
    let module = file.trim_end_matches(".rs");
    let (_, template, stand_in) = SWITCHES.iter().find(|it| it.0 == module).unwrap();
    // A program is the root of its crate.
    let (folder, parent) = match module {
        "main" => (src.to_owned(), "crate".to_owned()),
        _ => (format!("{src}/{module}"), format!("crate::{module}")),
    };
    let (mut files, mut versions) = (Files::new(), Vec::new());
    let default = sources_of(path, &solutions[0].1);
    for (index, (name, solution)) in solutions.iter().enumerate() {
        let sources = sources_of(path, solution);
        if index > 0 && sources == default {
            continue;
        }
        let version = format!("v{index}");
        for (inner, text) in sources {
            let text = text.replace("crate::", &format!("{parent}::{version}::"));
            let text = text.replace("fn main(", "pub fn main(");
            files.insert(format!("{folder}/{version}/{inner}"), text.into());
        }
        let stand_in = format!("pub use crate::*;\npub mod {module};\n{stand_in}");
        files.insert(format!("{folder}/{version}/mod.rs"), stand_in.into());
        versions.push(format!("{index} {version} {name:?}"));
    }
    let chooser = format!(
        "fn chosen() -> usize {{
            static CHOSEN: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| {{
                let name = std::env::var({SOLUTION:?}).unwrap_or_default();
                NAMES.iter().find(|it| it.1 == name).map_or(0, |it| it.0)
            }});
            *CHOSEN
        }}"
    );
    let text = format!("{template}\n{chooser}\nswitch!({});\n", versions.join(", "));
    files.insert(path.to_owned(), text.into());
    files
}

/// A solution's version of one file with its child modules, by their paths from `src`.
fn sources_of(path: &str, solution: &Files) -> Vec<(String, String)> {
    let (src, file) = path.rsplit_once('/').unwrap();
    let module = file.trim_end_matches(".rs");
    let is_of_the_board = |inner: &str| inner.starts_with("board");
    let mut sources = Vec::new();
    for (path, contents) in solution {
        let Some(inner) = path.strip_prefix(&format!("{src}/")) else {
            continue;
        };
        let inner = match module {
            "main" if inner == file => inner.to_owned(),
            "main" if !is_of_the_board(inner) => format!("main/{inner}"),
            _ if inner.starts_with(module) => inner.to_owned(),
            _ => continue,
        };
        sources.push((inner, String::from_utf8(contents.clone()).unwrap()));
    }
    sources
}
