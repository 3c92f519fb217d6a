//! The search: propagate, decide, learn from each conflict, and now and then start again.

use super::analysis::Analysis;
use super::branching::Branching;
use super::clauses::PERMANENT;
use super::mask::{self, Mask};
use super::network::Network;
use super::store::{Cause, Literal, Store};
use crate::random::Random;
use crate::variants::work::{EFFORT_A_STEP, pause};

/// The length of the shortest run between restarts.
const CONFLICTS_A_RUN: u64 = 200;

/// A new clause's credit is this, over its glue.
const FIRST_CREDIT: i32 = 60;

/// A search gave up, at the effort that it was allowed.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Undecided;

pub(crate) struct Search {
    pub(super) cell_count: usize,
    pub(super) store: Store,
    pub(super) network: Network,
    analysis: Analysis,
    pub(super) branching: Branching,
    /// For each of the first decisions, whether it is the second of its two branches. Jumps and
    /// restarts leave these alone: they record which solutions have been passed.
    path: Vec<bool>,
    pub(super) is_exhausted: bool,
    conflicts: u64,
    restarts: u64,
    /// The count of conflicts at which to restart.
    next_restart: u64,
    /// The effort at which to pause.
    next_pause: u64,
}

impl Search {
    /// `network` was built on `full` domains, of which the puzzle allows only `allowed`.
    pub(super) fn new(
        cell_count: usize,
        full: Vec<Mask>,
        allowed: &[Mask],
        network: Network,
        branching: Branching,
    ) -> Self {
        let analysis = Analysis::new(&full);
        let mut store = Store::new(full);
        let is_exhausted =
            allowed.iter().enumerate().any(|(var, &values)| store.keep(var, values).is_err());
        Self {
            cell_count,
            store,
            network,
            analysis,
            branching,
            path: Vec::new(),
            is_exhausted,
            conflicts: 0,
            restarts: 0,
            next_restart: CONFLICTS_A_RUN,
            next_pause: EFFORT_A_STEP,
        }
    }

    /// Makes it try values in a random order.
    pub(crate) fn shuffle(&mut self, random: Random) {
        self.branching.random = Some(random);
    }

    /// Makes it try these digits of each cell first.
    pub(crate) fn prefer(&mut self, digits: impl IntoIterator<Item = Mask>) {
        self.branching.preferred.iter_mut().zip(digits).for_each(|(old, new)| *old = new);
    }

    /// From now on, only solutions in which the literal holds.
    pub(crate) fn require(&mut self, literal: Literal) {
        self.go_to_root();
        self.is_exhausted =
            self.is_exhausted || self.store.keep(literal.var(), literal.values).is_err();
    }

    /// From now on, only solutions in which one of the literals holds. Each has its own variable.
    /// This replaces the last such list, so it must imply that.
    pub(crate) fn require_any(&mut self, literals: impl IntoIterator<Item = Literal>) {
        self.go_to_root();
        let open = |literal: Literal| {
            let values = literal.values & self.store.get(literal.var());
            (values != 0).then_some(Literal { values, ..literal })
        };
        let literals: Vec<Literal> = literals.into_iter().filter_map(open).collect();
        match literals[..] {
            [] => self.is_exhausted = true,
            [only] => self.require(only),
            [a, b, ..] => {
                self.network.clauses.release_permanent();
                self.network.clauses.add(
                    &literals,
                    [a.values, b.values],
                    PERMANENT,
                    &mut self.store,
                );
            }
        }
    }

    pub(super) fn go_to_root(&mut self) {
        // At the root already, there may be changes still to propagate.
        if self.store.level() > 0 {
            self.network.back_to(0, &mut self.store);
        }
    }

