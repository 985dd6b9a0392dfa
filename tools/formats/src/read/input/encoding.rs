//! From the bytes that editors save to UTF-8.

/// Windows-1252 differs from Latin-1 in these, the bytes 0x80 to 0x9f.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

#[derive(Clone, Copy)]
pub enum Encoding {
    /// UTF-8 or Latin-1, which [`decode_line`] tells apart.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Goes by the byte-order mark, or else by the zeros that UTF-16 puts beside ASCII.
    pub fn of(start: &[u8]) -> Encoding {
        match start {
            [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, 1..=127, 0, ..] => {
                Encoding::Utf16(u16::from_le_bytes)
            }
            [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, 0, 1..=127, ..] => {
                Encoding::Utf16(u16::from_be_bytes)
            }
            _ => Encoding::Bytes,
        }
    }

    /// Moves the whole characters of `raw` to `text`; at the end of the input, all of it.
    pub fn transcode(self, raw: &mut Vec<u8>, text: &mut Vec<u8>, at_end: bool) {
        let Encoding::Utf16(unit) = self else {
            return text.append(raw);
        };
        let mut units = raw.as_chunks().0;
        if let [whole @ .., last] = units
            && (0xd800..0xdc00).contains(&unit(*last))
            && !at_end
        {
            units = whole;
        }
        let mut decoded: String = char::decode_utf16(units.iter().copied().map(unit))
            .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect();
        raw.drain(..units.len() * 2);
        if at_end && !raw.is_empty() {
            decoded.push(char::REPLACEMENT_CHARACTER);
        }
        text.extend_from_slice(decoded.as_bytes());
    }
}

/// UTF-8 if it is that, or else Latin-1 as Windows writes it. Any line may start with a
/// byte-order mark, because people join files.
pub fn decode_line(bytes: &[u8]) -> String {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let decode = |&byte: &u8| match byte {
        0x80..=0x9f => WINDOWS_1252.chars().nth(usize::from(byte - 0x80)),
        _ => Some(char::from(byte)),
    };
    match str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        Err(_) => bytes.iter().filter_map(decode).collect(),
    }
}
