//! Hidden singles: a digit with one place left in a house goes there.

use super::{Conflict, Mask, Propagator, Reason, Store, Var};
use crate::bits::lowest;
use crate::variants::solver::mask;

pub(crate) struct House {
    cells: Vec<Var>,
    digits: Mask,
}

impl House {
    pub(crate) fn new(cells: Vec<Var>) -> Self {
        Self { digits: lowest(cells.len()), cells }
    }

    /// The digits that no cell but `cell` can hold.
    fn left_to(&self, cell: Var, domains: &[Mask]) -> Mask {
        let others = self.cells.iter().filter(|&&other| other != cell);
        others.fold(self.digits, |digits, &other| digits & !domains[other])
    }
}

impl Propagator for House {
    fn watched(&self) -> &[Var] {
        &self.cells
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for &cell in &self.cells {
            let domain = store.get(cell);
            twice |= once & domain;
            once |= domain;
            placed |= if mask::is_fixed(domain) { domain } else { 0 };
        }
        if once != self.digits {
            return store.keep(self.cells[0], 0);
        }
        let hidden = once & !twice & !placed;
        if hidden != 0 {
            for &cell in &self.cells {
                let own = store.get(cell) & hidden;
                if own != 0 {
                    store.keep(cell, if mask::is_fixed(own) { own } else { 0 })?;
                }
            }
        }
        Ok(())
    }

    fn explain(&self, var: Var, values: Mask, domains: &[Mask], reason: &mut Reason) -> Mask {
        let left = self.left_to(var, domains);
        // One digit that must go here excludes all others, and two exclude each other.
        let digits = match mask::first(left & !values) {
            0 => mask::first(left) | mask::first(left & (left - 1)),
            digit => digit,
        };
        self.cells.iter().filter(|&&cell| cell != var).for_each(|&cell| reason.add(cell, digits));
        if mask::is_fixed(digits) { !digits } else { Mask::MAX }
    }

    fn excluded(&self, var: Var, domains: &[Mask]) -> Mask {
        match self.left_to(var, domains) {
            0 => 0,
            digits => !mask::first(digits),
        }
    }
}
