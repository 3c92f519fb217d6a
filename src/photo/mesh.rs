//! Where a grid's lines cross. Each cell has corners of its own, so the page may curve.

use super::point::Point;
use super::quad::Quad;

#[derive(Clone, Debug)]
pub(super) struct Mesh {
    /// Cells a side.
    pub(super) size: usize,
    /// `size + 1` rows of `size + 1`.
    nodes: Vec<Point>,
}

impl Mesh {
    /// `node` is asked for each column and row, row by row.
    pub(super) fn new(size: usize, mut node: impl FnMut(usize, usize) -> Point) -> Self {
        let nodes = (0..(size + 1).pow(2)).map(|at| node(at % (size + 1), at / (size + 1)));
        Self { size, nodes: nodes.collect() }
    }

    pub(super) fn node(&self, column: usize, row: usize) -> Point {
        self.nodes[row * (self.size + 1) + column]
    }

    fn square(&self, column: usize, row: usize, side: usize) -> Quad {
        let corners = [(0, 0), (side, 0), (side, side), (0, side)];
        Quad(corners.map(|(right, down)| self.node(column + right, row + down)))
    }

    pub(super) fn outline(&self) -> Quad {
        self.square(0, 0, self.size)
    }

    /// In reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = Quad> {
        (0..self.size.pow(2)).map(|cell| self.square(cell % self.size, cell / self.size, 1))
    }

    /// The same mesh, for a grid that lies `quarters` of a turn clockwise from this one.
    pub(super) fn turned(self, quarters: usize) -> Self {
        (0..quarters).fold(self, |mesh, _| {
            Self::new(mesh.size, |column, row| mesh.node(mesh.size - row, column))
        })
    }
}
