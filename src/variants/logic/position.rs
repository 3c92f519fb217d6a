//! The digits and the candidates of a grid that is being solved.

use super::Candidate;
use super::rulebook::Rulebook;
use crate::variants::solver::mask::{self, Mask};

pub(super) struct Position {
    pub(super) is_filled: Vec<bool>,
    /// A filled cell has just its digit.
    pub(super) candidates: Vec<Mask>,
}

impl Position {
    pub(super) fn new(book: &Rulebook, digits: &[u8]) -> Self {
        let mut position =
            Self { is_filled: vec![false; digits.len()], candidates: book.allowed.clone() };
        for (cell, &digit) in digits.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            position.place(book, Candidate { cell, digit });
        }
        position
    }

    pub(super) fn place(&mut self, book: &Rulebook, Candidate { cell, digit }: Candidate) {
        let digit = mask::of_digit(digit);
        book.peers.of(cell).for_each(|peer| self.candidates[peer] &= !digit);
        (self.is_filled[cell], self.candidates[cell]) = (true, digit);
    }

    /// The candidates of an empty cell. A filled one has none.
    pub(super) fn open(&self, cell: usize) -> Mask {
        if self.is_filled[cell] { 0 } else { self.candidates[cell] }
    }

    pub(super) fn empty_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.is_filled.len()).filter(|&cell| !self.is_filled[cell])
    }

    /// Those of the cells that are empty, and may hold one of the digits.
    pub(super) fn places(&self, cells: &[usize], digits: Mask) -> Vec<usize> {
        cells.iter().copied().filter(|&cell| self.open(cell) & digits != 0).collect()
    }

    /// Those of the digits that each empty cell has, where it has any.
    pub(super) fn among(
        &self,
        cells: impl IntoIterator<Item = usize>,
        digits: Mask,
    ) -> Vec<(usize, Mask)> {
        let own = cells.into_iter().map(|cell| (cell, self.open(cell) & digits));
        own.filter(|&(_, digits)| digits != 0).collect()
    }
}

/// The digits that are in any of some cells, and in more than one.
pub(super) fn once_and_twice(cells: impl Iterator<Item = Mask>) -> (Mask, Mask) {
    cells.fold((0, 0), |(once, twice), cell| (once | cell, twice | once & cell))
}
