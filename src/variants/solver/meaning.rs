//! What one rule posts, kept apart from the others, for whoever must say which rule it was.

use std::mem::{replace, take};

use super::mask::Mask;
use super::{Equation, Model, Narrow, Pair, Peers};
use crate::bits::lowest;
use crate::variants::Rule;

pub(crate) struct Meaning {
    /// The cells that may hold only some digits.
    pub(crate) allowed: Vec<(usize, Mask)>,
    /// The sets of cells that differ.
    pub(crate) groups: Vec<Vec<usize>>,
    pub(crate) pairs: Vec<Pair>,
    pub(crate) equations: Vec<Equation>,
    pub(crate) sets: Vec<(Vec<usize>, Vec<Mask>)>,
    pub(crate) own_narrowing: Vec<(Vec<usize>, Box<dyn Narrow>)>,
}

impl<'a> Model<'a> {
    /// Each rule's meaning, and which cells differ by the houses and the rules together.
    pub(crate) async fn into_meanings(mut self, rules: &'a [Rule]) -> (Vec<Meaning>, Peers) {
        let every_digit = lowest(self.geometry.size);
        let mut meanings = Vec::new();
        self.houses.clear();
        for rule in rules {
            self.post(rule).await;
            let domains = self.domains.iter_mut().map(|domain| replace(domain, every_digit));
            meanings.push(Meaning {
                allowed: domains.enumerate().filter(|&(_, digits)| digits != every_digit).collect(),
                groups: [take(&mut self.houses), take(&mut self.groups)].concat(),
                pairs: take(&mut self.pairs),
                equations: take(&mut self.equations),
                sets: take(&mut self.sets),
                own_narrowing: take(&mut self.own_narrowing),
            });
        }
        for pair in meanings.iter_mut().flat_map(|meaning| &mut meaning.pairs) {
            let [a, b] = pair.cells();
            pair.differ = self.peers.are_peers(a, b);
        }
        (meanings, self.peers)
    }
}
