//! Clauses: lists of literals on different variables, of which one must hold.
//!
//! A clause matters only when all but one of its literals are false. So it watches its first two,
//! and for each of those only one value. While both values remain, the clause costs nothing.
//!
//! A learnt clause must pay its way. It has credit, which each look at it lowers and each part in
//! a conflict raises, and it is forgotten when that runs out.

use super::mask::{self, Mask, Var, WIDTH};
use super::store::{Cause, Change, Conflict, Literal, Store};
use crate::bits::ones;

/// It bounds the memory of a search, however long that runs.
const MOST_LITERALS: usize = 1 << 19;

const CLAUSES_A_PURGE: usize = 200;

/// How many looks a part in one conflict pays for, and how many a clause may save up.
const REWARD: i32 = 20;
const MOST_CREDIT: i32 = 500;

/// The credit of a clause that must not be forgotten.
pub(super) const PERMANENT: i32 = i32::MAX;

struct Clause {
    start: u32,
    length: u32,
    credit: i32,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// The watched literal's values.
    values: Mask,
    /// Another of its literals. While that holds, the clause needn't be looked at.
    blocker: Literal,
}

pub(super) struct Clauses {
    clauses: Vec<Clause>,
    literals: Vec<Literal>,
    /// Where each variable's lists start in `watches`.
    offsets: Vec<u32>,
    /// For each value of each variable, the clauses to visit when it goes.
    watches: Vec<Vec<Watch>>,
    /// For each variable, the values whose lists are not empty, or not long since.
    watched: Vec<Mask>,
    /// How many clauses there will be when it is next time to forget some.
    next_purge: usize,
}

impl Clauses {
    pub(super) fn new(domains: &[Mask]) -> Self {
        let mut lists = 0;
        let offset = |&domain: &Mask| {
            let offset = lists;
            lists += WIDTH as u32 - domain.leading_zeros();
            offset
        };
        let offsets = domains.iter().map(offset).collect();
        let watches = vec![Vec::new(); lists as usize];
        Self {
            clauses: Vec::new(),
            literals: Vec::new(),
            offsets,
            watches,
            watched: vec![0; domains.len()],
            next_purge: CLAUSES_A_PURGE,
        }
    }

    pub(super) fn literals(&self, clause: u32) -> &[Literal] {
        let Clause { start, length, .. } = self.clauses[clause as usize];
        &self.literals[start as usize..][..length as usize]
    }

    pub(super) fn reward(&mut self, clause: u32) {
        let credit = &mut self.clauses[clause as usize].credit;
        *credit = (*credit).max(credit.saturating_add(REWARD).min(MOST_CREDIT));
    }

    /// Lets the permanent clauses be forgotten, since a new one implies them.
    pub(super) fn release_permanent(&mut self) {
        self.clauses
            .iter_mut()
            .filter(|clause| clause.credit == PERMANENT)
            .for_each(|clause| clause.credit = 0);
    }

    /// Adds a clause, which watches one of the `watched` values of each of its first two literals.
    pub(super) fn add(
        &mut self,
        literals: &[Literal],
        watched: [Mask; 2],
        credit: i32,
        store: &mut Store,
    ) -> u32 {
        if self.clauses.len() >= self.next_purge || self.literals.len() >= MOST_LITERALS {
            self.purge(store);
        }
        let clause = self.clauses.len() as u32;
        let (start, length) = (self.literals.len() as u32, literals.len() as u32);
        self.clauses.push(Clause { start, length, credit });
        self.literals.extend_from_slice(literals);
        if let [a, b, ..] = *literals {
            self.watch(a.var(), watched[0], Watch { clause, values: a.values, blocker: b });
            self.watch(b.var(), watched[1], Watch { clause, values: b.values, blocker: a });
        }
        clause
    }

    #[inline(always)]
    fn watch(&mut self, var: Var, values: Mask, watch: Watch) {
        self.watched[var] |= mask::first(values);
        self.watches[self.offsets[var] as usize + mask::low(values) as usize].push(watch);
    }

