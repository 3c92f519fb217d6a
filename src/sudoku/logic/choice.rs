//! The 324 choices that a solution makes: which digit a cell holds, and where in a house a digit
//! goes.
//!
//! Each has nine options, of which exactly one is true, and each candidate is an option of four
//! choices. Seen so, naked subsets, hidden subsets and fish are one pattern, and a chain need not
//! care whether a link lies in a cell or in a house.

use std::ops::{Index, IndexMut};

use crate::sudoku::{Cell, Digit, House, Mark};

/// A digit's 27 houses start at a multiple of this, so that a shift tells the digit.
const STRIDE: usize = 32;
const FIRST_CELL: usize = 9 * STRIDE;

/// A cell, or a digit in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice(u16);

impl Choice {
    #[inline(always)]
    pub(super) fn of_digit(cell: Cell) -> Self {
        Self((FIRST_CELL + cell.index()) as u16)
    }

    #[inline(always)]
    pub(super) fn of_place(digit: Digit, house: House) -> Self {
        Self((digit.index() * STRIDE + house.index()) as u16)
    }

    /// The cells, then each digit's houses.
    #[inline(always)]
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..324usize).map(|index| match index.checked_sub(81) {
            None => Self((FIRST_CELL + index) as u16),
            Some(place) => Self((place / 27 * STRIDE + place % 27) as u16),
        })
    }

    /// The choices of `mark`'s cell, box, row and column, and its bit among the options of each.
    #[inline(always)]
    pub(super) fn with(Mark { cell, digit }: Mark) -> [(Self, u16); 4] {
        let [row, column, boxed, slot] = COORDINATES[cell.index() % 128];
        let place = |house: u8| Self::of_place(digit, House::from_index(house.into()));
        [
            (Self::of_digit(cell), 1 << digit.index()),
            (place(18 + boxed), 1 << slot),
            (place(row), 1 << column),
            (place(9 + column), 1 << row),
        ]
    }

    /// Its house, unless it is a cell's choice.
    #[inline(always)]
    pub(super) fn house(self) -> Option<House> {
        let index = usize::from(self.0);
        (index < FIRST_CELL).then(|| House::from_index(index % STRIDE))
    }

    /// The candidate that bit `slot` of its options stands for.
    pub(super) fn option(self, slot: usize) -> Mark {
        let index = usize::from(self.0);
        let (cell, digit) = match self.house() {
            Some(house) => (cell_in(house, slot), index / STRIDE),
            None => (Cell::from_index(index - FIRST_CELL), slot),
        };
        Mark { cell, digit: Digit::from_index(digit) }
    }

    /// The candidate that the lowest bit of `options` stands for.
    #[inline(always)]
    pub(super) fn first_of(self, options: u16) -> Mark {
        self.option(options.trailing_zeros() as usize)
    }
}

/// Each cell's row, column, box, and place in that box. It is padded to a power of two, as
/// [`Options`] is, so that a mask does for a bounds check.
static COORDINATES: [[u8; 4]; 128] = {
    let mut coordinates = [[0; 4]; 128];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let (row, column) = (cell.row() as u8, cell.column() as u8);
        coordinates[index] = [row, column, cell.box_index() as u8, row % 3 * 3 + column % 3];
        index += 1;
    }
    coordinates
};

/// The cell in `slot` of `house`.
#[inline(always)]
pub(super) fn cell_in(house: House, slot: usize) -> Cell {
    house.cells()[slot]
}

/// For each choice, the options that remain. A choice that has been made has none.
#[derive(Clone)]
pub(super) struct Options([u16; 512]);

impl Options {
    pub(super) const NONE: Self = Self([0; 512]);

    /// Where `digit` can go in each row, or each column, where `first` is the first of them.
    pub(super) fn of_nine_houses(&self, digit: Digit, first: House) -> &[u16; 9] {
        let start = usize::from(Choice::of_place(digit, first).0);
        self.0[start..].first_chunk().unwrap_or(&[0; 9])
    }

    /// Adds a candidate that is not there, or removes one that is.
    pub(super) fn toggle(&mut self, mark: Mark) {
        let [cell, boxed, row, column] = Choice::with(mark);
        self[cell.0] ^= cell.1;
        self[boxed.0] ^= boxed.1;
        self[row.0] ^= row.1;
        self[column.0] ^= column.1;
    }
}

impl Index<Choice> for Options {
    type Output = u16;

    #[inline(always)]
    fn index(&self, choice: Choice) -> &u16 {
        &self.0[usize::from(choice.0) % 512]
    }
}

impl IndexMut<Choice> for Options {
    #[inline(always)]
    fn index_mut(&mut self, choice: Choice) -> &mut u16 {
        &mut self.0[usize::from(choice.0) % 512]
    }
}
