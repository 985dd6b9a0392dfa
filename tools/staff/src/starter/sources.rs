//! Reads the reference's files: by name, or as the compiler reaches them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sudoku_files::{Files, read_tree, with_lf};
use syn::spanned::Spanned;
use syn::{Attribute, Ident, Item};

/// What it takes to build a package, in the form that [`read`] takes.
pub fn sources_of(package: &str) -> [String; 2] {
    [format!("{package}/Cargo.toml"), format!("{package}/src/")]
}

/// Files of the reference, and whole folders if their names end in `/`.
pub fn read(root: &Path, wanted: &[String]) -> Result<Files> {
    let mut files = Files::new();
    for name in wanted {
        if let Some(folder) = name.strip_suffix('/') {
            files.extend(read_tree(root, folder, |_| true)?);
        } else {
            let path = root.join(name);
            let contents = fs::read(&path).with_context(|| format!("cannot read {path:?}"))?;
            files.insert(name.clone(), contents);
        }
    }
    files.values_mut().for_each(|it| *it = with_lf(it));
    Ok(files)
}

pub fn read_text(root: &Path, path: &str) -> Result<String> {
    let text =
        fs::read_to_string(root.join(path)).with_context(|| format!("cannot read {path}"))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// A Rust file with its modules and the texts that they include, but without their unit tests.
pub fn with_modules(root: &Path, path: &str) -> Result<Files> {
    let mut source = read_text(root, path)?;
    let (folder, file) = path.rsplit_once('/').unwrap_or(("", path));
    let children = match file {
        "lib.rs" | "main.rs" | "mod.rs" => folder,
        _ if folder.ends_with("/tests") => folder,
        _ => path.trim_end_matches(".rs"),
    };
    let mut files = Files::new();
    // Parsing takes most of the time, and most files declare no module.
    let parsed = source.contains("mod ").then(|| syn::parse_file(&source));
    let parsed = parsed.transpose();
    let parsed = parsed.with_context(|| format!("cannot parse {path}"))?;
    for item in parsed.iter().flat_map(|file| file.items.iter().rev()) {
        let Item::Mod(module) = item else { continue };
        if module.attrs.iter().any(is_only_for_tests) {
            let place = module.span().byte_range();
            source.replace_range(source[..place.start].trim_end().len()..place.end, "");
        } else if module.content.is_none() {
            let mut child = format!("{children}/{}.rs", module.ident);
            if !root.join(&child).exists() {
                child = format!("{children}/{}/mod.rs", module.ident);
            }
            files.extend(with_modules(root, &child)?);
        }
    }
    let included = source.split("include_str!(\"").skip(1);
    let included = included.filter_map(|rest| Some(joined(folder, rest.split_once('"')?.0)));
    files.extend(read(root, &included.collect::<Vec<_>>())?);
    files.insert(path.to_owned(), source.into_bytes());
    Ok(files)
}

fn is_only_for_tests(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg") && attribute.parse_args().is_ok_and(|it: Ident| it == "test")
}

/// Where a relative path leads from a folder.
pub fn joined(folder: &str, relative: &str) -> String {
    let mut names = Vec::new();
    for name in folder.split('/').chain(relative.split('/')) {
        match name {
            "" | "." => {}
            ".." => drop(names.pop()),
            _ => names.push(name),
        }
    }
    names.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;
    use sudoku_files::write_all;

    #[test]
    fn only_what_the_compiler_reaches_outside_tests_is_taken() {
        let files = |list: &[(&str, &str)]| -> Files {
            let owned = |&(path, text): &(&str, &str)| (path.to_owned(), text.into());
            list.iter().map(owned).collect()
        };
        let mut wanted = files(&[
            ("a/src/lib.rs", "mod b;\n"),
            ("a/src/b.rs", "mod c;\n"),
            (
                "a/src/b/c/mod.rs",
                "const D: &str = include_str!(\"../d\");",
            ),
            ("a/src/b/d", ""),
        ]);
        let others = files(&[
            ("a/src/lib.rs", "mod b;\n#[cfg(test)]\nmod tests;\n"),
            ("a/src/b.rs", "mod c;\n\n/// É\n#[cfg(test)]\nmod e {}\n"),
            ("a/src/tests.rs", ""),
            ("a/src/answer.rs", ""),
        ]);
        let root = tempfile::tempdir().unwrap();
        write_all(root.path(), &wanted).unwrap();
        write_all(root.path(), &others).unwrap();
        assert_eq!(with_modules(root.path(), "a/src/lib.rs").unwrap(), wanted);
        wanted.remove("a/src/lib.rs");
        assert_eq!(with_modules(root.path(), "a/src/b.rs").unwrap(), wanted);
    }
}
