//! The mistakes that people make in copying a grid, as the edits that would undo them.

use crate::sudoku::{Cell, Grid, Mark};

/// A mistake that is more than a wrong digit, and how to undo it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Slip {
    /// What went wrong.
    pub kind: SlipKind,
    /// The clues to take out.
    pub remove: Vec<Mark>,
    /// The clues to put in.
    pub add: Vec<Mark>,
}

/// What went wrong in a [`Slip`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum SlipKind {
    /// A clue is one cell off. Mended, the grid has exactly one solution.
    Moved,
    /// Two neighbours changed places. Mended, the grid has exactly one solution.
    Swapped,
    /// A clue too many. Without it, the grid has several solutions.
    Extra,
}

impl Slip {
    /// `puzzle` with the slip undone.
    pub fn mend(&self, puzzle: &Grid) -> Grid {
        let without = self.remove.iter().fold(*puzzle, |grid, old| grid.with(old.cell, None));
        self.add.iter().fold(without, |grid, new| grid.with(new.cell, Some(new.digit)))
    }
}

/// Every other digit that each clue could be.
pub(super) fn mistypings(puzzle: &Grid) -> Vec<Mark> {
    let mut marks = Vec::new();
    for Mark { cell, digit: typed } in puzzle.filled() {
        let others = puzzle.allowed(cell).iter().filter(|&digit| digit != typed);
        marks.extend(others.map(|digit| Mark { cell, digit }));
    }
    marks
}

/// Every exchange of two neighbouring cells. People copy by rows, so those along a row come first,
/// and there the end of a row is next to the start of the following one.
pub(super) fn misplacings(puzzle: &Grid) -> Vec<Slip> {
    let mut slips = Vec::new();
    for distance in [1, 9] {
        for (a, b) in Cell::all().zip(Cell::all().skip(distance)) {
            if puzzle.get(a) == puzzle.get(b) {
                continue;
            }
            let (mut remove, mut add) = (Vec::new(), Vec::new());
            for (from, to) in [(a, b), (b, a)] {
                remove.extend(puzzle.get(from).map(|digit| Mark { cell: from, digit }));
                add.extend(puzzle.get(from).map(|digit| Mark { cell: to, digit }));
            }
            let kind = if add.len() == 2 { SlipKind::Swapped } else { SlipKind::Moved };
            slips.push(Slip { kind, remove, add });
        }
    }
    slips
}

pub(super) fn removal(clue: Mark) -> Slip {
    Slip { kind: SlipKind::Extra, remove: vec![clue], add: Vec::new() }
}
