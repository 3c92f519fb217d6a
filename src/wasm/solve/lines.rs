//! The one form of text that the smallest engine reads: a puzzle a line, as 81 digits and dots.

use crate::message::Message;
use crate::sudoku::text::{Fault, ReadError, plain_cells};
use crate::sudoku::{Grid, Puzzle};
use crate::wasm::refusal::{Refusal, Result};

/// The puzzle of a text that must hold exactly one.
pub fn one(text: &[u8]) -> Result<Puzzle> {
    let mut puzzles = lines(text);
    match (puzzles.next().transpose()?, puzzles.next().transpose()?) {
        (Some(clues), None) => Ok(clues.into()),
        (None, _) => Err(ReadError::whole(Fault::NoPuzzle).into()),
        _ => Err(ReadError::whole(Fault::SeveralPuzzles).into()),
    }
}

/// The clues of each puzzle. Text with none gives one refusal.
pub fn each(text: &[u8]) -> impl Iterator<Item = Result<Grid>> {
    let mut puzzles = lines(text);
    let first = puzzles.next().unwrap_or_else(|| Err(ReadError::whole(Fault::NoPuzzle).into()));
    std::iter::once(first).chain(puzzles)
}

fn lines(text: &[u8]) -> impl Iterator<Item = Result<Grid>> {
    let text = text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(text);
    let lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).zip(1..);
    lines.filter(|(cells, _)| !cells.is_empty() && !cells.starts_with(b"#")).map(|(cells, line)| {
        let refusal = || Refusal::new("invalid-puzzle", Message::new("read-not-a-plain-line"));
        cells.try_into().ok().and_then(plain_cells).ok_or_else(|| refusal().at_line(line))
    })
}
