//! Compiles all the edits, drops those that the errors point into, and compiles again.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};

use super::copies::{self, Copier, Owner, Patch};
use crate::code::{Code, File};
use crate::edit::Edit;
use crate::text::unmarked;

/// Where the compiler found an error. Inside a macro, it is the line that called the macro.
#[derive(Clone, Debug)]
pub struct Place {
    /// With `/` between folders. It may have more folders in front than the code's path has.
    pub file: String,
    /// From 1.
    pub line: usize,
}

/// The files of some code, with edits compiled in behind a [`Switch`](crate::Switch).
pub struct Switched<'a> {
    code: &'a Code,
    edits: Vec<&'a Edit>,
    /// The functions that do not compile as a switch, such as one that returns `Option<impl Trait>`.
    left_alone: BTreeSet<usize>,
    files: BTreeMap<String, String>,
    /// For each file, the owner of each line.
    owners: BTreeMap<String, Vec<Owner>>,
}

/// Calls `compile` until it finds no error, and returns the edits that are in that last build.
///
/// `compile` gets the text of every file by its path. It must turn lints off (`--cap-lints=allow`),
/// and return the place of every error. Two rounds are usually enough.
///
/// # Errors
///
/// If `compile` fails, or the code does not compile even without an edit.
pub fn compile_in<'a>(
    mut switched: Switched<'a>,
    mut compile: impl FnMut(&BTreeMap<String, String>) -> Result<Vec<Place>>,
) -> Result<Vec<&'a Edit>> {
    loop {
        let errors = compile(switched.files())?;
        if errors.is_empty() {
            return Ok(switched.edits);
        }
        switched = switched.without(&errors)?;
    }
}

impl<'a> Switched<'a> {
    /// Every function counts its calls and turns, whether or not it has one of the edits.
    pub fn new(code: &'a Code, edits: impl IntoIterator<Item = &'a Edit>) -> Switched<'a> {
        Switched::leaving_alone(code, edits.into_iter().collect(), BTreeSet::new())
    }

    pub fn files(&self) -> &BTreeMap<String, String> {
        &self.files
    }

    pub fn edits(&self) -> &[&'a Edit] {
        &self.edits
    }

    /// One round: the same without whatever these errors point into.
    ///
    /// # Errors
    ///
    /// If there are errors, and they all lie in text that was there before.
    pub fn without(mut self, errors: &[Place]) -> Result<Switched<'a>> {
        let blamed: BTreeSet<Owner> = errors.iter().map(|place| self.owner(place)).collect();
        if let Some(Place { file, line }) = errors.first()
            && blamed == BTreeSet::from([Owner::Nobody])
        {
            bail!("a copy of the code does not compile, at {file}:{line}");
        }
        self.left_alone
            .extend(blamed.iter().filter_map(|owner| match owner {
                Owner::Function(number) => Some(number),
                _ => None,
            }));
        self.edits.retain(|edit| {
            !blamed.contains(&Owner::Edit(edit.number))
                && !self.left_alone.contains(&edit.function_number)
        });
        Ok(Switched::leaving_alone(
            self.code,
            self.edits,
            self.left_alone,
        ))
    }

    fn owner(&self, place: &Place) -> Owner {
        let is_its_file = |path: &str| format!("/{}", place.file).ends_with(&format!("/{path}"));
        let file = self.owners.iter().find(|(path, _)| is_its_file(path));
        let owner = file.and_then(|(_, owners)| owners.get(place.line.checked_sub(1)?));
        owner.copied().unwrap_or(Owner::Nobody)
    }

    fn leaving_alone(code: &'a Code, edits: Vec<&'a Edit>, left_alone: BTreeSet<usize>) -> Self {
        let (files, owners) = (BTreeMap::new(), BTreeMap::new());
        let mut switched = Switched {
            code,
            edits,
            left_alone,
            files,
            owners,
        };
        for file in &code.files {
            let (mut text, mut owners) = (String::new(), Vec::new());
            for (owner, piece) in switched.pieces(file) {
                owners.extend(piece.split('\n').map(|_| owner));
                text.extend([&piece, "\n"]);
            }
            switched.files.insert(file.path.clone(), text);
            switched.owners.insert(file.path.clone(), owners);
        }
        switched
    }

    fn pieces(&self, file: &File) -> Vec<(Owner, String)> {
        let mut patches: Vec<Patch> = Vec::new();
        for &(number, ref function) in &file.functions {
            if !self.left_alone.contains(&number) {
                let edits = self
                    .edits
                    .iter()
                    .filter(|edit| edit.function_number == number);
                let (text, edits) = (&file.text, edits.copied().collect());
                patches.extend(
                    Copier {
                        text,
                        number,
                        function,
                        edits,
                    }
                    .patches(),
                );
            }
        }
        patches.sort_by_key(|patch| (patch.span.start, patch.span.end));

        let (all, mut rest, mut pieces) = (file.text.all(), 0, Vec::new());
        for patch in patches {
            pieces.push((Owner::Nobody, unmarked(&all[rest..patch.span.start])));
            pieces.extend(patch.pieces);
            rest = patch.span.end;
        }
        pieces.push((Owner::Nobody, unmarked(&all[rest..])));
        pieces.push((Owner::Nobody, copies::runtime()));
        pieces
    }
}
