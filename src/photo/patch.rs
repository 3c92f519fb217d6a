//! Cuts each cell out, and evens out its light: paper is 0 and ink about 1, whatever their colours.

use super::classify::shape::LAYERS;
use super::mesh::Mesh;
use super::picture::Picture;
use super::point::Point;
use super::quad::Quad;
use super::statistics::quantile;

/// Samples a side.
pub(super) const SIDE: usize = LAYERS[0].side;

/// A patch is this much wider than its cell, to take in the lines and a digit that touches them.
const SPAN: f32 = 1.12;

/// Samples further than this from the patch's edge are clear of the lines.
pub(super) const MARGIN: usize = 6;

/// Marks fainter than this share of the grid's digits stay faint, as print from overleaf should.
const FAINT: f32 = 0.4;

pub(super) struct Patch {
    cell: Quad,
    pub(super) ink: [[f32; SIDE]; SIDE],
    /// How far the ink's grey is from the paper's. It is negative for dark ink.
    pub(super) contrast: f32,
    /// The ink of its strongest mark, which is 1 unless that is faint.
    pub(super) peak: f32,
}

/// A patch for each cell, in reading order.
pub(super) fn cut(picture: &Picture, mesh: &Mesh) -> Vec<Patch> {
    let mut patches: Vec<Patch> = mesh.cells().map(|cell| Patch::new(picture, cell)).collect();
    // Even a sparse puzzle has a digit in one cell of six.
    let usual = quantile(patches.iter().map(|patch| patch.contrast.abs()), 0.87);
    for patch in &mut patches {
        let full = patch.contrast.abs().max(FAINT * usual).max(4.0);
        patch.peak = patch.contrast.abs() / full;
        let gain = patch.contrast.signum() / full;
        for ink in patch.ink.as_flattened_mut() {
            *ink = (*ink * gain).clamp(-1.0, 1.5);
        }
    }
    patches
}

impl Patch {
    fn new(picture: &Picture, cell: Quad) -> Self {
        let plane = picture.plane_for(cell.area().abs().sqrt(), 27.0);
        let mut patch = Self { cell, ink: [[0.0; SIDE]; SIDE], contrast: 0.0, peak: 0.0 };
        for row in 0..SIDE {
            let start = patch.point(0, row);
            plane.sample(start, patch.point(1, row) - start, &mut patch.ink[row]);
        }
        let [paper] = patch.greys_at(MARGIN / 2, [0.5]);
        let [darkest, lightest] = patch.greys_at(MARGIN, [0.02, 0.98]).map(|grey| grey - paper);
        patch.contrast = if lightest > -darkest { lightest } else { darkest };
        for grey in patch.ink.as_flattened_mut() {
            *grey -= paper;
        }
        patch
    }

    /// Whether there is so little in it that the net need not look.
    pub(super) fn is_bare(&self) -> bool {
        self.peak < 0.3
    }

    /// Where a sample lies in the picture.
    pub(super) fn point(&self, column: usize, row: usize) -> Point {
        let share = |at: usize| 0.5 + ((at as f32 + 0.5) / SIDE as f32 - 0.5) * SPAN;
        self.cell.blend(share(column), share(row))
    }

    /// Quantiles of the greys inside `margin`. Counting is faster than sorting.
    fn greys_at<const N: usize>(&self, margin: usize, shares: [f32; N]) -> [f32; N] {
        let inside = margin..SIDE - margin;
        let mut counts = [0_u16; 256];
        for row in &self.ink[inside.clone()] {
            for &grey in &row[inside.clone()] {
                counts[(grey + 0.5) as u8 as usize] += 1;
            }
        }
        shares.map(|share| {
            let (rank, mut seen) = ((share * inside.len().pow(2) as f32) as u16, 0);
            let darker = counts.iter().take_while(|&&count| {
                seen += count;
                seen <= rank
            });
            darker.count() as f32
        })
    }
}
