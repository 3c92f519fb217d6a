//! Finds grids, from the inside out.
//!
//! A grid's border is its least reliable part: it fades, breaks, and touches other print. But any
//! one clean cell gives the size and the direction of all the rest. So shapes like a cell
//! ([`holes`]) are seeds, and from a seed the crossings of lines are followed one by one
//! ([`lattice`]), which also follows a curved page. The grid is then the square of that lattice
//! that its lines fill best ([`window`]), with its stray crossings put back ([`settle`]).

mod holes;
mod lattice;
mod lines;
mod settle;
mod window;

use self::lattice::Lattice;
use self::lines::{Lines, Polarity};
use super::mesh::Mesh;
use super::picture::Picture;
use super::quad::Quad;

/// A picture of graph paper has seeds without end.
const MOST_SEEDS: usize = 40;
/// Print has lattices of its own, between its lines and its words.
const MOST_LATTICES: usize = 12;

/// Across and down. Where thin lines are faint, a hole is a whole box.
const CELLS_IN_A_HOLE: [(usize, usize); 6] = [(1, 1), (3, 3), (2, 2), (3, 2), (2, 3), (4, 4)];

/// One look for seeds.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    plane: usize,
    polarity: Polarity,
}

impl Pass {
    /// Likeliest first. Coarse planes are the quickest, and show the largest grids.
    pub(super) fn all(picture: &Picture) -> Vec<Self> {
        let is_useful = |&plane: &usize| {
            plane == 0 || picture.planes[plane].width.min(picture.planes[plane].height) >= 100
        };
        let planes = (0..picture.planes.len()).rev().filter(is_useful);
        let passes = |polarity| planes.clone().map(move |plane| Self { plane, polarity });
        Polarity::likeliest_first(picture).into_iter().flat_map(passes).collect()
    }

    /// Grids of any size, the large and central ones first. For each, the ways that it may lie.
    pub(super) fn grids(self, picture: &Picture) -> impl Iterator<Item = Vec<Mesh>> {
        let lines = Lines { picture, polarity: self.polarity };
        let mut holes = holes::find(&picture.planes[self.plane], self.polarity);
        let middle = picture.size() * 0.5;
        let prominence = move |hole: &Quad| {
            hole.area().sqrt() / (0.5 + (hole.centre() - middle).length() / middle.length())
        };
        let next_hole = move || {
            let best = (0..holes.len())
                .max_by(|&a, &b| prominence(&holes[a]).total_cmp(&prominence(&holes[b])))?;
            let hole = holes.swap_remove(best);
            let seeds = CELLS_IN_A_HOLE.map(|(columns, rows)| hole.part(columns, rows));
            let square = seeds.iter().filter(|seed| (0.68..1.47).contains(&seed.aspect()));
            let lattices = Vec::from_iter(square.filter_map(|seed| Lattice::grow(lines, seed)));
            holes.retain(|hole| !lattices.iter().any(|lattice| lattice.covers(hole)));
            Some(lattices)
        };
        let lattices = std::iter::from_fn(next_hole).take(MOST_SEEDS).flatten();
        lattices.take(MOST_LATTICES).map(|lattice| window::likeliest(&lattice))
    }
}

/// The 9×9 grid that has these 3×3 `boxes`, along whatever shows of its thin lines.
pub(super) fn in_boxes(picture: &Picture, boxes: &Mesh) -> Option<Mesh> {
    settle::snapped(&boxes.in_thirds(), Lines::likeliest(picture))
}

/// The same 9×9 grid as its middle foretells it, if that is another. A lattice that strays does so
/// at its edges.
pub(super) fn from_the_middle(picture: &Picture, mesh: &Mesh) -> Option<Mesh> {
    let (middle, share) = (mesh.square(2, 2, 5), |at: usize| (at as f32 - 2.0) / 5.0);
    let flat = Mesh::new(9, |column, row| middle.project(share(column), share(row)));
    let other = settle::snapped(&flat, Lines::likeliest(picture))?;
    let play = 0.15 * middle.area().sqrt() / 5.0;
    let differs =
        |(column, row)| (other.node(column, row) - mesh.node(column, row)).length() > play;
    Mesh::sites(9).any(differs).then_some(other)
}

/// The grid near `outline`, along its own lines if they can be followed, and else as a flat 9×9.
pub(super) fn within(picture: &Picture, outline: &Quad) -> Mesh {
    let flat = Mesh::new(9, |column, row| outline.project(column as f32 / 9.0, row as f32 / 9.0));
    let cell = outline.area().sqrt() / 9.0;
    let is_near = |mesh: &Mesh| {
        let corners = mesh.outline().0.into_iter().zip(outline.0);
        mesh.size > 3 && corners.into_iter().all(|(found, given)| (found - given).length() < cell)
    };

    // Rough corners put some of the cells nearer to their lines than others.
    let lines = Lines::likeliest(picture);
    let others = [4, 6, 12, 16].map(|size| outline.part(size, size));
    let seeds = flat.cells().step_by(4).chain(others);
    let lattices = seeds.filter_map(|seed| Lattice::grow(lines, &seed));
    let followed = lattices.take(3).flat_map(|lattice| window::likeliest(&lattice)).find(is_near);
    followed.unwrap_or(flat)
}
