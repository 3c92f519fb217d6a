//! Two cells, or two totals, whose values stand in some relation.

use std::rc::Rc;

use super::{Conflict, Mask, Propagator, Reason, Store, Var};
use crate::bits::ones;
use crate::variants::solver::mask::WIDTH;

/// For each of the two cells, and each of its digits, what the other cell may then be.
pub(crate) struct Relation([[Mask; WIDTH]; 2]);

impl Relation {
    pub(crate) fn new(size: usize, holds: impl Fn(u32, u32) -> bool) -> Self {
        let mut partners = [[0; WIDTH]; 2];
        for a in 0..size {
            for b in (0..size).filter(|&b| holds(a as u32 + 1, b as u32 + 1)) {
                partners[0][a] |= 1 << b;
                partners[1][b] |= 1 << a;
            }
        }
        Self(partners)
    }

    /// The digits that are related to themselves.
    pub(crate) fn reflexive(&self) -> Mask {
        self.0[0].iter().enumerate().fold(0, |digits, (at, partners)| digits | partners & 1 << at)
    }
}

pub(crate) struct Pair {
    cells: [Var; 2],
    relation: Rc<Relation>,
    /// Whether the two are peers too.
    pub(crate) differ: bool,
}

impl Pair {
    pub(crate) fn new(cells: [Var; 2], relation: Rc<Relation>) -> Self {
        Self { cells, relation, differ: false }
    }

    pub(crate) fn cells(&self) -> [Var; 2] {
        self.cells
    }

    /// What the other cell may be, if the one on this `side` is one of `digits`.
    #[inline(always)]
    pub(crate) fn partners(&self, side: usize, digits: Mask) -> Mask {
        let (table, same) = (&self.relation.0[side], Mask::from(self.differ));
        ones(digits).fold(0, |partners, at| partners | table[at] & !(same << at))
    }

    fn side_of(&self, var: Var) -> usize {
        usize::from(var == self.cells[1])
    }
}

impl Propagator for Pair {
    fn watched(&self) -> &[Var] {
        &self.cells
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let [a, b] = self.cells;
        store.keep(b, self.partners(0, store.get(a)))?;
        store.keep(a, self.partners(1, store.get(b)))
    }

    fn explain(&self, var: Var, values: Mask, _: &[Mask], reason: &mut Reason) -> Mask {
        let side = self.side_of(var);
        let other = self.cells[1 - side];
        reason.add(other, self.partners(side, values));
        !self.partners(1 - side, reason.widest(other))
    }

    fn excluded(&self, var: Var, domains: &[Mask]) -> Mask {
        let other = 1 - self.side_of(var);
        !self.partners(other, domains[self.cells[other]])
    }
}
