//! Checksums that say whether a stored mark still stands.

use sha2::{Digest, Sha256};

/// The first 128 bits of SHA-256, in hexadecimal. Each piece's length counts, so pieces cannot
/// run into each other.
pub fn checksum<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hasher = Sha256::new();
    for piece in pieces {
        hasher.update((piece.len() as u64).to_le_bytes());
        hasher.update(piece);
    }
    hasher.finalize()[..16]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

pub fn checksum_of_files<'a>(files: impl Iterator<Item = (&'a String, &'a Vec<u8>)>) -> String {
    checksum(files.flat_map(|(path, contents)| [path.as_bytes(), contents]))
}
