//! Cutting a search into parts for several threads, in the manner of cube and conquer.

use super::mask;
use super::{Literal, Search};
use crate::variants::work::pause;

/// A short search first, of about 20 ms, shows which variables matter.
const SCOUTING_EFFORT: u64 = 2_000_000;

impl Search {
    /// Up to `count` lists of literals. Each solution satisfies exactly one.
    pub(crate) async fn split(mut self, count: usize) -> Vec<Vec<Literal>> {
        // Only the activities are wanted of it.
        let _ = self.find_within(SCOUTING_EFFORT).await;
        let (mut open, mut settled) = (vec![Vec::new()], Vec::new());
        while open.len() + settled.len() < count && !open.is_empty() {
            pause().await;
            let part = open.remove(0);
            match self.peek(&part) {
                Peek::Impossible => {}
                Peek::Solved => settled.push(part),
                Peek::Open(domain) => {
                    let half = mask::each(domain.values)
                        .take(domain.values.count_ones() as usize / 2)
                        .sum();
                    let lower = Literal { values: half, ..domain };
                    open.extend([lower, lower.negated()].map(|side| [&part[..], &[side]].concat()));
                }
            }
        }
        [settled, open].concat()
    }

    /// Supposes that all of a part holds, and propagates.
    fn peek(&mut self, part: &[Literal]) -> Peek {
        self.go_to_root();
        let mut literals = part.iter();
        while !self.is_exhausted && self.network.propagate(&mut self.store, u64::MAX).is_ok() {
            match literals.find(|&&literal| !self.store.holds(literal)) {
                Some(literal) if self.store.holds(literal.negated()) => return Peek::Impossible,
                Some(&literal) => self.store.decide(literal),
                None => {
                    let choice = self.branching.choose(&self.store.domains[..self.cell_count]);
                    return choice.map_or(Peek::Solved, |choice| {
                        Peek::Open(Literal { values: self.store.get(choice.var()), ..choice })
                    });
                }
            }
        }
        self.is_exhausted |= self.store.level() == 0;
        Peek::Impossible
    }
}

/// What propagation makes of a part.
enum Peek {
    Impossible,
    Solved,
    /// The cell that the search would branch on, with its values.
    Open(Literal),
}
