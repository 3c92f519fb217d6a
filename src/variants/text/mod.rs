//! Variants as text: our JSON and links, f-puzzles and its links, Solo's game ids, and plain grids.
//!
//! ```
//! use ninequeens::variants::text::{self, Format};
//!
//! let puzzle = text::read_one("Try this one: 2x2:b4b2d2b1b")?;
//! assert_eq!(text::write(&puzzle, Format::Rows)?, "..4.\n.2..\n..2.\n.1..");
//!
//! let error = text::read_one(r#"{ "size": 4, "clues": "", "rules": [{ "type": "nabner" }] }"#);
//! assert_eq!(error.unwrap_err().code(), "unsupported-rule");
//! # Ok::<(), ninequeens::variants::VariantError>(())
//! ```

mod classic;
mod fpuzzles;
mod grid;
pub(crate) mod json;
mod share;
mod solo;

use std::ops::Range;

use percent_encoding::percent_decode_str;

pub use fpuzzles::MOST_UNPACKED;

use super::{Regions, Variant, VariantError};
use crate::message::Message;
use crate::sudoku::text::{Fault, ReadError, decode, symbols};

/// The most bytes that are read: 4 MiB.
pub const MOST_BYTES: usize = 4 << 20;

/// A puzzle, and the line on which it begins.
type Found = (usize, Variant);

/// Some bytes of a text, and the puzzles that they hold.
type Inline = (Range<usize>, Result<Vec<Variant>, VariantError>);

pub(crate) fn check_size(bytes: usize) -> Result<(), VariantError> {
    match bytes {
        ..=MOST_BYTES => Ok(()),
        _ => Err(VariantError::limit(Message::new("variant-text-too-large"))),
    }
}

/// The puzzles in `text`, which is UTF-8 or UTF-16, in order. There is at least one, and each has
/// passed its [check](Variant::check).
pub fn read(text: &[u8]) -> Result<Vec<Variant>, VariantError> {
    check_size(text.len())?;
    let text = decode(text)?.replace("\r\n", "\n").replace('\r', "\n");
    let mut found = Vec::new();
    // Each exact reader blanks out what it takes, and what is left may hold plain grids.
    let mut rest = take(&text, json::next, &mut found)?;
    rest = take(&rest, share::next, &mut found)?;
    if fpuzzles::may_hold_link(&rest) {
        rest = take(&percent_decode_str(&rest).decode_utf8_lossy(), fpuzzles::next, &mut found)?;
    }
    rest = take(&rest, solo::next, &mut found)?;
    match plain_grids(&rest) {
        Ok(grids) if found.is_empty() => found = grids,
        // A full grid beside a link or an id is its solution.
        Ok(grids) => found.extend(grids.into_iter().filter(|(_, grid)| grid.clues.contains(&0))),
        Err(error) if found.is_empty() || error.code() != "no-puzzle" => return Err(error),
        Err(_) => {}
    }
    found.sort_by_key(|&(line, _)| line);
    Ok(found.into_iter().map(|(_, puzzle)| puzzle).collect())
}

/// The puzzle in `text`, which must hold exactly one.
pub fn read_one(text: impl AsRef<[u8]>) -> Result<Variant, VariantError> {
    match <[Variant; 1]>::try_from(read(text.as_ref())?) {
        Ok([only]) => Ok(only),
        Err(_) => Err(ReadError::whole(Fault::SeveralPuzzles).into()),
    }
}

/// Adds what a reader finds, and gives the text with only the line breaks left of those parts.
fn take(
    mut text: &str,
    next: fn(&str) -> Option<Inline>,
    found: &mut Vec<Found>,
) -> Result<String, VariantError> {
    let (mut rest, mut line) = (String::new(), 1);
    while let Some((Range { start, end }, puzzles)) = next(text) {
        line += text[..start].matches('\n').count();
        for puzzle in puzzles.map_err(|error| error.at_line(line))? {
            puzzle.check().map_err(|error| error.at_line(line))?;
            found.push((line, puzzle));
        }
        let breaks = text[start..end].matches('\n').count();
        rest.extend([&text[..start], &"\n".repeat(breaks)]);
        line += breaks;
        text = &text[end..];
    }
    Ok(rest + text)
}

/// The classic readers know far more forms, but only of 9×9. Ours know every size.
fn plain_grids(text: &str) -> Result<Vec<Found>, VariantError> {
    match (classic::read(text), grid::read(text)) {
        (Ok(classic), Ok(ours)) => {
            let count = |size| ours.iter().filter(|(_, puzzle)| puzzle.size == size).count();
            // They pass over short lines as titles, and take an 8×8 with its labels for a 9×9.
            let is_more = count(9) == classic.len() && ours.len() > classic.len();
            Ok(if is_more || count(9) == 0 && count(8) == classic.len() { ours } else { classic })
        }
        (Ok(classic), Err(_)) => Ok(classic),
        (Err(error), _) if classic::is_beyond_doubt(&error) => Err(error.into()),
        (Err(_), Ok(ours)) if ours.iter().any(|(_, puzzle)| puzzle.size != 9) => Ok(ours),
        (Err(_), Err((size, error))) if size != 9 => Err(error),
        (Err(error), _) => Err(error.into()),
    }
}

/// A form to write a puzzle in. Each reads back to a puzzle with the same solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Our JSON, which holds everything.
    Json,
    /// The clues on one line.
    Line,
    /// The clues, a row to a line.
    Rows,
    /// A link to f-puzzles. SudokuPad opens the same data.
    FPuzzles,
    /// What follows the `#` of a link to a board. It holds everything.
    Link,
}

/// The puzzle as text, with no line break at the end. A format that can't hold one of its rules
/// refuses it.
pub fn write(puzzle: &Variant, format: Format) -> Result<String, VariantError> {
    let geometry = puzzle.checked_geometry()?;
    match format {
        Format::Json => Ok(json::write(puzzle).to_string()),
        Format::Link => Ok(share::write(puzzle)),
        Format::FPuzzles => fpuzzles::write(puzzle, &geometry),
        _ if !puzzle.rules.is_empty() || !geometry.has_regions_of(&Regions::Boxes) => {
            Err(VariantError::unsupported(Message::new("variant-not-plain")))
        }
        Format::Line => Ok(grid::write(puzzle, puzzle.clues.len())),
        Format::Rows => Ok(grid::write(puzzle, puzzle.size)),
    }
}
