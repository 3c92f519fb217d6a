//! Finishing a board by placing queens on hundreds of partial boards at once.
//!
//! Backtracking spends its time on branches that the processor can't predict. So keep a whole
//! frontier of partial boards for each row, one in each lane of a vector. A [`pass`] puts a queen
//! on the lowest untried square of every board, with no branch at all: the children that can go on
//! are packed into the next row's frontier, and the parents with squares left into a waiting list
//! for the next pass. Each child remembers its parent, so a finished board can be traced back.
//!
//! Rows are taken a chunk at a time, depth first, which keeps everything in the cache.

mod pass;

use std::cell::RefCell;

use fearless_simd::{Level, Simd, dispatch};

use super::candidates::Candidates;
use super::images::WIDEST;
use crate::bits::ones;
use pass::{Boards, Packer, Step, pass};

/// The most open rows that a part may have: a millisecond's work, and a [`Completion`]'s room.
pub(super) const MOST_ROWS: usize = 12;
const COLUMN_BITS: usize = 5;
/// How many bytes of a row's lanes are expanded together.
const CHUNK: usize = 1024;
const _: () = assert!(CHUNK * MOST_ROWS <= pass::ROOM);

/// The columns of a part's open rows, the first row highest, so that they sort as layouts do.
pub(super) type Completion = u64;

/// How many ways there are to finish `part`. If there is a list of `completions`, they are added
/// to it, in no order.
pub(super) fn complete(part: &Candidates, completions: Option<&mut Vec<Completion>>) -> u64 {
    thread_local!(static FRONTIER: RefCell<Frontier> = RefCell::new(Frontier::new()));
    FRONTIER.with_borrow_mut(|frontier| frontier.complete(part, completions))
}

/// Turns the completions of a part into layouts.
#[derive(Clone, Debug)]
pub(super) struct Decoder {
    n: usize,
    open_rows: u32,
    layout: [u8; WIDEST],
}

impl Decoder {
    pub(super) fn new(part: &Candidates) -> Self {
        let layout = std::array::from_fn(|row| part.queen(row) as u8);
        Self { n: part.n(), open_rows: part.open_rows(), layout }
    }

    #[inline(always)]
    pub(super) fn layout(&mut self, completion: Completion) -> &[u8] {
        let mut shift = COLUMN_BITS * self.open_rows.count_ones() as usize;
        for row in ones(self.open_rows) {
            shift -= COLUMN_BITS;
            self.layout[row % WIDEST] = (completion >> shift) as u8 % WIDEST as u8;
        }
        &self.layout[..self.n]
    }

    /// What any completion and its mirror image add up to.
    pub(super) fn mirror_sum(&self) -> Completion {
        ones(self.open_rows).fold(0, |sum, _| sum << COLUMN_BITS | (self.n as u64 - 1))
    }
}

struct Frontier {
    /// The partial boards that have reached each open row.
    rows: Vec<Boards>,
    /// The parents that a pass reads, and those that it leaves.
    waiting: Vec<Boards>,
    packer: Box<Packer>,
    /// How to get from each open row to the next.
    steps: Vec<Step>,
    /// Bytes a lane: 2 while a row fits in them, else 4.
    lane: usize,
}

impl Frontier {
    fn new() -> Self {
        let boards = |count| (0..count).map(|_| Boards::new()).collect();
        let (rows, waiting) = (boards(MOST_ROWS), boards(2));
        Self { rows, waiting, packer: Packer::new(), steps: Vec::new(), lane: 0 }
    }

    fn complete(&mut self, part: &Candidates, mut found: Option<&mut Vec<Completion>>) -> u64 {
        let mut open_rows = ones(part.open_rows());
        let Some(mut row) = open_rows.next() else {
            if let Some(found) = found {
                found.push(0);
            }
            return 1;
        };
        self.lane = if part.n() <= 16 { 2 } else { 4 };
        self.rows[0].start(part.columns(row), self.lane);
        self.steps.clear();
        for next in open_rows {
            self.steps.push(Step { rows_down: (next - row) as u32, allowed: part.columns(next) });
            row = next;
        }
        dispatch!(Level::new(), simd => self.descend(simd, 0, self.lane, &mut found))
    }

    /// Finishes the boards in the first `filled` bytes of row `depth`.
    fn descend<S: Simd>(
        &mut self,
        simd: S,
        depth: usize,
        filled: usize,
        found: &mut Option<&mut Vec<Completion>>,
    ) -> u64 {
        if depth == self.steps.len() {
            // One column is left, and these boards have it safe.
            if let Some(found) = found {
                self.trace_back(filled, found);
            }
            return (filled / self.lane) as u64;
        }
        let mut total = 0;
        for start in (0..filled).step_by(CHUNK) {
            let children = self.expand(simd, depth, start, filled.min(start + CHUNK));
            total += self.descend(simd, depth + 1, children, found);
        }
        total
    }

    /// Fills the next row with all the children of some boards, and says how many bytes they take.
    fn expand<S: Simd>(&mut self, simd: S, depth: usize, start: usize, end: usize) -> usize {
        let pass = if self.lane == 2 { pass::<S, false> } else { pass::<S, true> };
        let ([parents, children, ..], [waiting, spare]) =
            (&mut self.rows[depth..], &mut self.waiting[..])
        else {
            unreachable!("there is a row for each step")
        };
        let step = self.steps[depth];
        let (mut left, mut born) =
            pass(simd, &self.packer, step, parents, start..end, waiting, children, 0);
        while left > 0 {
            (left, born) = pass(simd, &self.packer, step, waiting, 0..left, spare, children, born);
            std::mem::swap(waiting, spare);
        }
        born
    }

    /// Each row's queen is the column that a board has and its parent lacks.
    fn trace_back(&self, filled: usize, found: &mut Vec<Completion>) {
        let rows = &self.rows[..=self.steps.len()];
        let Some((last, above)) = rows.split_last() else { return };
        for mut at in (0..filled).step_by(self.lane) {
            let mut completion = u64::from(last.untried(at).trailing_zeros());
            let (mut child, mut shift) = (last, 0);
            for parent in above.iter().rev() {
                let columns = child.columns(at);
                at = child.parent(at);
                shift += COLUMN_BITS;
                completion |= u64::from((columns ^ parent.columns(at)).trailing_zeros()) << shift;
                child = parent;
            }
            found.push(completion);
        }
    }
}
