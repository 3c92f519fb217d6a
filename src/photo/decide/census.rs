//! Whether a grid's cells hold what a Sudoku's would, and not a crossword's or a table's.

use crate::photo::classify::Glance;

/// A proper puzzle has 17 clues, of which a few may be missed.
const FEWEST_DIGITS: usize = 15;

/// How many cells hold each kind of thing.
pub(in crate::photo) struct Census {
    size: usize,
    blanks: usize,
    pub(super) digits: usize,
    /// Letters, longer numbers, scribbles, and digits too large for the grid.
    others: usize,
    /// Digits that lie another way than the rest.
    turned: usize,
}

impl Census {
    pub(in crate::photo) fn of(glances: &[Glance], size: usize) -> Self {
        let mut census = Self { size, blanks: 0, digits: 0, others: 0, turned: 0 };
        for glance in glances {
            *match super::likeliest(&glance.values()) {
                _ if glance.other() >= 0.5 => &mut census.others,
                _ if glance.strangeness() >= 0.5 => &mut census.turned,
                0 => &mut census.blanks,
                digit if digit <= size => &mut census.digits,
                _ => &mut census.others,
            } += 1;
        }
        census
    }

    /// For a 9×9 grid, which may be full.
    pub(super) fn is_readable(&self) -> bool {
        self.digits >= FEWEST_DIGITS
            && self.others <= 1 + self.digits / 8
            && self.others + self.turned <= 1 + self.digits / 4
    }

    /// For another size: digits with gaps between, as no chessboard or full table has.
    pub(in crate::photo) fn is_puzzle(&self) -> bool {
        let (cells, strange) = (self.size.pow(2), self.others + self.turned);
        // Past 9 there are longer numbers too, and the largest may have only letters.
        let (symbols, most_strange) = match self.size {
            ..=9 => (self.digits, self.digits / 5),
            10..16 => (self.digits, 2 * self.digits),
            16.. => (self.digits + strange, strange),
        };
        8 * symbols >= cells && 4 * self.blanks >= cells && strange <= most_strange
    }
}
