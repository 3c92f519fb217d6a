//! Tallying an empty board by meeting in the middle, after an idea of Evgeny Kluev's.
//!
//! Cut the board into a top half and a bottom half. Once it is fixed which columns each half uses,
//! a top and a bottom make a layout exactly when they share none of the diagonals that cross the
//! cut. So each of the [`units`] lists the tops and the bottoms for one set of columns ([`halves`],
//! from a [`table`] of quadrants), and finds the pairs with no diagonal in common, hundreds at a
//! time ([`matching`]).
//!
//! Only about one layout in eight is found. Each comes with a weight, and the weights of those
//! found in a family under rotation and reflection add up to the size of that family.

mod block;
mod diagonals;
mod half;
mod halves;
mod matching;
mod sieve;
mod table;
mod units;

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

use super::images::WIDEST;
use crate::bits::{lowest, ones};
use crate::kernel::unroll;
use block::Found;
use diagonals::Diagonals;
use half::Half;
use halves::{Lister, Wanted};
use matching::Matcher;
use sieve::Sieve;
use units::{Kind, Unit, Units, other_columns};

/// Shuffles that reverse the first few bytes of a vector are cut from this.
const COUNTDOWN: [u8; 26] =
    [9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

pub(super) struct Quadrants {
    n: usize,
    /// The units not yet begun.
    units: Units,
    unit: Unit,
    /// The lists that the unit still needs.
    tops_to_list: Vec<Wanted>,
    bottoms_to_list: Vec<Wanted>,
    /// How many of the halves are tops. The rest are bottoms.
    tops: usize,
    lister: Lister,
    halves: Sieve<Half>,
    matcher: Matcher,
    /// What the latest step found.
    found: Found,
}

impl Quadrants {
    /// One share of the search. Its layouts can be visited only if it is made `with_layouts`.
    pub(super) fn new(n: usize, with_layouts: bool, share: usize, shares: usize) -> Self {
        Self {
            n,
            units: Units::new(n, share, shares),
            unit: Unit::default(),
            tops_to_list: Vec::new(),
            bottoms_to_list: Vec::new(),
            tops: 0,
            lister: Lister::new(n, with_layouts),
            halves: Sieve::default(),
            matcher: Matcher::new(n, with_layouts),
            found: Found::default(),
        }
    }

    /// A measure of the work not yet begun.
    pub(super) fn units_left(&self) -> usize {
        self.units.left as usize
    }

    /// Lists some halves or matches some, or returns `false` if all is done.
    pub(super) fn advance(&mut self) -> bool {
        self.found.listed.truncate(0);
        self.found.unlisted = 0;
        if self.lister.table.advance() {
            return true;
        }
        dispatch!(Level::new(), simd => {
            if self.matcher.advance(simd, &mut self.halves, &mut self.found) {
                return true;
            }
            self.list_some(simd)
        })
    }

    #[inline(always)]
    fn list_some<S: Simd>(&mut self, simd: S) -> bool {
        if self.bottoms_to_list.is_empty() {
            let Some(unit) = self.units.next() else { return false };
            self.begin(unit);
        }
        let are_tops = !self.tops_to_list.is_empty();
        let to_list = if are_tops { &mut self.tops_to_list } else { &mut self.bottoms_to_list };
        to_list.pop_if(|wanted| self.lister.list(simd, wanted, &mut self.halves));
        if are_tops {
            self.tops = self.halves.len();
        } else if self.bottoms_to_list.is_empty() {
            let is_centred = self.unit.kind == Kind::Centred;
            self.matcher.add(0..self.tops, self.tops..self.halves.len(), is_centred);
        }
        true
    }

    fn begin(&mut self, unit: Unit) {
        let (n, half) = (self.n, self.n / 2);
        (self.unit, self.tops) = (unit, 0);
        self.halves.truncate(0);
        let bottoms = Wanted {
            rows: lowest(half),
            columns: unit.columns,
            avoid: if unit.kind == Kind::Centred { Diagonals::LONG } else { Diagonals::NONE },
            extra: Diagonals::NONE,
            rank: if unit.kind == Kind::OffCentre { u32::MAX } else { unit.rank(n) },
            is_tied: false,
        };
        let tops = Wanted { columns: other_columns(n, unit.columns), ..bottoms };
        if unit.kind != Kind::OffCentre {
            self.tops_to_list.extend([tops, Wanted { is_tied: true, ..tops }]);
            return self.bottoms_to_list.extend([bottoms, Wanted { is_tied: true, ..bottoms }]);
        }
        self.bottoms_to_list.push(bottoms);
        // The queens of the middle row and the middle column both go with the top.
        for column in ones(tops.columns) {
            for row in 0..column.min(n - 1 - column) {
                let fixed = Diagonals::through(n, half, column) | Diagonals::through(n, row, half);
                let (rows, columns) = (tops.rows ^ 1 << row, tops.columns ^ 1 << column);
                self.tops_to_list.push(Wanted {
                    rows,
                    columns,
                    avoid: fixed,
                    extra: fixed,
                    ..tops
                });
            }
        }
    }

    /// Whether any layout of the latest step could be symmetric.
    pub(super) fn may_be_symmetric(&self) -> bool {
        self.unit.may_be_symmetric(self.n)
    }

    /// How many layouts those of the latest step stand for.
    pub(super) fn weight(&self) -> u64 {
        let weigh = |pair: &[u32; 2]| {
            self.unit.weigh(pair.iter().any(|&half| self.halves[half as usize].is_tied()))
        };
        self.found.unlisted * self.unit.weigh(false)
            + self.found.listed.iter().map(weigh).sum::<u64>()
    }

    /// Hands each layout of the latest step to `take`, with its weight. It may be upside down.
    pub(super) fn visit(&self, take: &mut dyn FnMut(&[u8], u64)) {
        let (n, half, halves) = (self.n, self.n / 2, &self.halves[..]);
        let mut layout = [0; WIDEST];
        dispatch!(Level::new(), simd => {
            let upside_down = u8x16::from_slice(simd, &COUNTDOWN[10 - half..][..16]);
            for &pair in self.found.listed.iter() {
                let [bottom, top] = unroll!(side in [0, 1] => halves[pair[side] as usize]);
                let rows = self.lister.columns(simd, bottom).swizzle_dyn_within_blocks(upside_down);
                self.lister.columns(simd, top).store_slice(&mut layout[..16]);
                rows.store_slice(&mut layout[n - half..][..16]);
                if n % 2 == 1 {
                    // The middle row has the one column that is missing.
                    layout[half] = 0;
                    layout[half] = (n * half) as u8 - layout[..n].iter().sum::<u8>();
                }
                take(&layout[..n], self.unit.weigh(top.is_tied() | bottom.is_tied()));
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::is_layout;

    /// The ways to fill `rows` with `columns`, by plain backtracking.
    fn fillings(rows: u32, columns: u32, taken: [u64; 2], all: &mut Vec<[u64; 2]>) {
        let Some(row) = ones(rows).next() else { return all.push(taken) };
        for column in ones(columns) {
            let queen = [1 << (column + row), 1 << (32 + column - row)];
            if taken[0] & queen[0] == 0 && taken[1] & queen[1] == 0 {
                let taken = [taken[0] | queen[0], taken[1] | queen[1]];
                fillings(rows ^ 1 << row, columns ^ 1 << column, taken, all);
            }
        }
    }

    /// Whole counts of these boards take too long for a test, so this takes one small unit of each.
    #[test]
    fn the_largest_boards_list_every_half_and_find_only_layouts() {
        for n in 18..=21 {
            let mut quadrants = Quadrants::new(n, true, 0, 1);
            let columns = 0b11111 | lowest(n / 2 - 5) << n.div_ceil(2);
            quadrants.units.left = 0;
            quadrants.begin(Unit::numbered(n, columns).unwrap());
            quadrants.bottoms_to_list.iter_mut().for_each(|wanted| wanted.rank = u32::MAX);
            let mut layouts = 0;
            while quadrants.advance() {
                quadrants.visit(&mut |layout, _| {
                    assert!(is_layout(
                        &layout.iter().map(|&column| column.into()).collect::<Vec<_>>()
                    ));
                    layouts += 1;
                });
            }
            let mut bottoms = Vec::new();
            fillings(lowest(n / 2), columns, [0; 2], &mut bottoms);
            assert_eq!(quadrants.halves.len() - quadrants.tops, bottoms.len(), "n = {n}");
            assert!(layouts > 0, "n = {n}");
        }
    }
}
