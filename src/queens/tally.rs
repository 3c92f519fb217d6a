//! Questions about all of a board's layouts, in units of work that can be paused and shared out.

use super::candidates::Candidates;
use super::frontier::{self, Decoder};
use super::images::{IMAGES, Images, MIRRORED, original};
use super::index::{prefix_number, prefix_rows};
use super::parts::Parts;
use super::quadrants::Quadrants;
use super::{Board, LARGEST_COUNTED, LARGEST_INDEXED, LARGEST_LISTED, check_size};
use crate::kernel::unroll;
use crate::{Cause, Error, Purpose};

/// A smaller board is counted in about the time that it takes to wake the pool.
#[cfg(feature = "threads")]
const SMALLEST_SHARED: usize = 12;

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
        let (length, fixed_rows) = match question {
            Question::Total => (1, 0),
            Question::Squares => (n * n, 0),
            Question::Prefixes => (n.pow(prefix_rows(n) as u32), prefix_rows(n)),
        };
        let bins = Bins { n, question, distinct: board.is_distinct(), eighths: vec![0; length] };
        let engine = if board.is_empty() {
            let needs_layouts = question != Question::Total || bins.distinct;
            Engine::Quadrants(Box::new(Quadrants::new(n, needs_layouts, share, shares)))
        } else {
            Engine::Frontier(Parts::share(Candidates::new(board), fixed_rows, share, shares))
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
        let Bins { n, question, distinct, ref eighths } = self.bins;
        let images_are_due = matches!(self.engine, Engine::Quadrants(_)) && !distinct;
        let with_images = |bin: usize| match question {
            Question::Prefixes if images_are_due => eighths[bin] + eighths[eighths.len() - 1 - bin],
            Question::Squares if images_are_due => {
                let squares = (0..IMAGES).map(|image| original(n, image, bin / n, bin % n));
                squares.map(|square| eighths[square.row * n + square.column]).sum()
            }
            _ => eighths[bin],
        };
        (0..eighths.len()).map(|bin| with_images(bin) as f64 / IMAGES as f64).collect()
    }
}

impl Engine {
    fn units_left(&self) -> usize {
        match self {
            Self::Quadrants(quadrants) => quadrants.units_left(),
            Self::Frontier(parts) => parts.branches_left(),
        }
    }
}

/// The counts so far, in eighths of a layout.
struct Bins {
    n: usize,
    question: Question,
    distinct: bool,
    eighths: Vec<u64>,
}

impl Bins {
    const WHOLE: u64 = IMAGES as u64;

    fn add_part(&mut self, part: &Candidates) {
        let bin = match self.question {
            Question::Total => 0,
            Question::Prefixes => prefix_number(self.n, |row| part.queen(row)),
            Question::Squares => {
                let (mut decoder, mut completions) = (Decoder::new(part), Vec::new());
                frontier::complete(part, Some(&mut completions));
                for completion in completions {
                    let layout = decoder.layout(completion);
                    self.add_squares(Self::WHOLE, |row| layout[row].into());
                }
                return;
            }
        };
        self.eighths[bin] += Self::WHOLE * frontier::complete(part, None);
    }

    /// Adds what the latest step of `quadrants` found.
    fn add_pairs(&mut self, quadrants: &Quadrants) {
        match (self.question, self.distinct) {
            (Question::Total, false) => self.eighths[0] += Self::WHOLE * quadrants.weight(),
            // Eight layouts with no symmetry make one family.
            (Question::Total, true) if !quadrants.may_be_symmetric() => {
                self.eighths[0] += quadrants.weight();
            }
            (_, false) => quadrants.visit(&mut |layout, weight| self.add_images(layout, weight)),
            (_, true) => quadrants.visit(&mut |layout, weight| self.add_least(layout, weight)),
        }
    }

    /// A layout stands for `weight` of its family, so each of its eight images gets as many
    /// eighths. Those that follow from the sums are left to [`Tally::counts`].
    fn add_images(&mut self, layout: &[u8], weight: u64) {
        if self.question == Question::Squares {
            return self.add_squares(weight, |row| layout[row].into());
        }
        let images = Images::of(layout);
        let mut prefixes = [0; MIRRORED];
        for row in 0..prefix_rows(self.n) {
            prefixes =
                unroll!(image in 0..4 => prefixes[image] * self.n + images.column(image, row));
        }
        unroll!(image in 0..4 => self.eighths[prefixes[image]] += weight);
    }

    /// The more symmetries a layout has, the smaller its family, and the more of it `weight` is.
    fn add_least(&mut self, layout: &[u8], weight: u64) {
        let images = Images::of(layout);
        let least = images.least();
        let eighths = weight * u64::from(least.count_ones());
        let column = |row| images.column(least.trailing_zeros() as usize, row);
        match self.question {
            Question::Total => self.eighths[0] += eighths,
            Question::Prefixes => self.eighths[prefix_number(self.n, column)] += eighths,
            Question::Squares => self.add_squares(eighths, column),
        }
    }

    fn add_squares(&mut self, eighths: u64, column: impl Fn(usize) -> usize) {
        for row in 0..self.n {
            self.eighths[row * self.n + column(row)] += eighths;
        }
    }
}
