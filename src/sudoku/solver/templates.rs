//! Counting solutions a digit at a time, without visiting each.
//!
//! A digit's *template* is its nine cells in a solution. List the templates that each digit's
//! candidates allow, as a bit for each open cell. A solution is then one from each list, with no
//! cell in common. So take a template from the shortest list, sift the others by it, and go on.
//!
//! Eight digits leave a cell in each house for the ninth, so it is enough that those cells
//! allow it. The two digits before it are only counted, in a loop with no branch.

use std::ops::Range;

use super::Candidates;
use super::packed::{Deduction, Packed};
use crate::bits::ones;

/// A bit for each open cell.
type Template = u64;

/// How many templates are looked at without a solution, before the count is given up. A few
/// cells that no digits can fill are not noticed until the last digits are placed.
const PATIENCE: usize = 1 << 22;

/// The number of solutions up to `limit`, unless the search has lost its way.
pub(super) fn count(puzzle: &Candidates, limit: u64) -> Option<u64> {
    let mut counter = Counter { pool: Vec::new(), count: 0, limit, patience: PATIENCE };
    counter.count_board(Packed::of(puzzle));
    (counter.patience > 0).then_some(counter.count.min(limit))
}

/// One digit's templates.
#[derive(Clone, Default)]
struct List {
    /// Where they are in the pool.
    places: Range<usize>,
    /// The cells that any of them has.
    reach: Template,
}

struct Counter {
    /// The lists of each depth follow those that they were sifted from.
    pool: Vec<Template>,
    count: u64,
    limit: u64,
    patience: usize,
}

impl Counter {
    fn is_done(&self) -> bool {
        self.count >= self.limit || self.patience == 0
    }

    fn tire(&mut self, work: usize) {
        self.patience = self.patience.saturating_sub(work);
    }

    /// Guesses until the open cells fit a template.
    fn count_board(&mut self, mut board: Packed) {
        while !self.is_done() && board.deduce(1) != Deduction::Impossible {
            let candidates = board.candidates();
            if 81 - candidates.solved_cells() <= Template::BITS as usize {
                return self.count_templates(&candidates);
            }
            self.count_board(board.split(board.tightest_cell()));
        }
    }

    /// Deduction must have struck the digit of each solved cell from its peers.
    fn count_templates(&mut self, board: &Candidates) {
        let mut open: Template = 0;
        let bits = board.0.map(|digits| {
            let bit = if digits.is_power_of_two() { 0 } else { open + 1 };
            open |= bit;
            bit
        });
        self.pool.clear();
        let mut lists: [List; 9] = std::array::from_fn(|digit| {
            let start = self.pool.len();
            let allows = |cell: usize| board.0[cell] >> digit & 1;
            let rows = std::array::from_fn(|row| (0..9).map(|at| allows(row * 9 + at) << at).sum());
            Placer { rows, bits: &bits, found: &mut self.pool }.extend(0, 0, 0, 0);
            let reach = self.pool[start..].iter().fold(0, |reach, template| reach | template);
            List { places: start..self.pool.len(), reach }
        });
        let end = self.pool.len();
        self.tire(end);
        self.pool.resize(end * lists.len(), 0);
        self.place(&mut lists, open, end);
    }

    /// Counts the ways to fill the `open` cells from `lists`. The pool is free from `end` on.
    fn place(&mut self, lists: &mut [List], open: Template, end: usize) {
        let shortest = (0..lists.len()).min_by_key(|&list| lists[list].places.len());
        lists[..=shortest.unwrap_or(0)].rotate_right(1);
        let (first, others) = (&lists[0], &lists[1..]);
        if let [second, last] = others {
            return self.count_pairs(first, second, open & !last.reach);
        }
        let needed = others.iter().fold(open, |cells, list| cells & !list.reach);
        let mut sifted: [List; 8] = Default::default();
        let sifted = &mut sifted[..others.len()];
        for place in first.places.clone() {
            let template = self.pool[place];
            if template & needed == needed && self.sift(others, template, open, end, sifted) {
                self.place(sifted, open ^ template, sifted[others.len() - 1].places.end);
            }
            if self.is_done() {
                return;
            }
        }
    }

    /// Keeps what fits beside `placed`, and says whether that could still fill the `open` cells.
    fn sift(
        &mut self,
        lists: &[List],
        placed: Template,
        open: Template,
        mut end: usize,
        sifted: &mut [List],
    ) -> bool {
        let (mut taken, mut reached) = (placed, placed);
        for (list, sifted) in lists.iter().zip(sifted) {
            self.tire(list.places.len());
            let (earlier, room) = self.pool.split_at_mut(end);
            let mut kept = 0;
            for &template in &earlier[list.places.clone()] {
                room[kept] = template;
                kept += usize::from(template & taken == 0);
            }
            if kept == 0 {
                return false;
            }
            let (reach, shared) = room[..kept]
                .iter()
                .fold((0, !0), |(any, all), template| (any | template, all & template));
            *sifted = List { places: end..end + kept, reach };
            (taken, reached, end) = (taken | shared, reached | reach, end + kept);
        }
        reached == open
    }

    /// Counts the pairs that have no cell in common, and all the `needed` cells between them.
    fn count_pairs(&mut self, first: &List, second: &List, needed: Template) {
        let before = self.count;
        for one in &self.pool[first.places.clone()] {
            let fits = |other: &&Template| *other & (one | needed) == needed & !one;
            self.count += self.pool[second.places.clone()].iter().filter(fits).count() as u64;
        }
        if self.count > before {
            self.patience = PATIENCE;
        }
    }
}

/// Lists one digit's templates, a row at a time.
struct Placer<'a> {
    /// The columns that the digit may take in each row.
    rows: [u16; 9],
    bits: &'a [Template; 81],
    found: &'a mut Vec<Template>,
}

impl Placer<'_> {
    /// `boxes` holds the columns of those boxes of the band that have the digit.
    fn extend(&mut self, row: usize, columns: u16, boxes: u16, template: Template) {
        let Some(&allowed) = self.rows.get(row) else { return self.found.push(template) };
        let boxes = if row.is_multiple_of(3) { 0 } else { boxes };
        for column in ones(allowed & !columns & !boxes) {
            let (boxed, cell) = (0b111 << (column / 3 * 3), self.bits[row * 9 + column]);
            self.extend(row + 1, columns | 1 << column, boxes | boxed, template | cell);
        }
    }
}
