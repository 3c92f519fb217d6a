//! Two houses that overlap: what is left of each holds the same digits.

use super::{Conflict, Mask, Propagator, Reason, Store, Var};

pub(crate) struct Overlap {
    /// The rest of one house, then the rest of the other.
    cells: Vec<Var>,
}

impl Overlap {
    pub(crate) fn new(cells: Vec<Var>) -> Self {
        Self { cells }
    }

    /// The rest of the house that a cell is not in.
    fn other(&self, var: Var) -> &[Var] {
        let (a, b) = self.cells.split_at(self.cells.len() / 2);
        if a.contains(&var) { b } else { a }
    }
}

impl Propagator for Overlap {
    fn watched(&self) -> &[Var] {
        &self.cells
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let (a, b) = self.cells.split_at(self.cells.len() / 2);
        let [in_a, in_b] =
            [a, b].map(|cells| cells.iter().fold(0, |all, &cell| all | store.get(cell)));
        if in_a == in_b {
            return Ok(());
        }
        self.cells.iter().try_for_each(|&cell| store.keep(cell, in_a & in_b))
    }

    fn explain(&self, var: Var, values: Mask, _: &[Mask], reason: &mut Reason) -> Mask {
        self.other(var).iter().for_each(|&cell| reason.add(cell, values));
        values
    }

    fn excluded(&self, var: Var, domains: &[Mask]) -> Mask {
        !self.other(var).iter().fold(0, |all, &cell| all | domains[cell])
    }
}
