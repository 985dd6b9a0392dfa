//! What cargo knows of a part, and would tell the code that it compiles.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Serialize, Deserialize)]
pub struct Package {
    pub name: String,
    version: String,
    /// The rest of what `cargo metadata` says.
    #[serde(flatten)]
    manifest: BTreeMap<String, Value>,
}

impl Package {
    /// The variables that cargo sets from the manifest.
    pub fn variables(&self) -> Vec<(String, String)> {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let field = |name: &str| match self.manifest.get(name) {
            Some(Value::Array(list)) => list.iter().map(text).collect::<Vec<_>>().join(":"),
            value => value.map(text).unwrap_or_default(),
        };
        let release = self.version.split('+').next().unwrap_or_default();
        let (numbers, pre) = release.split_once('-').unwrap_or((release, ""));
        let fields =
            "authors description homepage license license_file readme repository rust_version";
        let variable = |name: &str| format!("CARGO_PKG_{}", name.to_uppercase());
        ["version_major", "version_minor", "version_patch"]
            .into_iter()
            .zip(numbers.split('.'))
            .chain([
                ("version_pre", pre),
                ("version", &self.version),
                ("name", &self.name),
            ])
            .map(|(name, value)| (variable(name), value.to_owned()))
            .chain(fields.split(' ').map(|name| (variable(name), field(name))))
            .collect()
    }
}
