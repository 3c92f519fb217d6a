use super::check::{self, Checked};
use super::{Constraint, neighbours};
use crate::variants::geometry::Geometry;
use crate::variants::solver::Model;

/// A black Kropki dot: one digit is a multiple of the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ratio {
    /// The two, in either order.
    pub cells: Vec<usize>,
    /// The factor, which is usually 2.
    pub value: u32,
}

impl Constraint for Ratio {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::pair(&self.cells, geometry)?;
        check::value_from(1, self.value)
    }

    fn post(&self, model: &mut Model) {
        model.relate(neighbours(&self.cells), |a, b| a == b * self.value || b == a * self.value);
    }
}
