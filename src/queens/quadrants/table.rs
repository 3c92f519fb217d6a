//! Every way to place queens on given rows and columns of a quadrant.

use std::ops::Range;

use super::diagonals::Diagonals;
use crate::bits::ones;

/// How many seams can be read from any placement on.
pub(super) const SEAMS_AT_ONCE: usize = 16;

/// A list of placements for each set of columns and each set of rows.
pub(super) struct Table {
    n: usize,
    /// By columns, and then by rows: where the list starts among the placements.
    starts: Vec<u32>,
    /// Each placement's diagonals, in the top left quadrant.
    pub(super) diagonals: Vec<Diagonals>,
    /// Those of them that join the top quadrants, when it stands in the left one, and in the right.
    pub(super) seams_on_left: Vec<u16>,
    pub(super) seams_on_right: Vec<u16>,
    /// Four bits a row: the queen's column plus one, or 0. Empty, unless it was asked for.
    pub(super) queens: Vec<u64>,
}

impl Table {
    /// A table that has only its first list: the placement of no queens.
    pub(super) fn new(n: usize, with_queens: bool) -> Self {
        // A little above the 119,000 placements of 8 rows and the 7.5 million of 10. Growing
        // instead would double the memory, which wasm never gives back.
        let expected = (1 << (3 * (n / 2))) / 128;
        let mut starts = zeros(1, (1 << (2 * (n / 2))) + 1);
        starts.push(1);
        Self {
            n,
            starts,
            diagonals: zeros(1, expected),
            seams_on_left: zeros(1 + SEAMS_AT_ONCE, expected),
            seams_on_right: zeros(1, expected),
            queens: if with_queens { zeros(1, expected) } else { Vec::new() },
        }
    }

    pub(super) fn has_queens(&self) -> bool {
        !self.queens.is_empty()
    }

    /// Where to find the placements on exactly the rows and columns of a [`place`].
    #[inline(always)]
    pub(super) fn list(&self, place: usize) -> Range<usize> {
        self.starts[place] as usize..self.starts[place + 1] as usize
    }

    /// Works out some more lists, or returns `false` if it has them all.
    pub(super) fn advance(&mut self) -> bool {
        let size = self.n / 2;
        let next = self.starts.len() as u32 - 1;
        for place in next..(next + 256).min(1 << (2 * size)) {
            let (columns, rows) = (place >> size, place % (1 << size));
            if rows.count_ones() == columns.count_ones() {
                self.work_out(rows, columns);
            }
            self.starts.push(self.diagonals.len() as u32);
        }
        next < 1 << (2 * size)
    }

    /// Adds a queen in the first row to each smaller placement that leaves room for her.
    fn work_out(&mut self, rows: u32, columns: u32) {
        let (n, row) = (self.n, rows.trailing_zeros() as usize);
        for column in ones(columns) {
            let queen = Diagonals::through(n, row, column);
            for smaller in self.list(place(n, rows ^ 1 << row, columns ^ 1 << column)) {
                if self.diagonals[smaller].meets(queen) {
                    continue;
                }
                let diagonals = self.diagonals[smaller] | queen;
                self.seams_on_left[self.diagonals.len()] = diagonals.seam(n, n.div_ceil(2));
                self.seams_on_left.push(0);
                self.seams_on_right.push(diagonals.seam(n, 0));
                self.diagonals.push(diagonals);
                if let Some(&queens) = self.queens.get(smaller) {
                    self.queens.push(queens | (column as u64 + 1) << (4 * row));
                }
            }
        }
    }
}

/// The lists that a unit reads share their columns, and so lie together.
#[inline(always)]
pub(super) fn place(n: usize, rows: u32, columns: u32) -> usize {
    (columns << (n / 2) | rows) as usize
}

fn zeros<T: Clone + Default>(count: usize, capacity: usize) -> Vec<T> {
    let mut zeros = Vec::with_capacity(capacity);
    zeros.resize(count, T::default());
    zeros
}
