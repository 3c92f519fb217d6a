//! Layouts one after another, in order.

use super::candidates::Candidates;
use super::frontier::{self, Completion, Decoder};
use super::images::Images;
use super::layout::check_layout;
use super::parts::{FEWEST_ROWS_TO_LOOK_AHEAD, Order, Parts};
use super::{Board, LARGEST_LISTED, check_size};
use crate::{Cause, Error, Purpose};

/// Up to here, half of all the layouts take under 2 MB, and are kept to be mirrored.
const LARGEST_MIRRORED: usize = 14;
// Looking ahead would not cut the two sides into the same parts.
const _: () = assert!(LARGEST_MIRRORED < FEWEST_ROWS_TO_LOOK_AHEAD);

/// The layouts of `n` queens in lexicographic order, found as they are asked for.
///
/// # Errors
/// If `n` is 0 or above 32.
pub fn layouts(n: usize) -> Result<Layouts, Error> {
    Board::new(n)?.layouts(Order::Ascending)
}

impl Board {
    /// The board's layouts, found as they are asked for.
    ///
    /// ```
    /// # use ninequeens::queens::{Board, Order};
    /// let last = Board::new(6)?.layouts(Order::Descending)?.next();
    /// assert_eq!(last, Some(vec![4, 2, 0, 5, 3, 1]));
    /// # Ok::<(), ninequeens::Error>(())
    /// ```
    ///
    /// # Errors
    /// If n is above 32.
    pub fn layouts(&self, order: Order) -> Result<Layouts, Error> {
        let mut layouts = Layouts::from(self, &[], order)?;
        if self.is_empty() && !self.is_distinct() && self.n() <= LARGEST_MIRRORED {
            layouts.to_mirror = Some(Vec::new());
        }
        Ok(layouts)
    }

    /// The board's layouts that come after `layout` in `order`. It need not follow the board's
    /// rules itself.
    ///
    /// ```
    /// # use ninequeens::queens::{Board, Order};
    /// let mut rest = Board::new(4)?.layouts_after(&[1, 3, 0, 2], Order::Ascending)?;
    /// assert_eq!((rest.next(), rest.next()), (Some(vec![2, 0, 3, 1]), None));
    /// # Ok::<(), ninequeens::Error>(())
    /// ```
    ///
    /// # Errors
    /// If n is above 32, or `layout` is not a layout of n queens.
    pub fn layouts_after(&self, layout: &[usize], order: Order) -> Result<Layouts, Error> {
        check_layout(layout)?;
        if layout.len() != self.n() {
            return Err(Error::new(Cause::LayoutSize { n: self.n(), queens: layout.len() }));
        }
        Layouts::from(self, layout, order)
    }
}

/// The iterator behind [`Board::layouts`].
#[derive(Clone, Debug)]
pub struct Layouts {
    parts: Parts,
    distinct: bool,
    decoder: Decoder,
    /// What is left of the latest part, the next layout last.
    completions: Vec<Completion>,
    /// The parts on the near side of the board. Those on the far side are their mirror images.
    to_mirror: Option<Vec<Vec<Completion>>>,
}

impl Layouts {
    /// See [`Parts::from`] for `start`.
    pub(super) fn from(board: &Board, start: &[usize], order: Order) -> Result<Self, Error> {
        check_size(board.n(), LARGEST_LISTED, Purpose::List)?;
        let candidates = Candidates::new(board);
        Ok(Self {
            parts: Parts::from(candidates, start, order),
            distinct: board.is_distinct(),
            decoder: Decoder::new(&candidates),
            completions: Vec::new(),
            to_mirror: None,
        })
    }

    /// Does one unit of work, and hands what it finds to `take` for as long as that returns `true`.
    /// Returns whether both could go on.
    pub(crate) fn feed(&mut self, take: &mut dyn FnMut(&[u8]) -> bool) -> bool {
        if self.completions.is_empty() {
            match self.parts.next() {
                Some(Some(part)) => self.search(&part),
                Some(None) => {}
                None => return false,
            }
        }
        while let Some(completion) = self.completions.pop() {
            let layout = self.decoder.layout(completion);
            if (!self.distinct || Images::of(layout).is_least()) && !take(layout) {
                return false;
            }
        }
        true
    }

    fn search(&mut self, part: &Candidates) {
        self.decoder = Decoder::new(part);
        let off_centre = 2 * part.queen(0) + 1 != part.n();
        let on_the_left = 2 * part.queen(0) < part.n();
        let ascending = self.parts.order() == Order::Ascending;
        let to_mirror = self.to_mirror.as_mut().filter(|_| off_centre);
        match to_mirror {
            Some(seen) if on_the_left != ascending => {
                let sum = self.decoder.mirror_sum();
                self.completions = seen.pop().unwrap_or_default();
                self.completions.iter_mut().for_each(|completion| *completion = sum - *completion);
                self.completions.reverse();
            }
            seen => {
                frontier::complete(part, Some(&mut self.completions));
                self.completions.sort_unstable();
                if ascending {
                    self.completions.reverse();
                }
                if let Some(seen) = seen {
                    seen.push(self.completions.clone());
                }
            }
        }
    }
}

impl Iterator for Layouts {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        let mut next = None;
        while self.feed(&mut |layout| {
            next = Some(layout.iter().map(|&column| column.into()).collect());
            false
        }) {}
        next
    }
}
