//! A propagator made from a plain function on domains, whose explanations come for free.
//!
//! To explain a removal, we suppose the opposite, which leaves the function no solution. Then each
//! other variable in turn gets back all its values. Those that the function removes again do no
//! harm, and may stay. The rest are the reason.

use super::{Conflict, Mask, Propagator, Reason, Store, Var};
use std::cell::RefCell;

/// If widening would take more effort than this, the reason is simply all that is gone.
const MOST_WIDENING: u64 = 3000;

pub(crate) trait Narrow {
    /// Removes values that no solution has, or says false if there is no solution at all. It gets no
    /// empty domain. It must be exact when each has one value.
    fn narrow(&self, domains: &mut [Mask]) -> bool;

    /// The effort of one run on so many variables.
    fn cost(&self, count: usize) -> u64 {
        4 * count as u64
    }

    /// That of its type.
    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>().rsplit(':').next().unwrap()
    }
}

impl Narrow for Box<dyn Narrow> {
    fn narrow(&self, domains: &mut [Mask]) -> bool {
        self.as_ref().narrow(domains)
    }

    fn cost(&self, count: usize) -> u64 {
        self.as_ref().cost(count)
    }

    #[cfg(test)]
    fn name(&self) -> &'static str {
        self.as_ref().name()
    }
}

pub(crate) struct Local<N> {
    vars: Vec<Var>,
    function: N,
    /// Room for two copies of the domains.
    scratch: RefCell<Vec<Mask>>,
}

impl<N> Local<N> {
    pub(crate) fn new(vars: Vec<Var>, function: N) -> Self {
        Self { scratch: RefCell::new(vec![0; 2 * vars.len()]), vars, function }
    }
}

impl<N: Narrow> Propagator for Local<N> {
    fn watched(&self) -> &[Var] {
        &self.vars
    }

    fn cost(&self) -> u64 {
        self.function.cost(self.vars.len())
    }

    #[cfg(test)]
    fn name(&self) -> &'static str {
        self.function.name()
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        let domains = &mut self.scratch.borrow_mut()[..self.vars.len()];
        domains.iter_mut().zip(&self.vars).for_each(|(domain, &var)| *domain = store.get(var));
        if !self.function.narrow(domains) {
            return store.keep(self.vars[0], 0);
        }
        self.vars.iter().zip(domains).try_for_each(|(&var, domain)| store.keep(var, *domain))
    }

    fn explain(&self, var: Var, values: Mask, domains: &[Mask], reason: &mut Reason) -> Mask {
        if self.cost() * self.vars.len() as u64 > MOST_WIDENING {
            self.vars
                .iter()
                .filter(|&&other| other != var)
                .for_each(|&other| reason.add(other, !domains[other]));
            return values;
        }
        let scratch = &mut *self.scratch.borrow_mut();
        let (supposed, trial) = scratch.split_at_mut(self.vars.len());
        let own = self.vars.iter().position(|&each| each == var).expect("it changed its own");
        supposed.iter_mut().zip(&self.vars).for_each(|(domain, &var)| *domain = domains[var]);
        supposed[own] = values;
        let mut widen = |at: usize, widest: Mask| {
            if widest & !supposed[at] != 0 {
                trial.copy_from_slice(supposed);
                trial[at] = widest;
                let supported = if self.function.narrow(trial) { trial[at] } else { 0 };
                supposed[at] |= widest & !supported;
            }
            supposed[at]
        };
        for (at, &other) in self.vars.iter().enumerate().rev().filter(|&(at, _)| at != own) {
            reason.add(other, !widen(at, reason.widest(other)));
        }
        widen(own, reason.needed(var))
    }
}
