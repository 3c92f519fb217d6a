//! A sum of variables, each times a factor, kept within its bounds.

use super::{Conflict, Mask, Propagator, Reason, Store, Var};
use crate::variants::solver::mask;

/// It adds `factor` times the position of its variable's value.
#[derive(Clone, Copy)]
struct Term {
    var: Var,
    factor: i32,
}

impl Term {
    /// The least and the most that these values add.
    #[inline(always)]
    fn bounds(self, values: Mask) -> (i32, i32) {
        let (a, b) = (self.factor * mask::low(values), self.factor * mask::high(values));
        (a.min(b), a.max(b))
    }

    /// The values that add `most` or less.
    #[inline(always)]
    fn at_most(self, most: i32) -> Mask {
        match self.factor {
            1 => mask::up_to(most),
            -1 => mask::from(-most),
            2.. => mask::up_to(most.div_euclid(self.factor)),
            _ => mask::from(-most.div_euclid(-self.factor)),
        }
    }

    #[inline(always)]
    fn times(self, sign: i32) -> Self {
        Self { factor: sign * self.factor, ..self }
    }
}

pub(crate) struct Linear {
    vars: Vec<Var>,
    terms: Vec<Term>,
    total: i32,
}

impl Linear {
    pub(crate) fn new(terms: &[(Var, i32)], total: i32) -> Self {
        let vars = terms.iter().map(|&(var, _)| var).collect();
        Self {
            vars,
            terms: terms.iter().map(|&(var, factor)| Term { var, factor }).collect(),
            total,
        }
    }
}

impl Propagator for Linear {
    fn watched(&self) -> &[Var] {
        &self.vars
    }

    fn propagate(&self, store: &mut Store) -> Result<(), Conflict> {
        // How far the sum may rise from its least, and fall from its most.
        let (mut rise, mut fall, mut widest) = (self.total, -self.total, 0);
        for term in &self.terms {
            let (least, most) = term.bounds(store.get(term.var));
            (rise, fall) = (rise - least, fall + most);
            widest = widest.max(most - least);
        }
        if widest > rise.min(fall) {
            for term in &self.terms {
                let (least, most) = term.bounds(store.get(term.var));
                // Two changes, since each bound has an explanation of its own.
                store.keep(term.var, term.at_most(least + rise))?;
                store.keep(term.var, !term.at_most(most - fall - 1))?;
            }
        }
        Ok(())
    }

    /// The sum would be too high with some to spare, which is spent on loosening the others' bounds.
    fn explain(&self, var: Var, values: Mask, domains: &[Mask], reason: &mut Reason) -> Mask {
        let least =
            |term: Term| term.bounds(if term.var == var { values } else { domains[term.var] }).0;
        let excess = |sign: i32| {
            self.terms.iter().map(|term| least(term.times(sign))).sum::<i32>() - sign * self.total
        };
        // One that is too low is too high with all its signs turned.
        let (sign, mut spare) = match excess(1) {
            excess @ 1.. => (1, excess - 1),
            _ => (-1, excess(-1) - 1),
        };
        let terms = || self.terms.iter().map(|term| term.times(sign));
        // Best of all is to leave a variable out. What is then left goes to the last that is needed.
        let mut last = None;
        for term in terms().filter(|term| term.var != var) {
            let gap = least(term) - term.bounds(reason.widest(term.var)).0;
            if gap <= spare {
                spare -= gap;
            } else if let Some(needed) = last.replace(term) {
                reason.add(needed.var, needed.at_most(least(needed) - 1));
            }
        }
        if let Some(needed) = last {
            reason.add(needed.var, needed.at_most(least(needed) - 1 - std::mem::take(&mut spare)));
        }
        let own = terms().find(|term| term.var == var).expect("it changed its own");
        !own.at_most(least(own) - 1 - spare)
    }
}
