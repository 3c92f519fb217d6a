//! The lines along which a queen attacks.

use super::Square;
use crate::bits::ones;

/// How many rows, columns and diagonals an `n`×`n` board has, rounded up.
pub(super) fn line_count(n: usize) -> usize {
    6 * n
}

/// The numbers of the row, the column and the two diagonals through `square`.
#[inline(always)]
pub(super) fn lines_through(n: usize, Square { row, column }: Square) -> [usize; 4] {
    [row, n + column, 3 * n + column - row, 4 * n + column + row]
}

/// A set of lines, at one bit each, so that those of a huge board stay in the cache.
#[derive(Clone)]
pub(super) struct LineSet(Vec<u32>);

impl LineSet {
    pub(super) fn new(n: usize) -> Self {
        Self(vec![0; line_count(n).div_ceil(32)])
    }

    /// One that has room for rows alone.
    pub(super) fn of_rows(n: usize) -> Self {
        Self(vec![0; n.div_ceil(32)])
    }

    #[inline(always)]
    pub(super) fn contains(&self, line: usize) -> bool {
        self.0[line / 32] >> (line % 32) & 1 != 0
    }

    #[inline(always)]
    pub(super) fn toggle(&mut self, line: usize) {
        self.0[line / 32] ^= 1 << (line % 32);
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, line: usize) {
        self.0[line / 32] |= 1 << (line % 32);
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(0);
    }

    pub(super) fn include(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, more)| *word |= more);
    }

    pub(super) fn first_outside(&self, other: &Self) -> Option<usize> {
        let mut words = self.0.iter().zip(&other.0).enumerate();
        words.find_map(|(index, (word, other))| Some(32 * index + ones(word & !other).next()?))
    }
}
