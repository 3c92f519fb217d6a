use super::Constraint;
use super::check::{self, Checked};
use crate::variants::geometry::Geometry;
use crate::variants::solver::{Equation, Model};

/// Two digits have a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Xv {
    /// The two, in either order.
    pub cells: Vec<usize>,
    /// 10 for an X, and 5 for a V.
    pub value: u32,
}

impl Constraint for Xv {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::pair(&self.cells, geometry)?;
        check::value_from(0, self.value)
    }

    fn post(&self, model: &mut Model) {
        model.equate(Equation::total(&self.cells, self.value));
    }
}
