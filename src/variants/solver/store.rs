//! What each variable may still be, and the trail of changes that led there.

use super::mask::{Mask, Var};
use crate::bits::ones;

/// That a variable takes one of some values. "Is 5", "is not 5" and "is over 5" are all literals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Literal {
    pub(crate) var: u32,
    pub(crate) values: Mask,
}

impl Literal {
    pub(crate) fn new(var: Var, values: Mask) -> Self {
        Self { var: var as u32, values }
    }

    #[inline(always)]
    pub(crate) fn var(self) -> Var {
        self.var as Var
    }

    pub(crate) fn negated(self) -> Self {
        Self { values: !self.values, ..self }
    }
}

/// Who made a change, and so can explain it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Decision,
    /// This cell was fixed, and shares a house or a rule with the one that changed.
    Peer(u32),
    Clause(u32),
    Propagator(u32),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Change {
    pub(super) var: u32,
    pub(super) removed: Mask,
    pub(super) left: Mask,
    pub(super) cause: Cause,
}

/// The last change left its variable with no value.
#[derive(Debug)]
pub(crate) struct Conflict;

pub(crate) struct Store {
    pub(super) domains: Vec<Mask>,
    pub(super) trail: Vec<Change>,
    /// Who is making changes just now.
    pub(super) cause: Cause,
    /// For each decision, how long the trail was before it.
    starts: Vec<usize>,
    /// For each decision, the domains before it. One copy is faster than undoing each change.
    snapshots: Vec<Mask>,
}

impl Store {
    pub(super) fn new(domains: Vec<Mask>) -> Self {
        let trail = Vec::with_capacity(4 * domains.len());
        Self { domains, trail, cause: Cause::Decision, starts: Vec::new(), snapshots: Vec::new() }
    }

    #[inline(always)]
    pub(crate) fn get(&self, var: Var) -> Mask {
        self.domains[var]
    }

    #[inline(always)]
    pub(super) fn holds(&self, literal: Literal) -> bool {
        self.get(literal.var()) & !literal.values == 0
    }

    /// Removes all but `values` from a variable.
    #[inline(always)]
    pub(crate) fn keep(&mut self, var: Var, values: Mask) -> Result<(), Conflict> {
        let domain = &mut self.domains[var];
        let (left, removed) = (*domain & values, *domain & !values);
        if removed != 0 {
            *domain = left;
            self.trail.push(Change { var: var as u32, removed, left, cause: self.cause });
            if left == 0 {
                return Err(Conflict);
            }
        }
        Ok(())
    }

    /// The same for many variables, of which few change. Which do is hard to predict, so those are
    /// first gathered without a branch.
    #[inline(always)]
    pub(crate) fn keep_in_all(&mut self, vars: &[Var], values: Mask) -> Result<(), Conflict> {
        for chunk in vars.chunks(64) {
            let mut changing = 0u64;
            for &var in chunk.iter().rev() {
                changing = changing << 1 | u64::from(self.domains[var] & !values != 0);
            }
            for at in ones(changing) {
                self.keep(chunk[at], values)?;
            }
        }
        Ok(())
    }

    /// How many decisions stand.
    pub(super) fn level(&self) -> usize {
        self.starts.len()
    }

    /// Opens a level. The literal must be neither true nor false yet.
    pub(super) fn decide(&mut self, literal: Literal) {
        self.starts.push(self.trail.len());
        self.snapshots.extend_from_slice(&self.domains);
        self.cause = Cause::Decision;
        self.keep(literal.var(), literal.values).expect("a decision leaves a value");
    }

    /// The decision that was made on top of `level`.
    pub(super) fn decision_after(&self, level: usize) -> Literal {
        let Change { var, left, .. } = self.trail[self.starts[level]];
        Literal { var, values: left }
    }

    /// The changes of a level that lies under the current one.
    pub(super) fn changes_at(&self, level: usize) -> &[Change] {
        &self.trail[self.starts[level - 1]..self.starts[level]]
    }

    /// The domains as they were at the end of `level`.
    pub(super) fn domains_at(&self, level: usize) -> &[Mask] {
        let count = self.domains.len();
        self.snapshots.get(level * count..(level + 1) * count).unwrap_or(&self.domains)
    }

    #[inline(always)]
    pub(super) fn undo_last(&mut self) -> Change {
        let change = self.trail.pop().expect("a level starts with its decision");
        self.domains[change.var as Var] |= change.removed;
        change
    }

    pub(super) fn back_to(&mut self, level: usize) {
        if level < self.level() {
            let count = self.domains.len();
            self.domains.copy_from_slice(&self.snapshots[level * count..][..count]);
            self.snapshots.truncate(level * count);
            self.trail.truncate(self.starts[level]);
            self.starts.truncate(level);
        }
    }
}
