//! The squares that may still take a queen, and what follows from them.

use super::crowding::Crowding;
use super::images::{IMAGES, WIDEST, original};
use super::{Board, Square};
use crate::bits::{lowest, ones};

/// A board part of the way to a layout: for each row, the columns that are still possible.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidates {
    n: usize,
    rows: [u32; WIDEST],
    /// The rows whose queen is not placed yet.
    open: u32,
    distinct: bool,
    has_blocks: bool,
}

impl Candidates {
    pub(super) fn new(board: &Board) -> Self {
        let n = board.n();
        let mut rows = [lowest(n); WIDEST];
        for square in board.pinned() {
            rows[square.row] &= 1 << square.column;
        }
        for square in board.blocked() {
            rows[square.row] &= !(1 << square.column);
        }
        Self {
            n,
            rows,
            open: lowest(n),
            distinct: board.is_distinct(),
            has_blocks: !board.blocked().is_empty(),
        }
    }

    pub(super) fn n(&self) -> usize {
        self.n
    }

    pub(super) fn open_rows(&self) -> u32 {
        self.open
    }

    pub(super) fn columns(&self, row: usize) -> u32 {
        self.rows[row]
    }

    /// The column of the queen in a row that is not open.
    pub(super) fn queen(&self, row: usize) -> usize {
        self.rows[row].trailing_zeros() as usize
    }

    /// The same board, with `row` kept to `columns`.
    pub(super) fn keeping(mut self, row: usize, columns: u32) -> Self {
        self.rows[row] &= columns;
        self
    }

    /// The same board, with a queen in each open row, in its column of a layout.
    pub(super) fn completed(mut self, columns: &[u8; WIDEST]) -> Self {
        ones(self.open).for_each(|row| self.rows[row] = 1 << columns[row]);
        Self { open: 0, ..self }
    }

    /// Places every queen that is forced. Returns `false` if that shows that no layout is left.
    pub(super) fn narrow(&mut self) -> bool {
        // The last distinct layouts have a queen near the middle of every side. Where those stand
        // decides what the top rows may hold, so each is tried ahead of her turn.
        if self.distinct {
            for row in ones(self.open & 7 << (self.n / 2) >> 1) {
                for side in [1, 1 << (self.n - 1)] {
                    if !self.keeping(row, side).propagate() {
                        self.rows[row] &= !side;
                    }
                }
            }
        }
        self.propagate()
    }

    /// Whether counting shows that a narrowed board has no layout. Without blocks it seldom does.
    pub(super) fn is_crowded(&self) -> bool {
        let squares = ones(self.open)
            .flat_map(|row| ones(self.rows[row]).map(move |column| Square::new(row, column)));
        let queens = self.open.count_ones() as usize;
        self.has_blocks && Crowding::new(self.n, queens, squares.collect()).any(|crowded| crowded)
    }

    fn propagate(&mut self) -> bool {
        loop {
            let (mut once, mut twice) = (0, 0);
            for &columns in &self.rows[..self.n] {
                if columns == 0 {
                    return false;
                }
                twice |= once & columns;
                once |= columns;
            }
            if once != lowest(self.n) {
                return false;
            }
            let changed = self.place_forced(once & !twice) || self.distinct && self.keep_least();
            if !changed {
                return true;
            }
        }
    }

    /// Places the queens that have one square left in their row, or in one of the `lone` columns.
    fn place_forced(&mut self, lone: u32) -> bool {
        let open = self.open;
        for row in ones(open) {
            let columns = self.rows[row];
            let forced = if columns & lone != 0 { columns & lone } else { columns };
            if forced.is_power_of_two() || forced & lone != 0 {
                // Of two lone columns in one row, the other is left empty, which ends the search.
                self.place(row, forced & forced.wrapping_neg());
            }
        }
        self.open != open
    }

    fn place(&mut self, row: usize, queen: u32) {
        self.rows[row] = queen;
        self.open ^= 1 << row;
        for other in ones(self.open) {
            let distance = row.abs_diff(other);
            self.rows[other] &= !(queen | queen << distance | queen >> distance);
        }
    }

    /// Strikes out squares that would make an image of the layout come before it. Those that it
    /// can't judge yet stay, so a finished layout must still be checked.
    fn keep_least(&mut self) -> bool {
        let mut changed = false;
        for image in 1..IMAGES {
            for row in 0..(self.open.trailing_zeros() as usize).min(self.n) {
                let queen = self.queen(row);
                let mut may_come_later = false;
                for column in 0..self.n {
                    let Square { row, column: at } = original(self.n, image, row, column);
                    let candidate = self.rows[row] & 1 << at;
                    if column < queen {
                        self.rows[row] ^= candidate;
                        changed |= candidate != 0;
                    }
                    may_come_later |= column > queen && candidate != 0;
                }
                if may_come_later {
                    break;
                }
            }
        }
        changed
    }
}
