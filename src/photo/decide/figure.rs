//! The size and weight of a digit, which are much the same for all ten in one typeface.

use crate::photo::patch::{MARGIN, Patch, SIDE};

/// Lengths are shares of a patch's side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Figure {
    pub(super) height: f32,
    /// How far down its middle is.
    pub(super) middle: f32,
    /// The width of its strokes.
    pub(super) stroke: f32,
}

impl Figure {
    pub(super) fn of(patch: &Patch) -> Self {
        // The ramp ignores grain, and still places an edge between two samples.
        let ink = |column: usize, row: usize| {
            (patch.ink[row][column] / patch.peak * 2.5 - 0.5).clamp(0.0, 1.0)
        };
        let (mut height, mut moment, mut area, mut outline) = (0.1, 0.0, 0.1, 0.1);
        // A digit is taller than it is wide.
        for row in MARGIN - 2..SIDE - MARGIN + 2 {
            let mut deepest = 0.0_f32;
            for column in MARGIN..SIDE - MARGIN {
                let here = ink(column, row);
                let (right, down) = (ink(column + 1, row) - here, ink(column, row + 1) - here);
                deepest = deepest.max(here);
                area += here;
                outline += (right * right + down * down).sqrt();
            }
            height += deepest;
            moment += deepest * row as f32;
        }
        let [height, middle, stroke] =
            [height, moment / height, 2.0 * area / outline].map(|length| length / SIDE as f32);
        Self { height, middle, stroke }
    }
}
