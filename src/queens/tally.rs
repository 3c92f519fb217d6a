//! Questions about all of a board's layouts, in units of work that can be paused and shared out.

use super::bins::Bins;
use super::candidates::Candidates;
use super::index::prefix_rows;
use super::parts::Parts;
use super::quadrants::Quadrants;
use super::{Board, LARGEST_COUNTED, LARGEST_INDEXED, LARGEST_LISTED, check_size};
use crate::{Cause, Error, Purpose};

/// A smaller board is counted in about the time that it takes to wake the pool.
#[cfg(feature = "threads")]
const SMALLEST_SHARED: usize = 12;

/// The frontier takes about this fraction of the layouts in the time that the quadrants take for
/// all.
const LEAST_FRACTION_TO_SIFT: f64 = 0.08;

/// The number of layouts of `n` queens. It takes seconds at 18, and minutes from 20.
///
/// # Errors
/// If `n` is 0 or above 21.
pub fn count(n: usize) -> Result<u64, Error> {
    Board::new(n)?.count()
}

impl Board {
    /// The number of the board's layouts.
    ///
    /// # Errors
    /// If n is above 21, or above 32 with pinned or blocked squares.
    pub fn count(&self) -> Result<u64, Error> {
        Ok(Tally::whole(self, Question::Total)?[0] as u64)
    }

    /// For each square, by rows, how many of the board's layouts have a queen on it.
    ///
    /// ```
    /// let heat = ninequeens::queens::Board::new(8)?.heat_map()?;
    /// assert_eq!(heat[..8], [4, 8, 16, 18, 18, 16, 8, 4]);
    /// # Ok::<(), ninequeens::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Board::count`].
    pub fn heat_map(&self) -> Result<Vec<u64>, Error> {
        Ok(Tally::whole(self, Question::Squares)?.iter().map(|&count| count as u64).collect())
    }
}

/// What a [`Tally`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question {
    /// One number: all the layouts.
    Total,
    /// For each square, by rows, the layouts that have a queen on it.
    Squares,
    /// What an [`Index`](super::Index) is made of.
    #[doc(hidden)]
    Prefixes,
}

/// One share of a count, advanced a few milliseconds at a time.
///
/// ```
/// # use ninequeens::queens::{Board, Question, Tally};
/// let board = Board::new(10)?;
/// let mut total = 0.0;
/// for share in 0..3 {
///     let mut tally = Tally::new(&board, Question::Total, share, 3)?;
///     while tally.advance() {}
///     total += tally.counts()[0];
/// }
/// assert_eq!(total, 724.0);
/// # Ok::<(), ninequeens::Error>(())
/// ```
pub struct Tally {
    engine: Engine,
    bins: Bins,
    units: usize,
    units_left: usize,
}

enum Engine {
    Quadrants(Box<Quadrants>),
    Frontier(Parts),
}

impl Tally {
    /// Share number `share`, from 0, out of `shares`.
    ///
    /// # Errors
    /// If there is no such share, or the board is past the limits of [`Board::count`].
    pub fn new(
        board: &Board,
        question: Question,
        share: usize,
        shares: usize,
    ) -> Result<Self, Error> {
        let n = board.n();
        if share >= shares {
            return Err(Error::new(Cause::NoSuchShare));
        } else if question == Question::Prefixes {
            check_size(n, LARGEST_INDEXED, Purpose::Index)?;
        } else if board.is_empty() {
            check_size(n, LARGEST_COUNTED, Purpose::Count)?;
        } else {
            check_size(n, LARGEST_LISTED, Purpose::CountConstrained)?;
        }
        let candidates = Candidates::new(board);
        let bins = Bins::new(board, question);
        let engine = if board.is_empty() || n <= LARGEST_COUNTED && is_nearly_empty(candidates) {
            Engine::Quadrants(Box::new(Quadrants::new(n, bins.needs_layouts(), share, shares)))
        } else {
            let fixed_rows = if question == Question::Prefixes { prefix_rows(n) } else { 0 };
            Engine::Frontier(Parts::share(candidates, fixed_rows, share, shares))
        };
        let units = engine.units_left();
        Ok(Self { engine, bins, units, units_left: units })
    }

    /// All the shares added up. The sums are exact, so the number of shares makes no difference.
    pub(super) fn whole(board: &Board, question: Question) -> Result<Vec<f64>, Error> {
        let counts_of = |share, shares| {
            let mut tally = Self::new(board, question, share, shares)?;
            while tally.advance() {}
            Ok(tally.counts())
        };
        #[cfg(feature = "threads")]
        if board.n() >= SMALLEST_SHARED {
            use rayon::prelude::*;
            let shares = rayon::current_num_threads();
            let add = |a: Vec<f64>, b: Vec<f64>| Ok(a.iter().zip(b).map(|(a, b)| a + b).collect());
            let counts = (0..shares).into_par_iter().map(|share| counts_of(share, shares));
            return counts.try_reduce_with(add).expect("a pool has a thread");
        }
        counts_of(0, 1)
    }

    /// Does one unit of work, or returns `false` if none is left.
    pub fn advance(&mut self) -> bool {
        self.units_left = self.units_left.min(self.engine.units_left());
        match &mut self.engine {
            Engine::Quadrants(quadrants) => {
                if !quadrants.advance() {
                    return false;
                }
                self.bins.add_pairs(quadrants);
            }
            Engine::Frontier(parts) => match parts.next() {
                Some(Some(part)) => self.bins.add_part(&part),
                Some(None) => {}
                None => return false,
            },
        }
        true
    }

    /// The fraction of the work that is done. It grows about evenly with time.
    pub fn progress(&self) -> f64 {
        1.0 - self.units_left as f64 / self.units.max(1) as f64
    }

    /// This share of the answer. Symmetry can split a layout between shares, in eighths, but
    /// the counts of all the shares add up exactly to whole numbers.
    pub fn counts(&self) -> Vec<f64> {
        self.bins.counts()
    }
}

/// Whether it is quicker to sift the layouts of the empty board than to search this one.
fn is_nearly_empty(mut board: Candidates) -> bool {
    let n = board.n();
    if !board.narrow() || board.is_crowded() {
        return false;
    }
    let fraction_left = |row| f64::from(board.columns(row).count_ones()) / n as f64;
    (0..n).map(fraction_left).product::<f64>() >= LEAST_FRACTION_TO_SIFT
}

impl Engine {
    fn units_left(&self) -> usize {
        match self {
            Self::Quadrants(quadrants) => quadrants.units_left(),
            Self::Frontier(parts) => parts.branches_left(),
        }
    }
}
