//! From 81 slots to a puzzle.

use super::slot::Slot;
use super::{Fault, ReadError};
use crate::sudoku::{Cell, Grid, Puzzle};

/// Lone digits become clues and groups become pencil marks. `line_of` gives the line of a row.
/// Unless `marks_expected`, a few groups among many empty cells are typos and not marks.
pub(super) fn puzzle(
    slots: &[Slot],
    line_of: impl Fn(usize) -> usize,
    marks_expected: bool,
) -> Result<Puzzle, ReadError> {
    let groups = slots.iter().filter(|slot| matches!(slot, Slot::Group(_))).count();
    let blanks = slots.iter().filter(|slot| slot.is_empty()).count();
    let has_marks = marks_expected || groups > blanks;
    let count = |wanted| slots.iter().filter(|&&slot| slot == wanted).count();
    let mut puzzle = Puzzle::from(Grid::EMPTY);
    for (cell, &slot) in Cell::all().zip(slots) {
        let refuse = |fault| Err(ReadError::at(line_of(cell.row()), fault));
        match slot {
            // One or two odd signs among many blanks are likelier slips than empty cells.
            Slot::Blank(sign) if !b".0".contains(&sign) && count(slot) < 3 && blanks > 9 => {
                return refuse(Fault::Character { cell, character: sign.into() });
            }
            Slot::Void | Slot::Blank(_) => {}
            Slot::Digit(digit) => puzzle.clues.set(cell, Some(digit)),
            Slot::Entry(digit) => puzzle.entries.set(cell, Some(digit)),
            Slot::Group(digits) if has_marks => puzzle.marks[cell.index()] = digits,
            Slot::Group(_) | Slot::Jumble => return refuse(Fault::SeveralDigits { cell }),
            Slot::Stray(letter) if letter.is_ascii() => {
                return refuse(Fault::Letter { cell, letter });
            }
            Slot::Stray(character) => return refuse(Fault::Character { cell, character }),
        }
    }
    Ok(puzzle)
}

/// In a pencil-mark grid a lone candidate looks like a clue. It is none if a peer still lists it.
pub(super) fn demote_lone_candidates(puzzle: &mut Puzzle) {
    let (clues, marks) = (puzzle.clues, puzzle.marks);
    for clue in clues.filled() {
        if clue.cell.peers().any(|peer| marks[peer.index()].contains(clue.digit)) {
            puzzle.clues.set(clue.cell, None);
            puzzle.marks[clue.cell.index()] = clue.digit.into();
        }
    }
}
