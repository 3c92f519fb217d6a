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
    pub(super) fn new(size: usize, mut node: impl FnMut(usize, usize) -> Point) -> Self {
        Self { size, nodes: Self::sites(size).map(|(column, row)| node(column, row)).collect() }
    }

    /// The column and the row of each node of a mesh of this size.
    pub(super) fn sites(size: usize) -> impl Iterator<Item = (usize, usize)> {
        (0..(size + 1).pow(2)).map(move |at| (at % (size + 1), at / (size + 1)))
    }

    pub(super) fn node(&self, column: usize, row: usize) -> Point {
        self.nodes[row * (self.size + 1) + column]
    }

    pub(super) fn square(&self, column: usize, row: usize, side: usize) -> Quad {
        let corners = [(0, 0), (side, 0), (side, side), (0, side)];
        Quad(corners.map(|(right, down)| self.node(column + right, row + down)))
    }

    pub(super) fn outline(&self) -> Quad {
        self.square(0, 0, self.size)
    }

    pub(super) fn cell(&self, column: usize, row: usize) -> Quad {
        self.square(column, row, 1)
    }

    /// In reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = Quad> {
        (0..self.size.pow(2)).map(|cell| self.cell(cell % self.size, cell / self.size))
    }

    /// The cells that share a side with this one.
    pub(super) fn beside(&self, cell: usize) -> impl Iterator<Item = usize> {
        let size = self.size;
        let steps = move |other: &usize| {
            (other % size).abs_diff(cell % size) + (other / size).abs_diff(cell / size)
        };
        (cell.saturating_sub(size)..size.pow(2).min(cell + size + 1))
            .filter(move |other| steps(other) == 1)
    }

    /// The same grid, with each cell cut in three both ways.
    pub(super) fn in_thirds(&self) -> Self {
        Self::new(3 * self.size, |column, row| {
            let [left, top] = [column, row].map(|at| (at / 3).min(self.size - 1));
            let [across, down] = [column - 3 * left, row - 3 * top].map(|at| at as f32 / 3.0);
            self.cell(left, top).project(across, down)
        })
    }

    /// The same mesh, for a grid that lies `quarters` of a turn clockwise from this one.
    pub(super) fn turned(self, quarters: usize) -> Self {
        (0..quarters).fold(self, |mesh, _| {
            Self::new(mesh.size, |column, row| mesh.node(mesh.size - row, column))
        })
    }
}
