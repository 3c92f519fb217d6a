use super::check::{self, Checked};
use super::{Constraint, neighbours};
use crate::variants::geometry::Geometry;
use crate::variants::solver::Model;

/// A white Kropki dot: two digits are some way apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The two, in either order.
    pub cells: Vec<usize>,
    /// Their difference, which is usually 1.
    pub value: u32,
}

impl Constraint for Difference {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::pair(&self.cells, geometry)?;
        check::value_from(0, self.value)
    }

    fn post(&self, model: &mut Model) {
        model.relate(neighbours(&self.cells), |a, b| a.abs_diff(b) == self.value);
    }
}
