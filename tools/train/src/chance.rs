//! Seeded choices.

use std::f32::consts::TAU;

pub struct Chance(fastrand::Rng);

impl Chance {
    /// Each picture has a stream of its own, so that the order of drawing them doesn't matter.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut seeds = fastrand::Rng::with_seed(seed);
        Self(fastrand::Rng::with_seed(seeds.u64(..) ^ stream.wrapping_mul(seeds.u64(..) | 1)))
    }

    pub fn happens(&mut self, probability: f32) -> bool {
        self.0.f32() < probability
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.f32()
    }

    /// Between the two, and more often near `usual`.
    pub fn mostly(&mut self, usual: f32, rare: f32) -> f32 {
        usual + (rare - usual) * self.0.f32().powi(2)
    }

    /// Up to `most` either side of zero, and more often near it.
    pub fn around(&mut self, most: f32) -> f32 {
        most * (self.0.f32() - self.0.f32())
    }

    pub fn angle(&mut self) -> f32 {
        self.between(0.0, TAU)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.u32(..limit as u32) as usize
    }

    pub fn digit(&mut self) -> u8 {
        self.0.u8(1..=9)
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, values: &mut [T]) {
        self.0.shuffle(values);
    }
}
