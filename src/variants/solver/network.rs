//! The constraints of a puzzle, run until none can remove another value.

use super::agenda::Agenda;
use super::clauses::Clauses;
use super::mask::{self, Mask, Var};
use super::propagators::Propagator;
use super::reason::Reason;
use super::store::{Cause, Change, Conflict, Literal, Store};

pub(super) struct Network {
    /// For each cell, the cells that must differ from it.
    pub(super) peers: Vec<Vec<Var>>,
    pub(super) propagators: Vec<Box<dyn Propagator>>,
    /// Each propagator's cost.
    costs: Vec<u32>,
    agenda: Agenda,
    pub(super) clauses: Clauses,
    /// How much of the trail has been passed on.
    seen: usize,
    /// Roughly how many variables have been looked at. It paces the search, in place of a clock.
    pub(super) effort: u64,
}

impl Network {
    /// The first `cheap_count` propagators run before the others.
    pub(super) fn new(
        domains: &[Mask],
        peers: Vec<Vec<Var>>,
        propagators: Vec<Box<dyn Propagator>>,
        cheap_count: usize,
    ) -> Self {
        Self {
            peers,
            costs: propagators.iter().map(|propagator| propagator.cost() as u32).collect(),
            agenda: Agenda::new(domains.len(), &propagators, cheap_count),
            propagators,
            clauses: Clauses::new(domains),
            seen: 0,
            effort: 0,
        }
    }

    /// Says whether it has finished. It stops short once its effort reaches `until`.
    pub(super) fn propagate(&mut self, store: &mut Store, until: u64) -> Result<bool, Conflict> {
        while self.effort < until {
            while let Some(&change) = store.trail.get(self.seen) {
                self.seen += 1;
                self.pass_on(change, store)?;
            }
            let Some(indexes) = self.agenda.next() else { return Ok(true) };
            for index in indexes {
                self.run(index, store)?;
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn run(&mut self, index: u32, store: &mut Store) -> Result<(), Conflict> {
        self.effort += u64::from(self.costs[index as usize]);
        store.cause = Cause::Propagator(index);
        self.propagators[index as usize].propagate(store)
    }

    #[inline(always)]
    fn pass_on(&mut self, change: Change, store: &mut Store) -> Result<(), Conflict> {
        let var = change.var as Var;
        let is_fixed = mask::is_fixed(change.left);
        // A propagator sleeps through its own changes, but always sees its variables once fixed.
        let sleeper = match change.cause {
            Cause::Propagator(index) if !is_fixed => Some(index),
            _ => None,
        };
        self.agenda.wake(var, sleeper);
        if is_fixed && let Some(peers) = self.peers.get(var) {
            store.cause = Cause::Peer(change.var);
            store.keep_in_all(peers, !change.left)?;
        }
        self.effort += 4 + self.clauses.propagate(change, store)? as u64;
        Ok(())
    }

    /// Goes back to a level, where all had been propagated.
    pub(super) fn back_to(&mut self, level: usize, store: &mut Store) {
        store.back_to(level);
        self.seen = store.trail.len();
        self.agenda.clear();
    }

    /// Adds to `reason` why a change removed `values`, given the `domains` just before it. Gives
    /// all the values that the same reason excludes.
    #[inline(always)]
    pub(super) fn explain(
        &mut self,
        change: Change,
        values: Mask,
        domains: &[Mask],
        reason: &mut Reason,
    ) -> Mask {
        let var = change.var as Var;
        match change.cause {
            Cause::Decision => unreachable!("analysis ends at the decision, if not before"),
            Cause::Peer(peer) => {
                reason.add(peer as Var, !values);
                values
            }
            Cause::Clause(clause) => {
                self.clauses.reward(clause);
                let mut excluded = 0;
                for &literal in self.clauses.literals(clause) {
                    match literal.var() == var {
                        true => excluded = !literal.values,
                        false => reason.add(literal.var(), literal.values),
                    }
                }
                excluded
            }
            Cause::Propagator(index) => {
                self.effort += 4 * u64::from(self.costs[index as usize]);
                self.propagators[index as usize].explain(var, values, domains, reason)
            }
        }
    }

    /// The values that a change's cause would still have removed from these wider `domains`, as far
    /// as that is quick to tell.
    #[inline(always)]
    pub(super) fn still_removed(&self, change: Change, domains: &[Mask]) -> Mask {
        let var = change.var as Var;
        match change.cause {
            Cause::Peer(peer) if domains[peer as Var] == change.removed => change.removed,
            Cause::Decision | Cause::Peer(_) => 0,
            Cause::Clause(clause) => {
                let is_false = |literal: &Literal| domains[literal.var()] & literal.values == 0;
                let mut literals = self.clauses.literals(clause).iter();
                if literals.all(|each| each.var() == var || is_false(each)) {
                    change.removed
                } else {
                    0
                }
            }
            Cause::Propagator(index) => {
                self.propagators[index as usize].excluded(var, domains) & change.removed
            }
        }
    }
}
