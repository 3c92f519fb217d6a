//! The colour of a digit's ink, apart from the light that falls on it and the paper under it.

use crate::photo::patch::{MARGIN, Patch, SIDE};
use crate::photo::picture::Picture;
use crate::photo::point::Point;

#[derive(Clone, Copy, Debug)]
pub(super) struct Ink {
    /// How much more red, and more blue, it takes from the paper than green. Black has none.
    pub(super) tint: [f32; 2],
    /// The share of the paper's light that it takes.
    pub(super) depth: f32,
    /// The same for its own colour, whatever the paper's.
    pub(super) hue: [f32; 2],
}

impl Ink {
    /// Light ink on dark paper is taken as its negative.
    pub(super) fn of(patch: &Patch, picture: &Picture) -> Self {
        // Sums of red, green, blue and 1.
        let (mut paper, mut stroke) = ([0.0; 4], [0.0; 4]);
        for row in MARGIN..SIDE - MARGIN {
            for column in MARGIN..SIDE - MARGIN {
                let sums = match patch.ink[row][column] / patch.peak {
                    0.7.. => &mut stroke,
                    ..0.1 if (row + column) % 2 == 0 => &mut paper,
                    _ => continue,
                };
                let colour = picture.colour(patch.point(column, row));
                let [red, green, blue] =
                    colour.map(|light| if patch.is_negative { !light } else { light });
                sums.iter_mut()
                    .zip([red, green, blue, 1])
                    .for_each(|(sum, value)| *sum += value as f32);
            }
        }
        let mean = |sums: [f32; 4], channel: usize| sums[channel] / sums[3].max(1.0) + 1.0;
        let [red, green, blue] =
            [0, 1, 2].map(|channel| 1.0 - mean(stroke, channel) / mean(paper, channel));
        let depth = ((red + green + blue) / 3.0).max(0.05);
        let tint = [(red - green) / depth, (blue - green) / depth];
        // Near black, ratios of light mean little.
        let lifted = |channel| mean(stroke, channel) + 24.0;
        let hue = [0, 2].map(|channel| (lifted(1) / lifted(channel)).ln());
        Self { tint, depth, hue }
    }

    /// An ink that stains its paper keeps its tint in a shaded cell, and one that hides it keeps its
    /// hue. So the distance is the least of any blend of the two.
    pub(super) fn distance(self, other: Self) -> f32 {
        let change = |from: [f32; 2], to: [f32; 2]| Point::new(to[0] - from[0], to[1] - from[1]);
        let staining = change(self.tint, other.tint);
        let hiding =
            change(self.hue, other.hue) * (2.0 / (self.depth + other.depth) - 1.0).max(0.5);
        let between = hiding - staining;
        let blend = -staining.dot(between) / (between.dot(between) + f32::EPSILON);
        staining.towards(hiding, blend.clamp(0.0, 1.0)).length()
    }

    /// How far it is from black.
    pub(super) fn colourfulness(self) -> f32 {
        self.tint[0].hypot(self.tint[1])
    }
}
