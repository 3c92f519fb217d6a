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
    /// How much redder, and bluer, its paper is than green.
    pub(super) paper: [f32; 2],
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
        Self {
            tint,
            depth,
            paper: [0, 2].map(|channel| (mean(paper, channel) / mean(paper, 1)).ln()),
        }
    }

    /// An ink that hides its paper seems to change tint with the paper's colour, and one that stains
    /// it does not. So any part of that change is forgiven.
    pub(super) fn distance(self, other: Self) -> f32 {
        let change = |from: [f32; 2], to: [f32; 2]| Point::new(to[0] - from[0], to[1] - from[1]);
        let seen = change(self.tint, other.tint);
        let by_paper = change(self.paper, other.paper) * (2.0 / (self.depth + other.depth) - 1.0);
        let part = seen.dot(by_paper) / (by_paper.dot(by_paper) + f32::EPSILON);
        (seen - by_paper * part.clamp(0.0, 1.0)).length()
    }

    /// How far it is from black.
    pub(super) fn colourfulness(self) -> f32 {
        self.distance(Self { tint: [0.0; 2], ..self })
    }
}
