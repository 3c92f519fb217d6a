//! A grid's solutions, one after another.

use std::collections::VecDeque;
use std::fmt;
use std::iter::FusedIterator;

use super::Grid;
use super::solver::{Candidates, PausedSearch, paused_search};

/// Every solution once, each found when it is asked for, in little memory however many there are.
///
/// Their order is not specified, and differs between processors. The slow
/// [textbook search](super::textbook::solutions) gives them in ascending order.
///
/// ```
/// use ninequeens::sudoku::{Grid, solutions};
///
/// let mut all = solutions(&Grid::EMPTY);
/// assert_ne!(all.next(), all.next());
/// ```
pub fn solutions(puzzle: &Grid) -> Solutions {
    Solutions { search: paused_search(Candidates::of(puzzle)), found: VecDeque::new() }
}

/// The solutions in ascending order. If there are more than `limit`, which ones is not specified.
///
/// ```
/// use ninequeens::sudoku::{Grid, solutions_up_to};
///
/// assert_eq!(solutions_up_to(&Grid::EMPTY, 3).len(), 3);
/// ```
pub fn solutions_up_to(puzzle: &Grid, limit: usize) -> Vec<Grid> {
    let mut some: Vec<Grid> = solutions(puzzle).take(limit).collect();
    some.sort_unstable();
    some
}

/// The iterator behind [`solutions`].
pub struct Solutions {
    search: Box<dyn PausedSearch>,
    /// Several lanes of the engine may each find one in the same round.
    found: VecDeque<Grid>,
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        if self.found.is_empty() {
            self.search.resume(&mut self.found);
        }
        self.found.pop_front()
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
