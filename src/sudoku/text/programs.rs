//! What other Sudoku programs and sites add to a grid.

use super::encoding::mentions;
use super::slot::Slot;
use super::{Fault, ReadError};
use crate::sudoku::{Cell, Digit, Digits, Grid, Puzzle};

fn digit(byte: u8) -> Option<Digit> {
    Digit::new(byte.wrapping_sub(b'0'))
}

/// Strikes `digits` from the marks of `cell`. An unmarked cell starts with all that are allowed.
fn eliminate(puzzle: &mut Puzzle, cell: Cell, digits: Digits) {
    let marks = &mut puzzle.marks[cell.index()];
    *marks = if marks.is_empty() { Digits::ALL } else { *marks } & !digits;
    tidy(puzzle);
}

/// Clears the marks that the digits on the board rule out.
fn tidy(puzzle: &mut Puzzle) {
    let board = puzzle.played();
    for (cell, marks) in Cell::all().zip(&mut puzzle.marks) {
        if !marks.is_empty() {
            *marks = board.get(cell).map_or(*marks & board.allowed(cell), |_| Digits::NONE);
        }
    }
}

/// HoDoKu's `:technique:digits:grid:deleted:…`. In the grid, `+5` is the player's entry. Each
/// deleted candidate is a digit, a row and a column.
pub(super) fn hodoku(text: &[u8], line: usize) -> Option<Result<Puzzle, ReadError>> {
    let mut fields = text.strip_prefix(b":")?.split(|&byte| byte == b':').skip(2);
    let grid = fields.next().filter(|grid| grid.len() > 60 && !grid.contains(&b'|'))?;
    let slot = |(at, &byte): (usize, &u8)| {
        let entry = digit(byte).filter(|_| grid[..at].ends_with(b"+"));
        entry.map_or(Slot::of(byte.into()), Slot::Entry)
    };
    let slots: Vec<Slot> =
        grid.iter().enumerate().filter(|(_, byte)| **byte != b'+').map(slot).collect();
    if slots.len() != 81 {
        return Some(Err(ReadError::cell_count(line, slots.len())));
    }
    let deleted = fields.next().unwrap_or_default().split(|&byte| byte == b' ');
    Some(super::assemble::puzzle(&slots, |_| line, false).and_then(|mut puzzle| {
        for triple in deleted.filter(|triple| !triple.is_empty()) {
            let &[value @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = triple else {
                return Err(ReadError::at(line, Fault::BadDeletedCandidate));
            };
            let cell = Cell::from_index(usize::from((row - b'1') * 9 + (column - b'1')));
            eliminate(&mut puzzle, cell, digit(value).into_iter().collect());
        }
        Ok(puzzle)
    }))
}

/// A line of the history in a Simple Sudoku file: `I`, a cell and the digit placed there, or `E`,
/// a cell, a serial number and the digits eliminated.
pub(super) struct Move<'a> {
    places: bool,
    cell: Cell,
    digits: &'a [u8],
}

impl<'a> Move<'a> {
    pub(super) fn of(line: &'a [u8]) -> Option<Self> {
        let (places, tens, ones, digits) = match line {
            [b'I', tens, ones, digits @ ..] if digits.len() == 1 => (true, tens, ones, digits),
            [b'E', tens, ones, _, _, digits @ ..] if digits.len() < 10 => {
                (false, tens, ones, digits)
            }
            _ => return None,
        };
        line[1..].iter().all(u8::is_ascii_digit).then_some(())?;
        let cell = Cell::new(usize::from((tens - b'0') * 10 + (ones - b'0')))?;
        Some(Self { places, cell, digits })
    }

    pub(super) fn apply(&self, puzzle: &mut Puzzle) {
        let mut digits = self.digits.iter().filter_map(|&byte| digit(byte));
        if !self.places {
            eliminate(puzzle, self.cell, digits.collect());
        } else if puzzle.clues.get(self.cell).is_none() {
            puzzle.entries.set(self.cell, digits.next());
            tidy(puzzle);
        }
    }
}

/// The link that `text` starts with, as far as it matters.
pub(super) fn link(text: &[u8]) -> Option<&[u8]> {
    let is_link =
        matches!(text, [b'h' | b'w', ..]) && mentions(text.get(..8)?, "http:// https:// www.");
    is_link.then(|| &text[..text.iter().take(2000).take_while(|&&byte| byte > b' ').count()])
}

/// Refuses a link that names rules beyond the classic ones, since its grid is another puzzle.
pub(super) fn variant_rules(link: &[u8], line: usize) -> Option<ReadError> {
    const VARIANTS: &str = "killer cage diagonal thermo jigsaw windoku hyper knight antiking \
        anti-king kropki sandwich arrow consecutive sudokux sudoku-x xsudoku x-sudoku variant \
        rules= constraint fpuzzles f-puzzles penpa";
    mentions(link, VARIANTS).then(|| ReadError::at(line, Fault::VariantRules))
}

/// Whether `full` is the solution of `clues`, allowing for a few typos in them.
pub(super) fn answers(full: &Grid, clues: &Grid) -> bool {
    let pairs = || clues.values().iter().zip(full.values()).filter(|(clue, _)| **clue != 0);
    let wrong = pairs().filter(|(clue, digit)| clue != digit).count();
    is_full(full) && !is_full(clues) && wrong * 4 < pairs().count()
}

pub(super) fn is_full(grid: &Grid) -> bool {
    !grid.values().contains(&0)
}
