use super::check::{self, Checked};
use super::{Constraint, neighbours};
use crate::variants::geometry::Geometry;
use crate::variants::solver::Model;

/// One digit is greater than another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Greater {
    /// The greater, then the lesser.
    pub cells: Vec<usize>,
}

impl Constraint for Greater {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::pair(&self.cells, geometry)
    }

    fn post(&self, model: &mut Model) {
        model.relate(neighbours(&self.cells), |a, b| a > b);
    }
}
