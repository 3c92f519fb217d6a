//! The candidates of a puzzle in progress, kept in the two forms that the techniques read.

use super::choice::{Choice, Options};
use super::finding::Finding;
use super::sets::Marks;
use crate::sudoku::{Cell, Cells, Digit, Digits, Grid, House, Mark};

#[derive(Clone)]
pub(super) struct Position {
    /// The empty cells.
    pub(super) open: Cells,
    /// The candidates, as a bitboard for each digit.
    pub(super) marks: Marks,
    /// The same candidates, by cell and by house.
    pub(super) options: Options,
}

impl Position {
    /// Each empty cell of `grid` gets every digit that its houses allow.
    pub(super) fn new(grid: &Grid) -> Self {
        let mut position = Self { open: Cells::ALL, marks: Marks::NONE, options: Options::NONE };
        let mut barred = Marks::NONE;
        for Mark { cell, digit } in grid.filled() {
            position.open = position.open - Cells::of(cell);
            barred[digit] |= Cells::seen_by(cell);
        }
        for digit in Digit::all() {
            position.marks[digit] = position.open - barred[digit];
            for cell in position.marks[digit] {
                position.options.toggle(Mark { cell, digit });
            }
        }
        position
    }

    /// The candidates of `cell`.
    #[inline(always)]
    pub(super) fn digits(&self, cell: Cell) -> Digits {
        Digits::from_bits(self.options[Choice::of_digit(cell)])
    }

    /// Where in `house` the digit can go, as a bit for each slot.
    #[inline(always)]
    pub(super) fn slots(&self, digit: Digit, house: House) -> u16 {
        self.options[Choice::of_place(digit, house)]
    }

    /// Where in `house` the digit can go.
    #[inline(always)]
    pub(super) fn places(&self, digit: Digit, house: House) -> Cells {
        self.marks[digit] & Cells::in_house(house)
    }

    /// The cells with exactly one candidate, and those with exactly two.
    pub(super) fn lone_and_paired(&self) -> (Cells, Cells) {
        let (mut one, mut two, mut three) = (Cells::NONE, Cells::NONE, Cells::NONE);
        for digit in Digit::all() {
            three |= two & self.marks[digit];
            two |= one & self.marks[digit];
            one |= self.marks[digit];
        }
        (one - two, two - three)
    }

    /// The cells with exactly two candidates.
    pub(super) fn bivalue(&self) -> Cells {
        self.lone_and_paired().1
    }

    /// Takes `digit` from those of `cells` that have it.
    pub(super) fn remove(&mut self, digit: Digit, cells: Cells) {
        for cell in self.marks[digit] & cells {
            self.options.toggle(Mark { cell, digit });
        }
        self.marks[digit] = self.marks[digit] - cells;
    }

    pub(super) fn carry_out(&mut self, finding: &Finding) {
        let Some(Mark { cell, digit }) = finding.placement else {
            return Digit::all().for_each(|digit| self.remove(digit, finding.removed[digit]));
        };
        self.remove(digit, Cells::seen_by(cell));
        for digit in self.digits(cell).iter() {
            self.remove(digit, Cells::of(cell));
        }
        self.open = self.open - Cells::of(cell);
    }
}
