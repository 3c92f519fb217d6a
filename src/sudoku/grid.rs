use std::fmt;

use super::{Cell, Digit, Digits};
use crate::{Cause, Error};

/// Nine rows of nine cells, each empty or holding a digit. Its digits may clash.
///
/// It prints as 81 characters by rows, with `.` for an empty cell, and parses from the same.
///
/// ```
/// use ninequeens::sudoku::{Cell, Digit, Grid};
///
/// let mut grid = Grid::EMPTY;
/// grid.set(Cell::new(2).unwrap(), Digit::new(7));
/// assert!(grid.to_string().starts_with("..7......"));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([u8; 81]);

/// A digit in a cell: a clue, a candidate or a correction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mark {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Grid {
    /// The grid with no digits.
    pub const EMPTY: Self = Self([0; 81]);

    /// For values that the caller has checked: a digit, or 0 for an empty cell.
    #[inline(always)]
    pub(crate) fn from_values(values: [u8; 81]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self(values)
    }

    #[inline(always)]
    pub(crate) fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digit in `cell`.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Fills `cell`, or empties it.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// The same grid with `cell` filled, or emptied.
    #[must_use]
    pub fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self.set(cell, digit);
        self
    }

    /// The filled cells, in reading order.
    pub fn filled(&self) -> impl Iterator<Item = Mark> + Clone + '_ {
        Cell::all().filter_map(|cell| Some(Mark { cell, digit: self.get(cell)? }))
    }

    /// The digits that no other cell in the row, column or box of `cell` holds.
    pub fn allowed(&self, cell: Cell) -> Digits {
        let mut seen = Digits::NONE;
        for house in cell.houses() {
            let others = house.cells().into_iter().filter(|&other| other != cell);
            seen = seen | others.filter_map(|other| self.get(other)).collect();
        }
        !seen
    }
}

/// From nine rows of nine, with 0 for an empty cell. A number above 9 is [`Cause::NotADigit`].
///
/// ```
/// use ninequeens::sudoku::Grid;
///
/// let mut rows = [[0; 9]; 9];
/// rows[0][2] = 7;
/// let grid = Grid::try_from(rows)?;
/// assert!(grid.to_string().starts_with("..7......"));
/// assert_eq!(<[[u8; 9]; 9]>::from(grid), rows);
/// # Ok::<(), ninequeens::Error>(())
/// ```
impl TryFrom<[[u8; 9]; 9]> for Grid {
    type Error = Error;

    fn try_from(rows: [[u8; 9]; 9]) -> Result<Self, Error> {
        let values = std::array::from_fn(|index| rows[index / 9][index % 9]);
        match Cell::all().zip(values).find(|&(_, value)| value > 9) {
            Some((cell, value)) => Err(Error::new(Cause::NotADigit { cell, value })),
            None => Ok(Self(values)),
        }
    }
}

/// Nine rows of nine, with 0 for an empty cell.
impl From<Grid> for [[u8; 9]; 9] {
    fn from(grid: Grid) -> Self {
        std::array::from_fn(|row| std::array::from_fn(|column| grid.0[row * 9 + column]))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.map(|value| if value == 0 { b'.' } else { b'0' + value });
        f.write_str(str::from_utf8(&text).expect("digits and dots are ASCII"))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
