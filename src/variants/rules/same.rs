use super::check::{self, Checked};
use super::{Constraint, neighbours};
use crate::variants::geometry::Geometry;
use crate::variants::solver::Model;

/// The cells are all equal, as in a clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Same {
    /// In any order.
    pub cells: Vec<usize>,
}

impl Constraint for Same {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::set(&self.cells, geometry)
    }

    fn post(&self, model: &mut Model) {
        model.relate(neighbours(&self.cells), |a, b| a == b);
    }
}
