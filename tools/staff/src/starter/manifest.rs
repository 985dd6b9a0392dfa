//! Cuts manifests and the lock file down to a workspace that has fewer files than the reference.

use std::collections::HashSet;
use std::fs;

use anyhow::{Context, Result, bail};
use sudoku_course::cargo::cargo_in;
use sudoku_files::{Files, write_all};
use toml_edit::{Array, DocumentMut, Item, table, value};

const ROOT_MANIFEST: &str = "Cargo.toml";
const LOCK_FILE: &str = "Cargo.lock";
/// The handouts teach these, so they stay even where no given test uses them.
const FOR_STUDENTS_TESTS: [&str; 4] = [
    "assert_cmd",
    "predicates",
    "pretty_assertions",
    "sudoku-moves",
];

/// Makes the workspace's members those that are there, and drops what none of them uses.
pub fn prune_manifests(files: &mut Files) -> Result<()> {
    let packages: Vec<String> = files
        .keys()
        .filter_map(|path| path.strip_suffix("/Cargo.toml"))
        .map(str::to_owned)
        .collect();
    let mut kept = String::new();
    for package in &packages {
        prune_package(files, package)?;
        kept += str::from_utf8(&files[&format!("{package}/Cargo.toml")])?;
    }

    let words: HashSet<&str> = kept
        .split(|c: char| !c.is_alphanumeric() && c != '-' && c != '_')
        .collect();
    edit(files, ROOT_MANIFEST, |manifest| {
        // With a pattern, any stray folder in `tools` would keep cargo from loading the workspace.
        manifest["workspace"]["members"] = value(Array::from_iter(&packages));
        retain(manifest["workspace"].get_mut("dependencies"), |name| {
            words.contains(name)
        });
        let profiles = manifest.get_mut("profile").and_then(Item::as_table_mut);
        for (_, profile) in profiles.into_iter().flat_map(|table| table.iter_mut()) {
            let overrides = profile.as_table_mut().and_then(|it| it.get_mut("package"));
            retain(overrides, |name| name == "*" || words.contains(name));
        }
        Ok(())
    })
}

fn prune_package(files: &mut Files, package: &str) -> Result<()> {
    let tests = format!("{package}/tests/");
    let tests = files.iter().filter(|(path, _)| path.starts_with(&tests));
    let tests: String = tests.map(|(_, it)| String::from_utf8_lossy(it)).collect();
    let has_library = files.contains_key(&format!("{package}/src/lib.rs"));
    edit(files, &format!("{package}/Cargo.toml"), |manifest| {
        for staff_only in ["bench", "example", "test"] {
            manifest.remove(staff_only);
        }
        retain(manifest.get_mut("dev-dependencies"), |name| {
            tests.contains(&format!("{}::", name.replace('-', "_")))
                || FOR_STUDENTS_TESTS.contains(&name)
        });
        // A tool, or a part of a later week. The examples in its docs are tests too.
        if tests.is_empty() {
            manifest.remove("dev-dependencies");
            if has_library {
                manifest.entry("lib").or_insert(table())["doctest"] = value(false);
            }
        }
        Ok(())
    })
}

/// Cargo drops what the workspace no longer needs, and leaves the other versions as they are.
pub fn prune_lock_file(files: &mut Files) -> Result<()> {
    let draft = tempfile::tempdir()?;
    write_all(draft.path(), files)?;
    let update = |more: &[&str]| {
        let mut cargo = cargo_in(draft.path());
        cargo
            .args(["update", "--workspace", "--quiet"])
            .args(more)
            .output()
            .context("cannot run cargo")
    };
    if !update(&["--offline"])?.status.success() {
        let online = update(&[])?;
        if !online.status.success() {
            bail!(
                "cargo cannot prune the lock file:\n{}",
                String::from_utf8_lossy(&online.stderr)
            );
        }
    }
    files.insert(
        LOCK_FILE.to_owned(),
        fs::read(draft.path().join(LOCK_FILE))?,
    );
    Ok(())
}

/// Changes a TOML file, and keeps its comments.
pub(super) fn edit(
    files: &mut Files,
    path: &str,
    change: impl FnOnce(&mut DocumentMut) -> Result<()>,
) -> Result<()> {
    let failed = || format!("cannot use {path}");
    let contents = files.get_mut(path).with_context(failed)?;
    let mut document = str::from_utf8(contents)?.parse().with_context(failed)?;
    change(&mut document).with_context(failed)?;
    *contents = document.to_string().into_bytes();
    Ok(())
}

fn retain(table: Option<&mut Item>, keep: impl Fn(&str) -> bool) {
    if let Some(table) = table.and_then(Item::as_table_mut) {
        table.retain(|name, _| keep(name));
    }
}
