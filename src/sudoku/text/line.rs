//! The one-line form: a word of 81 cells.

use std::str::FromStr;

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

use super::encoding::chars;
use super::slot::{Histogram, Slot, drop_punctuation};
use super::{ReadError, assemble};
use crate::kernel::unroll;
use crate::sudoku::{Grid, Puzzle};

/// The clues of the one puzzle in the text, in any form that [`read`](super::read) knows.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let plain = text.as_bytes().try_into().ok().and_then(plain_cells);
        plain.map_or_else(|| Ok(super::read_one(text)?.clues), Ok)
    }
}

/// The puzzle in a long word. If it `ends_sentence`, its last dot may be no cell.
pub(super) fn read_word(
    mut word: &[u8],
    line: usize,
    ends_sentence: bool,
) -> Result<Puzzle, ReadError> {
    if let [cells @ .., b'.'] = word
        && ends_sentence
        && (cells.len() == 81 || cells.contains(&b'0'))
    {
        word = cells;
    }
    // Where empty cells are zeros, an ellipsis says that the rest was cut off.
    if let Some(cells) = word.strip_suffix("…".as_bytes()).filter(|cells| cells.contains(&b'0')) {
        word = cells;
    }
    if let Some(grid) = word.try_into().ok().and_then(plain_cells) {
        return Ok(grid.into());
    }
    if word.len() > 4096 {
        return Err(ReadError::cell_count(line, chars(word).count()));
    }
    let mut slots = Vec::new();
    Slot::spell(word, &mut slots);
    if slots.len() > 81 {
        let blank = Histogram::new().add_blanks(&slots);
        drop_punctuation(&mut slots, blank, 81);
    }
    match without_affix(&slots) {
        cells if cells.len() == 81 => assemble::puzzle(cells, |_| line, false),
        cells => Err(ReadError::cell_count(line, cells.len())),
    }
}

/// The cells of `sudoku-…` or `….html`, as in a link's path.
fn without_affix(slots: &[Slot]) -> &[Slot] {
    use Slot::{Blank, Stray};
    let Some(extra) = slots.len().checked_sub(81) else { return slots };
    match (slots.split_at(extra), slots.split_at(81)) {
        (([Stray(_), .., Stray(_), Blank(b'-' | b'_')], cells), _) => cells,
        (_, (cells, [Blank(b'.'), Stray(_), .., Stray(_)])) => cells,
        _ => slots,
    }
}

/// The first line of `text` and its length, if it is 81 digits and dots, and if the next line
/// looks the same. Nothing that follows can then add to this puzzle.
#[inline]
pub(super) fn plain_line(text: &[u8]) -> Option<(Grid, usize)> {
    let (cells, rest) = text.split_first_chunk()?;
    let length = match rest {
        [b'\n', b'.'..=b'9', ..] => 82,
        [b'\r', b'\n', b'.'..=b'9', ..] => 83,
        _ => return None,
    };
    if !matches!(text.get(length + 81), Some(b'\n' | b'\r')) {
        return None;
    }
    Some((plain_cells(cells)?, length))
}

/// The grid of 81 bytes that are all digits or dots. Collections are mostly made of these, and
/// solving one takes so little time that reading it a byte at a time would take longer.
pub(crate) fn plain_cells(bytes: &[u8; 81]) -> Option<Grid> {
    dispatch!(Level::new(), simd => {
        let mut values = [0; 81];
        let mut highest = u8x16::splat(simd, 0);
        unroll!(start in [0, 16, 32, 48, 64, 65] => {
            let bytes = u8x16::from_slice(simd, &bytes[start..start + 16]);
            let digits = bytes.simd_eq(b'.').select(u8x16::splat(simd, 0), bytes - b'0');
            highest = highest.max(digits);
            digits.store_slice(&mut values[start..start + 16]);
        });
        highest.simd_le(9).all_true().then(|| Grid::from_values(values))
    })
}
