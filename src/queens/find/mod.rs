//! Finding one layout, on boards far too large to list.

mod complete;
mod scatter;

use super::layout::make_least;
use super::{Board, LARGEST_CONSTRAINED, LARGEST_FOUND, check_size};
use crate::random::Random;
use crate::{Error, Purpose};
use complete::Completer;
use scatter::Scatter;

/// Below this, scattering often gets stuck, and would never learn that 2 and 3 have no layout.
const SMALLEST_SCATTERED: usize = 100;

impl Board {
    /// One of the board's layouts, always the same for a `seed`, or `None` if there is none.
    ///
    /// An empty board takes time in proportion to n. With pins or blocks the problem is
    /// NP-complete, and the time has no bound: use a [`Finder`] to be able to give up.
    ///
    /// ```
    /// # use ninequeens::queens::{Board, is_layout};
    /// let layout = Board::new(10_000)?.find(7)?.unwrap();
    /// assert!(is_layout(&layout));
    /// assert_eq!(Board::new(3)?.find(7)?, None);
    /// # Ok::<(), ninequeens::Error>(())
    /// ```
    ///
    /// # Errors
    /// If n is above 10,000,000, or above 1,000 with pins or blocks, or on a distinct board.
    pub fn find(&self, seed: u64) -> Result<Option<Vec<usize>>, Error> {
        let mut finder = Finder::new(self, seed)?;
        while finder.advance() {}
        Ok(finder.take_layout())
    }
}

/// [`Board::find`], advanced a few milliseconds at a time.
pub struct Finder {
    method: Method,
    distinct: bool,
    random: Random,
    outcome: Outcome,
}

enum Method {
    Scatter(Scatter),
    Complete(Completer),
}

enum Outcome {
    Searching,
    Found(Vec<usize>),
    Impossible,
}

impl Finder {
    /// The search before its first step.
    ///
    /// # Errors
    /// As for [`Board::find`].
    pub fn new(board: &Board, seed: u64) -> Result<Self, Error> {
        let n = board.n();
        if board.is_empty() && !board.is_distinct() {
            check_size(n, LARGEST_FOUND, Purpose::Find)?;
        } else {
            check_size(n, LARGEST_CONSTRAINED, Purpose::FindConstrained)?;
        }
        let mut random = Random::new(seed);
        let method = if board.is_empty() && n >= SMALLEST_SCATTERED {
            Method::Scatter(Scatter::new(n, &mut random))
        } else {
            Method::Complete(Completer::new(board))
        };
        Ok(Self { method, distinct: board.is_distinct(), random, outcome: Outcome::Searching })
    }

    /// Does one unit of work, and returns whether there is more to do.
    pub fn advance(&mut self) -> bool {
        if matches!(self.outcome, Outcome::Searching) {
            self.outcome = match &mut self.method {
                Method::Scatter(scatter) => scatter.advance(&mut self.random),
                Method::Complete(completer) => completer.advance(&mut self.random),
            };
            if let (Outcome::Found(layout), true) = (&mut self.outcome, self.distinct) {
                make_least(layout);
            }
        }
        matches!(self.outcome, Outcome::Searching)
    }

    /// The fraction of the work that is done. With pins or blocks nobody can know, and it is 0.
    pub fn progress(&self) -> f64 {
        match &self.method {
            Method::Scatter(scatter) => scatter.progress(),
            Method::Complete(_) => 0.0,
        }
    }

    /// Hands over the layout, if one has been found.
    pub fn take_layout(&mut self) -> Option<Vec<usize>> {
        match &mut self.outcome {
            Outcome::Found(layout) if !layout.is_empty() => Some(std::mem::take(layout)),
            _ => None,
        }
    }
}
