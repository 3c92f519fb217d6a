//! How one writer's digits look, as learnt from the few in one picture.

use std::array;

use super::figure::Figure;
use super::ink::Ink;
use crate::photo::statistics::median;

const TRAITS: usize = 6;
/// The least that each varies within one writer, in the order of [`Writing::new`].
const LEAST_SPREADS: [f32; TRAITS] = [0.03, 0.03, 0.04, 0.025, 0.012, 0.05];

/// Fewer digits than this don't show how someone writes.
const FEWEST_SAMPLES: usize = 4;

/// What is known of one digit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Writing {
    pub(super) ink: Ink,
    /// The log of the odds, by its shape alone.
    pub(super) handwritten: f32,
    /// Print looks typeset, and is bolder than what a player adds.
    pub(super) formality: f32,
    traits: [f32; TRAITS],
}

impl Writing {
    pub(super) fn new(
        ink: Ink,
        Figure { height, middle, stroke }: Figure,
        handwritten: f32,
    ) -> Self {
        let Ink { tint: [red, blue], depth, .. } = ink;
        let traits = [red, blue, depth.ln(), height.ln(), middle, stroke.ln()];
        Self { ink, handwritten, formality: 8.0 * (depth * stroke).ln() - handwritten, traits }
    }
}

/// The usual value of each trait, and its spread.
pub(super) struct Manner([(f32, f32); TRAITS]);

impl Manner {
    pub(super) fn of(samples: &[&Writing]) -> Option<Self> {
        let summary = |at: usize| {
            let values = samples.iter().map(|writing| writing.traits[at]);
            let usual = median(values.clone());
            let spread = 1.4 * median(values.map(|value| (value - usual).abs()));
            (usual, spread.hypot(LEAST_SPREADS[at]))
        };
        (samples.len() >= FEWEST_SAMPLES).then(|| Self(array::from_fn(summary)))
    }

    /// That of a machine which always writes like this.
    pub(super) fn exactly(writing: &Writing) -> Self {
        Self(array::from_fn(|at| (writing.traits[at], LEAST_SPREADS[at])))
    }

    /// Stands in for another writer, of whom too little is seen.
    pub(super) fn loosened(&self) -> Self {
        Self(self.0.map(|(usual, spread)| (usual, 4.0 * spread)))
    }

    /// The log of the likelihood, by Student's t, whose long tails forgive one odd trait.
    pub(super) fn likeness(&self, writing: &Writing) -> f32 {
        let term = |(&(usual, spread), value): (&(f32, f32), f32)| {
            (1.0 + ((value - usual) / spread).powi(2) / 4.0).powi(2) * spread
        };
        -self.0.iter().zip(writing.traits).map(term).product::<f32>().ln()
    }
}
