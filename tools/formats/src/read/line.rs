//! One decoded line of a file.

use std::sync::{Arc, OnceLock};

use super::{Entry, ReadError};
use crate::Grid;

const BLOCK: usize = 4096;

#[derive(Debug)]
pub(super) struct Line {
    /// Counting from 1.
    pub number: usize,
    pub text: String,
    /// How many characters come before each block of bytes. Without it, a huge line with many
    /// faults would be counted again for each.
    before_block: OnceLock<Box<[usize]>>,
}

impl Line {
    pub fn new(number: usize, text: String) -> Arc<Line> {
        Arc::new(Line {
            number,
            text,
            before_block: OnceLock::new(),
        })
    }

    /// The column of the character at byte `offset`, counting from 1.
    pub fn column(&self, offset: usize) -> usize {
        let bytes = self.text.as_bytes();
        let before_block = self.before_block.get_or_init(|| {
            let totals = bytes.chunks(BLOCK).scan(0, |total, block| {
                *total += count_characters(block);
                Some(*total)
            });
            [0].into_iter().chain(totals).collect()
        });
        let block = offset / BLOCK;
        before_block[block] + count_characters(&bytes[block * BLOCK..offset]) + 1
    }

    /// The byte offset of the first visible character.
    pub fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }

    /// An unnamed puzzle that starts on this line.
    pub fn entry(&self, grid: Result<Grid, ReadError>) -> Entry {
        Entry {
            name: None,
            line: Some(self.number),
            grid,
        }
    }
}

fn count_characters(utf8: &[u8]) -> usize {
    utf8.iter().filter(|&&byte| byte & 0xc0 != 0x80).count()
}

/// Where `part`, which must be a slice of `whole`, starts in it.
pub(super) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
