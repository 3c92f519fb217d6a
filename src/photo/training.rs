//! What `tools/train` needs, so that the net learns from the very patches that it will be given.

pub use super::classify::shape::*;
use super::mesh::Mesh;
use super::point::Point;
use super::{Image, patch};

/// The samples a side of a patch.
pub const SIDE: usize = patch::SIDE;

/// The 81 patches of a grid whose lines cross at `node(column, row)`.
pub fn patches(
    image: &Image,
    mut node: impl FnMut(usize, usize) -> [f32; 2],
) -> Vec<[[f32; SIDE]; SIDE]> {
    let picture = image.picture().expect("the image has room for a grid");
    let mesh = Mesh::new(9, |column, row| {
        let [x, y] = node(column, row);
        Point::new(x, y) * (1.0 / picture.shrink as f32)
    });
    patch::cut(&picture, &mesh).into_iter().map(|patch| patch.ink).collect()
}
