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

// The readers look for structure, and know few formats by name. From the bottom up:
//
// - `encoding` and `token` turn bytes into words, separators and brackets.
// - `scan` finds the strips of cells in a line, and `strip` the cells in a strip.
// - `line` and `record` read a puzzle on one line; `block` reads one from a run of rows.
//   `assemble` makes the puzzle of the 81 slots that they find.
// - `reader` decides what each line is, and `finds` joins the grids that are one puzzle.

mod assemble;
mod block;
#[cfg(feature = "wasm")]
mod cut;
mod encoding;
mod error;
mod finds;
mod heading;
mod line;
mod programs;
mod reader;
mod record;
mod scan;
mod slot;
mod strip;
mod token;
mod write;

pub use encoding::MAX_BYTES;
pub use error::{Fault, ReadError};
#[cfg(feature = "serde")]
pub(crate) use line::plain_cells;
pub use write::{Format, write};
#[cfg(feature = "wasm")]
pub(crate) use {cut::first_cut, encoding::check_size, finds::Found, reader::Reader};

use super::Puzzle;

/// Each puzzle in `text`, which is UTF-8 or UTF-16, in order. A bad puzzle is an error in its
/// place, and costs no other. Text with no puzzle at all gives one error.
pub fn read(text: &[u8]) -> impl Iterator<Item = Result<Puzzle, ReadError>> {
    reader::Reader::new(text.into())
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
