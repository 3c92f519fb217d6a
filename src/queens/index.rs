//! Layouts by number.
//!
//! An index holds only how many layouts start with each prefix: a placing of the top few rows. A
//! layout's number says which prefix it has, and that prefix's layouts are few enough to list.

use super::layout::check_layout;
use super::{Board, Layouts, Order, Question, Tally};
use crate::{Cause, Error};

const LONGEST_SLICE: u64 = 1_000_000;

/// How many rows a prefix has. Listing the layouts of one takes a few milliseconds at most.
pub(super) fn prefix_rows(n: usize) -> usize {
    match n {
        ..=13 => 1,
        14 => 2,
        15 | 16 => 3,
        _ => 4,
    }
}

/// A prefix's place in the index: its columns, read as the digits of a number in base `n`.
#[inline(always)]
pub(super) fn prefix_number(n: usize, column: impl Fn(usize) -> usize) -> usize {
    let mut number = 0;
    for row in 0..prefix_rows(n) {
        number = number * n + column(row);
    }
    number
}

impl Board {
    /// Numbers the board's layouts. That takes little longer than to count them.
    ///
    /// # Errors
    /// If n is above 18.
    pub fn index(&self) -> Result<Index, Error> {
        Ok(Index::new(self.clone(), Tally::whole(self, Question::Prefixes)?))
    }
}

/// The layouts of a board, numbered from 0 in lexicographic order.
///
/// ```
/// # use ninequeens::queens::Board;
/// let index = Board::new(12)?.index()?;
/// assert_eq!(index.total(), 14_200);
/// assert_eq!(index.position(&index.nth(9_999)?)?, Some(9_999));
/// # Ok::<(), ninequeens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Index {
    board: Board,
    /// For each prefix, how many layouts come before its first. The total follows.
    starts: Vec<u64>,
}

impl Index {
    /// `counts` is the answer to [`Question::Prefixes`] for `board`.
    pub(crate) fn new(board: Board, counts: Vec<f64>) -> Self {
        let mut starts = vec![0; counts.len() + 1];
        for (prefix, &count) in counts.iter().enumerate() {
            starts[prefix + 1] = starts[prefix] + count as u64;
        }
        Self { board, starts }
    }

    /// How many layouts there are.
    pub fn total(&self) -> u64 {
        self.starts[self.starts.len() - 1]
    }

    /// Layout number `k`.
    ///
    /// # Errors
    /// If `k` is not below the total.
    pub fn nth(&self, k: u64) -> Result<Vec<usize>, Error> {
        self.check_number(k)?;
        Ok(self.slice(k, k + 1)?.concat())
    }

    /// The layouts from number `start` up to `end`, or up to the last if that comes sooner.
    ///
    /// # Errors
    /// If they are more than a million.
    pub fn slice(&self, start: u64, end: u64) -> Result<Vec<Vec<usize>>, Error> {
        let mut slice = self.start_slice(start, end)?;
        while slice.advance() {}
        let layouts = slice.columns.chunks(self.board.n());
        Ok(layouts.map(|layout| layout.iter().map(|&column| column.into()).collect()).collect())
    }

    /// The number of `layout`, if it is one of the board's.
    ///
    /// # Errors
    /// If it is not a layout at all.
    pub fn position(&self, layout: &[usize]) -> Result<Option<u64>, Error> {
        let mut rank = self.start_rank(layout)?;
        while rank.advance() {}
        Ok(rank.found)
    }

    pub(crate) fn check_number(&self, k: u64) -> Result<(), Error> {
        if k < self.total() {
            return Ok(());
        }
        Err(Error::new(Cause::NoSuchLayout { total: self.total() }))
    }

    pub(crate) fn start_slice(&self, start: u64, end: u64) -> Result<Slice, Error> {
        let length = end.min(self.total()).saturating_sub(start);
        if length > LONGEST_SLICE {
            return Err(Error::new(Cause::SliceTooLong { limit: LONGEST_SLICE, length }));
        }
        let prefix = self.starts.partition_point(|&first| first <= start) - 1;
        let skip = start - self.starts[prefix];
        Ok(Slice::new(self.layouts_from(prefix)?, skip, length))
    }

    pub(crate) fn start_rank(&self, layout: &[usize]) -> Result<Rank, Error> {
        check_layout(layout)?;
        let n = self.board.n();
        // A layout of another size is nowhere, and so is the empty one, which ends the search at
        // once.
        let layout = if layout.len() == n { layout } else { &[] };
        let prefix = prefix_number(n, |row| layout.get(row).copied().unwrap_or(0));
        Ok(Rank {
            layouts: self.layouts_from(prefix)?,
            wanted: layout.iter().map(|&column| column as u8).collect(),
            numbers: self.starts[prefix]..self.starts[prefix + 1],
            found: None,
        })
    }

    fn layouts_from(&self, mut prefix: usize) -> Result<Layouts, Error> {
        let n = self.board.n();
        // A lone queen is no prefix but a whole layout, which would be left out.
        let mut columns = vec![0; prefix_rows(n).min(n - 1)];
        for column in columns.iter_mut().rev() {
            (prefix, *column) = (prefix / n, prefix % n);
        }
        Layouts::from(&self.board, &columns, Order::Ascending)
    }
}

/// Collects a run of layouts, a unit of work at a time.
pub(crate) struct Slice {
    layouts: Layouts,
    skip: u64,
    /// How many to skip and to collect.
    total: u64,
    passed: u64,
    /// The layouts so far, one after another.
    pub(crate) columns: Vec<u8>,
}

impl Slice {
    pub(crate) fn new(layouts: Layouts, skip: u64, length: u64) -> Self {
        Self { layouts, skip, total: skip + length, passed: 0, columns: Vec::new() }
    }

    pub(crate) fn advance(&mut self) -> bool {
        self.passed.max(self.skip) < self.total
            && self.layouts.feed(&mut |layout| {
                if self.passed >= self.skip {
                    self.columns.extend_from_slice(layout);
                }
                self.passed += 1;
                self.passed < self.total
            })
    }

    #[cfg(feature = "wasm")]
    pub(crate) fn progress(&self) -> f64 {
        self.passed as f64 / self.total as f64
    }
}

/// Looks for a layout's number, a unit of work at a time.
pub(crate) struct Rank {
    layouts: Layouts,
    wanted: Vec<u8>,
    /// Those of the layouts with the same prefix that are still to come.
    numbers: std::ops::Range<u64>,
    pub(crate) found: Option<u64>,
}

impl Rank {
    pub(crate) fn advance(&mut self) -> bool {
        !self.numbers.is_empty()
            && self.layouts.feed(&mut |layout| {
                self.found = self.numbers.next().filter(|_| *layout == *self.wanted);
                *layout < *self.wanted
            })
    }
}
