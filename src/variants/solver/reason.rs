//! A set of removed values that together lead to a conflict.

use super::mask::{Mask, Var};

pub(crate) struct Reason {
    /// For each variable, the values that must stay removed.
    pub(super) needed: Vec<Mask>,
    /// The variables that have had any, in the order they came.
    pub(super) touched: Vec<Var>,
    /// For each variable, the values that the conflict was about: 5, for both "is 5" and "is not 5".
    pub(super) about: Vec<Mask>,
    /// The domains before any decision. What is gone from these needs no explaining.
    pub(super) root: Vec<Mask>,
    /// The domains before the latest decision.
    pub(super) earlier: Vec<Mask>,
    /// How many variables have a needed value that went after the latest decision.
    pub(super) recent_count: usize,
}

impl Reason {
    pub(super) fn new(root: &[Mask]) -> Self {
        Self {
            needed: vec![0; root.len()],
            touched: Vec::new(),
            about: vec![0; root.len()],
            root: root.into(),
            earlier: root.into(),
            recent_count: 0,
        }
    }

    /// The most that an explanation could gain by assuming of a variable.
    #[inline(always)]
    pub(crate) fn widest(&self, var: Var) -> Mask {
        self.root[var] & !self.needed[var]
    }

    #[inline(always)]
    pub(crate) fn needed(&self, var: Var) -> Mask {
        self.needed[var]
    }

    /// Relies on `values` being gone from a variable, as they must be.
    #[inline(always)]
    pub(crate) fn add(&mut self, var: Var, values: Mask) {
        let new = values & self.widest(var);
        if new != 0 {
            let (needed, earlier) = (self.needed[var], self.earlier[var]);
            self.recent_count += usize::from(needed & earlier == 0 && new & earlier != 0);
            self.needed[var] = needed | new;
            if self.about[var] == 0 {
                self.touched.push(var);
            }
            let (inside, outside) = (values & self.root[var], !values & self.root[var]);
            self.about[var] |= if outside != 0 && outside.count_ones() < inside.count_ones() {
                outside
            } else {
                inside
            };
        }
    }

    /// No longer relies on `values`, which include a recent one, since they have been explained.
    #[inline(always)]
    pub(super) fn discharge(&mut self, var: Var, values: Mask) {
        self.needed[var] &= !values;
        self.recent_count -= usize::from(self.needed[var] & self.earlier[var] == 0);
    }

    /// Takes these for the domains before the latest decision.
    pub(super) fn measure_from(&mut self, earlier: &[Mask]) {
        self.earlier.copy_from_slice(earlier);
        let is_recent = |&&var: &&Var| self.needed[var] & earlier[var] != 0;
        self.recent_count = self.touched.iter().filter(is_recent).count();
    }

    pub(super) fn clear(&mut self, root: &[Mask]) {
        for var in self.touched.drain(..) {
            (self.needed[var], self.about[var]) = (0, 0);
        }
        self.root.copy_from_slice(root);
    }
}
