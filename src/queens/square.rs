use std::fmt;

use crate::message::{Message, Value};

/// A square of the board. Both numbers count from 0, at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl Square {
    /// The square in `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Where it goes when a board of `n` is turned a quarter of the way round, clockwise.
    pub(crate) const fn turned(self, n: usize) -> Self {
        Self::new(self.column, n - 1 - self.row)
    }

    /// Where it goes when a board of `n` is mirrored from left to right.
    pub(crate) const fn flipped(self, n: usize) -> Self {
        Self::new(self.row, n - 1 - self.column)
    }

    fn name(self) -> Message {
        Message::new("place-square").with("row", self.row).with("column", self.column)
    }
}

impl From<Square> for Value {
    fn from(square: Square) -> Self {
        square.name().into()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}
