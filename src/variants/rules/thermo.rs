use super::check::{self, Checked};
use super::{Constraint, neighbours};
use crate::variants::geometry::Geometry;
use crate::variants::solver::Model;

/// The digits rise strictly from the bulb.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thermo {
    /// The bulb comes first.
    pub cells: Vec<usize>,
}

impl Constraint for Thermo {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::path("cells", &self.cells, geometry)
    }

    fn post(&self, model: &mut Model) {
        model.relate(neighbours(&self.cells), |a, b| a < b);
        model.differ(&self.cells);
    }
}
