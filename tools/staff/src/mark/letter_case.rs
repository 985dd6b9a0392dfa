//! Windows and macOS find `Helpers.rs` when asked for `helpers.rs`, and Windows takes `\` for `/`.
//! Code that relies on either must compile for the grader too.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::Value;
use sudoku_course::archive::is_plain;
use sudoku_files::without_dots;

/// For each path that the compiler names in an error, the one of `files` that those systems would
/// have found there. The compiler ran in `root`, which holds the files.
pub fn meant_files<'a>(
    compiler_output: &str,
    root: &Path,
    files: impl Iterator<Item = &'a String>,
) -> BTreeMap<String, &'a String> {
    let files: BTreeMap<String, &String> = files.map(|path| (path.to_lowercase(), path)).collect();
    let root = format!("{}/", root.display());
    let mut meant = BTreeMap::new();
    for error in compiler_output
        .lines()
        .flat_map(serde_json::from_str::<Value>)
    {
        let notes = error["children"].as_array().into_iter().flatten();
        let messages = notes
            .chain([&error])
            .filter_map(|it| it["message"].as_str());
        for quoted in messages.flat_map(|message| message.split(['`', '"'])) {
            let asked = quoted.trim_start_matches(&root);
            let there = without_dots(&asked.replace('\\', "/")).to_lowercase();
            let asked = without_dots(asked);
            let stays_inside = is_plain(&asked.replace('\\', "_"));
            if let Some(&file) = files.get(&there).filter(|_| stays_inside) {
                meant.insert(asked, file);
            }
        }
    }
    meant
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_path_inside_the_root_is_given_a_file() {
        let files = ["docs/a.md".to_owned()];
        let places = |path: &str| {
            let error = serde_json::json!({ "message": format!("couldn't read `{path}`: no") });
            let meant = meant_files(&error.to_string(), Path::new("/root"), files.iter());
            meant.into_keys().collect::<Vec<_>>()
        };
        assert_eq!(places("p/src/../../Docs/A.md"), ["Docs/A.md"]);
        assert_eq!(places("/root/p/../DOCS/a.md"), ["DOCS/a.md"]);
        assert_eq!(places(r"p/..\docs\a.md"), [r"p/..\docs\a.md"]);
        for outside in [
            "../Docs/a.md",
            "/docs/a.md",
            r"a\b/../../x\..\docs/../../..",
        ] {
            assert_eq!(places(outside), [""; 0]);
        }
    }
}
