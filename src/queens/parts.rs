//! Cutting a search into parts that are small enough for the [`frontier`] to finish at once.

use super::candidates::Candidates;
use super::{frontier, tightest_first};
use crate::bits::{lowest, ones};
use crate::random::Random;

/// Which way a listing runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Lexicographic order, as the textbook search finds the layouts.
    Ascending,
    /// The reverse.
    Descending,
}

/// So many branches, in random order, make the work done a fair sample of the work left.
const BRANCHES_TO_SHARE: usize = 800;

/// With fewer open rows, the frontier finishes a branch about as soon as any look ahead could.
pub(super) const FEWEST_ROWS_TO_LOOK_AHEAD: usize = 15;

/// A depth-first search over the top rows. Each item is one step of it: a part, or none yet.
#[derive(Clone, Debug)]
pub(super) struct Parts {
    /// The branches still to search, the next one last.
    branches: Vec<Candidates>,
    order: Order,
    /// Every part has its queens placed in this many rows at the top.
    fixed_rows: usize,
}

impl Parts {
    /// The parts from `start` on. That is the top rows of a layout, or a whole one to leave out.
    pub(super) fn from(mut board: Candidates, start: &[usize], order: Order) -> Self {
        let mut branches = Vec::new();
        for (row, &column) in start.iter().enumerate() {
            let beyond = match order {
                Order::Ascending => !lowest(column + 1),
                Order::Descending => lowest(column),
            };
            branches.push(board.keeping(row, beyond));
            board = board.keeping(row, 1 << column);
        }
        if start.len() < board.n() {
            branches.push(board);
        }
        Self { branches, order, fixed_rows: 1 }
    }

    /// One share of all the parts, in no order.
    pub(super) fn share(board: Candidates, fixed_rows: usize, share: usize, shares: usize) -> Self {
        let mut parts = Self { branches: vec![board], order: Order::Ascending, fixed_rows };
        // This can't be paused, so it does not look ahead.
        for _ in 0..board.n() {
            if parts.branches.len() < BRANCHES_TO_SHARE {
                for branch in std::mem::take(&mut parts.branches) {
                    if let Some(part) = parts.split(branch, false) {
                        parts.branches.push(part);
                    }
                }
            }
        }
        // Neighbours cost alike, so unshuffled neither would the shares be even, nor progress
        // steady.
        Random::new(0).shuffle(&mut parts.branches);
        parts.branches = parts.branches.into_iter().skip(share).step_by(shares).collect();
        parts
    }

    pub(super) fn order(&self) -> Order {
        self.order
    }

    pub(super) fn branches_left(&self) -> usize {
        self.branches.len()
    }

    /// Gives `branch` back if it is a part. Otherwise puts in its place its few layouts, if those
    /// are soon found, or else a branch for each square of its first open row.
    fn split(&mut self, mut branch: Candidates, may_look_ahead: bool) -> Option<Candidates> {
        if !branch.narrow() {
            return None;
        }
        let open = branch.open_rows();
        let row = open.trailing_zeros() as usize;
        if row >= self.fixed_rows && open.count_ones() as usize <= frontier::MOST_ROWS {
            return Some(branch);
        }
        let siblings = self.branches.len();
        let looks_ahead = may_look_ahead && open.count_ones() as usize >= FEWEST_ROWS_TO_LOOK_AHEAD;
        if looks_ahead && let Some(mut layouts) = tightest_first::finish(&branch) {
            layouts.sort_unstable();
            self.branches.extend(layouts.iter().map(|columns| branch.completed(columns)));
        } else if !(looks_ahead && branch.is_crowded()) {
            let columns = ones(branch.columns(row));
            self.branches.extend(columns.map(|column| branch.keeping(row, 1 << column)));
        }
        if self.order == Order::Ascending {
            self.branches[siblings..].reverse();
        }
        None
    }
}

impl Iterator for Parts {
    type Item = Option<Candidates>;

    fn next(&mut self) -> Option<Self::Item> {
        let branch = self.branches.pop()?;
        Some(self.split(branch, true))
    }
}
