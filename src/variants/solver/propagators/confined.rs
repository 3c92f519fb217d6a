//! A house that overlaps a [digit set](super::DigitSet): a digit with no place in the rest of the
//! house must be in the set.

use super::{Conflict, Mask, Propagator, Reason, Store, Var};
use crate::bits::{lowest, ones};
use crate::variants::solver::mask;

pub(crate) struct Confined {
    choice: Var,
    outside: Vec<Var>,
    /// For each digit, the sets that have it.
    with: Vec<Mask>,
}

impl Confined {
    pub(crate) fn new(choice: Var, sets: &[Mask], outside: Vec<Var>, size: usize) -> Self {
        let with = |digit| sets.iter().rev().fold(0, |all, set| all << 1 | set >> digit & 1);
        Self { choice, outside, with: (0..size).map(with).collect() }
    }

    #[inline(always)]
    fn confined(&self, domains: &[Mask]) -> Mask {
        self.outside.iter().fold(lowest(self.with.len()), |digits, &cell| digits & !domains[cell])
    }
}

impl Propagator for Confined {
    fn watched(&self) -> &[Var] {
        &self.outside
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        store.keep(self.choice, !self.excluded(self.choice, &store.domains))
    }

    fn explain(&self, _: Var, values: Mask, domains: &[Mask], reason: &mut Reason) -> Mask {
        let mut excluded = 0;
        for digit in mask::each(self.confined(domains)) {
            let without = !self.with[mask::low(digit) as usize];
            if values & without & !excluded != 0 {
                excluded |= without;
                self.outside.iter().for_each(|&cell| reason.add(cell, digit));
            }
        }
        excluded
    }

    fn excluded(&self, _: Var, domains: &[Mask]) -> Mask {
        ones(self.confined(domains)).fold(0, |sets, digit| sets | !self.with[digit])
    }
}
