//! What the words around a grid say about it: its name, and what it is to the grid before.

use super::encoding::{INVISIBLE, chars, fold, mentions};

/// No more than this many bytes of a line are looked at for a name or a role.
const REACH: usize = 240;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Puzzle,
    Solution,
    /// The sections of an `.sdk` file.
    State,
    Marks,
    Colours,
}

impl Role {
    /// The role that `words` give to the grid after them.
    pub(super) fn of(words: &[u8]) -> Self {
        let words = &words[words.len().saturating_sub(REACH)..];
        let signs = [
            ("[state]", Self::State),
            ("[pencilmarks]", Self::Marks),
            ("[colours] [colors]", Self::Colours),
            ("solution solved answer output", Self::Solution),
        ];
        // A section's name stands alone in its line.
        let signs = &signs[if words.starts_with(b"[") { 0 } else { 3 }..];
        signs.iter().find(|(signs, _)| mentions(words, signs)).map_or(Self::Puzzle, |sign| sign.1)
    }
}

/// Whether a line is a tag, a fence, a bracket or a property, rather than something a person says.
pub(super) fn is_markup(line: &[u8]) -> bool {
    matches!(line, [b'<' | b'[' | b']' | b'{' | b'}' | b'`' | b'~', ..])
        || matches!(line, [.., b'=' | b'[' | b'{' | b'('])
        || mentions(line, "\": =\" ='")
}

/// Whether a line starts with the label of a column or a box.
pub(super) fn names_no_row(line: &[u8]) -> bool {
    mentions(line.get(..6).unwrap_or(line), "col box block")
}

/// Whether `words` lead up to a grid as a sentence does, rather than as an id or a title.
pub(super) fn is_prose(words: &[u8]) -> bool {
    let mut triples = words.windows(3).rev().take(REACH);
    words.ends_with(b" ")
        && triples.any(|triple| matches!(triple, [b' ', b'a'..=b'z', b'a'..=b'z']))
}

pub(super) fn has_fields(line: &[u8]) -> bool {
    line.iter().any(|byte| b",;\t".contains(byte))
}

/// Whether a line names the columns of a data set. In prose, a space follows each comma.
pub(super) fn is_header(line: &[u8]) -> bool {
    line.windows(2).any(|pair| has_fields(&pair[..1]) && !has_fields(&pair[1..]) && pair[1] != b' ')
}

/// `words` as a name: without the separators, quotes and comment sign around them.
pub(super) fn name(words: &[u8]) -> Option<String> {
    let words = words.get(..REACH).unwrap_or(words);
    let (mut name, mut length, mut last, mut says_something) = (String::new(), 0, 0, false);
    let mut is_escape = false;
    for c in chars(words).map(|c| c.max(' ')) {
        let symbol = fold(c);
        let is_padding = symbol == INVISIBLE
            || symbol == b'>' && length == 0
            || b" ,;:|#\"'`/".contains(&symbol);
        // CSV doubles each quote inside a field.
        is_escape = c == '"' && !is_escape && name.ends_with('"');
        if !is_escape && (length > 0 || !is_padding) {
            name.push(c);
        }
        if !is_padding {
            (length, last) = (name.len(), symbol);
        }
        says_something |= symbol.is_ascii_alphanumeric();
    }
    name.truncate(length);
    let is_code = b"=([{".contains(&last) || mentions(words, ":// \":");
    (says_something && !is_code).then_some(name)
}

/// The name in a line above a grid. Markup and the sentence that leads up to a grid have none.
pub(super) fn title(line: &[u8]) -> Option<String> {
    let is_sentence =
        line.len() > 80 || matches!(line, [.., b':' | b'?'] | [.., b'a'..=b'z', b',']);
    if is_sentence || is_markup(line) { None } else { name(line) }
}
