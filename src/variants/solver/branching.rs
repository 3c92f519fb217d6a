//! Choosing the next decision: the value that recent conflicts were most about, of a variable that
//! has few left. It is the VSIDS of SAT solvers, weighted by the size of the domain.

use super::mask::{self, Mask, Var, WIDTH};
use super::reason::Reason;
use super::store::Literal;
use crate::bits::ones;
use crate::random::Random;

/// How much more each conflict counts than the one before.
const GROWTH: f32 = 1.015;

/// How much of its variable's activity counts for each value.
const SHARED: f32 = 0.2;

/// Activities are scaled down before they overflow.
const HUGE: f32 = 1e20;

struct Activity {
    /// How much more the variable is worth branching on than a cell.
    weight: f32,
    /// Conflicts that were about any of its values. No value has more.
    any: f32,
    values: [f32; WIDTH],
}

pub(super) struct Branching {
    activities: Vec<Activity>,
    /// What a conflict adds. It grows, which is as if old conflicts faded.
    increment: f32,
    /// The values to try first, for each variable.
    pub(super) preferred: Vec<Mask>,
    pub(super) random: Option<Random>,
    /// For each size of domain, one over its square root, or 0 if there is no choice.
    narrowness: [f32; WIDTH + 1],
}

impl Branching {
    /// Each variable has a weight, and an activity to start with.
    pub(super) fn new(variables: impl Iterator<Item = (f32, f32)>) -> Self {
        let activities = Vec::from_iter(variables.map(|(weight, any)| Activity {
            weight,
            any,
            values: [any; WIDTH],
        }));
        let narrowness =
            std::array::from_fn(|size| if size < 2 { 0.0 } else { 1.0 / (size as f32).sqrt() });
        Self {
            preferred: vec![0; activities.len()],
            activities,
            increment: 1.0,
            random: None,
            narrowness,
        }
    }

    pub(super) fn note_conflict(&mut self, reason: &Reason) {
        for &var in &reason.touched {
            let activity = &mut self.activities[var];
            // What is left in the clause counts double.
            let increment = self.increment * if reason.needed[var] == 0 { 1.0 } else { 2.0 };
            activity.any += increment;
            ones(reason.about[var]).for_each(|value| activity.values[value] += increment);
        }
        self.increment *= GROWTH;
        if self.increment > HUGE {
            for Activity { any, values, .. } in &mut self.activities {
                values.iter_mut().chain([any]).for_each(|each| *each = *each / HUGE + 1e-10);
            }
            self.increment /= HUGE;
        }
    }

    /// There is none once every variable is fixed.
    pub(super) fn choose(&mut self, domains: &[Mask]) -> Option<Literal> {
        let (mut chosen, mut best): (Option<Var>, f32) = (None, 0.0);

        for (var, (&domain, activity)) in domains.iter().zip(&self.activities).enumerate() {
            let weight = activity.weight * self.narrowness[domain.count_ones() as usize];
            if weight * activity.any * (1.0 + SHARED) > best {
                let score =
                    weight * (activity.values[activity.hottest(domain)] + SHARED * activity.any);
                if score > best {
                    (chosen, best) = (Some(var), score);
                }
            }
        }
        let var = chosen?;
        let preferred = domains[var] & self.preferred[var];
        let values = if preferred == 0 { domains[var] } else { preferred };
        let value = match &mut self.random {
            Some(random) => mask::each(values).nth(random.below(values.count_ones() as usize))?,
            None => 1 << self.activities[var].hottest(values),
        };
        Some(Literal::new(var, value))
    }
}

impl Activity {
    /// The position of the most active of some values.
    #[inline(always)]
    fn hottest(&self, values: Mask) -> usize {
        // Positive floats order as their bits do, which leaves room for the position.
        let ranked = ones(values).map(|value| self.values[value].to_bits() & !31 | value as u32);
        ranked.fold(0, u32::max) as usize % WIDTH
    }
}
