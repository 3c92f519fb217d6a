use std::fmt;

use super::Cell;
use crate::message::{Message, Value};

/// A row, a column or a box: nine cells that must hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    /// The inverse of [`House::index`], for a number that our own arithmetic keeps below 27.
    #[inline(always)]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    pub(crate) const fn row(row: usize) -> Self {
        Self(row as u8)
    }

    pub(crate) const fn column(column: usize) -> Self {
        Self(9 + column as u8)
    }

    pub(crate) const fn boxed(box_index: usize) -> Self {
        Self(18 + box_index as u8)
    }

    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// Its place in [`House::all`]: rows are 0 to 8, columns 9 to 17 and boxes 18 to 26.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its cells, in reading order.
    #[inline]
    pub fn cells(self) -> [Cell; 9] {
        CELLS[self.index()]
    }

    /// Its number among the houses of its kind, from 1.
    pub(crate) fn number(self) -> usize {
        self.index() % 9 + 1
    }

    fn name(self) -> Message {
        let key = ["place-row", "place-column", "place-box"][self.index() / 9];
        Message::new(key).with("number", self.number())
    }
}

impl From<House> for Value {
    fn from(house: House) -> Self {
        house.name().into()
    }
}

static CELLS: [[Cell; 9]; 27] = {
    let mut cells = [[Cell::from_index(0); 9]; 27];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [row, column, boxed] = cell.houses();
        cells[row.index()][cell.column()] = cell;
        cells[column.index()][cell.row()] = cell;
        cells[boxed.index()][cell.row() % 3 * 3 + cell.column() % 3] = cell;
        index += 1;
    }
    cells
};

/// As people say it: `row 5` or `box 9`, counting from 1.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}
