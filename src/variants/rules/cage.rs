use super::Constraint;
use super::check::{self, Checked};
use crate::variants::geometry::Geometry;
use crate::variants::solver::{Equation, Model};

/// A killer's cage: the cells all differ, and have a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    /// In any order.
    pub cells: Vec<usize>,
    /// The sum, if it is given.
    pub value: Option<u32>,
}

impl Constraint for Cage {
    fn check(&self, geometry: &Geometry) -> Checked {
        check::set(&self.cells, geometry)?;
        self.value.map_or(Ok(()), |value| check::value_from(0, value))
    }

    fn post(&self, model: &mut Model) {
        model.differ(&self.cells);
        if let Some(value) = self.value {
            model.equate(Equation::total(&self.cells, value));
        }
    }
}
