//! Works out which files of a submission are a part's sources.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use sudoku_course::course::Part;
use sudoku_course::given::GIVEN_LIST;
use sudoku_files::{Files, with_lf};

use super::contents::Contents;
use super::layout::Layout;

/// How unlikely a folder is to hold the student's work. The earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Doubt {
    /// Any project has a `main.rs`.
    is_lone_main: bool,
    is_untouched: bool,
    is_loose: bool,
    depth: usize,
}

/// The folder that stands for a part's `src`, with its final slash: the part's real one, or
/// wherever the loose files are.
pub fn source_folder(
    layout: &Layout,
    part: &Part,
    contents: &mut Contents,
) -> Result<Option<String>> {
    let real = format!("{}/src/", part.package);
    let mut candidates = Vec::new();
    for (folder, files) in owned_files_by_folder(layout, part, contents)? {
        let is_loose = !folder.ends_with(&real);
        let is_stub =
            |(path, contents): (&String, &Vec<u8>)| layout.starter.get(path) == Some(contents);
        let doubt = Doubt {
            is_lone_main: is_loose && files.keys().all(|path| path.ends_with("/main.rs")),
            is_untouched: files.iter().all(is_stub),
            is_loose,
            depth: folder.matches('/').count(),
        };
        candidates.push((doubt, folder, files));
    }
    candidates.sort();
    let Some((doubt, folder, files)) = candidates.first() else {
        return Ok(None);
    };
    let rival = candidates
        .iter()
        .find(|(its_doubt, _, its_files)| its_doubt == doubt && its_files != files);
    if let Some((_, other, _)) = rival {
        bail!(
            "it holds two versions of {}, in {folder:?} and {other:?}: remove one",
            part.name
        );
    }
    Ok(Some(folder.clone()))
}

/// Each folder that has one of the part's owned files, and those files by their workspace paths.
fn owned_files_by_folder(
    layout: &Layout,
    part: &Part,
    contents: &mut Contents,
) -> Result<BTreeMap<String, Files>> {
    let workspaces = workspaces(layout, &contents.paths);
    let real = format!("{}/src/", part.package);
    let mut folders: BTreeMap<String, Files> = BTreeMap::new();
    for path in contents.paths.clone() {
        for owned in &part.owned {
            let name = owned.trim_start_matches(&real);
            let as_folder = name.replace(".rs", "/mod.rs");
            let Some(folder) = folder_of(&path, name).or_else(|| folder_of(&path, &as_folder))
            else {
                continue;
            };
            let is_of_another_package =
                name == "main.rs" && folder.ends_with("src/") && !folder.ends_with(&real);
            // In a workspace, only the owned paths count.
            let workspace = workspaces.iter().rfind(|root| folder.starts_with(*root));
            let is_elsewhere = workspace.is_some_and(|root| folder[root.len()..] != real);
            if !is_of_another_package && !is_elsewhere {
                let files = folders.entry(folder.to_owned()).or_default();
                files.insert(owned.clone(), with_lf(&contents.read(&path)?));
            }
        }
    }
    Ok(folders)
}

/// On Windows and macOS `Board.rs` works as `board.rs`, so it does here.
fn folder_of<'a>(path: &'a str, name: &str) -> Option<&'a str> {
    let (folder, last) = path.split_at_checked(path.len().checked_sub(name.len())?)?;
    (last.eq_ignore_ascii_case(name) && (folder.is_empty() || folder.ends_with('/')))
        .then_some(folder)
}

/// The folders that hold a part and more of the starter, each with its final slash. An outer one
/// comes first. One inside another must be a whole starter, which a backup of old work is not.
fn workspaces(layout: &Layout, paths: &[String]) -> Vec<String> {
    let parts = &layout.course.parts;
    let above_a_part = |path: &String| {
        let mut folders = parts.iter().map(|part| format!("{}/src/", part.package));
        let at = folders.find_map(|folder| path.find(&folder))?;
        Some(path[..at].to_owned())
    };
    let is_beside_the_parts = |path: &str| {
        layout.given.contains(path) && !parts.iter().any(|part| path.starts_with(&part.package))
    };
    let mut workspaces: Vec<String> = Vec::new();
    for root in BTreeSet::from_iter(paths.iter().filter_map(above_a_part)) {
        let mut inside = paths.iter().filter_map(|path| path.strip_prefix(&root));
        let is_workspace = match workspaces.iter().any(|outer| root.starts_with(outer)) {
            true => inside.any(|path| path == GIVEN_LIST),
            false => inside.any(is_beside_the_parts),
        };
        workspaces.extend(is_workspace.then_some(root));
    }
    workspaces
}

/// The student's own tests and the exercises. They are theirs to change, and no part of a mark.
pub fn is_ungraded(path: &str) -> bool {
    let names: Vec<&str> = path.split('/').collect();
    !names.contains(&"src") && matches!(names[..], [.., "yours.rs"] | [.., "practice", _])
}

/// The names after `mod` in the part's `main.rs`. Among loose files, nothing else shows that
/// `app.rs` belongs to it.
pub fn modules_of_main(part: &Part, folder: &str, contents: &mut Contents) -> Result<Vec<String>> {
    let has_main = part.owns(&format!("{}/src/main.rs", part.package));
    let is_main = |path: &String| has_main && folder_of(path, "main.rs") == Some(folder);
    let Some(path) = contents.paths.clone().into_iter().find(is_main) else {
        return Ok(Vec::new());
    };
    Ok(declared_modules(&contents.read(&path)?))
}

pub fn declared_modules(source: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(source);
    let words: Vec<&str> = text.split_whitespace().collect();
    let declared = words.windows(2).filter(|pair| pair[0] == "mod");
    declared
        .map(|pair| pair[1].trim_end_matches(';').to_owned())
        .collect()
}

/// Where a file from a part's source folder belongs, if it is the student's.
pub fn workspace_path(
    layout: &Layout,
    part: &Part,
    folder: &str,
    inner: &str,
    modules_of_main: &[String],
) -> Option<String> {
    let path = format!("{}/src/{inner}", part.package);
    let spellings = |owned: &String| [owned.clone(), owned.replace(".rs", "/mod.rs")];
    let mut owned = part.owned.iter().flat_map(spellings);
    if let Some(owned) = owned.find(|owned| owned.eq_ignore_ascii_case(&path)) {
        return Some(owned);
    }
    // Loose files lie together with those of other parts.
    let module = inner.split(['/', '.']).next().unwrap_or_default();
    let belongs_here = folder.ends_with("src/")
        || part.owns(&path.to_lowercase())
        || modules_of_main
            .iter()
            .any(|name| name.eq_ignore_ascii_case(module));
    // In a zip, `lib.rs/x` could take the place of the given `lib.rs`.
    let is_below_a_source = inner.to_lowercase().contains(".rs/");
    (belongs_here && !is_below_a_source && layout.given.is_students(part, &path)).then_some(path)
}
