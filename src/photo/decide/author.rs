//! Tells the player's digits from the printer's, by comparing the digits of one picture.
//!
//! The net says how handwritten each looks, which settles most on paper. In an app both are
//! typeset, and only their colours differ: the clues are then the plainest ink that many share.
//! That first sorting shows how this printer and this player write, and each digit is then asked
//! which of the two it is more like.

use std::array;

use super::figure::Figure;
use super::ink::Ink;
use crate::photo::statistics::median;

/// The least that each trait varies within one writer, in the order of [`Writing::traits`].
const LEAST_SPREADS: [f32; TRAITS] = [0.03, 0.03, 0.04, 0.03, 0.015, 0.05];
const TRAITS: usize = 6;

/// Fewer digits than this don't show how someone writes.
const FEWEST_SAMPLES: usize = 4;

/// Inks this close are the same one.
const ALIKE: f32 = 0.14;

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
        let (Ink { tint: [red, blue], depth }, Figure { height, middle, stroke }) =
            (self.ink, self.figure);
        [red, blue, depth.ln(), height.ln(), middle, stroke.ln()]
    }
}

/// For each digit, the log of the odds that it is the player's.
pub(super) fn player_odds(writings: &[Writing]) -> Vec<f32> {
    let typeset: Vec<Ink> = writings
        .iter()
        .filter(|writing| writing.handwritten < 0.0)
        .map(|writing| writing.ink)
        .collect();
    let Some(print) = Print::among(&typeset) else {
        // A puzzle that was copied out by hand has no other clues.
        return vec![-10.0; writings.len()];
    };
    let at_sight =
        |writing: &Writing| writing.handwritten.clamp(-6.0, 8.0) + print.unlikeness(writing.ink);
    let mut odds: Vec<f32> = writings.iter().map(at_sight).collect();
    for _ in 0..3 {
        let manner = |sign: f32| {
            let sorted = writings.iter().zip(&odds).filter(|&(_, odds)| sign * odds > 1.0);
            Manner::of(&Vec::from_iter(sorted.map(|(writing, _)| writing.traits())))
        };
        let Some(printer) = manner(-1.0) else { break };
        let (player, prior) =
            manner(1.0).map_or_else(|| (printer.loosened(), -3.0), |player| (player, 0.0));
        let compared = |writing: &Writing| {
            prior + at_sight(writing) + player.likeness(writing) - printer.likeness(writing)
        };
        odds = writings.iter().map(compared).collect();
    }
    odds
}

/// How one writer's digits look: the usual value of each trait, and its spread.
struct Manner([(f32, f32); TRAITS]);

impl Manner {
    fn of(samples: &[[f32; TRAITS]]) -> Option<Self> {
        let summary = |at: usize| {
            let usual = median(samples.iter().map(|traits| traits[at]));
            let spread = 1.4 * median(samples.iter().map(|traits| (traits[at] - usual).abs()));
            (usual, spread.hypot(LEAST_SPREADS[at]))
        };
        (samples.len() >= FEWEST_SAMPLES).then(|| Self(array::from_fn(summary)))
    }

    /// Stands in for a player of whom too little is seen.
    fn loosened(&self) -> Self {
        Self(self.0.map(|(usual, spread)| (usual, 4.0 * spread)))
    }

    /// The log of the likelihood, by Student's t, whose long tails forgive one odd trait.
    fn likeness(&self, writing: &Writing) -> f32 {
        let term = |(&(usual, spread), value): (&(f32, f32), f32)| {
            -2.5 * (((value - usual) / spread).powi(2) / 4.0).ln_1p() - spread.ln()
        };
        self.0.iter().zip(writing.traits()).map(term).sum()
    }
}

/// The ink of the clues.
struct Print {
    ink: Ink,
    /// How far a clue's ink usually is from it.
    spread: f32,
}

impl Print {
    fn among(typeset: &[Ink]) -> Option<Self> {
        let like = |ink: Ink| typeset.iter().filter(move |other| other.distance(ink) < ALIKE);
        let enough = typeset
            .iter()
            .map(|&ink| like(ink).count())
            .max()
            .filter(|_| typeset.len() >= 8)?
            .min(15);
        let common = typeset.iter().filter(|&&ink| like(ink).count() >= enough);
        let plainest = *common.min_by(|a, b| a.colourfulness().total_cmp(&b.colourfulness()))?;
        let ink = Ink {
            tint: [0, 1].map(|at| median(like(plainest).map(|ink| ink.tint[at]))),
            ..plainest
        };
        Some(Self { ink, spread: median(like(ink).map(|other| other.distance(ink))) })
    }

    /// What an ink adds to the log of the odds that it is the player's.
    fn unlikeness(&self, ink: Ink) -> f32 {
        let strides = ink.distance(self.ink) / (0.04 + self.spread);
        (3.0 * (strides - 2.0)).clamp(-1.0, 12.0)
    }
}
