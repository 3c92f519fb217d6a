//! Finding the pairs of halves that have no diagonal in common.
//!
//! One side's halves are cut into [`Block`]s, and each block is asked about each half of the other
//! side. Most of those questions can be spared: gather the halves that all occupy one central
//! diagonal, and ask them only about the halves that leave it free. Both groups are split again on
//! the next diagonal, until they fit in a block.

use std::ops::Range;

use fearless_simd::Simd;

use super::block::{BLOCK, Block, Found};
use super::diagonals::Diagonals;
use super::half::{Half, partition};

/// Two groups of halves to match, as places in one list.
struct Task {
    members: Range<usize>,
    askers: Range<usize>,
    splits: usize,
}

pub(super) struct Matcher {
    /// The next is last. A task reorders its halves only within ranges that later ones take whole.
    tasks: Vec<Task>,
    block: Box<Block>,
}

impl Matcher {
    pub(super) fn new(n: usize, lists_all: bool) -> Self {
        Self { tasks: Vec::new(), block: Block::new(n, lists_all) }
    }

    /// Adds two groups to match. The more halves are in blocks, the more splits there can be.
    pub(super) fn add(&mut self, a: Range<usize>, b: Range<usize>, are_off_long_diagonals: bool) {
        let (more, fewer) = if a.len() > b.len() { (a, b) } else { (b, a) };
        self.push(more, fewer, if are_off_long_diagonals { 2 } else { 0 });
    }

    fn push(&mut self, members: Range<usize>, askers: Range<usize>, splits: usize) {
        if !members.is_empty() && !askers.is_empty() {
            self.tasks.push(Task { members, askers, splits });
        }
    }

    /// Splits one task, or adds the pairs of one block. Returns `false` if nothing is left.
    pub(super) fn advance<S: Simd>(
        &mut self,
        simd: S,
        halves: &mut [Half],
        found: &mut Found,
    ) -> bool {
        let Some(Task { members, askers, splits }) = self.tasks.pop() else { return false };
        let Some(diagonal) = splitter(splits).filter(|_| members.len() > BLOCK) else {
            let end = members.end.min(members.start + BLOCK);
            self.push(end..members.end, askers.clone(), splits);
            self.block.find_pairs(simd, halves, members.start..end, askers, found);
            return true;
        };
        let clear = partition(&mut halves[members.clone()], diagonal);
        // A block costs the same however empty it is, so one of the two groups gets whole ones.
        let occupying = members.len() - clear;
        let cut = (members.end - occupying / BLOCK * BLOCK)
            .min(members.start + clear.next_multiple_of(BLOCK));
        self.push(members.start..cut, askers.clone(), splits + 1);
        if cut < members.end {
            let clear = partition(&mut halves[askers.clone()], diagonal.upside_down());
            self.push(cut..members.end, askers.start..askers.start + clear, splits + 1);
        }
        true
    }
}

/// The diagonal for the next split. The most central are the most often occupied.
fn splitter(splits: usize) -> Option<Diagonals> {
    let offset = [0, -1, 1, -2, 2, -3, 3, -4, 4].get(splits / 2)?;
    Some(Diagonals::central(splits % 2 == 1, *offset))
}
