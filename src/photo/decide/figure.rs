//! The size and weight of a digit, which are much the same for all ten in one typeface.

use crate::photo::patch::{MARGIN, Patch, SIDE};

/// Lengths are shares of a patch's side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Figure {
    pub(super) height: f32,
    /// How far across, and down, its middle is.
    pub(super) middle: [f32; 2],
    /// The width of its strokes.
    pub(super) stroke: f32,
}

impl Figure {
    pub(super) fn of(patch: &Patch) -> Self {
        // The ramp ignores grain, and still places an edge between two samples.
        let ink = |column: usize, row: usize| {
            (patch.ink[row][column] / patch.peak * 2.5 - 0.5).clamp(0.0, 1.0)
        };
        // The deepest ink in each column and row gives a box round the digit, whatever its shape.
        let (mut columns, mut rows) = ([0.0_f32; SIDE], [0.0_f32; SIDE]);
        let (mut area, mut outline) = (0.1, 0.1);
        // A digit is taller than it is wide.
        for (row, in_row) in rows.iter_mut().enumerate().take(SIDE - 3).skip(3) {
            for (column, in_column) in
                columns.iter_mut().enumerate().take(SIDE - MARGIN).skip(MARGIN)
            {
                let here = ink(column, row);
                let (right, down) = (ink(column + 1, row) - here, ink(column, row + 1) - here);
                (*in_column, *in_row) = (in_column.max(here), in_row.max(here));
                area += here;
                outline += (right * right + down * down).sqrt();
            }
        }
        let length = |inks: [f32; SIDE]| inks.iter().sum::<f32>() + 0.1;
        let middle = |inks: [f32; SIDE]| {
            inks.iter().enumerate().map(|(at, ink)| at as f32 * ink).sum::<f32>() / length(inks)
        };
        let share = |samples: f32| samples / SIDE as f32;
        Self {
            height: share(length(rows)),
            middle: [columns, rows].map(middle).map(share),
            stroke: share(2.0 * area / outline),
        }
    }
}
