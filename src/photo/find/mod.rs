//! Finds grids, from the inside out.
//!
//! A grid's border is its least reliable part: it fades, breaks, and touches other print. But any
//! one clean cell gives the size and the direction of all the rest. So shapes like a cell
//! ([`holes`]) are seeds, and from a seed the crossings of lines are followed one by one
//! ([`lattice`]), which also follows a curved page. The grid is then the square of that lattice
//! that its lines fill best ([`window`]).

mod holes;
mod lattice;
mod lines;
mod window;

use self::lattice::{Lattice, Seed};
use self::lines::Lines;
pub(super) use self::lines::Polarity;
use super::mesh::Mesh;
use super::picture::Picture;
use super::quad::Quad;

/// A picture of graph paper has seeds without end.
const MOST_SEEDS: usize = 40;
const MOST_LATTICES: usize = 8;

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

    /// Grids of any size, the large and central ones first.
    pub(super) fn meshes(self, picture: &Picture) -> impl Iterator<Item = Mesh> {
        let lines = Lines { picture, polarity: self.polarity };
        let mut holes = holes::find(&picture.planes[self.plane], self.polarity);
        let middle = picture.size() * 0.5;
        let prominence = move |hole: &Quad| {
            hole.area().sqrt() / (0.5 + (hole.centre() - middle).length() / middle.length())
        };
        let next_lattice = move || {
            let best = (0..holes.len())
                .max_by(|&a, &b| prominence(&holes[a]).total_cmp(&prominence(&holes[b])))?;
            let hole = holes.swap_remove(best);
            // Where thin lines are faint, a hole is a whole box.
            let lattice = [1, 3]
                .into_iter()
                .find_map(|cells| Lattice::grow(lines, Seed::inside(&hole, cells)));
            if let Some(lattice) = &lattice {
                holes.retain(|hole| !lattice.covers(hole));
            }
            Some(lattice)
        };
        let lattices = std::iter::from_fn(next_lattice).take(MOST_SEEDS).flatten();
        lattices.take(MOST_LATTICES).filter_map(|lattice| window::best(&lattice))
    }
}

/// The 9×9 grid near `outline`, along its own lines if they can be followed.
pub(super) fn within(picture: &Picture, outline: &Quad) -> Mesh {
    let flat = Mesh::new(9, |column, row| outline.project(column as f32 / 9.0, row as f32 / 9.0));
    let cell = outline.area().sqrt() / 9.0;
    let is_near = |mesh: &Mesh| {
        let corners = mesh.outline().0.into_iter().zip(outline.0);
        mesh.size == 9 && corners.into_iter().all(|(found, given)| (found - given).length() < cell)
    };
    let polarity = Polarity::likeliest_first(picture)[0];
    // Rough corners put some of the cells nearer to their lines than others.
    let seeds = flat.cells().step_by(4).map(|cell| Seed::of(&cell));
    let lattices = seeds.filter_map(|seed| Lattice::grow(Lines { picture, polarity }, seed));
    let followed = lattices.take(3).filter_map(|lattice| window::best(&lattice)).find(is_near);
    followed.unwrap_or(flat)
}
