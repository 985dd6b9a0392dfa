//! What a switched program is told, and what it tells back.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use super::runtime;
use crate::edit::Edit;

/// With none of these set, a switched program does what it did before.
#[derive(Clone, Copy, Default)]
pub struct Switch<'a> {
    pub edit: Option<&'a Edit>,
    /// How many calls (of closures too) and turns of loops one call into a file may take. After that, or 2,000 calls
    /// deep, the process exits with the code 101.
    pub fuel: Option<usize>,
    /// A file for the program's [`Notes`], which it adds to.
    pub notes: Option<&'a Path>,
}

impl Switch<'_> {
    pub fn set(&self, command: &mut Command) {
        let edit = self.edit.map_or(0, |edit| edit.number);
        command.env(runtime::EDIT, edit.to_string());
        command.env(runtime::FUEL, self.fuel.unwrap_or(usize::MAX).to_string());
        match self.notes {
            Some(path) => command.env(runtime::NOTES, path),
            None => command.env_remove(runtime::NOTES),
        };
    }
}

#[derive(Clone, Default)]
pub struct Notes {
    pub ran_out_of_fuel: bool,
    functions: BTreeSet<usize>,
}

impl Notes {
    pub fn read(text: &str) -> Notes {
        Notes {
            ran_out_of_fuel: text.lines().any(|line| line == runtime::OUT_OF_FUEL),
            functions: text.lines().filter_map(|line| line.parse().ok()).collect(),
        }
    }

    /// Whether the run called the function that this edit is in.
    pub fn reached(&self, edit: &Edit) -> bool {
        self.functions.contains(&edit.function_number)
    }
}
