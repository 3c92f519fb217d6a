//! Tells the player's digits from the printer's, by comparing the digits of one picture.
//!
//! The net says how handwritten each looks, which settles most on paper. In an app both are
//! typeset, and only their colours differ. The clues are then the plainest ink that many share.

use super::ink::Ink;
use crate::photo::statistics::median;

/// Inks this close are the same one.
const ALIKE: f32 = 0.14;

/// What is known of one digit.
#[derive(Clone, Copy)]
pub(super) struct Writing {
    pub(super) ink: Ink,
    /// The log of the odds, by its shape alone.
    pub(super) handwritten: f32,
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
    let odds =
        |writing: &Writing| writing.handwritten.clamp(-6.0, 8.0) + print.unlikeness(writing.ink);
    let odds: Vec<f32> = writings.iter().map(odds).collect();
    // One digit that looks written, in a grid with no others, is more often a smudged clue.
    let is_played = odds.iter().filter(|&&odds| odds > 3.0).count() >= 2;
    odds.into_iter().map(|odds| if is_played { odds } else { odds - 3.0 }).collect()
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
            depth: median(like(plainest).map(|ink| ink.depth)),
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
