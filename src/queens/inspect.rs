//! What the pinned queens attack.

use super::lines::{line_count, lines_through};
use super::{Board, LARGEST_CONSTRAINED, Square, check_size};
use crate::{Error, Purpose};

/// What can be seen on a board at a glance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Inspection {
    /// For each square, by rows, whether a queen pinned on another square attacks it.
    pub attacked: Vec<bool>,
    /// The pinned queens that attack each other with none between them, in reading order.
    pub conflicts: Vec<[Square; 2]>,
    /// The squares that are both pinned and blocked.
    pub pinned_and_blocked: Vec<Square>,
}

impl Board {
    /// What the pinned queens attack, and what is plainly wrong with them.
    ///
    /// ```
    /// # use ninequeens::queens::{Board, Square};
    /// let pins = [Square::new(0, 0), Square::new(2, 2)];
    /// assert_eq!(Board::with_squares(8, &pins, &[])?.inspect()?.conflicts, [pins]);
    /// # Ok::<(), ninequeens::Error>(())
    /// ```
    ///
    /// # Errors
    /// If n is above 1,000.
    pub fn inspect(&self) -> Result<Inspection, Error> {
        let n = self.n();
        check_size(n, LARGEST_CONSTRAINED, Purpose::Inspect)?;
        let mut latest_on_line = vec![None; line_count(n)];
        let mut conflicts = Vec::new();
        for &queen in self.pinned() {
            for line in lines_through(n, queen) {
                if let Some(earlier) = latest_on_line[line].replace(queen) {
                    conflicts.push([earlier, queen]);
                }
            }
        }

        let mut attacked = vec![false; n * n];
        for row in 0..n {
            for column in 0..n {
                let [a, b, c, d] = lines_through(n, Square::new(row, column));
                let is_taken = |line: usize| latest_on_line[line].is_some();
                attacked[row * n + column] = is_taken(a) | is_taken(b) | is_taken(c) | is_taken(d);
            }
        }
        for (queens, in_conflict) in [(self.pinned(), false), (conflicts.as_flattened(), true)] {
            for queen in queens {
                attacked[queen.row * n + queen.column] = in_conflict;
            }
        }

        let is_blocked = |queen: &Square| self.blocked().binary_search(queen).is_ok();
        let pinned_and_blocked = self.pinned().iter().copied().filter(is_blocked).collect();
        Ok(Inspection { attacked, conflicts, pinned_and_blocked })
    }
}
