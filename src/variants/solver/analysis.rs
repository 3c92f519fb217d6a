//! Learning a clause from a conflict.
//!
//! A conflict is a set of removed values that can't all be gone. We walk back along the trail, and
//! replace each removal by its explanation, until only one variable has lost a needed value since
//! the latest decision. "Some variable takes one of its needed values" is then a clause that would
//! have steered the search away, at an earlier level. Explanations are worked out only here, when
//! asked for, as in lazy clause generation (Ohrimenko, Stuckey and Codish, 2009).

use super::mask::{Mask, Var};
use super::network::Network;
use super::reason::Reason;
use super::store::{Cause, Literal, Store};

pub(super) struct Analysis {
    pub(super) reason: Reason,
    /// The clause. Its first literal is the one to assert, and its second went false last.
    pub(super) literals: Vec<Literal>,
    /// The domains as far as the clause's literals alone would narrow them.
    implied: Vec<Mask>,
}

/// Where a learnt clause belongs.
pub(super) struct Lesson {
    /// The lowest level at which all its literals but the first are false.
    pub(super) level: usize,
    /// How many levels its literals come from. The fewer, the likelier it is to be of use again.
    pub(super) glue: u32,
    /// The values of its first two literals that went last.
    pub(super) watched: [Mask; 2],
}

impl Analysis {
    pub(super) fn new(domains: &[Mask]) -> Self {
        Self { reason: Reason::new(domains), literals: Vec::new(), implied: domains.into() }
    }

    /// Learns from the conflict that ends the trail, and leaves the store at the level where it
    /// really arose. There is no lesson if that is `floor` or lower.
    pub(super) fn learn(
        &mut self,
        floor: usize,
        store: &mut Store,
        network: &mut Network,
    ) -> Option<Lesson> {
        if store.level() <= floor {
            return None;
        }
        let reason = &mut self.reason;
        reason.clear(store.domains_at(0));
        reason.measure_from(store.domains_at(store.level() - 1));
        let emptied = store.trail.last().expect("a change made the conflict").var as Var;
        reason.add(emptied, Mask::MAX);
        resolve_last(store, network, reason);
        while reason.recent_count != 1 {
            if reason.recent_count > 1 {
                resolve_last(store, network, reason);
                continue;
            }
            // An explanation can be stronger than its propagator, and not need this level at all.
            store.back_to(store.level() - 1);
            if store.level() <= floor {
                return None;
            }
            reason.measure_from(store.domains_at(store.level() - 1));
        }
        Some(self.shorten(store, network))
    }

    /// Replays the earlier levels on the clause's literals alone, and drops the needed values that
    /// follow from those before them.
    fn shorten(&mut self, store: &Store, network: &mut Network) -> Lesson {
        let Reason { needed, touched, earlier, root, .. } = &mut self.reason;
        let is_recent = |&&var: &&Var| needed[var] & earlier[var] != 0;
        let asserted = *touched.iter().find(is_recent).expect("one is left");
        let mut lesson =
            Lesson { level: 0, glue: 1, watched: [needed[asserted] & earlier[asserted], 0] };
        let mut second = asserted;
        self.implied.copy_from_slice(root);
        for level in 1..store.level() {
            let changes = store.changes_at(level);
            network.effort += changes.len() as u64;
            for &change in changes {
                let var = change.var as Var;
                // Asking a propagator is dear, so it is asked only about what the clause has.

                let is_dear = matches!(change.cause, Cause::Propagator(_))
                    && needed[var] & change.removed == 0;
                let follows =
                    if is_dear { 0 } else { network.still_removed(change, &self.implied) };
                needed[var] &= !follows;
                let assumed = needed[var] & change.removed;
                self.implied[var] &= !(follows | assumed);
                if assumed != 0 && var != asserted {
                    lesson.glue += u32::from(lesson.level != level);
                    (lesson.level, second, lesson.watched[1]) = (level, var, assumed);
                }
            }
        }
        let others = touched.iter().filter(|&&var| var != asserted && var != second);
        let vars = [asserted].into_iter().chain((second != asserted).then_some(second));
        self.literals.clear();
        self.literals.extend(
            vars.chain(others.copied().filter(|&var| needed[var] != 0))
                .map(|var| Literal::new(var, needed[var])),
        );
        lesson
    }
}

/// Undoes the last change. If the reason needs it, its explanation takes its place.
#[inline(always)]
fn resolve_last(store: &mut Store, network: &mut Network, reason: &mut Reason) {
    let change = store.undo_last();
    let values = reason.needed[change.var as Var] & change.removed;
    if values != 0 {
        let excluded = network.explain(change, values, &store.domains, reason);
        reason.discharge(change.var as Var, excluded);
    }
}
