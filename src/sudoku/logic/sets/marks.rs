use std::ops::{Index, IndexMut};

use crate::sudoku::{Cells, Digit, Digits, Mark};

/// A set of candidates: for each digit, some cells.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Marks([Cells; 9]);

impl Marks {
    pub(crate) const NONE: Self = Self([Cells::NONE; 9]);

    /// Each of `digits` in each of `cells`.
    pub(crate) fn of(digits: impl Into<Digits>, cells: Cells) -> Self {
        let mut marks = Self::NONE;
        for digit in digits.into().iter() {
            marks[digit] = cells;
        }
        marks
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, mark: Mark) {
        self[mark.digit] |= Cells::of(mark.cell);
    }

    #[inline(always)]
    pub(crate) fn contains(&self, mark: Mark) -> bool {
        self[mark.digit].contains(mark.cell)
    }

    /// Those that are in `other` too.
    pub(crate) fn among(mut self, other: &Self) -> Self {
        for (cells, other) in self.0.iter_mut().zip(&other.0) {
            *cells = *cells & *other;
        }
        self
    }

    /// The digits that it has in any of `cells`.
    pub(crate) fn digits_in(&self, cells: Cells) -> Digits {
        Digit::all().filter(|&digit| self[digit].meets(cells)).collect()
    }

    /// The cells in which it has any of `digits`.
    pub(crate) fn cells_with(&self, digits: Digits) -> Cells {
        let mut cells = Cells::NONE;
        for digit in digits.iter() {
            cells |= self[digit];
        }
        cells
    }

    pub(crate) fn cells(&self) -> Cells {
        self.cells_with(Digits::ALL)
    }

    /// By cell, and then by digit.
    pub(crate) fn list(&self) -> Vec<Mark> {
        let marks_in =
            |cell| self.digits_in(Cells::of(cell)).iter().map(move |digit| Mark { cell, digit });
        self.cells().into_iter().flat_map(marks_in).collect()
    }
}

impl From<Mark> for Marks {
    fn from(mark: Mark) -> Self {
        Self::of(mark.digit, Cells::of(mark.cell))
    }
}

impl Index<Digit> for Marks {
    type Output = Cells;

    #[inline(always)]
    fn index(&self, digit: Digit) -> &Cells {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for Marks {
    #[inline(always)]
    fn index_mut(&mut self, digit: Digit) -> &mut Cells {
        &mut self.0[digit.index()]
    }
}
