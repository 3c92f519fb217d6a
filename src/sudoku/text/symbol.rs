//! The few symbols that grids are made of, and the many characters that stand for them.

/// What [`fold`] makes of a character that takes no room, such as a byte order mark.
pub(crate) const INVISIBLE: char = '\u{200B}';
/// Word processors put it in place of three empty cells.
pub(super) const ELLIPSIS: char = '…';
/// It may be an empty cell, but must not pass for a dot where it starts the items of a list.
pub(super) const BULLET: char = '•';
/// What [`fold`] makes of a character that it doesn't know.
const LETTER: char = 'a';

/// The zeros of Arabic-Indic, Persian, Devanagari, Bengali and Thai.
const ZEROS: [u32; 5] = [0x660, 0x6F0, 0x966, 0x9E6, 0xE50];
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// The ASCII character that plays the same part in a grid, or one of the three constants above.
#[inline(always)]
pub(crate) fn fold(c: char) -> char {
    if matches!(c, ' '..='~') { c } else { fold_rare(c) }
}

fn fold_rare(c: char) -> char {
    match c {
        '\u{1A}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => INVISIBLE,
        '\u{2060}'..='\u{2069}' | '\u{20E3}' | '\u{FE0F}' | '\u{FEFF}' => INVISIBLE,
        '\0'..='\u{7F}' | ELLIPSIS | BULLET => c,
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        '·' | '∙' | '⋅' | '・' | '□' | '☐' | '⬜' => '.',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '‘'..='„' | '«' | '»' => '"',
        '、' | '،' => ',',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '¦' => '|',
        '─'..='╿' | '。' => '=',
        _ => {
            let digit = ZEROS.iter().find_map(|zero| {
                char::from_digit((c as u32).wrapping_sub(*zero), 10) // Fails past 9.
            });
            digit.unwrap_or(LETTER)
        }
    }
}

/// Whether a folded symbol stands for a cell wherever it is. `o` and `#` do only in some places.
#[inline(always)]
pub(super) fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | '-' | '_' | '*' | 'x' | 'X' | '?' | ELLIPSIS | BULLET)
}

/// Whether `text` holds one of the lower-case `words`, in any letter case.
pub(super) fn mentions(text: &str, words: &[&str]) -> bool {
    words.iter().map(|word| word.as_bytes()).any(|word| {
        // Nearly every place fails on its first byte, which is much the cheaper test.
        let starts_alike = |part: &&[u8]| part[0].to_ascii_lowercase() == word[0];
        let mut parts = text.as_bytes().windows(word.len()).filter(starts_alike);
        parts.any(|part| part.eq_ignore_ascii_case(word))
    })
}

/// Whether `word` is one of the `words`, in any letter case.
pub(super) fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| word.eq_ignore_ascii_case(other))
}

/// `text` without the `prefix`, which may be in any letter case.
pub(super) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// `text` in two: the longest start whose bytes all `fit`, and the rest. `fit` must treat all bytes
/// beyond ASCII alike.
#[inline(always)]
pub(super) fn split_while(text: &str, fit: impl Fn(u8) -> bool) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| !fit(byte)).unwrap_or(text.len()))
}

/// No more than the first `bytes` of `text`.
#[inline]
pub(super) fn head(text: &str, bytes: usize) -> &str {
    let mut end = bytes.min(text.len());
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}
