use super::Constraint;
use super::check::{self, Checked};
use super::cycle::cycle;
use crate::variants::geometry::Geometry;
use crate::variants::solver::Model;

/// Any `value` digits in a row differ modulo `value`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Modular {
    /// In order along the line.
    pub cells: Vec<usize>,
    /// The modulus, which is usually 3.
    pub value: u32,
}

impl Constraint for Modular {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::path("cells", &self.cells, geometry)?;
        check::value_from(1, self.value)
    }

    fn post(&self, model: &mut Model) {
        cycle(model, &self.cells, self.value as usize, |digit| digit % self.value);
    }
}
