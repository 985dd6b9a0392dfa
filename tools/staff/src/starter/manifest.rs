//! Cuts manifests and the lock file down to a workspace that has fewer files than the reference.

use std::collections::HashSet;
use std::fs;

use anyhow::{Context, Result, bail};
use sudoku_course::cargo::cargo_in;
use sudoku_files::{Files, write_all};
use toml_edit::{DocumentMut, Item};

const ROOT_MANIFEST: &str = "Cargo.toml";
const LOCK_FILE: &str = "Cargo.lock";
/// The handouts teach these, so they stay even where no given test uses them.
const FOR_STUDENTS_TESTS: [&str; 3] = ["assert_cmd", "predicates", "pretty_assertions"];

/// Drops targets whose files are gone, and dependencies that nothing uses any more.
pub fn prune_manifests(files: &mut Files) -> Result<()> {
    let packages: Vec<String> = files
        .keys()
        .filter_map(|path| path.strip_suffix("/Cargo.toml"))
        .map(str::to_owned)
        .collect();
    let mut kept = String::new();
    for package in packages {
        kept += &prune_package(files, &package)?;
    }

    let words: HashSet<&str> = kept
        .split(|c: char| !c.is_alphanumeric() && c != '-' && c != '_')
        .collect();
    edit(files, ROOT_MANIFEST, |manifest| {
        retain(manifest["workspace"].get_mut("dependencies"), |name| {
            words.contains(name)
        });
        for (_, profile) in manifest
            .get_mut("profile")
            .and_then(Item::as_table_mut)
            .into_iter()
            .flat_map(|table| table.iter_mut())
        {
            let overrides = profile
                .as_table_mut()
                .and_then(|profile| profile.get_mut("package"));
            retain(overrides, |name| name == "*" || words.contains(name));
        }
    })?;
    Ok(())
}

/// Returns the manifest's new text.
pub fn prune_package(files: &mut Files, package: &str) -> Result<String> {
    let prefix = format!("{package}/");
    let sources = files
        .iter()
        .filter(|(path, _)| path.starts_with(&prefix) && path.ends_with(".rs"));
    let sources: String = sources
        .map(|(_, contents)| String::from_utf8_lossy(contents))
        .collect();
    let is_homework = !package.starts_with("tools/");
    edit(files, &format!("{package}/Cargo.toml"), |manifest| {
        for staff_only in ["bench", "example", "test"] {
            manifest.remove(staff_only);
        }
        retain(manifest.get_mut("dev-dependencies"), |name| {
            sources.contains(&format!("{}::", name.replace('-', "_")))
                || (is_homework && FOR_STUDENTS_TESTS.contains(&name))
        });
        if manifest
            .get("dev-dependencies")
            .and_then(Item::as_table)
            .is_some_and(|table| table.is_empty())
        {
            manifest.remove("dev-dependencies");
        }
    })
}

/// The folders of the workspace's own packages that a package or its tests depend on.
pub fn packages_needed_by(files: &Files, package: &str) -> Result<Vec<String>> {
    let root = parse(files, ROOT_MANIFEST)?;
    let manifest = parse(files, &format!("{package}/Cargo.toml"))?;
    let targets = entries(manifest.get("target")).map(|(_, target)| target);
    let dependencies = targets.chain([manifest.as_item()]).flat_map(|section| {
        entries(section.get("dependencies")).chain(entries(section.get("dev-dependencies")))
    });
    let folder = |(name, _): (&str, _)| {
        let declared = root.get("workspace")?.get("dependencies")?.get(name)?;
        Some(declared.get("path")?.as_str()?.to_owned())
    };
    Ok(dependencies.filter_map(folder).collect())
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

/// Returns the manifest's new text.
fn edit(files: &mut Files, path: &str, change: impl FnOnce(&mut DocumentMut)) -> Result<String> {
    let mut manifest = parse(files, path)?;
    change(&mut manifest);
    files.insert(path.to_owned(), manifest.to_string().into_bytes());
    Ok(manifest.to_string())
}

fn parse(files: &Files, path: &str) -> Result<DocumentMut> {
    let contents = files.get(path);
    let text = str::from_utf8(contents.with_context(|| format!("there is no {path}"))?)?;
    text.parse().with_context(|| format!("cannot read {path}"))
}

fn entries(table: Option<&Item>) -> impl Iterator<Item = (&str, &Item)> {
    let table = table.and_then(Item::as_table_like);
    table.into_iter().flat_map(|table| table.iter())
}

fn retain(table: Option<&mut Item>, keep: impl Fn(&str) -> bool) {
    if let Some(table) = table.and_then(Item::as_table_mut) {
        table.retain(|name, _| keep(name));
    }
}
