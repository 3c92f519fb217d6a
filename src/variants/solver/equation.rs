//! A sum over cells.

/// That the cells' digits, each times its factor, add up to `total`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Equation {
    /// Cells with their factors, in ascending order of cell. No factor is 0.
    pub(crate) terms: Vec<(usize, i32)>,
    pub(crate) total: i32,
}

impl Equation {
    pub(crate) fn total(cells: &[usize], total: u32) -> Self {
        let mut equation = Self { terms: Vec::with_capacity(cells.len()), total: total as i32 };
        cells.iter().for_each(|&cell| equation.add(cell, 1));
        equation
    }

    pub(crate) fn add(&mut self, cell: usize, factor: i32) {
        match self.terms.binary_search_by_key(&cell, |&(cell, _)| cell) {
            Ok(at) if self.terms[at].1 == -factor => drop(self.terms.remove(at)),
            Ok(at) => self.terms[at].1 += factor,
            Err(at) => self.terms.insert(at, (cell, factor)),
        }
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.terms.iter().map(|&(cell, _)| cell)
    }

    /// Whether each cell is only added or subtracted.
    pub(super) fn is_plain(&self) -> bool {
        self.terms.iter().all(|&(_, factor)| factor.abs() == 1)
    }

    pub(super) fn plus(&self, other: &Self) -> Self {
        let mut terms = Vec::with_capacity(self.terms.len() + other.terms.len());
        terms.extend_from_slice(&self.terms);
        let mut sum = Self { terms, total: self.total + other.total };
        other.terms.iter().for_each(|&(cell, factor)| sum.add(cell, factor));
        sum
    }

    pub(super) fn negated(&self) -> Self {
        let terms = self.terms.iter().map(|&(cell, factor)| (cell, -factor)).collect();
        Self { terms, total: -self.total }
    }

    /// The same equation, with a positive first factor, so that equal ones compare equal.
    pub(super) fn normalised(self) -> Self {
        if self.terms.first().is_some_and(|&(_, factor)| factor < 0) {
            return self.negated();
        }
        self
    }
}
