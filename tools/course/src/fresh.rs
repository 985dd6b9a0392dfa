//! Makes cargo go by contents.
//!
//! Cargo rebuilds only if a source is newer than its build, so it overlooks a restored backup. After
//! each build we note what a part's sources held, and when each of its products was made. If either
//! has changed by the next build, the part's given `lib.rs` gets the time of now.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use sudoku_files::{fingerprint, read_tree, write_whole};

use crate::cargo::{Message, cargo_in};
use crate::course::Part;
use crate::state_dir;

pub struct Stamp<'a> {
    part: &'a Part,
    file: PathBuf,
    /// Taken before the build, so that a save during it is noticed next time.
    sources: String,
    products: BTreeSet<PathBuf>,
}

impl<'a> Stamp<'a> {
    pub fn before_a_build(root: &Path, part: &'a Part) -> Result<Stamp<'a>> {
        let file = state_dir()?.join(format!("{}.built", part.package));
        let noted = fs::read_to_string(&file).unwrap_or_default();
        let products = noted.lines().filter_map(|line| line.split_once('\t'));
        let read = |folder| read_tree(root, &format!("{}/{folder}", part.package), |_| true);
        let stamp = Stamp {
            part,
            file,
            sources: fingerprint(&(read("src")?, read("tests")?)),
            products: products.map(|(_, path)| path.into()).collect(),
        };
        if stamp.to_text() != noted {
            force_a_rebuild(root, part)?;
        }
        Ok(stamp)
    }

    pub fn after_the_build(mut self, messages: &[Message]) -> Result<()> {
        for message in messages.iter().filter(|message| message.is_of(self.part)) {
            self.products.extend(message.filenames.iter().cloned());
        }
        let text = self.to_text();
        match fs::read_to_string(&self.file) {
            Ok(noted) if noted == text => Ok(()),
            _ => write_whole(&self.file, text),
        }
    }

    fn to_text(&self) -> String {
        let mut text = format!("{}\n", self.sources);
        for path in &self.products {
            let made = fs::metadata(path).and_then(|about| about.modified()).ok();
            text += &format!("{made:?}\t{}\n", path.display());
        }
        text
    }
}

/// The student's own files are left alone, or their editor would report a change.
fn force_a_rebuild(root: &Path, part: &Part) -> Result<()> {
    let library = root.join(&part.package).join("src/lib.rs");
    let file = File::options().write(true).open(library);
    if let Err(error) = file.and_then(|file| file.set_modified(SystemTime::now())) {
        let mut clean = cargo_in(root);
        let cleaned = clean.args(["clean", "--package", &part.package]).output();
        ensure!(
            cleaned.context("cannot run cargo")?.status.success(),
            "cannot make cargo rebuild {}: {error}",
            part.package
        );
    }
    Ok(())
}
