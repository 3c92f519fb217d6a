use super::check::{self, Checked};
use super::{Constraint, mirrored};
use crate::variants::geometry::Geometry;
use crate::variants::solver::Model;

/// The digits read the same from both ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palindrome {
    /// In order along the line.
    pub cells: Vec<usize>,
}

impl Constraint for Palindrome {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::path("cells", &self.cells, geometry)
    }

    fn post(&self, model: &mut Model) {
        model.relate(mirrored(&self.cells), |a, b| a == b);
    }
}
