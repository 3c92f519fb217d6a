//! Our own share links, which `link` decodes.

use crate::link::{LinkError, SudokuState};
use crate::sudoku::Puzzle;
use crate::sudoku::text::Fault;
use crate::sudoku::text::symbol::split_while;

/// After its version, the link of an empty 9×9 has 21 characters, and that of an empty 4×4 has 10.
const SHORTEST_BODIES: [usize; 2] = [16, 10];

/// The length and the puzzle of the `s1.…` that `text` starts with, if it does.
pub(super) fn read(text: &str) -> Option<(usize, Result<Puzzle, Fault>)> {
    let link = link_at(text)?;
    Some((link.len(), SudokuState::decode(link).map(|state| state.puzzle).map_err(fault)))
}

pub(crate) fn fault(error: LinkError) -> Fault {
    match error {
        LinkError::Newer => Fault::NewerLink,
        LinkError::Variant => Fault::VariantRules,
        _ => Fault::DamagedLink,
    }
}

/// The link that `text` starts with, whether or not it is whole.
pub(crate) fn link_at(text: &str) -> Option<&str> {
    let (version, rest) = split_while(text.strip_prefix('s')?, |byte| byte.is_ascii_digit());
    let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    let (body, after) = split_while(rest.strip_prefix('.')?, is_base64);
    // An id such as `s1.` before a grid has no capitals after it.
    if version.is_empty()
        || body.len() < SHORTEST_BODIES[usize::from(version == "2")]
        || !body.contains(|c| matches!(c, 'A'..='W'))
    {
        return None;
    }
    Some(&text[..text.len() - after.len()])
}