    /// Rules out the solution that was just found, and leaves the search free. It is a
    /// [requirement](Self::require_any), so it can be done once.
    pub(crate) fn exclude_solution(&mut self) {
        let mut others = vec![0; self.store.domains.len()];
        for level in 0..self.store.level() {
            let decision = self.store.decision_after(level);
            others[decision.var()] |= !decision.values;
        }
        self.require_any(
            others.into_iter().enumerate().map(|(var, values)| Literal::new(var, values)),
        );
    }

    /// Moves past the solution that was just found, in no memory, but ties the search to its
    /// decisions so far. Nothing may be required or excluded after this.
    pub(crate) fn pass_solution(&mut self) {
        self.path.resize(self.store.level(), false);
        self.leave_branch();
    }

    /// The current branch of the path has no more solutions, so it takes the next.
    fn leave_branch(&mut self) {
        self.path.truncate(self.store.level());
        let Some(level) = self.path.iter().rposition(|&is_second| !is_second) else {
            self.is_exhausted = true;
            return;
        };
        let other = self.store.decision_after(level).negated();
        self.network.back_to(level, &mut self.store);
        self.store.decide(other);
        self.path.truncate(level);
        self.path.push(true);
    }

    /// Each cell's digit in some solution that is still allowed.
    pub(crate) async fn find(&mut self) -> Option<Vec<u8>> {
        self.find_within(u64::MAX).await.expect("it has no limit")
    }

    /// The same, but it gives up once its [effort](Self::effort) reaches `limit`.
    pub(crate) async fn find_within(&mut self, limit: u64) -> Result<Option<Vec<u8>>, Undecided> {
        while !self.is_exhausted {
            if self.advance(self.next_pause.min(limit)) {
                let cells = &self.store.domains[..self.cell_count];
                return Ok(Some(cells.iter().map(|&domain| mask::digit(domain)).collect()));
            }
            if self.effort() >= self.next_pause {
                self.next_pause = self.effort() + EFFORT_A_STEP;
                pause().await;
            } else if self.effort() >= limit && !self.is_exhausted {
                return Err(Undecided);
            }
        }
        Ok(None)
    }

    /// The work done so far, in units of roughly ten nanoseconds. It is the same on any machine.
    pub(crate) fn effort(&self) -> u64 {
        self.network.effort
    }

    /// Searches until its effort reaches `until`, and says whether it stopped at a solution.
    fn advance(&mut self, until: u64) -> bool {
        while !self.is_exhausted {
            match self.network.propagate(&mut self.store, until) {
                Ok(false) => break,
                Err(_) => self.learn(),
                Ok(true) if self.conflicts >= self.next_restart => self.restart(),
                Ok(true) => match self.branching.choose(&self.store.domains) {
                    Some(decision) => {
                        self.network.effort += self.store.domains.len() as u64 / 2;
                        self.store.decide(decision);
                    }
                    None => return true,
                },
            }
        }
        false
    }

    fn learn(&mut self) {
        self.conflicts += 1;

        let floor = self.path.len();
        let Some(lesson) = self.analysis.learn(floor, &mut self.store, &mut self.network) else {
            return self.leave_branch();
        };
        self.branching.note_conflict(&self.analysis.reason);
        self.network.back_to(lesson.level.max(floor), &mut self.store);
        let literals = &self.analysis.literals;
        let credit = FIRST_CREDIT / lesson.glue as i32;
        self.store.cause = Cause::Clause(self.network.clauses.add(
            literals,
            lesson.watched,
            credit,
            &mut self.store,
        ));
        self.store.keep(literals[0].var(), literals[0].values).expect("it was open at that level");
    }

    fn restart(&mut self) {
        self.restarts += 1;
        self.next_restart = self.conflicts + CONFLICTS_A_RUN * luby(self.restarts);
        self.network.back_to(self.path.len(), &mut self.store);
    }
}

/// 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8…: runs of every length get about equal time.
fn luby(index: u64) -> u64 {
    let mut position = index + 1;
    while !(position + 1).is_power_of_two() {
        position -= (1 << position.ilog2()) - 1;
    }
    position.div_ceil(2)
}
