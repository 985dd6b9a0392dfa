//! The crates that a part's `Cargo.toml` names.

use anyhow::{Result, anyhow};
use toml::de::{DeTable, DeValue};

/// For a student, in `cargo course` and in the grader's feedback.
pub const NO_ADDED_CRATES: &str = "Added crates are not allowed, and the grader does not have them. \
                                   Use the standard library instead.";

/// The crates that a student's manifest gives to their code, and the `given` one does not.
pub fn added_crates(manifest: &str, given: &str) -> Result<Vec<String>> {
    let allowed = crates_in(given, "dependencies")?;
    let mut added = crates_in(manifest, "dependencies")?;
    added.retain(|name| !allowed.contains(name));
    Ok(added)
}

/// The names in a section such as `dependencies`, for every platform.
pub fn crates_in(manifest: &str, section: &str) -> Result<Vec<String>> {
    let manifest = DeTable::parse(manifest).map_err(|error| anyhow!("{error}"))?;
    let manifest = manifest.get_ref();
    let platforms = table(manifest, "target")
        .into_iter()
        .flat_map(|it| it.values());
    let platforms = platforms.filter_map(|platform| platform.get_ref().as_table());
    let sections = platforms
        .chain([manifest])
        .filter_map(|it| table(it, section));
    let names = sections.flat_map(|section| section.keys());
    Ok(names.map(|name| name.get_ref().to_string()).collect())
}

fn table<'a, 'b>(parent: &'a DeTable<'b>, key: &str) -> Option<&'a DeTable<'b>> {
    DeValue::as_table(parent.get(key)?.get_ref())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crate_is_added_however_it_is_written_unless_only_tests_get_it() {
        let given = "[dependencies]\nanyhow.workspace = true\n";
        let more = "rand = '0.9'\n[dependencies.regex]\nversion = '1'\n\
                    [target.'cfg(unix)'.dependencies]\nlibc = '0.2'\n\
                    [dev-dependencies]\nproptest = '1'\n";
        let added = added_crates(&format!("{given}{more}"), given).unwrap();
        assert_eq!(added, ["libc", "rand", "regex"]);
    }
}
