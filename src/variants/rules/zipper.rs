use super::check::{self, Checked};
use super::{Constraint, mirrored};
use crate::variants::geometry::Geometry;
use crate::variants::solver::Model;

/// Pairs equally far from the middle have one sum, which is the middle cell if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zipper {
    /// In order along the line.
    pub cells: Vec<usize>,
}

impl Constraint for Zipper {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::path("cells", &self.cells, geometry)
    }

    fn post(&self, model: &mut Model) {
        let mut parts: Vec<Vec<usize>> = mirrored(&self.cells).map(Vec::from).collect();
        if self.cells.len() % 2 == 1 {
            parts.push(vec![self.cells[self.cells.len() / 2]]);
        }
        model.equal_sums(&parts);
    }
}
