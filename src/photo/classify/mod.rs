//! What each cell looks like, by itself.

mod net;
#[cfg_attr(not(feature = "training"), allow(unreachable_pub, reason = "the trainer imports it"))]
pub(super) mod shape;

use std::array;

use self::shape::{BLANK, CLASSES, HANDWRITTEN, OTHER, SCORES, TURNED_SHARE};
use super::patch::Patch;

#[derive(Clone, Copy, Debug)]
pub(super) struct Glance {
    /// The probability of each class.
    classes: [f32; CLASSES],
    /// The log of the odds that a digit here is handwritten.
    pub(super) handwritten: f32,
}

pub(super) fn glance(patches: &[Patch]) -> Vec<Glance> {
    let inked: Vec<&Patch> = patches.iter().filter(|patch| !patch.is_bare()).collect();
    let mut glances = net::scores(&inked).into_iter().map(Glance::new);
    let bare =
        Glance { classes: array::from_fn(|class| f32::from(class == BLANK)), handwritten: 0.0 };
    let of = |patch: &Patch| {
        let glance = if patch.is_bare() { bare } else { glances.next()? };
        Some(if patch.is_blotted { glance.blotted() } else { glance })
    };
    patches.iter().filter_map(of).collect()
}

/// How many quarters of a turn clockwise the digits lie. An 8 says little, and a 4 much.
pub(super) fn turn(glances: &[Glance]) -> usize {
    let support = |quarters: usize| -> f32 {
        let likelihood = |glance: &Glance| match quarters {
            0 => glance.classes[1..=9].iter().sum::<f32>() / (1.0 - 3.0 * TURNED_SHARE),
            _ => glance.classes[OTHER + quarters] / TURNED_SHARE,
        };
        glances.iter().map(|glance| (likelihood(glance) + 0.05).ln()).sum()
    };
    (0..4).rev().max_by(|&a, &b| support(a).total_cmp(&support(b))).unwrap_or(0)
}

impl Glance {
    fn new(scores: [f32; SCORES]) -> Self {
        let best = scores[..CLASSES].iter().copied().fold(f32::MIN, f32::max);
        let odds: [f32; CLASSES] = array::from_fn(|class| (scores[class] - best).max(-30.0).exp());
        let total: f32 = odds.iter().sum();
        Self { classes: odds.map(|odds| odds / total), handwritten: scores[HANDWRITTEN] }
    }

    /// Something else is there, unless it is a plain digit in a shaded cell.
    fn blotted(mut self) -> Self {
        if self.classes[1..=9].iter().all(|&probability| probability < 0.98) {
            self.classes = self.classes.map(|probability| 0.01 * probability);
            self.classes[OTHER] += 0.99;
        }
        self
    }

    /// The probability that the cell holds neither a blank nor an upright digit.
    pub(super) fn strangeness(&self) -> f32 {
        self.classes[OTHER..].iter().sum()
    }

    /// The probability that it holds letters, a longer number or a scribble.
    pub(super) fn other(&self) -> f32 {
        self.classes[OTHER]
    }

    /// The probabilities of a blank and of each digit, given that it is one of them.
    pub(super) fn values(&self) -> [f32; 10] {
        let total: f32 = self.classes[..OTHER].iter().sum();
        array::from_fn(|value| self.classes[value] / total)
    }
}
