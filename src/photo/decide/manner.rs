//! How one writer's digits look, as learnt from the few in one picture.

use std::array;

use super::figure::Figure;
use super::ink::Ink;
use crate::photo::statistics::median;

const TRAITS: usize = 8;
/// The least that each varies within one writer, in the order of [`Writing::traits`].
const LEAST_SPREADS: [f32; TRAITS] = [0.03, 0.03, 0.04, 0.05, 0.02, 0.012, 0.008, 2.0];

/// Fewer digits than this don't show how someone writes.
const FEWEST_SAMPLES: usize = 4;

/// What is known of one digit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Writing {
    pub(super) ink: Ink,
    pub(super) figure: Figure,
    /// The log of the odds, by its shape alone.
    pub(super) handwritten: f32,
}

impl Writing {
    fn traits(&self) -> [f32; TRAITS] {
        let Ink { tint: [red, blue], depth, .. } = self.ink;
        let Figure { height, middle: [across, down], stroke } = self.figure;
        [red, blue, depth.ln(), stroke.ln(), height.ln(), across, down, self.handwritten]
    }
}

/// The usual value of each trait, and its spread.
pub(super) struct Manner([(f32, f32); TRAITS]);

impl Manner {
    pub(super) fn of(samples: &[&Writing]) -> Option<Self> {
        let traits = Vec::from_iter(samples.iter().map(|writing| writing.traits()));
        let summary = |at: usize| {
            let values = traits.iter().map(|traits| traits[at]);
            let usual = median(values.clone());
            let spread = 1.4 * median(values.map(|value| (value - usual).abs()));
            (usual, spread.hypot(LEAST_SPREADS[at]))
        };
        (samples.len() >= FEWEST_SAMPLES).then(|| Self(array::from_fn(summary)))
    }

    /// That of a machine which always writes like this.
    pub(super) fn exactly(writing: &Writing) -> Self {
        let traits = writing.traits();
        Self(array::from_fn(|at| (traits[at], LEAST_SPREADS[at])))
    }

    /// Stands in for another writer, of whom too little is seen.
    pub(super) fn loosened(&self) -> Self {
        Self(self.0.map(|(usual, spread)| (usual, 4.0 * spread)))
    }

    /// Print looks typeset, is steadier than a hand, and is bolder than what a player types.
    pub(super) fn formality(&self) -> f32 {
        let [_, _, depth, stroke, height, across, down, handwritten] = self.0;
        8.0 * (depth.0 + stroke.0) - 3.0 * (height.1 * across.1 * down.1).ln() - handwritten.0
    }

    /// The log of the likelihood, by Student's t, whose long tails forgive one odd trait.
    pub(super) fn likeness(&self, writing: &Writing) -> f32 {
        let term = |(&(usual, spread), value): (&(f32, f32), f32)| {
            (1.0 + ((value - usual) / spread).powi(2) / 4.0).powi(2) * spread
        };
        -self.0.iter().zip(writing.traits()).map(term).product::<f32>().ln()
    }
}
