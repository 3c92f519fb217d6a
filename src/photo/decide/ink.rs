//! The colour of a digit's ink, apart from the light that falls on it and the paper under it.

use crate::photo::patch::{MARGIN, Patch, SIDE};
use crate::photo::picture::Picture;

#[derive(Clone, Copy, Debug)]
pub(super) struct Ink {
    /// How much more red, and more blue, it takes from the paper than green. Black has none.
    pub(super) tint: [f32; 2],
    /// The share of the paper's light that it takes.
    pub(super) depth: f32,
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
        Self { tint: [(red - green) / depth, (blue - green) / depth], depth }
    }

    pub(super) fn distance(self, other: Self) -> f32 {
        let [red, blue] = [0, 1].map(|at| self.tint[at] - other.tint[at]);
        (red * red + blue * blue).sqrt()
    }

    /// How far it is from black.
    pub(super) fn colourfulness(self) -> f32 {
        self.distance(Self { tint: [0.0; 2], ..self })
    }
}
