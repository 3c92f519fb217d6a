//! Colours, as red, green and blue from 0 to 1.

use crate::chance::Chance;

#[derive(Clone, Copy)]
pub struct Colour(pub [f32; 3]);

impl Colour {
    pub const RED: Self = Self([0.8, 0.12, 0.12]);
    pub const BLUE: Self = Self([0.1, 0.25, 0.75]);

    pub const fn grey(light: f32) -> Self {
        Self([light; 3])
    }

    /// A strong colour of any hue.
    pub fn vivid(chance: &mut Chance) -> Self {
        let mut channels = [0.05, chance.between(0.05, 0.8), 0.9];
        chance.shuffle(&mut channels);
        Self(channels)
    }

    /// Of a ballpoint, a felt tip or a pencil.
    pub fn of_a_pen(chance: &mut Chance) -> Self {
        let pens = [Self::BLUE, Self::BLUE, Self::RED, Self::grey(0.1), Self::grey(0.4)];
        chance.pick(&pens).tinted(chance, 0.08)
    }

    pub fn tinted(self, chance: &mut Chance, most: f32) -> Self {
        Self(self.0.map(|light| (light + chance.around(most)).clamp(0.0, 1.0)))
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|at| self.0[at] + (other.0[at] - self.0[at]) * share))
    }
}
