//! From bytes to characters, and from characters to the few symbols that the tokeniser knows.

use std::borrow::Cow;

use super::{Fault, ReadError};

/// The most bytes that are read: 256 MiB.
pub const MAX_BYTES: usize = 256 << 20;

/// What [`fold`] makes of a character that takes no room, such as a byte order mark.
pub(super) const INVISIBLE: u8 = 0x80;
/// What it makes of `…`, which word processors put in place of three empty cells.
pub(super) const ELLIPSIS: u8 = 0x81;

pub(crate) fn check_size(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_BYTES { Err(ReadError::whole(Fault::TooLarge)) } else { Ok(()) }
}

/// Turns UTF-16 into UTF-8, and refuses what is not text. UTF-8 is neither copied nor checked.
pub(super) fn decode(mut bytes: Cow<[u8]>) -> Result<Cow<[u8]>, ReadError> {
    check_size(bytes.len())?;
    if let Some(high) = utf16_high_byte(&bytes) {
        let pairs = bytes.as_chunks::<2>().0.iter();
        let units = pairs.map(|pair| u16::from_be_bytes([pair[high], pair[1 - high]]));
        let text: String =
            char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
        bytes = text.into_bytes().into();
    }
    let is_control = |byte: &u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    if bytes.starts_with(b"%PDF") || bytes.iter().take(64).any(is_control) {
        return Err(ReadError::whole(Fault::BinaryFile));
    }
    Ok(bytes)
}

/// Which byte of each pair is the high one, if this is UTF-16. Without a byte order mark, the
/// sign is that the high bytes are mostly those of ASCII, Arabic digits or full-width forms.
fn utf16_high_byte(bytes: &[u8]) -> Option<usize> {
    let pairs = bytes[..bytes.len().min(512)].as_chunks::<2>().0;
    [0, 1].into_iter().find(|&high| {
        let typical = pairs.iter().filter(|pair| matches!(pair[high], 0 | 0x06 | 0xFF));
        let marked = pairs.first().is_some_and(|pair| pair[high] == 0xFE && pair[1 - high] == 0xFF);
        marked || typical.count() * 4 > pairs.len()
    })
}

/// The first character of `text` and its length. A byte that is not UTF-8 is read as Windows-1252.
pub(super) fn first_char(text: &[u8]) -> Option<(char, usize)> {
    let &byte = text.first()?;
    if byte.is_ascii() {
        return Some((byte.into(), 1));
    }
    let length = byte.leading_ones() as usize;
    let utf8 = text.get(..length).and_then(|bytes| str::from_utf8(bytes).ok()?.chars().next());
    Some(match (utf8, byte) {
        (Some(c), _) => (c, length),
        (None, 0x85) => ('…', 1),
        (None, 0x91..=0x94) => ('"', 1),
        (None, 0x95) => ('•', 1),
        (None, 0x96 | 0x97) => ('–', 1),
        (None, _) => (byte.into(), 1),
    })
}

pub(super) fn chars(mut text: &[u8]) -> impl Iterator<Item = char> {
    std::iter::from_fn(move || {
        let (c, length) = first_char(text)?;
        text = &text[length..];
        Some(c)
    })
}

/// The ASCII character that plays the same part in a grid. Anything unknown counts as a letter.
pub(super) fn fold(c: char) -> u8 {
    // Arabic-Indic, Persian, Devanagari, Bengali and Thai.
    const ZEROS: [u32; 5] = [0x660, 0x6F0, 0x966, 0x9E6, 0xE50];
    if matches!(c, ' '..='~') {
        return c as u8;
    }
    match c {
        '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => INVISIBLE,
        '\u{2060}'..='\u{2069}' | '\u{20E3}' | '\u{FE0F}' | '\u{FEFF}' => INVISIBLE,
        '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '\0'..='\u{7F}' => c as u8,
        '！'..='～' => (c as u32 - 0xFEE0) as u8,
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => b' ',
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '☐' | '⬜' => b'.',
        '‐'..='―' | '−' => b'-',
        '×' => b'x',
        '…' => ELLIPSIS,
        '‘'..='„' | '«' | '»' => b'"',
        '、' | '،' => b',',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '¦' => b'|',
        '─'..='╿' | '。' => b'=',
        _ => {
            let digit = ZEROS.iter().map(|zero| (c as u32).wrapping_sub(*zero)).find(|&d| d < 10);
            digit.map_or(b'a', |digit| b'0' + digit as u8)
        }
    }
}

/// Whether `text` holds one of the lower-case `words`, in any letter case.
pub(super) fn mentions(text: &[u8], words: &str) -> bool {
    let holds = |word: &str| {
        // Nearly every place fails on its first byte, which is much the cheaper test.
        let word = word.as_bytes();
        let starts_alike = |part: &&[u8]| part[0].to_ascii_lowercase() == word[0];
        text.windows(word.len()).filter(starts_alike).any(|part| part.eq_ignore_ascii_case(word))
    };
    words.split_ascii_whitespace().any(holds)
}
