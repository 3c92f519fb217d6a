//! Chooses the square of a lattice that is the grid. A lattice may stop short of a faint border, or
//! run on into a frame, a column of text or the next grid.

use super::lattice::{Lattice, Site};
use super::settle::{off_halos, settled};
use crate::photo::mesh::Mesh;
use crate::photo::statistics::median;

/// The sizes that Sudokus come in, besides 9.
const LARGER_SIZES: [usize; 4] = [25, 16, 12, 10];
const SMALLER_SIZES: [usize; 3] = [8, 6, 4];

/// Windows whose merit is this near the best one's are worth reading too.
const CLOSE: f32 = 0.15;
const MOST_RIVALS: usize = 4;

/// The strength of the line from each site to the next one, across and down.
struct Edges {
    first: Site,
    /// Sites across and down.
    extent: [usize; 2],
    strengths: Vec<[f32; 2]>,
    /// Weaker edges than this are taken for none.
    least: f32,
}

#[derive(Clone, Copy)]
struct Window {
    /// Its top left corner, from the `first` of the edges.
    corner: Site,
    size: usize,
}

/// The ways that a grid may lie in this lattice, best first.
pub(super) fn likeliest(lattice: &Lattice) -> Vec<Mesh> {
    let edges = Edges::measure(lattice);
    let whole = |size| {
        let best = edges.best(size).into_iter().next();
        best.filter(|&window| edges.coverage(window) > 0.85 && !edges.is_continued(window))
    };
    let mesh = |window: Window| {
        let [left, top] = [0, 1].map(|axis| edges.first[axis] + window.corner[axis]);
        let node = |column, row| lattice.node([left + column, top + row]);
        let is_known = Mesh::sites(window.size).all(|(column, row)| node(column, row).is_some());
        is_known.then(|| Mesh::new(window.size, |column, row| node(column, row).expect("known")))
    };
    let mut windows = Vec::from_iter(LARGER_SIZES.into_iter().find_map(whole));
    if windows.is_empty() {
        windows = edges.best(9);
        windows.retain(|&window| !edges.is_continued(window) || edges.has_boxes(window));
    }
    if windows.is_empty() {
        // Three by three may be the boxes of a grid whose thin lines are lost in a blur.
        windows.extend(SMALLER_SIZES.into_iter().chain([3]).find_map(whole));
    }
    let meshes = windows.into_iter().filter_map(mesh);
    meshes
        .filter_map(|mesh| settled(&mesh, lattice.lines))
        .map(|mesh| off_halos(mesh, lattice.lines))
        .filter(|mesh| mesh.cells().all(|cell| lattice.lines.picture.contains(cell.centre())))
        .collect()
}

impl Edges {
    fn measure(lattice: &Lattice) -> Self {
        let along = |axis: usize| lattice.sites.iter().map(move |site| site[axis]);
        let first = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
        let extent = [0, 1].map(|axis| along(axis).max().unwrap_or(0) + 1 - first[axis]);
        let measure = |at: usize| {
            let [column, row] = [first[0] + at % extent[0], first[1] + at / extent[0]];
            [[column + 1, row], [column, row + 1]].map(|next| {
                let ends = lattice.node([column, row]).zip(lattice.node(next));
                ends.map_or(0.0, |(from, to)| lattice.lines.strength(from, to))
            })
        };
        let strengths: Vec<[f32; 2]> = (0..extent[0] * extent[1]).map(measure).collect();
        let usual =
            median(strengths.as_flattened().iter().copied().filter(|&strength| strength > 0.0));
        Self { first, extent, strengths, least: 0.15 * usual }
    }

    /// The edge that runs along `axis`, `along` steps from the window's corner and `aside` steps to
    /// the side. Steps wrap, so that one before the first is outside.
    fn strength(&self, window: Window, axis: usize, along: usize, aside: usize) -> f32 {
        let steps = if axis == 0 { [along, aside] } else { [aside, along] };
        let [column, row] = [0, 1].map(|at| window.corner[at].wrapping_add(steps[at]));
        let is_inside = column < self.extent[0] && row < self.extent[1];
        if is_inside { self.strengths[row * self.extent[0] + column][axis] } else { 0.0 }
    }

    /// The share of the window's lines along `axis` that cross this band of cells.
    fn crossed(&self, window: Window, axis: usize, band: usize) -> f32 {
        let is_drawn = |&line: &usize| self.strength(window, axis, band, line) > self.least;
        (0..=window.size).filter(is_drawn).count() as f32 / (window.size + 1) as f32
    }

    fn bands(&self, window: Window) -> impl Iterator<Item = f32> {
        (0..2 * window.size).map(move |at| self.crossed(window, at % 2, at / 2))
    }

    fn coverage(&self, window: Window) -> f32 {
        self.bands(window).sum::<f32>() / (2 * window.size) as f32
    }

    /// Whether the lines go on past a side, as in part of a table.
    fn is_continued(&self, window: Window) -> bool {
        let outside = [usize::MAX, window.size];
        (0..2).any(|axis| outside.iter().any(|&band| self.crossed(window, axis, band) > 0.75))
    }

    /// Whether every third line is heavier, both ways.
    fn has_boxes(&self, window: Window) -> bool {
        (0..2).all(|axis| {
            let weight =
                |line| median((0..9).map(|along| self.strength(window, axis, along, line)));
            let thin = median([1, 2, 4, 5, 7, 8].map(weight));
            [0, 3, 6, 9].into_iter().all(|line| weight(line) > 1.2 * thin)
        })
    }

    /// The windows of this size with the most lines, if those cross all their rows and columns.
    fn best(&self, size: usize) -> Vec<Window> {
        let [columns, rows] = self.extent.map(|sites| sites.saturating_sub(size));
        let windows =
            (0..columns * rows).map(|at| Window { corner: [at % columns, at / columns], size });
        let filled = windows.filter(|&window| self.bands(window).all(|share| share > 0.35));
        let merit = |window| {
            let bonus = if size == 9 && self.has_boxes(window) { 0.1 } else { 0.0 };
            (window, self.coverage(window) + bonus)
        };
        let mut merits: Vec<(Window, f32)> = filled.map(merit).collect();
        merits.sort_by(|a, b| b.1.total_cmp(&a.1));
        let least = merits.first().map_or(0.0, |best| best.1 - CLOSE).max(0.65);
        let rivals = merits.into_iter().take(MOST_RIVALS).filter(|&(_, merit)| merit > least);
        rivals.map(|(window, _)| window).collect()
    }
}
