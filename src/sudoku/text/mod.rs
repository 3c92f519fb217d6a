//! Sudoku as text: reading whatever people have, and writing the common forms.
//!
//! ```
//! use ninequeens::sudoku::text::{self, Format};
//!
//! let mail = "Stuck on this one:
//! > 000 801 600
//! > 000 600 081
//! > 000 050 300
//! > 000 502 010
//! > 000 000 048
//! > 780 406 500
//! > 070 008 000
//! > 000 700 063
//! > 300 000 205";
//! let puzzle = text::read_one(mail)?;
//! assert!(text::write(&puzzle, Format::Line).starts_with("...8.16.."));
//!
//! let error = text::read_one(mail.replace("502", "52")).unwrap_err();
//! assert_eq!(error.to_string(), "Line 5: row 4 has 8 cells, not 9.");
//! # Ok::<(), text::ReadError>(())
//! ```

// `reader` goes through the text once. At each line it first asks `formats`, the exact readers,
// which take what has their signature and own its faults. What is left goes to `freeform`, in
// stages. Both make `Sighting`s, from `Slot`s that they `assemble` in the same way.

mod assemble;
#[cfg(feature = "wasm")]
pub(crate) mod cut;
mod decode;
mod error;
mod formats;
mod freeform;
mod plain;
mod reader;
mod sighting;
mod slot;
mod symbol;
pub(crate) mod symbols;
mod write;

use std::str::FromStr;

pub use decode::MAX_BYTES;
pub(crate) use decode::decode;
pub use error::{Fault, ReadError};
pub(crate) use formats::{FPUZZLES_CLASSIC_KEYS, are_classic, is_set, share};
#[cfg(feature = "serde")]
pub(crate) use plain::plain_cells;
pub(crate) use reader::Reader;
pub(crate) use symbol::{INVISIBLE, fold};
pub use write::{Format, write};
#[cfg(feature = "wasm")]
pub(crate) use {decode::check_size, plain::plain_word, sighting::Sighting};

use super::{Grid, Puzzle};

/// Each puzzle in `text`, which is UTF-8 or UTF-16, in order. A bad puzzle is an error in its
/// place, and costs no other. Text with no puzzle at all gives one error.
pub fn read(text: &[u8]) -> impl Iterator<Item = Result<Puzzle, ReadError>> {
    let (reader, refusal) = match decode::decode(text) {
        Ok(text) => (Some(Reader::of(text)), None),
        Err(refusal) => (None, Some(Err(refusal))),
    };
    reader.into_iter().flatten().map(|found| found.puzzle).chain(refusal)
}

/// The puzzle in `text`, which must hold exactly one.
pub fn read_one(text: impl AsRef<[u8]>) -> Result<Puzzle, ReadError> {
    only_puzzle(text.as_ref())
}

fn only_puzzle(text: &[u8]) -> Result<Puzzle, ReadError> {
    let mut puzzles = read(text);
    match (puzzles.next(), puzzles.next()) {
        (Some(only), None) | (Some(only @ Err(_)), _) | (_, Some(only @ Err(_))) => only,
        _ => Err(ReadError::whole(Fault::SeveralPuzzles)),
    }
}

/// The clues of the one puzzle in the text, in any form that [`read`] knows.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        plain::plain_word(text).map_or_else(|| Ok(read_one(text)?.clues), Ok)
    }
}
