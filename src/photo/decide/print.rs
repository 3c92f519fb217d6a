//! The ink of the clues: the plainest that many typeset digits share.

use super::ink::Ink;
use crate::photo::statistics::median;

/// Inks this close are the same one.
const ALIKE: f32 = 0.14;

/// With fewer typeset digits than this, nothing was printed.
const FEWEST: usize = 8;
/// An ink that this many share is common, even if the player's is commoner.
const MANY: usize = 15;

pub(super) struct Print {
    ink: Ink,
    /// How far a clue's ink usually is from it.
    spread: f32,
}

impl Print {
    pub(super) fn among(typeset: &[Ink]) -> Option<Self> {
        if typeset.len() < FEWEST {
            return None;
        }
        let like = |ink: Ink| typeset.iter().filter(move |other| other.distance(ink) < ALIKE);
        let enough = typeset.iter().map(|&ink| like(ink).count()).max()?.min(MANY);
        let common = typeset.iter().filter(|&&ink| like(ink).count() >= enough);
        let plainest = *common.min_by(|a, b| a.colourfulness().total_cmp(&b.colourfulness()))?;
        let ink = Ink {
            tint: [0, 1].map(|at| median(like(plainest).map(|ink| ink.tint[at]))),
            hue: [0, 1].map(|at| median(like(plainest).map(|ink| ink.hue[at]))),
            depth: median(like(plainest).map(|ink| ink.depth)),
        };
        Some(Self { ink, spread: median(like(ink).map(|other| other.distance(ink))) })
    }

    /// What an ink adds to the log of the odds that it is the player's.
    pub(super) fn unlikeness(&self, ink: Ink) -> f32 {
        let strides = ink.distance(self.ink) / (0.04 + self.spread);
        (3.0 * (strides - 2.0)).clamp(-1.0, 24.0)
    }
}
