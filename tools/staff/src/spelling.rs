//! When two spellings of a name or an id are the same.

use unicode_normalization::UnicodeNormalization;

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A spreadsheet turns a long id into something like `2.02612E+11`, which many students then share.
pub fn is_rounded(id: &str) -> bool {
    let id = id.to_uppercase().replace(['.', ','], "");
    (id.split_once("E+")).is_some_and(|(digits, power)| is_number(digits) && is_number(power))
}

/// Some disks take two names for one if they differ only in case, or in how an accent is encoded.
pub fn folded(name: &str) -> String {
    name.nfc().collect::<String>().to_lowercase()
}

/// An id, without the leading zeros that a spreadsheet drops from a number.
pub fn plain_id(id: &str) -> String {
    match is_number(id) {
        true => format!("{:0>1}", id.trim_start_matches('0')),
        false => folded(id),
    }
}

/// A name without case, accents, spaces or punctuation, which the sites drop each in their own way.
pub fn loose(name: &str) -> String {
    let letters = name.nfkd().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}
