//! Cuts each cell out, and evens out its light: paper is 0 and ink about 1, whatever their colours.

use super::classify::shape::LAYERS;
use super::mesh::Mesh;
use super::paper;
use super::picture::Picture;
use super::point::Point;
use super::quad::Quad;
use super::statistics::quantile;

/// Samples a side.
pub(super) const SIDE: usize = LAYERS[0].side;

/// A patch is this much wider than its cell, to take in a digit that touches the lines.
const SPAN: f32 = 1.06;

/// Samples further than this from the patch's edge are clear of the lines.
pub(super) const MARGIN: usize = 6;

/// Marks fainter than this share of the grid's digits stay faint, as print from overleaf should.
const FAINT: f32 = 0.4;
/// A screen has no grain and no overleaf, but it may have a dim digit in a highlighted cell.
const FAINT_ON_SCREEN: f32 = 0.08;

pub(super) struct Patch {
    cell: Quad,
    pub(super) ink: [[f32; SIDE]; SIDE],
    /// The ink of its strongest mark, which is 1 unless that is faint.
    pub(super) peak: f32,
    /// Whether its ink is lighter than its paper.
    pub(super) is_negative: bool,
    /// The grey of most of it.
    pub(super) shade: u8,
    /// Whether much of it has exactly that grey.
    is_flat: bool,
    /// Whether all its middle is as unlike the cells beside it as ink would be.
    pub(super) is_blotted: bool,
}

/// A patch for each cell, in reading order.
pub(super) fn cut(picture: &Picture, mesh: &Mesh) -> Vec<Patch> {
    let samples: Vec<Samples> = mesh.cells().map(|cell| Samples::take(picture, cell)).collect();
    let is_negative =
        samples.iter().map(|samples| samples.lighter - samples.darker).sum::<f32>() > 0.0;
    let mut patches: Vec<Patch> =
        samples.iter().map(|samples| samples.patch(is_negative)).collect();
    // Even a sparse puzzle has a digit in one cell of six.
    let usual = quantile(patches.iter().map(|patch| patch.peak), 0.87);
    let faint = usual * if is_screen(&patches) { FAINT_ON_SCREEN } else { FAINT };
    for (at, patch) in patches.iter_mut().enumerate() {
        let [low, high] = samples[at].middle;
        let contrast = |shade: f32| (shade - shade.clamp(low, high)).abs();
        patch.is_blotted =
            mesh.beside(at).all(|other| contrast(samples[other].shade as f32) > 0.6 * usual);
        let gain = 1.0 / patch.peak.max(faint).max(4.0);
        patch.peak *= gain;
        for ink in patch.ink.as_flattened_mut() {
            *ink = (*ink * gain).clamp(-1.0, 1.5);
        }
    }
    patches
}

pub(super) fn is_screen(patches: &[Patch]) -> bool {
    2 * patches.iter().filter(|patch| patch.is_flat).count() > patches.len()
}

impl Patch {
    /// Whether there is so little in it that the net need not look.
    pub(super) fn is_bare(&self) -> bool {
        self.peak < 0.35
    }

    /// Where a sample lies in the picture.
    pub(super) fn point(&self, column: usize, row: usize) -> Point {
        point(&self.cell, column, row)
    }
}

fn point(cell: &Quad, column: usize, row: usize) -> Point {
    let share = |at: usize| 0.5 + ((at as f32 + 0.5) / SIDE as f32 - 0.5) * SPAN;
    cell.blend(share(column), share(row))
}

/// A cell as the camera saw it.
struct Samples {
    cell: Quad,
    greys: [[u8; SIDE]; SIDE],
    shade: u8,
    is_flat: bool,
    /// The greys that nearly all of its middle lies between.
    middle: [f32; 2],
    /// How far its marks go below its usual grey, and above.
    darker: f32,
    lighter: f32,
}

impl Samples {
    fn take(picture: &Picture, cell: Quad) -> Self {
        let plane = picture.plane_for(cell.area().abs().sqrt(), 27.0);
        let mut greys = [[0; SIDE]; SIDE];
        for (row, greys) in greys.iter_mut().enumerate() {
            let start = point(&cell, 0, row);
            plane.sample(start, point(&cell, 1, row) - start, greys);
        }
        let [low, usual, high] = quantiles(&greys, MARGIN / 2, [0.15, 0.5, 0.85]);
        let [darkest, lightest] = quantiles(&greys, MARGIN, [0.02, 0.98]);
        Self {
            cell,
            greys,
            shade: usual as u8,
            is_flat: low == usual || usual == high,
            middle: quantiles(&greys, SIDE / 4, [0.1, 0.9]),
            darker: usual - darkest,
            lighter: lightest - usual,
        }
    }

    /// Its ink, in greys. An app may show the selected cell as the negative of the others.
    fn patch(&self, others_are_negative: bool) -> Patch {
        let bias = if others_are_negative { 0.25 } else { 4.0 };
        let is_negative = self.lighter + 8.0 > bias * (self.darker + 8.0);
        let mut depths = self.greys;
        if is_negative {
            depths.as_flattened_mut().iter_mut().for_each(|grey| *grey = !*grey);
        }
        let paper = paper::under(&depths);
        for (depth, paper) in depths.as_flattened_mut().iter_mut().zip(paper.as_flattened()) {
            *depth = paper - *depth;
        }
        // The lightest grain is taken for paper, so even bare paper has some depth.
        let [grain, deepest] = quantiles(&depths, MARGIN, [0.25, 0.98]);
        let mut ink = [[0.0; SIDE]; SIDE];
        for (ink, &depth) in ink.as_flattened_mut().iter_mut().zip(depths.as_flattened()) {
            *ink = depth as f32 - grain;
        }
        Patch {
            cell: self.cell,
            ink,
            peak: deepest - grain,
            is_negative,
            shade: self.shade,
            is_flat: self.is_flat,
            is_blotted: false,
        }
    }
}

/// Of the greys inside `margin`. Counting is faster than sorting.
fn quantiles<const N: usize>(
    greys: &[[u8; SIDE]; SIDE],
    margin: usize,
    shares: [f32; N],
) -> [f32; N] {
    let inside = margin..SIDE - margin;
    let mut counts = [0_u16; 256];
    for row in &greys[inside.clone()] {
        for &grey in &row[inside.clone()] {
            counts[grey as usize] += 1;
        }
    }
    let (mut darker, mut grey) = (0, 0);
    shares.map(|share| {
        while darker + counts[grey] <= (share * inside.len().pow(2) as f32) as u16 {
            (darker, grey) = (darker + counts[grey], grey + 1);
        }
        grey as f32
    })
}
