use super::Constraint;
use super::check::{self, Checked};
use crate::variants::geometry::Geometry;
use crate::variants::solver::Model;

/// The cells all differ, as in an extra region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distinct {
    /// In any order.
    pub cells: Vec<usize>,
}

impl Constraint for Distinct {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::set(&self.cells, geometry)
    }

    fn post(&self, model: &mut Model) {
        model.differ(&self.cells);
    }
}
