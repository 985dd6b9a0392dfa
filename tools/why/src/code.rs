//! Some files of Rust, with their functions and all of their edits.

use anyhow::{Result, anyhow, ensure};

use crate::edit::Edit;
use crate::edits::{self, Vocabulary};
use crate::outline::{self, Function};
use crate::text::{MARK, Marked, unmarked};

/// A function of `n` bytes has copies of about `n * n` bytes in all.
const MAX_FUNCTION_BYTES: usize = 16 << 10;

#[derive(Default)]
pub struct Code {
    pub(crate) files: Vec<File>,
    edits: Vec<Edit>,
}

pub(crate) struct File {
    pub path: String,
    pub text: Marked,
    /// Each with a number that no other function of the code has.
    pub functions: Vec<(usize, Function)>,
}

impl Code {
    /// Adds a file, under the path that the compiler will have for it, with `/` between folders.
    ///
    /// # Errors
    ///
    /// If the text is not Rust.
    pub fn add(&mut self, path: &str, text: &str) -> Result<()> {
        ensure!(
            !text.contains(MARK),
            "{path} holds the control character U+0001"
        );
        // Spaces of the same length stand in for a byte-order mark, so that the spans hold.
        let blanked = text
            .strip_prefix('\u{feff}')
            .map(|rest| format!("   {rest}"));
        let text = blanked.as_deref().unwrap_or(text);
        let syntax: syn::File = syn::parse_str(text)
            .map_err(|error| anyhow!("{path}:{}: {error}", error.span().start().line))?;
        let text = Marked::new(text, &syntax);
        let vocabulary = Vocabulary::of(&text, &syntax);

        let earlier: usize = self.files.iter().map(|file| file.functions.len()).sum();
        let mut functions = Vec::new();
        for (function, signature, body) in outline::functions(&text, &syntax.items, 0) {
            let function_number = earlier + functions.len();
            if function.body.len() <= MAX_FUNCTION_BYTES {
                for change in edits::of_function(&text, &vocabulary, signature, body) {
                    self.edits.push(Edit {
                        number: self.edits.len() + 1,
                        kind: change.kind,
                        file: path.to_owned(),
                        function: function.name.clone(),
                        function_span: function.span.clone(),
                        line: text.line_at(change.about),
                        span: change.span,
                        text: unmarked(&change.text),
                        function_number,
                        marked_text: change.text,
                    });
                }
            }
            functions.push((function_number, function));
        }
        let path = path.to_owned();
        self.files.push(File {
            path,
            text,
            functions,
        });
        Ok(())
    }

    /// The same files always give the same edits, in the same order.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }
}
