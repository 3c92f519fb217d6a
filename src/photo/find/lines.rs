//! Looks for a line where one is expected. Greys are averaged along it, which brings a faint line
//! out of the grain, and a line then shows as a ridge across that average.

use std::array;

use crate::photo::mesh::Mesh;
use crate::photo::picture::Picture;
use crate::photo::point::Point;
use crate::photo::quad::Quad;

/// Samples to a cell's width.
const PER_CELL: f32 = 26.0;
/// A ridge is measured against the samples this far to each side.
const FLANK: usize = 3;
/// A crossing may be this many samples from where it is expected.
const PLAY: usize = 6;
/// The samples from the middle of the square that is searched to its edge.
const HALF: usize = PLAY + FLANK + 1;
const SIDE: usize = 2 * HALF + 1;

/// In greys. Anything fainter is grain.
const FAINTEST: f32 = 1.2;

#[derive(Clone, Copy, Debug)]
pub(super) enum Polarity {
    DarkLines,
    LightLines,
}

impl Polarity {
    /// Ink is rarer than paper, so the sharpest departures from a pixel's neighbours are ink.
    pub(super) fn likeliest_first(picture: &Picture) -> [Self; 2] {
        let plane = picture.plane_for(picture.size().x, 300.0);
        let triples = plane.rows().step_by(3).flat_map(|row| row.windows(5));
        let skew: i64 =
            triples.map(|near| (2 * near[2] as i64 - near[0] as i64 - near[4] as i64).pow(3)).sum();
        if skew <= 0 {
            [Self::DarkLines, Self::LightLines]
        } else {
            [Self::LightLines, Self::DarkLines]
        }
    }

    /// Times a grey, this is higher on a line.
    pub(super) fn sign(self) -> f32 {
        match self {
            Self::DarkLines => -1.0,
            Self::LightLines => 1.0,
        }
    }
}

/// One cell's steps across and down, at some place in a grid.
#[derive(Clone, Copy)]
pub(super) struct Axes {
    pub(super) across: Point,
    pub(super) down: Point,
}

impl Axes {
    pub(super) fn of(cell: &Quad) -> Self {
        let [top, right, bottom, left] = cell.sides();
        Self { across: (top - bottom) * 0.5, down: (right - left) * 0.5 }
    }

    pub(super) fn at(mesh: &Mesh, column: usize, row: usize) -> Self {
        Self::of(&mesh.cell(column.min(mesh.size - 1), row.min(mesh.size - 1)))
    }

    pub(super) fn step(self, right: f32, down: f32) -> Point {
        self.across * right + self.down * down
    }

    pub(super) fn cell(self) -> f32 {
        self.across.cross(self.down).abs().sqrt()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    pub(super) picture: &'a Picture,
    pub(super) polarity: Polarity,
}

impl<'a> Lines<'a> {
    pub(super) fn likeliest(picture: &'a Picture) -> Self {
        Self { picture, polarity: Polarity::likeliest_first(picture)[0] }
    }

    /// Where two lines cross or meet near `expected`.
    pub(super) fn crossing(self, expected: Point, axes: Axes) -> Option<Point> {
        let plane = self.picture.plane_for(axes.cell(), 20.0);
        let (mut rows, mut columns, mut greys) = ([0; SIDE], [0; SIDE], [0; SIDE]);
        for (row, total) in rows.iter_mut().enumerate() {
            let start = axes.step(-(HALF as f32), row as f32 - HALF as f32) * (1.0 / PER_CELL);
            plane.sample(expected + start, axes.across * (1.0 / PER_CELL), &mut greys);
            for (column, &grey) in columns.iter_mut().zip(&greys) {
                *column += grey as i32;
                *total += grey as i32;
            }
        }
        let (right, down) = (self.offset(columns)?, self.offset(rows)?);
        Some(expected + axes.step(right, down) * (1.0 / PER_CELL))
    }

    /// How far the best ridge in these sums of `SIDE` greys is from their middle.
    fn offset(self, sums: [i32; SIDE]) -> Option<f32> {
        let means = sums.map(|sum| sum as f32 / SIDE as f32);
        let height = |at: usize| self.ridge(means[at - FLANK], means[at], means[at + FLANK]);
        let merit = |at: usize| height(at) / (1.0 + (at.abs_diff(HALF) as f32 / 3.0).powi(2));
        let near = HALF - PLAY..=HALF + PLAY;
        let peaks =
            near.filter(|&at| height(at) >= FAINTEST.max(height(at - 1)).max(height(at + 1)));
        let best = peaks.max_by(|&a, &b| merit(a).total_cmp(&merit(b)))?;
        // The top of the parabola through the peak and its neighbours.
        let (before, after) = (height(best) - height(best - 1), height(best) - height(best + 1));
        Some(best as f32 - HALF as f32 + 0.5 * (before - after) / (before + after + f32::EPSILON))
    }

    /// The height of the line from one crossing to the next, or 0 unless it runs all the way.
    pub(super) fn strength(self, from: Point, to: Point) -> f32 {
        const PARTS: usize = 4;
        const PER_PART: usize = 4;
        if !self.picture.contains(from.towards(to, 0.5)) {
            return 0.0;
        }
        let along = to - from;
        let plane = self.picture.plane_for(along.length(), 20.0);
        let flank = Point::new(-along.y, along.x) * (FLANK as f32 / PER_CELL);
        let [left, middle, right] = [-1.0, 0.0, 1.0].map(|side| {
            let mut greys = [[0; PER_PART]; PARTS];
            let step = along * (0.75 / (PARTS * PER_PART - 1) as f32);
            plane.sample(from + along * 0.125 + flank * side, step, greys.as_flattened_mut());
            greys.map(|part| part.iter().map(|&grey| grey as f32).sum::<f32>() / PER_PART as f32)
        });
        let heights: [f32; PARTS] =
            array::from_fn(|at| self.ridge(left[at], middle[at], right[at]));
        let mean = heights.iter().sum::<f32>() / PARTS as f32;
        let unbroken = heights.iter().filter(|&&height| height > 0.3 * mean).count();
        if mean >= FAINTEST && unbroken >= PARTS - 1 { mean } else { 0.0 }
    }

    /// The flank that is more like the line counts for more, so that the edge of a shadow makes a
    /// low ridge, but a thin line beside a shaded cell still makes one.
    fn ridge(self, before: f32, middle: f32, after: f32) -> f32 {
        let [a, b] = [before, after].map(|flank| (middle - flank) * self.polarity.sign());
        (a + b) / 2.0 - (a - b).abs() / 4.0
    }
}