    /// Visits the clauses that watch a value which has just gone, and says how many there were.
    #[inline(always)]
    pub(super) fn propagate(
        &mut self,
        change: Change,
        store: &mut Store,
    ) -> Result<usize, Conflict> {
        let mut visits = 0;
        let var = change.var as Var;
        for value in ones(change.removed & self.watched[var]) {
            let list = self.offsets[var] as usize + value;
            let mut watches = std::mem::take(&mut self.watches[list]);
            visits += watches.len();
            let outcome = self.visit(var, &mut watches, store);
            self.watched[var] &= !(Mask::from(watches.is_empty()) << value);
            self.watches[list] = watches;
            outcome?;
        }
        Ok(visits)
    }

    fn visit(
        &mut self,
        var: Var,
        watches: &mut Vec<Watch>,
        store: &mut Store,
    ) -> Result<(), Conflict> {
        let domain = store.get(var);
        let mut next = 0;
        while let Some(&watch) = watches.get(next) {
            if (domain & !watch.values == 0) | store.holds(watch.blocker) {
                next += 1;
                continue;
            }
            if watch.values & domain != 0 {
                self.watch(var, watch.values & domain, watch);
                watches.swap_remove(next);
                continue;
            }
            let clause = &mut self.clauses[watch.clause as usize];
            clause.credit -= i32::from(clause.credit != PERMANENT);
            let literals = &mut self.literals[clause.start as usize..][..clause.length as usize];
            let other = literals[usize::from(literals[0].var() == var)];
            if !store.holds(other) {
                let is_open = |literal: &Literal| store.get(literal.var()) & literal.values != 0;
                if let Some(found) = literals[2..].iter().position(is_open) {
                    let new = std::mem::replace(
                        &mut literals[2 + found],
                        Literal::new(var, watch.values),
                    );
                    (literals[0], literals[1]) = (other, new);
                    let moved = Watch { values: new.values, blocker: other, ..watch };
                    self.watch(new.var(), new.values & store.get(new.var()), moved);
                    watches.swap_remove(next);
                    continue;
                }
                store.cause = Cause::Clause(watch.clause);
                store.keep(other.var(), other.values)?;
            }
            watches[next].blocker = other;
            next += 1;
        }
        Ok(())
    }

    /// Forgets the clauses that are out of credit, and if there is still little room, the older half.
    /// Those that explain a change on the trail must stay.
    fn purge(&mut self, store: &mut Store) {
        let oldest = if self.literals.len() >= MOST_LITERALS { self.clauses.len() / 2 } else { 0 };
        let is_worthy = |(age, clause): (usize, &Clause)| {
            clause.credit == PERMANENT || clause.credit > 0 && age >= oldest
        };
        let mut is_kept: Vec<bool> = self.clauses.iter().enumerate().map(is_worthy).collect();
        for change in &store.trail {
            if let Cause::Clause(clause) = change.cause {
                is_kept[clause as usize] = true;
            }
        }
        let numbers = self.compact(&is_kept);
        for change in &mut store.trail {
            if let Cause::Clause(clause) = &mut change.cause {
                *clause = numbers[*clause as usize];
            }
        }
        for watches in &mut self.watches {
            watches.retain(|watch| is_kept[watch.clause as usize]);
            watches.iter_mut().for_each(|watch| watch.clause = numbers[watch.clause as usize]);
            // Watches wander, and each list would otherwise keep room for the most it ever held.
            watches.shrink_to(4 * watches.len() + 64);
        }
        self.next_purge = self.clauses.len() * 9 / 8 + CLAUSES_A_PURGE;
    }

    /// Moves the kept clauses together, and gives each one's new number.
    fn compact(&mut self, is_kept: &[bool]) -> Vec<u32> {
        let mut numbers = Vec::with_capacity(is_kept.len());
        let (mut count, mut end) = (0, 0);
        self.clauses.retain_mut(|clause| {
            let is_kept = is_kept[numbers.len()];
            numbers.push(count);
            if is_kept {
                let start = clause.start as usize;
                self.literals.copy_within(start..start + clause.length as usize, end as usize);
                clause.start = end;
                count += 1;
                end += clause.length;
            }
            is_kept
        });
        self.literals.truncate(end as usize);
        numbers
    }
}
