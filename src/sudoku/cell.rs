use std::fmt;

use super::House;
use crate::message::{Message, Value};

/// One of the 81 cells, numbered by rows from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell with this number, if it is below 81.
    pub fn new(index: usize) -> Option<Self> {
        (index < 81).then_some(Self(index as u8))
    }

    /// For a number that our own arithmetic keeps below 81.
    #[inline(always)]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// Every cell, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The cell's number, from 0 to 80.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its row, from 0 at the top.
    #[inline(always)]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// Its column, from 0 at the left.
    #[inline(always)]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// Its box, from 0 in reading order.
    #[inline(always)]
    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Its row, column and box, in that order.
    #[inline]
    pub const fn houses(self) -> [House; 3] {
        [House::row(self.row()), House::column(self.column()), House::boxed(self.box_index())]
    }

    /// The 20 other cells in its row, column and box, in reading order.
    pub fn peers(self) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |&other| self.sees(other))
    }

    /// Whether `other` is one of its peers.
    pub(crate) const fn sees(self, other: Self) -> bool {
        let in_line = self.row() == other.row() || self.column() == other.column();
        self.0 != other.0 && (in_line || self.box_index() == other.box_index())
    }

    /// "r5c8", for a sentence that names many cells.
    pub(crate) fn short_name(self) -> Message {
        self.named_by("place-short-cell")
    }

    fn name(self) -> Message {
        self.named_by("place-cell")
    }

    fn named_by(self, key: &'static str) -> Message {
        Message::new(key).with("row", self.row() + 1).with("column", self.column() + 1)
    }
}

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        cell.name().into()
    }
}

/// As people say it: `row 5, column 8`, counting from 1.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}
