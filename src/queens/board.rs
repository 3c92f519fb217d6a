//! A board, with the rules that its layouts must follow.

use super::Square;
use crate::{Cause, Error};

/// A board of some size, and which of its layouts are wanted.
///
/// Each question has its own limit on the size, and refuses a board that is past it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Board {
    n: usize,
    pinned: Vec<Square>,
    blocked: Vec<Square>,
    distinct: bool,
}

impl Board {
    /// An empty `n`×`n` board.
    ///
    /// # Errors
    /// If `n` is 0.
    pub fn new(n: usize) -> Result<Self, Error> {
        Self::with_squares(n, &[], &[])
    }

    /// A board whose layouts have a queen on every `pinned` square, and on no `blocked` one.
    ///
    /// A square listed twice counts once. Pins that attack each other, or a pin on a blocked
    /// square, are no error: they leave no layout, and [`Board::inspect`] says why.
    ///
    /// # Errors
    /// If `n` is 0, or a square is off the board.
    pub fn with_squares(n: usize, pinned: &[Square], blocked: &[Square]) -> Result<Self, Error> {
        let last = n.checked_sub(1).ok_or(Error::new(Cause::ZeroSize))?;
        let is_off = |square: &&Square| square.row.max(square.column) > last;
        if let Some(&square) = pinned.iter().find(is_off) {
            return Err(Error::new(Cause::PinnedOffBoard { square, last }));
        }
        if let Some(&square) = blocked.iter().find(is_off) {
            return Err(Error::new(Cause::BlockedOffBoard { square, last }));
        }
        Ok(Self { n, pinned: tidy(pinned), blocked: tidy(blocked), distinct: false })
    }

    /// Keeps one layout of each family under rotation and reflection: the lexicographically least.
    ///
    /// ```
    /// # use ninequeens::queens::Board;
    /// assert_eq!(Board::new(8)?.distinct()?.count()?, 12);
    /// # Ok::<(), ninequeens::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a square is pinned or blocked.
    pub fn distinct(self) -> Result<Self, Error> {
        if !self.is_empty() {
            return Err(Error::new(Cause::DistinctWithSquares));
        }
        Ok(Self { distinct: true, ..self })
    }

    /// The number of rows, of columns and of queens.
    pub fn n(&self) -> usize {
        self.n
    }

    /// The pinned squares, in reading order.
    pub fn pinned(&self) -> &[Square] {
        &self.pinned
    }

    /// The blocked squares, in reading order.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// Whether only one layout of each family is wanted.
    pub fn is_distinct(&self) -> bool {
        self.distinct
    }

    /// Whether `layout` has a queen on every pinned square, and on no blocked one.
    #[cfg(any(feature = "wasm", test))]
    pub(crate) fn allows(&self, layout: &[usize]) -> bool {
        let has_queen = |square: &Square| layout.get(square.row) == Some(&square.column);
        self.pinned.iter().all(has_queen) && !self.blocked.iter().any(has_queen)
    }

    /// Whether no square is pinned or blocked.
    pub(super) fn is_empty(&self) -> bool {
        self.pinned.is_empty() && self.blocked.is_empty()
    }
}

/// `squares` in reading order, each once.
fn tidy(squares: &[Square]) -> Vec<Square> {
    let mut squares = squares.to_vec();
    squares.sort_unstable();
    squares.dedup();
    squares
}

#[cfg(test)]
mod tests {
    use super::{Board, Square};
    use crate::queens::{Order, textbook};

    #[test]
    fn it_allows_the_layouts_that_it_lists() {
        let board = Board::with_squares(8, &[Square::new(0, 3)], &[Square::new(1, 6)]).unwrap();
        let allowed = textbook::layouts(8).filter(|layout| board.allows(layout));
        assert!(allowed.eq(board.layouts(Order::Ascending).unwrap()));
    }
}
