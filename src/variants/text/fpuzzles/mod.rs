//! The format of f-puzzles, which SudokuPad also opens: JSON, packed into a link by lz-string.

mod cells;
mod packing;
mod read;
mod rules;
mod write;

pub use packing::MOST_UNPACKED;
pub(super) use read::read;
pub(super) use write::write;

use super::Inline;
use crate::variants::VariantError;

/// How `{"` starts, once packed.
const SIGNATURE: &str = "N4I";

pub(super) fn may_hold_link(text: &str) -> bool {
    text.contains(SIGNATURE)
}

/// The next link in text that has been percent-decoded. Its packed data may also stand alone.
pub(super) fn next(text: &str) -> Option<Inline> {
    text.match_indices(SIGNATURE).find_map(|(at, _)| {
        let before = &text[..at];
        let is_linked = ["load=", "fpuzzles", "fpuz"].iter().any(|lead| before.ends_with(lead));
        // A row of a large grid may start the same way, but has no small letters.
        let is_alone = || {
            before.chars().next_back().is_none_or(char::is_whitespace)
                && text[at..].bytes().take(8).any(|byte| byte.is_ascii_lowercase())
        };
        if !is_linked && !is_alone() {
            return None;
        }
        let start = before.trim_end_matches(|c: char| !c.is_whitespace()).len();
        Some(match packing::unpack(&text[at..]) {
            Ok((json, length)) => {
                let object = serde_json::from_str(&json).map_err(|_| VariantError::damaged_link());
                // Padding, and SudokuPad's settings.
                let after = text[at + length..].trim_start_matches(|c: char| !c.is_whitespace());
                (
                    start..text.len() - after.len(),
                    object.and_then(|object| Ok(vec![read(&object)?])),
                )
            }
            Err(error) => (start..at, Err(error)),
        })
    })
}
