//! Cells that all differ, and whose digits are one of a few sets: a cage's combinations, or a
//! renban's runs.
//!
//! Which set it is, is a variable of its own. So the search can branch on it, and one literal can
//! say "the cage has a 7", wherever in the cage that may be.

use super::{Conflict, Mask, Propagator, Reason, Store, Var};
use crate::bits::ones;
use crate::variants::solver::mask::{self, WIDTH};
use crate::variants::solver::peers::Peers;

pub(crate) struct DigitSet {
    /// The cells, and then the choice of set.
    vars: Vec<Var>,
    sets: Vec<Mask>,
    onlookers: Vec<Onlookers>,
}

/// Other cells that are peers of the same two or more of a set's cells.
pub(crate) struct Onlookers {
    pub(crate) cells: Vec<Var>,
    /// The set's cells that are not their peers.
    pub(crate) unseen: Vec<Var>,
}

impl Onlookers {
    pub(crate) fn of(cells: &[Var], peers: &Peers) -> Vec<Self> {
        let (mut lots, mut views) = (Vec::<Self>::new(), Vec::new());
        for other in peers.shared_by_two(cells) {
            let unseen = cells
                .iter()
                .rev()
                .fold(0, |all, &cell| all << 1 | Mask::from(!peers.are_peers(other, cell)));
            match views.iter().position(|&view| view == unseen) {
                Some(at) => lots[at].cells.push(other),
                None => {
                    views.push(unseen);
                    lots.push(Self {
                        cells: vec![other],
                        unseen: ones(unseen).map(|at| cells[at]).collect(),
                    });
                }
            }
        }
        lots
    }
}

/// The values that are in any of some domains, and in more than one.
#[inline(always)]
fn tally(domains: impl Iterator<Item = Mask>) -> (Mask, Mask) {
    let (mut once, mut twice) = (0, 0);
    for domain in domains {
        twice |= once & domain;
        once |= domain;
    }
    (once, twice)
}

impl DigitSet {
    pub(crate) fn new(cells: Vec<Var>, choice: Var, sets: Vec<Mask>, peers: &Peers) -> Self {
        Self {
            onlookers: Onlookers::of(&cells, peers),
            vars: [&cells[..], &[choice]].concat(),
            sets,
        }
    }

    #[inline(always)]
    fn parts(&self) -> (Var, &[Var]) {
        let (choice, cells) = self.vars.split_last().expect("it has a choice");
        (*choice, cells)
    }

    /// Shows that the cells can't hold `set` while `own`, if it is one of them, is one of `values`.
    /// Gives all the values of `own` of which that is then true.
    fn refute(
        &self,
        set: Mask,
        own: Var,
        values: Mask,
        domains: &[Mask],
        reason: &mut Reason,
    ) -> Mask {
        let others = || self.parts().1.iter().copied().filter(|&cell| cell != own);
        // Some cell has none of its digits.
        let misfits = others().filter(|&cell| domains[cell] & set == 0);
        if let Some(cell) = misfits.min_by_key(|&cell| reason.widest(cell) & set != 0) {
            reason.add(cell, set);
            return Mask::MAX;
        }
        // One of its digits has no cell.
        let (once, twice) = tally(others().map(|cell| domains[cell]));
        let missing = set & !once & !values;
        if missing != 0 {
            let (_, dear) = tally(others().map(|cell| reason.widest(cell)));
            let digit = mask::first(if missing & !dear != 0 { missing & !dear } else { missing });
            others().for_each(|cell| reason.add(cell, digit));
            return !digit;
        }
        // Two of its digits have only one cell between them.
        let lone = set & (once ^ values) & !twice;
        let mut hosts =
            others().map(|cell| (cell, lone & domains[cell])).chain([(own, lone & values)]);
        if let Some((host, digits)) = hosts.find(|&(_, digits)| !mask::is_fixed(digits)) {
            let two = mask::first(digits) | mask::first(digits & (digits - 1));
            others().filter(|&cell| cell != host).for_each(|cell| reason.add(cell, two));
            return if host == own { Mask::MAX } else { !two };
        }
        unreachable!("those are the ways in which a set fails")
    }
}

impl Propagator for DigitSet {
    fn watched(&self) -> &[Var] {
        &self.vars
    }

    fn cost(&self) -> u64 {
        4 * self.vars.len() as u64
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let (choice, cells) = self.parts();
        let (once, twice) = tally(cells.iter().map(|&cell| store.get(cell)));
        // A digit is lone if only one cell can hold it. That cell must, in any set that has it.
        let (mut possible, mut required) = (0, Mask::MAX);
        let mut kept = [0; WIDTH];
        let mut count = 0;
        for index in ones(store.get(choice)) {
            let set = self.sets[index];
            let (mut fails, lone) = (set & !once, set & !twice);
            for &cell in cells {
                let domain = store.get(cell);
                fails |=
                    Mask::from(domain & set == 0) | domain & lone & (domain & lone).wrapping_sub(1);
            }
            let fits = Mask::from(fails == 0);
            possible |= fits << index;
            required &= set | fits.wrapping_sub(1);

            kept[count] = set;
            count += fits as usize;
        }

        store.keep(choice, possible)?;
        for &cell in cells {
            let (domain, mut supported) = (store.get(cell), 0);
            for &set in &kept[..count] {
                let lone = domain & set & !twice;
                supported |= if lone != 0 { lone } else { set };
            }
            store.keep(cell, supported)?;
        }
        // A digit that every set has is denied to whoever sees all its places.
        if required != 0 {
            for Onlookers { cells, unseen } in &self.onlookers {
                let denied =
                    unseen.iter().fold(required, |denied, &cell| denied & !store.get(cell));
                if denied != 0 {
                    store.keep_in_all(cells, !denied)?;
                }
            }
        }
        Ok(())
    }

    fn explain(&self, var: Var, values: Mask, domains: &[Mask], reason: &mut Reason) -> Mask {
        let (choice, cells) = self.parts();
        if var == choice {
            for index in ones(values) {
                self.refute(self.sets[index], var, 0, domains, reason);
            }
            return values;
        }
        if !cells.contains(&var) {
            let view = self
                .onlookers
                .iter()
                .find(|view| view.cells.contains(&var))
                .expect("it is an onlooker");
            view.unseen.iter().for_each(|&cell| reason.add(cell, values));
            let lacking = self
                .sets
                .iter()
                .rev()
                .fold(0, |all, set| all << 1 | Mask::from(values & !set != 0));
            reason.add(choice, lacking);
            return values;
        }
        let (mut excluded, mut gone) = (Mask::MAX, 0);
        for index in ones(reason.widest(choice)) {
            let set = self.sets[index];
            if set & values == 0 {
                excluded &= !set;
            } else if domains[choice] >> index & 1 == 0 {
                gone |= 1 << index;
            } else {
                excluded &= self.refute(set, var, values, domains, reason);
            }
        }
        reason.add(choice, gone);
        excluded
    }
}
